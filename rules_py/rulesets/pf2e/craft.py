"""Crafting an item, and working extra days to lower its cost."""

from fractions import Fraction
from math import floor
from typing import Annotated, NamedTuple

from rules_py import (
    Choice,
    Count,
    Flag,
    Form,
    KeyOf,
    Money,
    Number,
    Record,
    Share,
    Working,
    calculator,
)
from rules_py.rulesets.pf2e import _craft_words as tell
from rules_py.rulesets.pf2e._common import (
    DEGREES,
    SUCCESSES,
    SkillRules,
    degree_chances,
    divide_up,
    roll_check,
)

MOST_EXTRA_DAYS = 9999


class Craft(Record):
    materials: Share
    setup_days: Count
    remaster_days: Count
    remaster_days_with_formula: Count
    critical_levels_up: Count
    ruined: Share


class Rarity(Record):
    name: str
    dc: int
    remaster_needs_formula: bool = True


class RankNeeded(Record):
    from_level: int
    in_player_core: int | None = None


class Rules(SkillRules):
    craft: Craft
    rarities: dict[str, Rarity]
    crafting_ranks: dict[Annotated[str, KeyOf("proficiencies")], RankNeeded]


class Inputs(Form):
    price = Money("Price", lambda rules: rules.coins, default="65 gp", shown=SkillRules.money)
    item_level = Number(
        "Item level",
        default=4,
        least=lambda rules: rules.item_levels()[0],
        most=lambda rules: rules.item_levels()[-1],
    )
    level = Number(
        "Your level",
        default=5,
        least=1,
        most=lambda rules: max(1, rules.task_levels()[-1]),
        stat="level",
    )
    modifier = Number("Crafting modifier", default=11, least=-99, most=99, stat="crafting_modifier")
    extra_days = Number("Extra days", most=MOST_EXTRA_DAYS, keeps_dice=True, fresh=True)
    proficiency = Choice(
        "Proficiency",
        lambda rules: rules.proficiencies,
        default="trained",
        more=True,
        stat="crafting_rank",
    )
    rarity = Choice("Rarity", lambda rules: rules.rarities, default="common", more=True)
    has_formula = Flag("I have the formula", default=True, more=True)


class Bill(NamedTuple):
    """What an item costs after a successful check. Each extra day saves the income at `level`."""

    materials: int
    owed: int
    level: int
    saved_a_day: int

    @property
    def useful_days(self) -> int:
        return divide_up(self.owed, self.saved_a_day) if self.saved_a_day else 0

    def cost(self, extra_days: int) -> int:
        return self.materials + max(0, self.owed - extra_days * self.saved_a_day)


class Outcome(NamedTuple):
    bill: Bill
    extra_days: int
    cost: int


@calculator("Craft", rulings=["craft_setup"])
def craft(inputs: Inputs, rules: Rules, working: Working) -> None:
    remaster = working.ruling("craft_setup") == "remaster"
    rarity = rules.rarities[inputs.rarity]
    setup = setup_days(inputs, rules, remaster)
    level_dc = working.look_up(rules.difficulty_by_level, inputs.item_level)
    dc = level_dc + rarity.dc
    tell.setting_up(bill_for("success", inputs, rules), setup, level_dc, dc, inputs, rules, working)
    with working.requirements("#what-you-need") as need:
        need(rules.proficiencies[inputs.proficiency].income, "You need training in Crafting.")
        formula_optional = remaster and not rarity.remaster_needs_formula
        need(inputs.has_formula or formula_optional, "You need the item's formula.")
    warn_of_published_limits(inputs, rules, working)

    outcomes = {degree: outcome_of(degree, inputs, rules) for degree in reversed(DEGREES)}
    chances = degree_chances(inputs.modifier, dc, rules.check)
    tell.chart_costs("success", outcomes["success"], MOST_EXTRA_DAYS, rules, working)
    tell.prospects(chances, outcomes, setup, rules, working)

    degree, words = roll_check(inputs.modifier, dc, rules.check, working, "the Crafting check")
    working.step(f"{words}.", "checks#degrees-of-success")
    outcome = outcomes[degree]
    if degree == "critical_success":
        tell.chart_costs(degree, outcome, MOST_EXTRA_DAYS, rules, working)
    days = setup + outcome.extra_days
    tell.result(degree, outcome, days, inputs, rules, working)
    working.add("money", -outcome.cost)
    working.add("time", days, unit="day")


def setup_days(inputs: Inputs, rules: Rules, remaster: bool) -> int:
    craft = rules.craft
    if not remaster:
        return craft.setup_days
    return craft.remaster_days_with_formula if inputs.has_formula else craft.remaster_days


def bill_for(degree: str, inputs: Inputs, rules: Rules) -> Bill:
    materials = floor(inputs.price * rules.craft.materials)
    level = inputs.level + (rules.craft.critical_levels_up if degree == "critical_success" else 0)
    owed = max(0, inputs.price - materials)
    return Bill(materials, owed, level, rules.income(level, inputs.proficiency))


def outcome_of(degree: str, inputs: Inputs, rules: Rules) -> Outcome:
    bill = bill_for(degree, inputs, rules)
    if degree in SUCCESSES:
        worked = min(inputs.extra_days, bill.useful_days)
        return Outcome(bill, worked, bill.cost(worked))
    ruined = min(Fraction(1), rules.craft.ruined) if degree == "critical_failure" else 0
    return Outcome(bill, 0, floor(bill.materials * ruined))


def warn_of_published_limits(inputs: Inputs, rules: Rules, working: Working) -> None:
    if inputs.item_level > inputs.level:
        working.warn("By the published rules, you cannot Craft an item above your own level.")
    ranks = list(rules.proficiencies)
    for rank in reversed(ranks[ranks.index(inputs.proficiency) + 1 :]):
        needed = rules.crafting_ranks.get(rank)
        if needed and inputs.item_level >= needed.from_level:
            later = f" ({needed.in_player_core} in Player Core)" if needed.in_player_core else ""
            working.warn(
                f"By the published rules, you need {rules.proficiencies[rank].name} proficiency "
                f"for items from level {needed.from_level}{later}."
            )
            return
