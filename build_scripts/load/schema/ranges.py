"""Finding the tables of ranges in a game's data, and their gaps and overlaps."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from build_scripts.model import DataPath
from rules_py.core.errors import DataFaults, Unreadable
from rules_py.core.ranges import ROLL_KEY, Span, Table
from rules_py.core.records import Record, read_record
from rules_py.core.scalars import read_whole


class _Ranges(Record):
    table: Table[str]


@lru_cache(maxsize=4096)
def span_of(key: str) -> Span | None:
    """The range that a key spells, if it is a range or a whole number."""
    for read in (Span.parse, lambda text: Span(read_whole(text), read_whole(text))):
        try:
            return read(key)
        except Unreadable:
            continue
    return None


def is_numbered(rows: Mapping[str, Any]) -> bool:
    keys = [key for key in rows if key != ROLL_KEY]
    return bool(keys) and all(map(span_of, keys))


def range_faults(rows: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each faulty key of one mapping, worded as by a calculator that reads it as a table."""
    spans = [span for span in map(span_of, rows) if span]
    if not any(ROLL_KEY in rows or span.low != span.high for span in spans):
        return []
    keys_alone = {key: value if key == ROLL_KEY else "" for key, value in rows.items()}
    try:
        read_record(_Ranges, {"table": keys_alone})
    except DataFaults as error:
        faults = [(path[-1], cause) for path, cause in error.faults]
        # A key that cannot be read leaves a gap, which is no second fault.
        return [(key, cause) for key, cause in faults if not span_of(key)] or faults
    return []


def table_faults(data: Any, path: DataPath = ()) -> Iterator[tuple[DataPath, str]]:
    if isinstance(data, dict) and path:
        yield from (((*path, key), cause) for key, cause in range_faults(data))
    for key, part in data.items() if isinstance(data, dict) else enumerate(data):
        if not isinstance(part, str):
            yield from table_faults(part, (*path, str(key)))
