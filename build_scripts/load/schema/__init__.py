"""The description of a game's data, and the check of the data against it."""
