carouse:
  die: D6
  event_face: 6
  dice_per_deed: 3
  # Only quoted, by the ruling carouse_dice_cap. Set that ruling to play with a cap.
  other_revision_cap: 12
carouse_actions:
  share: {name: Share, about: Reveal something new about your character, once: yes}
  show: {name: Show, about: Put on a show, once: yes}
  shenanigans: {name: Shenanigans, about: Get up to mischief, once: yes}
  love: {name: Love, about: Look for love, once: yes}
  coin: {name: Spend Coin, about: Spend money on the night, once: no, cost: 10}
carouse_troubles:
  roll: 2D6
  2-3:
    result: enemy
    effect: You make a new enemy.
    trouble: +1
  4-5:
    result: bruised
    effect: A brawl, or a night in jail, gives you the Bruised Affliction.
    afflictions: 1
  6-8:
    result: elements
    effect: >-
      You are left to the elements and the gods. Make a Burden Test against a mystical, physical or
      survival Affliction.
  9-10:
    result: banned
    effect: You are banned from an establishment.
  11-12:
    result: embarrassed
    effect: You are embarrassed by a bad tattoo, or by having no clothes.
carouse_events:
  roll: 2D6
  2-3:
    result: follower
    effect: A Fool Follower joins you, and stays at least until the next Downtime.
    follower: fool
  4-5:
    result: goods
    effect: "You come by goods: a rare alchemical or mystical item."
  6-8:
    result: friends
    effect: You make friends and allies. Take Advantage, once, on a social Test with a resident.
    trouble: −1
  9-10:
    result: invitation
    effect: You get an invitation to an audience with an elusive person.
  11-12:
    result: beast
    effect: A horse or other beast becomes your follower.
    follower: beast
followers:
  fool: {name: Fool Follower, prowess: 1D6}
  beast: {name: Beast follower, prowess: 1D4}
bruised:
  burden_threshold: −1
