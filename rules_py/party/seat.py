"""Who is at a calculator. The seat is part of its state, so Undo, reloads and tabs all keep it.

Each member has a form of their own, which is put aside while another is picked.
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rules_py.core.answer import Answer
from rules_py.core.effects import EVERYONE, PARTY
from rules_py.core.links import RULING, Request, from_query, spelled, to_query
from rules_py.core.lists import ListField, Rows
from rules_py.core.registry import Calculator
from rules_py.core.sheet import Sheet
from rules_py.core.tray import Play
from rules_py.party.binding import Binding
from rules_py.party.sums import Sheets

NOTE, NEW_NAME = "entry.note", "entry.name."  # the controls that are no inputs


@dataclass
class Done:
    """The entry that a member has just applied. It is forgotten as soon as they go on."""

    entry: str
    lines: list[str]
    # What carrying on has changed, as it was. The next member is likely to do the same.
    inputs: dict[str, str]


@dataclass
class Work:
    """One member's form. `filled` has what the sheets last gave each input and ruling."""

    query: str = ""
    faces: dict[str, list[str]] = field(default_factory=dict)
    filled: dict[str, Any] = field(default_factory=dict)
    picked: dict[str, str] = field(default_factory=dict)  # a thing's id for each list; "" is new
    texts: dict[str, str] = field(default_factory=dict)
    done: Done | None = None
    last: list[str] = field(default_factory=list)  # what `done` said, once they have come back

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Work":
        return cls(**{**saved, "done": saved["done"] and Done(**saved["done"])})


class Seat:
    """`saved` is what `as_json` gave, or anything else for a calculator that has had no party."""

    def __init__(
        self,
        calc: Calculator,
        sheet: Sheet,
        sheets: Sheets,
        mint: Callable[[], str],
        work: Work,
        saved: Any,
    ) -> None:
        self._calc, self._sheet, self._sheets, self._mint = calc, sheet, sheets, mint
        self.work, self.who, self.is_taken = work, "", False
        self.entry = ""  # the id under which the answer is to be applied, so it is applied once
        self._aside: dict[str, Work] = {}
        if saved:
            self.who, self.entry, self.is_taken = saved["who"], saved["entry"], True
            self.work = replace(Work.from_json(saved["work"]), query=work.query, faces=work.faces)
            self._aside = {who: Work.from_json(each) for who, each in saved["aside"].items()}

    def as_json(self) -> dict[str, Any]:
        """The state has the present query and faces already."""
        work = asdict(replace(self.work, query="", faces={}))
        aside = {who: asdict(each) for who, each in self._aside.items() if who in self._sheets}
        return {"who": self.who, "entry": self.entry, "work": work, "aside": aside}

    @property
    def binding(self) -> Binding:
        """Until a thing is chosen, it is the first that could fill the form."""
        plain = Binding(self._calc, self._sheet, self._sheets, self.who)
        picked = dict(self.work.picked)
        for ref in plain.singles.values():
            things = plain.among(ref.holder) if ref.holder in self._sheet.lists else []
            if things and picked.get(ref.holder) not in ("", *things):
                picked[ref.holder] = things[0]
        return Binding(self._calc, self._sheet, self._sheets, self.who, picked)

    def fill(self) -> None:
        """Only what has changed on the sheets is put in, so that what a player typed stays."""
        binding, request = self.binding, self._request()
        rulings = {RULING + name: text for name, text in binding.rulings().items()}
        now, before = binding.inputs() | rulings, self.work.filled
        if now == before:
            return
        for name in now.keys() | before.keys():
            if name.startswith(RULING) and now.get(name) != before.get(name):
                request["rulings"].pop(name.removeprefix(RULING), None)
                request["rulings"] |= {name.removeprefix(RULING): now[name]} if name in now else {}
            elif name in now and now[name] != before.get(name):
                request["inputs"][name] = self._with_own_parts(name, now[name], request)
        self._keep(request)
        self.work.filled = now

    def keep(self, play: Play) -> None:
        self.work.query, self.work.faces = to_query(play.request), play.tray.as_json()

    def pick(self, who: str, play: Play) -> None:
        """Dice that were rolled before anyone was picked are for whoever is."""
        was, left, self.who, self.is_taken = self.who, self.work, who, True
        if was == who and self.entry:
            return
        self.entry = self._mint()
        if not was or self._is_shared(play.answer):
            return
        self._aside[was] = left
        is_idle = who not in self._aside or self._aside[who].done
        if who in self._aside:
            own = self._aside.pop(who)
            self.work = replace(own, done=None, last=own.done.lines if own.done else own.last)
        else:
            self._start_afresh({})
        if left.done and is_idle:
            request = self._request()
            self._keep({**request, "inputs": request["inputs"] | left.done.inputs})

    def pick_thing(self, holder: str, key: str) -> None:
        self.work.picked = self.work.picked | {holder: key}
        own = {name for name, ref in self.binding.singles.items() if ref.holder == holder}
        self.work.filled = {k: v for k, v in self.work.filled.items() if k not in own}

    def receipt(self, answer: Answer, made: dict[str, str], lines: list[str]) -> str:
        """What `applied` needs to know of an answer, which the new sheets may no longer give."""
        return json.dumps({"carry": answer.as_json().get("carry", {}), "made": made, "did": lines})

    def applied(self, entry: str, receipt: str) -> None:
        told, picked = json.loads(receipt), self.work.picked
        asked = lasting(self._calc, self._request()["inputs"], {})
        changed = (asked.keys() & told["carry"].keys()) - self.binding.singles.keys()
        self._start_afresh(told["carry"])
        self.work.picked = picked | told["made"]
        self.work.done = Done(entry, told["did"], {name: asked[name] for name in sorted(changed)})
        self.entry = self._mint()

    def again(self) -> None:
        self.entry = self._mint()

    def reset(self) -> None:
        """The others' forms are not in sight, and stay as they are."""
        self.work, self.entry = Work(), self._mint()

    def next_member(self, answer: Answer) -> str:
        """Whose turn follows, or "" after the last, and where one entry serves everyone."""
        members = self.binding.among(EVERYONE)
        if self.who not in members[:-1] or self._is_shared(answer):
            return ""
        return members[members.index(self.who) + 1]

    def _start_afresh(self, carry: dict[str, Any]) -> None:
        """No dice and no results of play are left, so that nothing is granted twice."""
        request = self._request()
        rulings = {name: text for name, text in self.work.filled.items() if name.startswith(RULING)}
        self.work = Work(filled=rulings)
        inputs = lasting(self._calc, request["inputs"], carry)
        self._keep({**request, "inputs": inputs, "dice": []})

    def _is_shared(self, answer: Answer) -> bool:
        """Whether the calculator is about the whole party, and so the same for every member.

        A roll has no effects until it is made, so it is its roller's unless it is bound to a list.
        """
        binding = self.binding
        bound = {*(ref.holder for ref in binding.singles.values()), *binding.lists}
        given = {each.ref.holder for each in answer.effects}
        if any(map(binding.needs_member, bound | given)):
            return False
        if EVERYONE in bound | given or (given and not (answer.dice or answer.next_die)):
            return True
        return bool(bound - {PARTY}) and not self._aside

    def _with_own_parts(self, name: str, filled: Any, request: Request) -> Any:
        """Rows keep their parts that are not bound, as long as they are the same rows."""
        rows, before = request["inputs"][name], self.work.filled.get(name) or []
        if isinstance(self._calc.fields[name], Rows) and len(rows) == len(before) == len(filled):
            return [
                row | {part: text for part, text in new.items() if text != old.get(part)}
                for row, old, new in zip(rows, before, filled, strict=True)
            ]
        return filled

    def _request(self) -> Request:
        return spelled(self._calc, from_query(self._calc, self.work.query))

    def _keep(self, request: Request) -> None:
        self.work.query = to_query(spelled(self._calc, request))


def lasting(calc: Calculator, inputs: dict[str, Any], carry: dict[str, Any]) -> dict[str, Any]:
    """The inputs that outlast an Apply, or a change of member."""
    singles = {k: v for k, v in inputs.items() if not isinstance(calc.fields[k], ListField)}
    return {k: v for k, v in (singles | carry).items() if not calc.fields[k].placement.get("fresh")}
