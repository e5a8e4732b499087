currencies: [Gold, Platinum]
upgrade:
  time: 1 day
# By the item's new Tier. The last row is the highest Tier in every calculator of this game.
upgrade_costs:
  2: 300 Gold
  3: 100 Platinum
  4: 200 Platinum
  5: 500 Platinum
# The two currencies that a ruling may set a rate between.
upgrade_exchange: {dearer: Platinum, cheaper: Gold}
upgrade_stakes:
  2-4: mid
  5+: high
# For each Tier above the item's listed Tier.
upgrade_bonuses:
  weapon: {name: Weapon, protection: none, damage: 1d8}
  armor: {name: Armor, protection: +1, damage: none}
  shield: {name: Shield, protection: +1, damage: none}
materials:
  metal: {name: Metal, kit: Smith's Kit}
  leather: {name: Leather, kit: Tanner's Kit}
  wood: {name: Wood, kit: Carpenter's Kit}
  cloth: {name: Cloth, kit: Weaver's Kit}
