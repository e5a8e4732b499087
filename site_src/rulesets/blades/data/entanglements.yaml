# A row for the die that is read, and in it a column for the crew's heat.
entanglements:
  roll: D6
  1-3:
    0-3: Gang Trouble or The Usual Suspects
    4-5: Gang Trouble or Questioning
    6+: Flipped or Interrogation
  4-5:
    0-3: Rivals or Unquiet Dead
    4-5: Reprisals or Unquiet Dead
    6+: Demonic Notice or Show of Force
  6:
    0-3: Cooperation
    4-5: Show of Force
    6+: Arrest
