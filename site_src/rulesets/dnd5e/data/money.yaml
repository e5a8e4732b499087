coins: {cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000}
coins_shown: [gp, sp, cp]
lifestyles:
  wretched: {name: Wretched, cost: 0 cp}
  squalid: {name: Squalid, cost: 1 sp}
  poor: {name: Poor, cost: 2 sp}
  modest: {name: Modest, cost: 1 gp}
  comfortable: {name: Comfortable, cost: 2 gp}
  wealthy: {name: Wealthy, cost: 4 gp}
  aristocratic: {name: Aristocratic, cost: 10 gp}
