# The published rule, from Player Core.
published_treatment:
  time: 10 minutes
  once_in: 1 hour
  healing: 2d8
  critical_healing: 4d8
  damage: 1d8
  full_hour: double
# Each is a proficiency rank, and is open to a healer of that rank or higher.
treatment_aims:
  trained: {name: Trained, dc: 15, bonus: +0}
  expert: {name: Expert, dc: 20, bonus: +10}
  master: {name: Master, dc: 30, bonus: +30}
  legendary: {name: Legendary, dc: 40, bonus: +50}
