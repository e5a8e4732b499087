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
    percent,
    plural,
    show,
    signed,
)
from rules_py.rulesets.pf2e._common import (
    DEGREES,
    SUCCESSES,
    SkillRules,
    degree_chances,
    divide_up,
    roll_check,
    sampled,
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
    price = Money("Price", lambda rules: rules.coins, default="65 gp")
    item_level = Number(
        "Item level",
        default=4,
        least=lambda rules: rules.item_levels()[0],
        most=lambda rules: rules.item_levels()[-1],
    )
    level = Number(
        "Your level", default=5, least=1, most=lambda rules: max(1, rules.task_levels()[-1])
    )
    modifier = Number("Crafting modifier", default=11, least=-99, most=99)
    extra_days = Number("Extra days", most=MOST_EXTRA_DAYS, keeps_dice=True)
    proficiency = Choice(
        "Proficiency", lambda rules: rules.proficiencies, default="trained", more=True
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
    extra_days: int
    cost: int


@calculator("Craft", rulings=["craft_setup"])
def craft(inputs: Inputs, rules: Rules, working: Working) -> None:
    remaster = working.ruling("craft_setup") == "remaster"
    rarity = rules.rarities[inputs.rarity]
    setup = setup_days(inputs, rules, remaster)
    level_dc = working.look_up(rules.difficulty_by_level, inputs.item_level)
    dc = level_dc + rarity.dc
    working.light("rarities", inputs.rarity)
    working.step(
        f"Materials are {show(rules.craft.materials)} × {rules.money(inputs.price)}, rounded "
        f"down: {rules.money(bill_for('success', inputs, rules).materials)}.",
        "#what-you-need",
    )
    working.step(f"Setup takes {plural(setup, 'day')}.", "#setup-time")
    working.step(
        f"Item level {show(inputs.item_level)} is DC {show(level_dc)}, and {signed(rarity.dc)} "
        f"for {rarity.name} makes DC {show(dc)}.",
        "#the-check",
    )
    working.value("dc", dc, "DC")
    with working.requirements("#what-you-need") as need:
        need(rules.proficiencies[inputs.proficiency].income, "You need training in Crafting.")
        formula_optional = remaster and not rarity.remaster_needs_formula
        need(inputs.has_formula or formula_optional, "You need the item's formula.")
    warn_of_published_limits(inputs, rules, working)

    outcomes = {degree: outcome_of(degree, inputs, rules) for degree in reversed(DEGREES)}
    if not any(each.extra_days for each in outcomes.values()):
        working.value("days", setup, "Time", shown=plural(setup, "day"))
    chart_costs("success", inputs, rules, working)
    give_odds(dc, setup, outcomes, inputs, rules, working)

    degree, words = roll_check(inputs.modifier, dc, rules.check, working, "the Crafting check")
    working.step(f"{words}.", "checks#degrees-of-success")
    if degree == "critical_success":
        chart_costs(degree, inputs, rules, working)
    (explain_success if degree in SUCCESSES else explain_failure)(degree, inputs, rules, working)
    days, cost = setup + outcomes[degree].extra_days, outcomes[degree].cost
    label = "Cost in all" if degree in SUCCESSES else "Materials lost"
    working.value("degree", degree, "Result", shown=DEGREES[degree], main=True)
    working.value("cost_cp", cost, label, shown=rules.money(cost), main=True)
    working.value("days", days, "Time", shown=plural(days, "day"))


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
        return Outcome(worked, bill.cost(worked))
    ruined = min(Fraction(1), rules.craft.ruined) if degree == "critical_failure" else 0
    return Outcome(0, floor(bill.materials * ruined))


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


def give_odds(
    dc: int,
    setup: int,
    outcomes: dict[str, Outcome],
    inputs: Inputs,
    rules: Rules,
    working: Working,
) -> None:
    chances = degree_chances(inputs.modifier, dc, rules.check)
    success = sum(chances[degree] for degree in SUCCESSES)
    working.chance("success", success, "Chance to make it", main=True)
    if not success:
        working.note("No roll can succeed with this modifier, however often you try.")
    working.distribution("degree", chances, "Chance of each result", names=DEGREES)
    working.compare(
        "What each result costs",
        ["Result", "Days", "Cost or loss"],
        [
            (DEGREES[degree], setup + each.extra_days, rules.money(each.cost))
            for degree, each in outcomes.items()
            if chances[degree]
        ],
    )


def chart_costs(degree: str, inputs: Inputs, rules: Rules, working: Working) -> None:
    bill = bill_for(degree, inputs, rules)
    if not bill.useful_days:
        return
    chosen = min(inputs.extra_days, bill.useful_days)
    days = sampled(min(bill.useful_days, MOST_EXTRA_DAYS), chosen)
    working.chart(
        f"Cost by extra days, on a {DEGREES[degree].lower()}",
        [(plural(each, "day"), bill.cost(each), rules.money(bill.cost(each))) for each in days],
        current=days.index(chosen),
    )


def explain_success(degree: str, inputs: Inputs, rules: Rules, working: Working) -> None:
    bill, money, rule = bill_for(degree, inputs, rules), rules.money, "#extra-days"
    worked, cost = outcome_of(degree, inputs, rules)
    working.look_up(rules.income_per_day, bill.level)
    working.step(
        f"You owe {money(bill.owed)}. An extra day saves {money(bill.saved_a_day)}, the income "
        f"for {rules.proficiencies[inputs.proficiency].name} at level {bill.level}.",
        rule,
    )
    left = cost - bill.materials
    if worked:
        saved = money(bill.owed - left)
        working.step(f"Working {plural(worked, 'extra day')} saves {saved}.", rule)
    settled = f"Pay {money(left)} to finish" if left else "Nothing is left to pay"
    working.step(f"{settled}. With the materials, the item costs {money(cost)}.", rule)
    if worked < inputs.extra_days:
        working.note(f"You work {plural(worked, 'extra day')}, as more would save nothing.")


def explain_failure(degree: str, inputs: Inputs, rules: Rules, working: Working) -> None:
    materials = bill_for(degree, inputs, rules).materials
    lost, rule = outcome_of(degree, inputs, rules).cost, "#the-check"
    if degree == "critical_failure":
        share = percent(rules.craft.ruined)
        working.step(
            f"That ruins {share} of the materials, rounded down: {rules.money(lost)}.", rule
        )
    working.step(f"You salvage materials worth {rules.money(materials - lost)}.", rule)
    working.note("The item is not made. You may try again.")
