title: Recover
inputs:
  rating: {label: Healer's rating, help: Enter 0 if nobody treats you.}
  filled: {label: Healing clock, to: healing.segments - 1}
  harm:
    label: Level of each harm
    each: {label: Harm, from: 1, to: healing.worst_harm}
    to: 10
    default: [2]
steps:
  - use: action_roll
  - let:
      fills: floor((filled + ticks) / healing.segments)
      filled: mod(filled + ticks, healing.segments)
      drop: fills * healing.harm_drop
      harm: filter(harm - drop, harm > drop)
  - if: fills > 0
    say: "The clock fills {fills|time}, so every harm drops {drop|level}."
  - say: "The healing clock is left at {filled} of {healing.segments}."
show:
  harm: {label: Harm levels left, main: yes}
  filled:
    label: Healing clock
    text: "{filled} of {healing.segments}"
    out_of: healing.segments
  ticks: Ticks
odds:
  heals: {label: Fills the clock, chance: fills > 0}
carry: {filled: filled, harm: harm, coin: 0}
