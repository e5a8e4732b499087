# yaml-language-server: $schema=../../schemas/ruleset.schema.json

# The game's name, and a line about it for the home page.
title: TITLE
summary: A game of our own.
# One of blue, brown, green, orange, pink, purple, red or teal.
colour: green
