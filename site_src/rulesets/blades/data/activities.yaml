clock_sizes: [4, 6, 8]
healing:
  segments: 4
  worst_harm: 3
  harm_drop: 1
assets:
  again_dice: 1
  coin_per_quality: 2
