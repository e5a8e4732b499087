payoff:
  rep: 2
exposures:
  quiet: {heat: 0}
  contained: {heat: 2}
  loud: {heat: 4}
  wild: {heat: 6}
extra_heat:
  high_profile: 1
  hostile_turf: 1
  at_war: 1
  killing: 2
wanted_level:
  heat: 9
  most: 4
