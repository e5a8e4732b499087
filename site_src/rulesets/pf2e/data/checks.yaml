check:
  die: d20
  critical_margin: 10
  natural_high: 20
  natural_low: 1
  natural_steps: 1
degrees_worst_first: [critical_failure, failure, success, critical_success]
# Lowest first. `income` is a column of income_per_day; a rank with none can neither craft nor earn.
proficiencies:
  untrained: {name: Untrained, income: none}
  trained: {name: Trained, income: trained}
  expert: {name: Expert, income: expert}
  master: {name: Master, income: master}
  legendary: {name: Legendary, income: legendary}
coins: {cp: 1, sp: 10, gp: 100, pp: 1000}
# Answers are given in no coin larger than this.
largest_coin: gp
