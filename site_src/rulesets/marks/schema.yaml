# What this game's data is. A house rule is held to it.
marks_needed:
  learning: whole number from 1
  healing: whole number from 1
  crafting: whole number from 1
check_successes: whole number from 1
training:
  daily_ease: whole number from 0
  weekly_ease_per_day: whole number from 0
learned_rating: whole number from 1
mentoring:
  resolve_marks: whole number from 0
  ability_marks: whole number from 0
market_value_per_success: whole number from 0
virtues_per_week: number
traumas:
  each row: {name: text, invoke: text}
recovery:
  weekly_marks: whole number from 0
  marks_lost: whole number from 0
crafting:
  starting_quality: whole number from 0
  finished_quality: whole number from 1
activities:
  each row: {name: text, daily: text, weekly: text}
