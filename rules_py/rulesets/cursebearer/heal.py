"""Removing Wounds and Afflictions."""

from rules_py import Count, Form, Record, Working, calculator, plural
from rules_py.rulesets.cursebearer._tests import (
    Test,
    TestRules,
    advantage_input,
    and_per_degree,
    bonus_input,
    mean,
)


class Heal(Record):
    difficulty: int
    removes: Count
    per_degree: Count

    def removed(self, degree: int | None) -> int:
        return 0 if degree is None else self.removes + self.per_degree * degree


class Rules(Record):
    test: TestRules
    heal: Heal


class Inputs(Form):
    bonus = bonus_input("The healer’s Intellect.")
    advantage = advantage_input()


@calculator("Heal")
def heal(inputs: Inputs, rules: Rules, working: Working) -> None:
    test = Test(rules.test, inputs.bonus, inputs.advantage, rules.heal.difficulty)
    odds = test.odds_of(rules.heal.removed)
    test.give_odds(working)
    working.expected("expected_removed", mean(odds), "Removed, on average")
    working.distribution("removed", odds, "Wounds or Afflictions removed")

    degree = test.roll(working)
    removed = rules.heal.removed(degree)
    shown = plural(removed, "Wound or Affliction", "Wounds or Afflictions")
    if degree is not None:
        each = f"{rules.heal.removes}{and_per_degree(rules.heal.per_degree)}"
        working.step(f"Success removes {each}: {shown}.", "#what-it-removes")
    working.value("removed", removed, "Removes", shown=shown if removed else "Nothing", main=True)
