# What this game's data is. A house rule is held to it.
check:
  die: dice
  critical_margin: whole number from 1
  natural_high: whole number
  natural_low: whole number
  natural_steps: whole number from 0
degrees_worst_first: list of text
proficiencies:
  each row:
    name: text
    income: one of trained, expert, master, legendary or none
coins:
  each row: whole number from 1
largest_coin: row of coins

difficulty_by_level:
  each range: whole number
income_per_day:
  each range:
    failure (optional): money or none
    trained: money
    expert: money
    master: money
    legendary: money

craft:
  materials: share
  setup_days: whole number from 0
  remaster_days: whole number from 0
  remaster_days_with_formula: whole number from 0
  critical_levels_up: whole number from 0
  ruined: share
rarities:
  each row: {name: text, dc: whole number, remaster_needs_formula: yes or no}
crafting_ranks:
  each row of proficiencies:
    from_level: whole number
    in_player_core (optional): whole number or none
earn:
  critical_levels_up: whole number from 0
retrain:
  each row: text

modes_of_play:
  each row: {name: text, what: text}
exploration_activities:
  each row: {name: text, what: text}
published_hustle:
  speed: text
  minutes_per_con: number
  least_minutes: number
travel:
  feet_per_mph: whole number from 1
  hours_a_day: whole number from 1
  activity_speed: share
  usual_speeds: list of whole numbers from 1
terrain:
  each row: {name: text, cost: share from 1%, what: text}
rest:
  time: amount
  light_activity: amount
  least_hp_per_level: whole number from 0
  doomed_drop: whole number from 0
  drained_drop: whole number from 0
published_rest:
  once_in: amount
  whole_day_heals: text

published_treatment:
  time: amount
  once_in: amount
  healing: dice
  critical_healing: dice
  damage: dice
  full_hour: share
treatment_aims:
  each row: {name: text, dc: whole number, bonus: whole number from 0}
