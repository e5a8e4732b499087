# What this game's data is. A house rule is held to it.
rolls:
  sides: whole number from 2
  help_dice: whole number from 0
  dice_for_none: whole number from 1
  sixes_for_critical: whole number from 1
reading:
  each range: row of results
results:
  each row: {ticks: whole number from 0, quality: whole number}

clock_sizes: list of whole numbers from 1
healing:
  segments: whole number from 1
  worst_harm: whole number from 1
  harm_drop: whole number from 0
assets:
  again_dice: whole number from 0
  coin_per_quality: whole number from 1

payoff:
  rep: whole number from 0
exposures:
  each row: {heat: whole number from 0}
extra_heat:
  high_profile: whole number
  hostile_turf: whole number
  at_war: whole number
  killing: whole number
wanted_level:
  heat: whole number from 1
  most: whole number from 0
