# What this game's data is. A house rule is held to it.
complexity:
  each row: whole number from 1
quality:
  each range: text
training:
  each row: {name: text, tokens: whole number from 0}
token_formula: text
tokens_per_minor_time: whole number from 1
push_fatigue: whole number from 0
key_progress: whole number from 0
