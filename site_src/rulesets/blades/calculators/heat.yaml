title: Reduce Heat
inputs:
  heat: {label: Heat now, to: 40, default: 4, stat: party.heat}
steps:
  - use: action_roll
  - use: coin_paid
  - let: heat
    be: max(0, heat - ticks)
    say: "Heat drops from {input.heat} to {heat}."
show:
  heat: {label: Heat, out_of: wanted_level.heat, main: yes}
odds:
  expected_heat: {label: Average heat left, average: heat}
effects:
  party.heat: {spend: ticks, least: 0}
carry: {coin: 0}
