"""A table as it was written, in Markdown or in HTML."""

from dataclasses import dataclass
from typing import NamedTuple

from rules_py.views.markup import Html


class Cell(NamedTuple):
    """`text` is the cell's plain words."""

    html: Html
    text: str
    heading: bool = False
    colspan: int = 1
    rowspan: int = 1
    align: str = ""


@dataclass
class Grid:
    """`lead` is the text of the line just above the table, then of the heading just above."""

    head: list[list[Cell]]
    body: list[list[Cell]]
    caption: Html | None = None
    lead: tuple[str, ...] = ()
