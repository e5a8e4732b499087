title: Go fishing
inputs:
  skill: {label: Skill, to: 10, default: 3}
  water: {label: Where, options: waters, default: river}
steps:
  - roll: d20 + skill
    for: the cast
    let: check
    say: "Your check is {check}, against {water.difficulty}."
  - let: {fish: 0}
  - if: check >= water.difficulty
    roll: catch
    for: the catch
    let: fish
    say: "You land {fish} fish."
show:
  pay: {label: You earn, be: fish * water.price, main: yes}
odds:
  bites: {label: Something bites, chance: fish > 0}
  fish: Fish
compare:
  title: Where to fish
  over: water
  columns:
    Bites: fish > 0
    Average pay: fish * water.price
