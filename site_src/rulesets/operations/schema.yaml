# What this game's data is. A house rule is held to it.
days_in_week: whole number from 1
time_units:
  each row: one of day or week

quick_rest:
  time: amount
  most_dice: whole number from 0
  heals: share
short_rest:
  time: amount
long_rest:
  sleep: amount
  least_hp: whole number from 0
  once_in_hours: whole number from 0
  dice_back: share
  least_dice_back: whole number from 0
  fatigue_removed: whole number from 0
sleeping_armor:
  each row: {name: text, restful: yes or no}
shelters:
  each row:
    name: text
    what: text
    short_rest_dice: share
    long_rest: yes or no
    long_rest_hp: share
    eases_fatigue: yes or no
    upgrading: yes or no
    recovering: yes or no
    lifts_stat_reduction: yes or no

recover:
  time: amount of time_units
  dice_back: share
  fatigue_removed: share
  least_fatigue_removed: whole number from 0
  stat_reductions_lifted: whole number from 0
  fortune_lasts: amount
retrain:
  time: amount of time_units
retrain_changes:
  each row: {name: text, allowed: yes or no}
work:
  time: amount of time_units
  pays_for: amount
work_results:
  each row:
    name: text
    paid: yes or no
    complication: yes or no
    something_changes: yes or no

trade:
  sells_for: share
settlements:
  each row:
    name: text
    always: list of rows of rarities or none
    always_up_to_tier: whole number from 1 or none
    search: list of rows of rarities or none
    specialist: list of rows of rarities or none
rarities:
  each row: {name: text, what: text}

currencies: list of text
upgrade:
  time: amount of time_units
upgrade_costs:
  each whole number from 1: amount of currencies
upgrade_exchange: {dearer: text, cheaper: text}
upgrade_stakes:
  each range: one of mid or high
upgrade_bonuses:
  each row:
    name: text
    protection: whole number from 0 or none
    damage: dice or none
materials:
  each row: {name: text, kit: text}
