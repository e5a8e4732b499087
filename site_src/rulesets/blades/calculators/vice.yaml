title: Indulge your vice
inputs:
  rating: {label: Lowest attribute, to: 20, default: 1}
  stress: {label: Stress now, to: 40, default: 4}
  helped: {label: A friend or contact helps, default: no}
steps:
  - let: pool
    be: rating + if(helped, rolls.help_dice, 0)
  - use: read_dice
  - let:
      overindulged: die > stress
      stress: max(0, stress - die)
    say: "Stress drops from {input.stress} to {stress}."
  - if: overindulged
    say: "You rolled {die}, which is more than the stress that you had, so you overindulge."
    see: "#overindulging"
show:
  stress: {label: Stress, main: yes}
  overindulged: {label: Overindulged, main: yes}
odds:
  overindulge: {label: Chance to overindulge, chance: overindulged, main: yes}
carry: [stress]
