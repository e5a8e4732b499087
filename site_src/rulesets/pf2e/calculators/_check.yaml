# A check of `modifier` against `dc`, which sets `degree`.
steps:
  - roll: check.die
    for: the check
    let:
      natural: total
      margin: natural + modifier - dc
      degree: >-
        if(margin >= check.critical_margin, critical_success, margin >= 0, success,
        margin > -check.critical_margin, failure, critical_failure)
    say: "Your total is {natural + modifier}, against DC {dc}: {degree}."
    see: checks#degrees-of-success
  - if: natural in [check.natural_high, check.natural_low]
    let: degree
    be: shift(degrees_worst_first, degree, if(natural = check.natural_high, 1, -1) * check.natural_steps)
    say: "With a natural {natural}, the result is {degree}."
    see: checks#degrees-of-success
