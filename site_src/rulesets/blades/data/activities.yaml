activities:
  free: 2
  free_at_war: 1
  extra_coin: 1
  extra_rep: 1
training:
  xp: 1
  xp_with_upgrade: 2
# The usual numbers of segments in a project's clock.
clock_sizes: [4, 6, 8]
healing:
  segments: 4
  worst_harm: 3
  harm_drop: 1
  own_healer_stress: 2
  untreated_stress: 1
assets:
  again_dice: 1
  coin_per_quality: 2
  restricted_heat: 2
vice:
  overindulging_heat: 2
