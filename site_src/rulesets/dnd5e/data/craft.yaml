crafting:
  workday: 8 hours
  most_crafters: 2
mundane_gear:
  materials: half
  price_per_day: 10 gp
healing_potion:
  cost: 25 gp
  time: 1 day
spell_scrolls:
  0: {name: Cantrip, cost: 15 gp, days: 1}
  1: {cost: 25 gp, days: 1}
  2: {cost: 100 gp, days: 3}
  3: {cost: 150 gp, days: 5}
  4: {cost: "1,000 gp", days: 10}
  5: {cost: "1,500 gp", days: 25}
  6: {cost: "10,000 gp", days: 40}
  7: {cost: "12,500 gp", days: 50}
  8: {cost: "15,000 gp", days: 60}
  9: {cost: "50,000 gp", days: 120}
magic_items:
  common: {name: Common, cost: 50 gp, days: 5}
  uncommon: {name: Uncommon, cost: 200 gp, days: 10}
  rare: {name: Rare, cost: "2,000 gp", days: 50}
  very_rare: {name: Very Rare, cost: "20,000 gp", days: 125}
  legendary: {name: Legendary, cost: "100,000 gp", days: 250}
consumables:
  share: half
magic_materials:
  in_a_city: 75%
  elsewhere: 25%
  try_again_after: 7 days
