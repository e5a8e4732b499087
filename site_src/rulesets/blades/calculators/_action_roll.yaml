# The usual roll of a downtime activity. Sets `result` and `ticks`.
inputs:
  rating: {label: Action rating, to: 20, default: 2}
  helped: {label: A friend or contact helps, default: no, fresh: yes}
steps:
  - let: pool
    be: rating + if(helped, rolls.help_dice, 0)
  - use: result
  - let: ticks
    be: result.ticks
    say: "A {result} result gives {ticks|tick}."
    see: rolls#ticks
