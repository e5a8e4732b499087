"""Reading the values of house rules: each is held to the form of its peers.

`peers` are the values that stand in the same place as the one in hand, in the other rows of its
table. They show what kind of value belongs there, and which keys.
"""

from collections.abc import Iterable
from typing import Any

from build_scripts.load.house_rules.spelling import conform
from build_scripts.load.names import folded, hint, nearest, quoted
from build_scripts.load.read.files import Files
from build_scripts.load.read.nodes import Node
from build_scripts.load.schema.inferring import Shapes
from build_scripts.load.schema.ranges import is_numbered, span_of
from build_scripts.model import DataPath, Place
from rules_py.core.errors import Unreadable
from rules_py.core.money import Coins
from rules_py.core.ranges import ROLL_KEY
from rules_py.core.scalars import plain
from rules_py.core.wording import listed

Rows = dict[str, Any]


class Values:
    """A value is unusable if `refusals` rose while it was read."""

    def __init__(self, files: Files, shapes: Shapes) -> None:
        self._files, self._shapes = files, shapes
        self.coins: Coins | None = None
        self.refusals = 0

    def refuse(self, place: Place, cause: str) -> None:
        self._files.fault(place, cause)
        self.refusals += 1

    def matched(
        self, node: Node, known: list[str], rows: Rows
    ) -> Iterable[tuple[str, str | None, Node]]:
        """Each typed key, with the key of the data that it means. A row may go by its name."""
        names: dict[object, str] = {
            folded(row["name"]): key
            for key, row in rows.items()
            if isinstance(row, dict) and isinstance(row.get("name"), str)
        }
        keys = names | {identity(key): key for key in known}
        seen: dict[object, Node] = {}
        for typed, part in node.parts.items():
            key = typed if typed in known else keys.get(identity(typed))
            if (first := seen.setdefault(key or identity(typed), part)) is part:
                yield typed, key, part
            else:
                line = first.place.line
                self.refuse(part.place, f"{quoted(typed)} is also on line {line}. Keep one.")

    def read(self, node: Node, path: DataPath, peers: list[Any], is_row: bool) -> Any:
        """A value that is written whole, held to the form of its peers."""
        alike: list[Any] = [peer for peer in peers if isinstance(peer, type(node.value))]
        if peers and not alike:
            self.refuse(node.place, _wrong_form(path[-1], peers[0]))
            return None
        if isinstance(node.value, list):
            items = [item for peer in alike for item in peer]
            return [self.read(item, (*path, i), items, True) for i, item in node.parts.items()]
        if isinstance(node.value, dict):
            return self._row(node, path, alike, is_row) if alike else node.plain()
        try:
            return conform(node.value, alike, self.coins, path in self._shapes.shares)
        except Unreadable as error:
            value = f"{quoted(node.value)} does not fit here. " if node.value else ""
            self.refuse(node.place, f"{value}{error}")
            return None

    def _row(self, node: Node, path: DataPath, peers: list[Rows], is_row: bool) -> Rows:
        is_table = all(self._shapes.is_table(path, peer, is_row) for peer in peers)
        known = all_keys(*peers, sorted(self._shapes.declared_parts(path)))
        row, meant = {}, set()
        for typed, key, part in self.matched(node, known, {}):
            if key or is_table:
                key = key or plain(typed)
                row[key] = self.read(part, (*path, key), column_of(peers, key, is_table), is_table)
            else:
                self.refuse(
                    part.place, f"The other rows have no {quoted(typed)}.{hint(typed, known)}"
                )
                meant.add(nearest(typed, known))
        needed = [key for key in known if all(key in peer for peer in peers)]
        if is_table and (len(peers) == 1 or not all(peer.keys() == set(known) for peer in peers)):
            needed = [key for key in needed if key == ROLL_KEY]
        if missing := [f"“{key}”" for key in needed if key not in row and key not in meant]:
            self.refuse(node.place, f"A new row needs what the others have. Add {listed(missing)}.")
        if is_numbered(row):
            return in_order(row)
        return {key: row[key] for key in (*known, *row) if key in row}


def identity(key: str) -> object:
    return span_of(key) or folded(key)


def all_keys(*groups: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(key for group in groups for key in group))


def column_of(mappings: list[Rows], key: str, is_table: bool) -> list[Any]:
    if is_table and key != ROLL_KEY:
        return [row for rows in mappings for name, row in rows.items() if name != ROLL_KEY]
    return [each[key] for each in mappings if key in each]


def in_order(rows: Rows) -> Rows:
    def order(key: str) -> tuple[bool, float]:
        span = span_of(key)
        return (True, span.order) if span else (False, 0)

    return {key: rows[key] for key in sorted(rows, key=order)}


def _wrong_form(key: str, model: object) -> str:
    if isinstance(model, dict):
        parts = listed(list(model)[:8], "or")
        return f"Write the parts of “{key}” on indented lines, each as “name: value”: {parts}."
    if isinstance(model, list):
        return f"Write “{key}” as a list, such as [first, second]."
    return f"Write one value for “{key}”, such as {quoted(str(model))}. Put text in double quotes."
