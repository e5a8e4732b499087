# Least safe first.
shelters:
  frontline:
    name: Frontline
    what: A place where fighting is going on, or where enemies patrol.
    short_rest_dice: half
    long_rest: no
    long_rest_hp: none
    eases_fatigue: no
    upgrading: no
    recovering: no
    lifts_stat_reduction: no
  campsite:
    name: Campsite
    what: A basic camp in the wilds or a dungeon.
    short_rest_dice: half
    long_rest: yes
    long_rest_hp: half
    eases_fatigue: no
    upgrading: no
    recovering: no
    lifts_stat_reduction: no
  refuge:
    name: Refuge
    what: A spot you can defend, secured or warded, such as a barricaded room or a cave with one way in.
    short_rest_dice: full
    long_rest: yes
    long_rest_hp: all
    eases_fatigue: yes
    upgrading: yes
    recovering: no
    lifts_stat_reduction: no
  sanctuary:
    name: Sanctuary
    what: A place where onlookers and local custom discourage fighting, and people step in if it starts.
    short_rest_dice: full
    long_rest: yes
    long_rest_hp: all
    eases_fatigue: yes
    upgrading: yes
    recovering: yes
    lifts_stat_reduction: no
  haven:
    name: Haven
    what: A locked, private place where nobody can get in or spy on you.
    short_rest_dice: full
    long_rest: yes
    long_rest_hp: all
    eases_fatigue: yes
    upgrading: yes
    recovering: yes
    lifts_stat_reduction: yes
