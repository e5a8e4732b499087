# The figures of an example rule. Pages and calculators read them by name, so each is written once.
coins: {Copper: 1, Silver: 10}
darts:
  die: d6
  stake: 2 Copper
rivals:
  farmer: {name: A farmer, score: 4, prize: 4 Copper}
  sailor: {name: A sailor, score: 7, prize: 1 Silver}
