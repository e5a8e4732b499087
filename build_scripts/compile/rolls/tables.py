"""Dice in the text, and tables, made rollable."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from build_scripts.compile.rolls.grid import Grid
from rules_py.core.dice import Dice
from rules_py.core.errors import Unreadable
from rules_py.core.ranges import Span, Table, coverage_faults
from rules_py.core.wording import percent
from rules_py.views.exhibits import scrollable
from rules_py.views.markup import Child, Html, tag


def rollable(dice: str, ranges: Sequence[str]) -> Table[Span] | None:
    """The table, if these are dice and the ranges cover their totals exactly once."""
    with suppress(Unreadable):
        # Percentile dice show their highest total as 00.
        spans = [Span.parse(re.sub(r"(?<!\d)00$", "100", text)) for text in ranges]
        roll = Dice.parse(dice.replace("%", "100"))
        if spans and not any(coverage_faults(spans, roll)):
            return Table("", {span: span for span in spans}, roll)
    return None


def render_table(
    headings: Sequence[Child],
    rows: Sequence[tuple[str | None, Sequence[Child]]],
    *,
    label: str,
    odds: Table[Span] | None,
    key: str | None = None,
) -> Html:
    """Each row is (its key, its cells). With `odds`, rows show their chance and can be rolled."""
    chances = [tag("small", percent(chance)) for _, chance in odds.chances()] if odds else []
    body = (
        tag(
            "tr",
            tag("th", cells[0], [" ", chances[index]] if odds else None, scope="row"),
            (tag("td", cell) for cell in cells[1:]),
            data_row=row,
        )
        for index, (row, cells) in enumerate(rows)
    )
    head = (tag("th", cell, scope="col") if cell else tag("td") for cell in headings)
    table = tag("table", tag("thead", tag("tr", head)), tag("tbody", body), class_="dc-table")
    html = scrollable(table, label, data_table=key)
    if not odds:
        return html
    ranges = json.dumps([str(span) for span in odds.rows])
    roll = tag(
        "button", f"Roll {odds.dice}", type="button", data_roll=odds.dice, data_ranges=ranges
    )
    return tag(
        "div", html, tag("p", roll, tag("output"), class_="dc-buttons"), class_="dc-rollable"
    )


def render_grid(grid: Grid, warn: Callable[[str], None]) -> Html:
    head = grid.head[0] if grid.head else []
    body = [row for row in grid.body if row]
    odds = rollable(head[0].text if head else "", [row[0].text for row in body])
    rows = [(None, [cell.html for cell in row]) for row in body]
    label = " ".join(cell.text for cell in head).strip() or "Table"
    return render_table([cell.html for cell in head], rows, label=label, odds=odds)


def render_list(items: list[Html], start: int, lead: tuple[str, ...]) -> Html | None:
    return None
