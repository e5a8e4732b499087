"""The figures of Upgrading, and the adding up of its costs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal

from rules_py import Amount, Count, Dice, KeyOf, Positive, Record, Table
from rules_py.rulesets.operations._common import Calendar, Pursuit, Shelter

Purse = dict[str, int | Fraction]
# The id of the ruling that sets a rate. `upgrade_exchange` says which currencies it is between.
RATE_RULING = "gold_per_platinum"


class ItemKind(Record):
    name: str
    protection: Count | None = None
    damage: Dice | None = None


class Material(Record):
    name: str
    kit: str


class Exchange(Record):
    dearer: str
    cheaper: str


class Rules(Calendar):
    currencies: list[str]
    shelters: dict[str, Shelter]
    upgrade: Pursuit
    upgrade_costs: dict[Positive, Annotated[Amount, KeyOf("currencies")]]
    upgrade_exchange: Exchange
    upgrade_stakes: Table[Literal["mid", "high"]]
    upgrade_bonuses: dict[str, ItemKind]
    materials: dict[str, Material]

    def purse(self, payments: Mapping[int, int | Fraction]) -> Purse:
        """The total in each currency, given how many times each Tier is paid for."""
        totals: Purse = dict.fromkeys(self.currencies, 0)
        for tier, times in payments.items():
            cost = self.upgrade_costs[tier]
            totals[cost.unit] += cost.count * times
        return totals

    def exchanged(self, purse: Purse, rate: int) -> Purse:
        dearer, cheaper = self.upgrade_exchange.dearer, self.upgrade_exchange.cheaper
        return {**purse, cheaper: purse.get(cheaper, 0) + purse.get(dearer, 0) * rate, dearer: 0}


def lowest(rules: Rules) -> int:
    return min(rules.upgrade_costs) - 1


def first_upgrade(rules: Rules) -> int:
    return min(rules.upgrade_costs)


def highest(rules: Rules) -> int:
    return max(rules.upgrade_costs)
