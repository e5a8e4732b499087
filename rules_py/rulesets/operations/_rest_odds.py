"""The odds of a Rest that spends Hit Dice."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction

from rules_py import Dice, Working
from rules_py.rulesets.operations._common import Shelter


def give_odds(
    dice: Dice,
    hp_after: Callable[[int, Shelter], int],
    here: str,
    shelters: Mapping[str, Shelter],
    working: Working,
) -> None:
    """`hp_after(rolled, shelter)` is the rule. `here` is the key of the chosen Shelter."""
    odds: dict[str, Counter[int]] = {key: Counter() for key in shelters}
    for rolled, ways in dice.weights().items():
        for key, shelter in shelters.items():
            odds[key][hp_after(rolled, shelter)] += ways
    working.distribution("hp", odds[here], "HP after the Rest")
    if dice.count:
        working.expected("expected_hp", mean(odds[here]), "HP, on average", main=True)
        working.compare(
            "The same Rest in each Shelter",
            ["Shelter", "Average HP", "Best HP"],
            [(shelters[key].name, mean(each), max(each)) for key, each in odds.items()],
            current=list(odds).index(here),
        )


def mean(odds: Counter[int]) -> Fraction:
    return Fraction(sum(hp * ways for hp, ways in odds.items()), odds.total())
