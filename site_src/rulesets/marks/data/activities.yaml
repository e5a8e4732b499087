# A summary for the overview and the GM screen. No calculator reads it.
activities:
  train: {name: Train, daily: "Training Test, or bank Ease", weekly: Bank Ease for each day}
  learn: {name: Learn, daily: Memory Check, weekly: Learn it with no roll}
  mentor: {name: Mentor, daily: Resolve Test helps a pupil, weekly: Pupils gain your Resolve as Ease}
  work: {name: Work, daily: "Profession Test, then Market Test", weekly: "The same, with Ease on the Market Test"}
  virtues: {name: Virtues, daily: Not allowed, weekly: Reword or add a Virtue}
  trauma: {name: Recover, daily: Recovery Test, weekly: Heal a little with no roll}
  investigate: {name: Investigate, daily: Storyteller decides, weekly: Storyteller decides}
  craft: {name: Craft, daily: Profession Test, weekly: "The same, with Ease"}
