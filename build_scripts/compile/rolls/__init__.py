"""Dice in the text, tables and lists, made rollable."""

from build_scripts.compile.rolls.continued import rejoined
from build_scripts.compile.rolls.emphasis import with_whole_dice
from build_scripts.compile.rolls.grid import Cell, Grid
from build_scripts.compile.rolls.tables import render_grid, render_list, render_table
from build_scripts.compile.rolls.text import dice_code, with_dice

__all__ = [
    "Cell",
    "Grid",
    "dice_code",
    "rejoined",
    "render_grid",
    "render_list",
    "render_table",
    "with_dice",
    "with_whole_dice",
]
