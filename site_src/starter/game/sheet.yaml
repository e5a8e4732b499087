# yaml-language-server: $schema=../../schemas/sheet.schema.json

# What the game's Party page keeps track of. The guide's "Sheets and effects" lists every key.

# The stats of each member. Every member has a name already.
member:
  aim: {label: Aim, from: 0, to: 5, default: 2}
  money: {label: Purse, kind: money}

# The stats that the whole party shares.
party:
  matches_won: Matches won
