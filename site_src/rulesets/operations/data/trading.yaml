trade:
  sells_for: half
# The Rarities that each place always stocks, has after a search, or has through a specialist.
settlements:
  village:
    name: Village
    always: [Common]
    always_up_to_tier: 2
    search: [Common]
    specialist: none
  town:
    name: Town
    always: [Common]
    always_up_to_tier: none
    search: [Uncommon]
    specialist: none
  city:
    name: City
    always: [Common, Uncommon]
    always_up_to_tier: none
    search: none
    specialist: [Rare]
rarities:
  common: {name: Common, what: "Easy to find, like ordinary gear and small magic."}
  uncommon: {name: Uncommon, what: "You must search for it, or be in the right region."}
  rare: {name: Rare, what: "You need great wealth, a specialist or an adventure."}
  unique: {name: Unique, what: Nobody stocks it.}
