# yaml-language-server: $schema=../../../schemas/calculator.schema.json

# A calculator to copy. It shows on the page of the same name, pages/darts.md, or else on a page
# of its own. "downtime check" finds any slip, and the guide's "Calculators in YAML" lists every key.
title: Darts

# The form. The steps use each input by the name on its left.
inputs:
  aim: {label: Aim, from: 0, to: 5, default: 2, stat: aim}  # a whole number, from sheet.yaml
  rival: {label: Rival, options: rivals}                    # a row of a table in data/darts.yaml
  tipsy: {label: You are tipsy, default: no}                # yes or no

# The rule, from the top down. Each step starts with a dash.
steps:
  # A requirement, and what to tell a player who does not meet it.
  - need: not tipsy
    or: The innkeeper will not hand you the darts.

  # Roll dice, and give the total a name. "say" adds a line to the working, with formulas in braces.
  - roll: darts.die + aim
    for: your throw
    let: throw
    say: "You score {throw}, and need {rival.score}."

  # Work something out, as in a spreadsheet.
  - let: wins
    be: throw >= rival.score
  - let: gain
    be: if(wins, rival.prize, 0) - darts.stake
    say: "After your stake of {darts.stake}, you gain {gain}."

# The answer. "main" shows a value large.
show:
  gain: {label: You gain, main: yes}
  wins: You win

# What Apply changes, for a table that keeps a party. These stats are in sheet.yaml.
effects:
  money: {add: gain}
  party.matches_won: {add: 1, if: wins}

# You only name the odds. The site works them out from the steps.
odds:
  chance_to_win: {label: Chance to win, chance: wins, main: yes}
  average_gain: {label: Average gain, average: gain}
