title: Reduce Heat
inputs:
  heat: {label: Heat now, to: 40, default: 4}
steps:
  - use: action_roll
  - let: heat
    be: max(0, heat - ticks)
    say: "Heat drops from {input.heat} to {heat}."
show:
  heat: {label: Heat, out_of: wanted_level.heat, main: yes}
odds:
  expected_heat: {label: Average heat left, average: heat}
carry: {heat: heat, coin: 0}
