"""What a player does on a calculator's page, as changes to a request.

A change is a pair. `("hp", "7")` sets an input; a name that starts with `!` is a button.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from rules_py.core.answer import Answer
from rules_py.core.errors import Unreadable
from rules_py.core.fields import Number
from rules_py.core.forms import fields_of
from rules_py.core.links import Request, knows, new_request, put, spelled
from rules_py.core.lists import ListField, Rows, Several
from rules_py.core.registry import Codex
from rules_py.core.resolve import resolve
from rules_py.core.scalars import read_whole


def edited(codex: Codex, request: Request, changes: Iterable[Sequence[str]]) -> Request:
    """The request, spelled out, after the changes."""
    editor = _Editor(codex, request)
    for name, text in changes:
        if name.startswith("!"):
            getattr(editor, f"press_{name[1:]}")(text)
        else:
            editor.set(name, text)
    return editor.settled()


class _Editor:
    def __init__(self, codex: Codex, request: Request) -> None:
        self.codex = codex
        self.calc = codex.calculator(request["calc"])
        self.request = spelled(self.calc, request)
        # Changes made before the page is redrawn still number the rows as they were.
        self.removed: set[tuple[str, int]] = set()

    def settled(self) -> Request:
        inputs = dict(self.request["inputs"])
        for name in {name for name, _ in self.removed}:
            inputs[name] = [v for i, v in enumerate(inputs[name]) if (name, i) not in self.removed]
        return spelled(self.calc, {**self.request, "inputs": inputs})

    def set(self, name: str, text: str) -> None:
        if knows(self.calc, name):
            self.request["dice"] = self.faces_kept(name, text)
            put(self.calc, self.request, name, text)

    def faces_kept(self, name: str, text: str) -> list[str]:
        """Faces are positional: only those of what comes before the change still stand."""
        root, _, rest = name.partition(".")
        field, faces = self.calc.fields.get(root), list(self.request["dice"])
        part = fields_of(field.row).get(rest.partition(".")[2]) if isinstance(field, Rows) else None
        if any(each and each.placement.get("keeps_dice") for each in (field, part)):
            with suppress(Unreadable):  # a number that is being retyped is briefly blank
                before = self.request["inputs"][root]
                if isinstance(field, Number) and read_whole(text) < read_whole(before):
                    return []
            return faces
        if isinstance(field, Rows) and field.played_by and rest and faces:
            return faces[: len(self.answer_before(root, int(rest.partition(".")[0])).dice)]
        return []

    def answer_before(self, name: str, index: int) -> Answer:
        inputs = {**self.request["inputs"], name: self.request["inputs"][name][:index]}
        return resolve(self.codex, {**self.request, "inputs": inputs})

    def press_add(self, text: str) -> None:
        """`name`, or `name=option` where each option has its own button."""
        name, _, option = text.partition("=")
        field, rules = self.calc.fields[name], self.calc.rules
        items = self.request["inputs"][name]
        if not isinstance(field, ListField) or len(items) >= field.most:
            return
        if isinstance(field, Several):
            items.append(field.spell_item(option or field.each.start(rules), rules))
        elif isinstance(field, Rows):
            items.append(field.spell_item(field.next_row(items, option), rules))

    def press_remove(self, text: str) -> None:
        name, _, index = text.partition(".")
        self.request["dice"] = self.faces_kept(text, "")
        self.removed.add((name, int(index)))

    def press_face(self, text: str) -> None:
        if resolve(self.codex, self.settled()).status == "needs_dice":
            self.request["dice"].append(text.strip())

    def press_roll(self, _: str) -> None:
        if rolled := resolve(self.codex, {**self.settled(), "roll": True}).dice:
            self.request["dice"] = [str(die.face) for die in rolled]

    def press_clear(self, _: str) -> None:
        self.request["dice"] = []

    def press_reroll(self, text: str) -> None:
        self.press_clear(text)
        self.press_roll(text)

    def press_undo(self, _: str) -> None:
        """Take back the last action if it alone has no die yet, or else the last die."""
        self.request, self.removed = self.settled(), set()
        faces = self.request["dice"]
        for name, field in self.calc.fields.items():
            rows = self.request["inputs"][name]
            if isinstance(field, Rows) and field.played_by and len(rows) > field.least:
                before = self.answer_before(name, len(rows) - 1)
                if not faces or (before.status == "ok" and not before.unused_dice):
                    rows.pop()
                    return
        del faces[-1:]

    def press_carry(self, _: str) -> None:
        request = self.settled()
        if carry := resolve(self.codex, request).as_json().get("carry"):
            moved = {**request, "inputs": {**request["inputs"], **carry}, "dice": []}
            self.request, self.removed = spelled(self.calc, moved), set()

    def press_reset(self, _: str) -> None:
        self.request, self.removed = spelled(self.calc, new_request(self.calc)), set()
