# What this game's data is. A house rule is held to it.
test:
  die: dice
  natural_pass: whole number
  natural_fail: whole number
  degree_every: whole number from 1
  natural_degrees: whole number from 0
difficulties:
  each row: {name: text, difficulty: whole number}
trouble:
  die: dice
  least: whole number from 0
  most: whole number from 0

rest:
  burden_removed: whole number from 0
  sharing_removes: whole number from 0
downtime:
  actions: number
downtime_benefits:
  each row: {name: text, after_loss: yes or no}
earn:
  dice_per_degree: whole number from 0
jobs:
  each row:
    name: text
    such_as: text
    difficulty: whole number
    pay: dice
    success_trouble (optional): whole number
    failure_trouble (optional): whole number
heal:
  difficulty: whole number
  removes: whole number from 0
  per_degree: whole number from 0
seek:
  pieces: whole number from 0
  per_degree: whole number from 0

craft:
  workshop_advantage: whole number from 0
craft_tasks:
  each row:
    name: text
    difficulty (optional): whole number or none
    options_per_degree: whole number from 0
    least_options: whole number from 0
    once: yes or no
crafts:
  each row: {name: text, makes: text, difficulty: whole number or none}
blacksmith_items:
  each row:
    name: text
    difficulty: whole number
    per_rating (optional): whole number from 0
craft_options:
  each row: {name: text, crafts: list of text}

carouse:
  die: dice
  event_face: whole number
  dice_per_deed: whole number from 1
  other_revision_cap: number
carouse_actions:
  each row:
    name: text
    about: text
    once: yes or no
    cost (optional): whole number from 0
carouse_troubles:
  each range:
    result: text
    effect: text
    trouble (optional): whole number
    afflictions (optional): whole number from 0
    follower (optional): row of followers or none
carouse_events:
  each range:
    result: text
    effect: text
    trouble (optional): whole number
    afflictions (optional): whole number from 0
    follower (optional): row of followers or none
followers:
  each row: {name: text, prowess: dice}
bruised:
  burden_threshold: number
