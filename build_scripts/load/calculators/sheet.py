"""Reading a game's sheet, whose stats are written as a calculator's inputs are.

A sheet comes in layers: the game's own file, a GM's additions to it, and the house rules.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from build_scripts.load.calculators import keys
from build_scripts.load.calculators.inputs import read_inputs
from build_scripts.load.calculators.reading import Entries, Reading
from build_scripts.load.calculators.scope import Scope
from build_scripts.load.names import folded, hint, quoted
from build_scripts.load.read.files import Files
from build_scripts.load.read.nodes import Node
from build_scripts.model import Ruleset
from rules_py.core.effects import EVERYONE, MEMBER, PARTY, TIME
from rules_py.core.sheet import MOST, NAME, REMOVED
from rules_py.core.wording import titled

MOST_LISTS = 12
MOST_UNITS = 6
_KEPT = (NAME, REMOVED, TIME, "kind", "owner")
_OWNERS = (MEMBER, PARTY, "either")


def read_sheet(files: Files, game: Ruleset) -> dict[str, Any] | None:
    """The sheet as `Sheet` takes it, or None if it has a fault."""
    # As with a calculator, a figure's kind is the game's, and a house rule is held to it later.
    data = game.data | (game.original or game).data
    reading = Reading(files, replace(game, data=data))
    layers = [reading.entries(node, keys.SHEET, "a sheet") for node in game.sheet_layers]
    tree: dict[str, Any] = {
        TIME: _units(reading, _of(layers, TIME)),
        MEMBER: _stats(reading, _of(layers, MEMBER)),
        PARTY: _stats(reading, _of(layers, PARTY)),
        "lists": _lists(reading, _of(layers, "lists")),
    }
    figures = reading.formulas.data
    tree |= {"figures": list(figures.needed), "has_money": figures.has_money}
    # Its faults are all found by the build, so browsers need no file's name.
    game.sheet_files = reading.sources
    tree["files"] = [str(index) for index in range(len(reading.sources))]
    return tree if reading.is_sound else None


def _of(layers: Iterable[Entries], key: str) -> list[Node]:
    return [layer[key] for layer in layers if key in layer]


def _units(reading: Reading, nodes: list[Node]) -> dict[str, Any]:
    units: dict[str, Any] = {}
    for node in nodes:
        if not isinstance(node.value, dict) or len(units | node.value) > MOST_UNITS:
            advice = "each with its size, smallest first, as in “time: {hour: 1, day: 24}”"
            reading.fault(node, f"Write up to {MOST_UNITS} units of time, {advice}.")
            continue
        for name, size in node.value.items():
            scope = Scope(limit="Only the game's data can be used here.", is_form=True)
            units[name] = reading.placed(size, reading.value(size, scope, ("number",)).tree)
    return units


def _lists(reading: Reading, nodes: list[Node]) -> dict[str, Any]:
    written: dict[str, list[Entries]] = {}
    for node in nodes:
        for kind, part in reading.named(node).items():
            if kind in (MEMBER, PARTY, EVERYONE):
                reading.fault(part, f"The sheet keeps the name “{kind}” for itself. Use another.")
            elif kind not in written and len(written) == MOST_LISTS:
                reading.fault(part, f"A sheet may have {MOST_LISTS} lists at most.")
            else:
                entries = reading.entries(part, keys.LIST, "a list", short="label")
                written.setdefault(kind, []).append(entries)
    return {kind: _list(reading, kind, layers) for kind, layers in written.items()}


def _list(reading: Reading, kind: str, layers: list[Entries]) -> dict[str, Any]:
    label, owner = titled(kind), MEMBER
    for node in _of(layers, "label"):
        label = reading.text(node) or label
    for node in _of(layers, "owner"):
        if (owner := folded(reading.text(node))) not in _OWNERS:
            reading.fault(node, f"{quoted(owner)} cannot own these.{hint('', _OWNERS)}")
    return {"label": label, "owner": owner, "stats": _stats(reading, _of(layers, "stats"))}


def _stats(reading: Reading, nodes: list[Node]) -> dict[str, Any]:
    written: dict[str, Node] = {}
    for node in nodes:
        for name, part in reading.named(node).items():
            if name in _KEPT:
                reading.fault(part, f"Every sheet has “{name}” already. Leave it out.")
            elif isinstance(part.value, str) and folded(part.value) == "remove":
                reading.fault(part, "A stat cannot be removed. Fold it away with “more: yes”.")
            else:
                earlier = written[name].parts if name in written else {}
                written[name] = Node(earlier | _settings(reading, part), part.place)
    inputs = {
        name: Node({k: v for k, v in node.parts.items() if k in keys.INPUT}, node.place)
        for name, node in written.items()
    }
    specs, kinds = read_inputs(reading, inputs, nested=True)
    scope = Scope(kinds, limit="Only the stats beside it and the data can be used.", is_form=True)
    for name, spec in specs.items():
        _finish(reading, spec, written[name], scope)
    return specs


def _settings(reading: Reading, node: Node) -> Entries:
    entries = reading.entries(node, keys.STAT, "a stat", short="label")
    if (kind := entries.get("kind")) and kind.value not in keys.STAT_KINDS:
        name = reading.text(entries.pop("kind"))
        reading.fault(kind, f"No stat is of the kind {quoted(name)}.{hint(name, keys.STAT_KINDS)}")
    return entries


def _finish(reading: Reading, spec: dict[str, Any], node: Node, scope: Scope) -> None:
    if spec["kind"] in ("number", "decimal"):
        spec.setdefault("most", reading.placed(node, MOST))
    if cap := node.parts.get("out_of"):
        spec["out_of"] = reading.placed(cap, reading.value(cap, scope, ("number",)).tree)
        if spec["kind"] not in ("number", "decimal"):
            reading.fault(cap, "“out_of” goes only with a number.")
    if reading.flag(node.parts.get("clock")):
        spec["clock"] = True
        if not cap:
            reading.fault(node, "A clock needs “out_of”, to say how many segments it has.")
