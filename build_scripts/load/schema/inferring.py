"""Telling a table, to which a house rule may add rows, from a record, whose parts are fixed.

The built-in calculators declare which is which. Where none reads a thing, its contents decide.
"""

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any, get_type_hints

from build_scripts.load.house_rules.spelling import likeness
from build_scripts.load.schema.ranges import is_numbered, span_of
from build_scripts.model import DataPath, Ruleset, Site
from rules_py.core.errors import CalculatorFault, DataFaults
from rules_py.core.money import Coins
from rules_py.core.ranges import Table
from rules_py.core.records import Record


class Shapes:
    def __init__(self, game: Ruleset) -> None:
        self.shares: set[DataPath] = set()  # figures that a calculator reads as a share
        self._tables: set[DataPath] = set()
        self._records: dict[DataPath, set[str]] = {}
        text = "\n".join(page.text for page in game.pages.values())
        self._shown = set(re.findall(r"^::table +([^\s|]+)", text, re.MULTILINE))
        codex = Site("", {game.id: game}, {}).codex
        for topic, own in game.calculators.items():
            if own is None:  # loading never runs a GM's code
                with suppress(DataFaults, CalculatorFault):
                    self._note(codex.calculator(f"{game.id}/{topic}").rules, game.data, ())

    def _note(self, read: object, raw: Any, path: DataPath) -> None:
        """Walk a calculator's reading of the data beside the data itself."""
        parts: dict[str, object] = {}
        if isinstance(read, Record):
            self._records.setdefault(path, set()).update(get_type_hints(type(read)))
            parts = {key: part for key, part in vars(read).items() if key in raw}
        elif isinstance(read, Table):
            parts = {key: read.rows.get(span) for key in raw if (span := span_of(key))}
        elif isinstance(read, dict):
            parts = dict(zip(raw, read.values(), strict=False))
        elif isinstance(read, Fraction):
            self.shares.add(path)
        if isinstance(read, dict | Table | Coins):
            self._tables.add(path)
        for key, part in parts.items():
            self._note(part, raw[key], (*path, key))

    def declared_parts(self, path: DataPath) -> set[str]:
        """The keys that calculators look for in a record, with those that it may leave out."""
        return self._records.get(path, set())

    def is_table(self, path: DataPath, rows: dict[str, Any], is_row: bool) -> bool:
        """`is_row` says that the mapping is itself a row of a table."""
        if not path or (path in self._records and path not in self._tables):
            return False
        if path in self._tables or is_numbered(rows) or not rows:
            return True
        values = list(rows.values())
        if all(isinstance(value, dict) for value in values):
            return all(map(is_numbered, values)) or bool(set.intersection(*map(set, values)))
        if is_row:
            return False
        alike = len(values) > 1 and len(set(map(likeness, values))) == 1
        return alike or ".".join(path) in self._shown
