# Rolls `pool` dice. Sets `die`, the one that is read, and `sixes`.
steps:
  - if: pool > 0
    roll: dice(pool, rolls.sides)
    let:
      die: highest(faces)
      sixes: count(faces = rolls.sides)
    say: "You roll {pool|die|dice}, and the highest is {die}."
    see: rolls#reading-the-dice
    else:
      - roll: dice(rolls.dice_for_none, rolls.sides)
        let: {die: lowest(faces), sixes: 0}
        say: "With no dice, you roll {rolls.dice_for_none} and read the lowest: {die}."
        see: rolls#reading-the-dice
