modes_of_play:
  encounter: {name: Encounter, what: "A fight, played action by action."}
  exploration: {name: Exploration, what: "Moving, searching and watching. This is the default."}
  downtime: {name: Downtime, what: "Days or weeks of building, earning, healing and growing."}
exploration_activities:
  search: {name: Search, what: "Look for hidden doors, traps and treasure."}
  scout: {name: Scout, what: Keep watch ahead of the party and behind it. The party gets a bonus to initiative.}
  defend: {name: Defend, what: "Keep your shield up and your armor set, ready for an ambush."}
  avoid_notice: {name: Avoid Notice, what: Use Stealth to go unseen.}
  follow_the_expert: {name: Follow the Expert, what: Copy a companion who is better at the task.}
  investigate: {name: Investigate, what: Study your surroundings.}
  detect_magic: {name: Detect Magic, what: Keep watch for magic.}
  hustle: {name: Hustle, what: "Move faster for a while, which causes fatigue."}
published_hustle:
  speed: double
  minutes_per_con: 10
  least_minutes: 10
travel:
  feet_per_mph: 10
  hours_a_day: 8
  activity_speed: half
  usual_speeds: [20, 25, 30, 35, 40]
# Easiest first. A mile of each takes `cost` times as long.
terrain:
  normal: {name: Normal, cost: 1, what: Ordinary ground}
  difficult: {name: Difficult, cost: 2, what: "Rubble, brush, deep snow"}
  greater: {name: Greater, cost: 3, what: The worst ground}
rest:
  time: 8 hours
  light_activity: 2 hours
  least_hp_per_level: 1
  doomed_drop: 1
  drained_drop: 1
published_rest:
  once_in: 24 hours
  whole_day_heals: double
