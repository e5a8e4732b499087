waters:
  pond: {name: Mill pond, difficulty: 8, price: 2}
  river: {name: River, difficulty: 12, price: 10}
  sea: {name: Sea, difficulty: 16, price: 50}
catch: 2d4
