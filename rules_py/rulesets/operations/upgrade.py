"""Upgrading: raising an Armor, Shield or Weapon, Tier by Tier."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Annotated, Literal

from rules_py import (
    Amount,
    Choice,
    Count,
    Dice,
    Flag,
    Form,
    Invalid,
    KeyOf,
    Maybe,
    Number,
    Percent,
    Positive,
    Record,
    Rows,
    Several,
    Table,
    Working,
    calculator,
    listed,
    plural,
    show,
)
from rules_py.rulesets.operations._common import Calendar, Pursuit, Shelter, needs_shelter

Purse = Mapping[str, int | Fraction]
MOST_PAID = 10**12
RESULTS = {
    "success": "Success",
    "setback_paid": "Setback, paid again",
    "setback_declined": "Setback, not paid",
    "failure": "Failure",
}


class ItemKind(Record):
    name: str
    protection: Count | None = None
    damage: Dice | None = None


class Material(Record):
    name: str
    kit: str


class Rules(Calendar):
    currencies: list[str]
    shelters: dict[str, Shelter]
    upgrade: Pursuit
    upgrade_costs: dict[Positive, Annotated[Amount, KeyOf("currencies")]]
    upgrade_stakes: Table[Literal["mid", "high"]]
    upgrade_bonuses: dict[str, ItemKind]
    materials: dict[str, Material]


def lowest(rules: Rules) -> int:
    return min(rules.upgrade_costs) - 1


def first_upgrade(rules: Rules) -> int:
    return min(rules.upgrade_costs)


def highest(rules: Rules) -> int:
    return max(rules.upgrade_costs)


def new_tiers(inputs: "Inputs", rules: Rules) -> list[int]:
    return sorted(tier for tier in rules.upgrade_costs if inputs.tier < tier <= inputs.target_tier)


def is_priced(inputs: "Inputs", rules: Rules) -> bool:
    return len(new_tiers(inputs, rules)) == inputs.target_tier - inputs.tier


def rolls_at(stakes: str) -> Callable[["Inputs", Rules], bool]:
    return lambda inputs, rules: any(
        rules.upgrade_stakes.at(tier) == stakes for tier in new_tiers(inputs, rules)
    )


def estimate(stakes: str, result: str) -> Maybe[Fraction]:
    label = f"{result} chance, {stakes.title()} Stakes"
    return Maybe(Percent(label, help="Your own estimate.", when=rolls_at(stakes), more=True))


class Payment(Form):
    amount = Number("Amount", most=MOST_PAID)
    currency = Choice("Currency", lambda rules: rules.currencies)


class Inputs(Form):
    tier = Number("Tier now", default=lowest, least=lowest, most=highest)
    target_tier = Number("Target Tier", default=first_upgrade, least=first_upgrade, most=highest)
    kind = Choice("Item", lambda rules: rules.upgrade_bonuses, default="weapon")
    material = Choice("Material", lambda rules: rules.materials, default="metal")
    listed_tier = Number(
        "Listed Tier",
        default=lowest,
        least=lowest,
        most=highest,
        help="The item's Tier before any Upgrading.",
        more=True,
    )
    character_tier = Number("Your Tier", default=highest, least=1, most=highest, more=True)
    shelter = Choice("Shelter", lambda rules: rules.shelters, default="refuge", more=True)
    has_kit = Flag("You have the Toolkit", default=True, more=True)
    consumable = Flag("The item is Consumable", more=True)
    results = Several("Checks so far", Choice("Check", RESULTS), most=100)
    paid_before = Rows("Paid for earlier Checks", Payment, item="Payment", more=True)
    mid_success = estimate("mid", "Success")
    mid_setback = estimate("mid", "Setback")
    high_success = estimate("high", "Success")
    high_setback = estimate("high", "Setback")


@calculator("Upgrade an item", rulings=["gold_per_platinum"])
def upgrade(inputs: Inputs, rules: Rules, working: Working) -> None:
    if inputs.listed_tier > inputs.tier:
        raise Invalid("listed_tier", "The listed Tier cannot be above the item's Tier now.")
    if inputs.target_tier <= inputs.tier:
        raise Invalid("target_tier", "Choose a target above the item's Tier now.")
    chances = estimates(inputs)
    checks = checks_so_far(inputs)
    if is_priced(inputs, rules):
        price(inputs, rules, working)
    check_requirements(inputs, rules, working)
    settle(checks, inputs, rules, working)
    forecast(chances, inputs, rules, working)


def estimates(inputs: Inputs) -> dict[str, tuple[Fraction, Fraction]]:
    """The chances of a Success and of a Setback, at each Stakes for which both are given."""
    chances = {}
    for stakes, success, setback in (
        ("mid", inputs.mid_success, inputs.mid_setback),
        ("high", inputs.high_success, inputs.high_setback),
    ):
        if success is not None and setback is not None:
            if success + setback > 1:
                raise Invalid(f"{stakes}_setback", "Success and Setback add up to over 100%.")
            chances[stakes] = success, setback
    return chances


def is_done(result: str) -> bool:
    return result in ("success", "setback_paid")


def checks_so_far(inputs: Inputs) -> list[tuple[int, str]]:
    """Each result, with the Tier that it was rolled for."""
    checks: list[tuple[int, str]] = []
    tier = inputs.tier
    for result in inputs.results:
        if tier == inputs.target_tier:
            raise Invalid("results", f"The item reached its target on Check {len(checks)}.")
        checks.append((tier + 1, result))
        tier += is_done(result)
    return checks


def check_requirements(inputs: Inputs, rules: Rules, working: Working) -> None:
    with working.requirements("#what-you-need") as need:
        need(
            rules.shelters[inputs.shelter].upgrading,
            needs_shelter("Upgrading", rules.shelters, lambda shelter: shelter.upgrading),
        )
        need(inputs.has_kit, f"You need the {rules.materials[inputs.material].kit}.")
        need(
            inputs.target_tier <= inputs.character_tier,
            f"Tier {inputs.target_tier} is above your own Tier of {inputs.character_tier}.",
        )
        need(not inputs.consumable, "A Consumable item cannot be upgraded.")
        need(
            is_priced(inputs, rules),
            "The table gives no cost for a Tier on the way to your target.",
        )


def price(inputs: Inputs, rules: Rules, working: Working) -> None:
    """What it takes, and what it gives, if every Check succeeds."""
    tiers, each_takes = new_tiers(inputs, rules), rules.days(rules.upgrade.time)
    stakes = [rules.upgrade_stakes.at(tier) for tier in tiers]
    for tier, each in zip(tiers, stakes, strict=True):
        working.light("upgrade_costs", tier)
        working.step(
            f"Tier {tier}: pay {rules.upgrade_costs[tier]}, work for {plural(each_takes, 'day')}, "
            f"and roll a Check at {each.title()} Stakes.",
            "#the-check",
        )
    above = inputs.target_tier - inputs.listed_tier
    gain = bonus(rules.upgrade_bonuses[inputs.kind], above)
    working.step(f"That is {plural(above, 'Tier')} above its listed Tier: {gain}.", "#the-bonus")
    working.light("upgrade_bonuses", inputs.kind)
    working.light("materials", inputs.material)
    working.light("shelters", inputs.shelter)

    cost, days = purse(dict.fromkeys(tiers, 1), rules), len(tiers) * each_takes
    # Once there are Checks, what they have cost is the better headline.
    main = not (inputs.results or inputs.paid_before)
    working.value("cost", by_key(cost), "Cost", shown=in_words(cost), main=main)
    working.value("days", days, "Time", shown=plural(days, "day"), main=main)
    if (rate := working.ruling("gold_per_platinum")) is not None:
        total = cost.get("Gold", 0) + cost.get("Platinum", 0) * rate
        shown = in_words({**cost, "Gold": total, "Platinum": 0})
        working.step(f"At {show(rate)} Gold to the Platinum, that is {shown}.", "#coin")
        working.value("total_gold", total, "Cost in Gold", shown=shown)
    working.value("bonus", above, "Bonus", shown=gain)
    working.value("kit", rules.materials[inputs.material].kit, "Toolkit")
    working.value("stakes", stakes, "Stakes", shown=", ".join(each.title() for each in stakes))
    working.note("The cost and Time are for a Success on every Check.")


def settle(checks: list[tuple[int, str]], inputs: Inputs, rules: Rules, working: Working) -> None:
    """What the Checks so far have cost, and where they leave the item."""
    payments = dict.fromkeys(new_tiers(inputs, rules), 0)
    for number, (tier, result) in enumerate(checks, 1):
        payments[tier] += 2 if result == "setback_paid" else 1
        paid = f"{rules.upgrade_costs[tier]}{' twice' if result == 'setback_paid' else ''}"
        outcome = f"is now Tier {tier}" if is_done(result) else "is unchanged"
        working.step(
            f"Check {number}: {RESULTS[result]}. You pay {paid}, and the item {outcome}.",
            "#the-check",
        )
    spent, reached = dict(purse(payments, rules)), inputs.tier + sum(map(is_done, inputs.results))
    for payment in inputs.paid_before:
        spent[payment.currency] += payment.amount
    begun = bool(checks or inputs.paid_before)
    working.value(
        "spent", by_key(spent), "Spent so far", shown=in_words(spent), main=begun, quiet=not begun
    )
    working.value(
        "tier_reached",
        reached,
        "Tier so far",
        out_of=inputs.target_tier,
        main=begun,
        quiet=not begun,
    )
    if checks and reached < highest(rules):
        carry_on(reached, spent, inputs, working)


def carry_on(reached: int, spent: Purse, inputs: Inputs, working: Working) -> None:
    if reached == inputs.target_tier:
        working.carry(tier=reached, target_tier=reached + 1, results=[], paid_before=[])
    elif max(spent.values()) <= MOST_PAID:
        paid = [{"amount": count, "currency": name} for name, count in spent.items() if count]
        working.carry(tier=reached, target_tier=inputs.target_tier, results=[], paid_before=paid)


def forecast(
    chances: dict[str, tuple[Fraction, Fraction]], inputs: Inputs, rules: Rules, working: Working
) -> None:
    """The averages, for a Scribe who tries until it is done and pays on each Setback."""
    stakes = {tier: rules.upgrade_stakes.at(tier) for tier in new_tiers(inputs, rules)}
    if endless := [each.title() for each, pair in chances.items() if not any(pair)]:
        working.note(f"At {listed(endless)} Stakes you always fail, so the work would never end.")
        return
    if not all(each in chances for each in stakes.values()):
        if any((inputs.mid_success, inputs.mid_setback, inputs.high_success, inputs.high_setback)):
            working.note("For the average cost, fill in both chances at each Stakes.")
        return
    tries, payments = {}, {}
    for tier, each in stakes.items():
        success, setback = chances[each]
        tries[tier] = 1 / (success + setback)
        payments[tier] = tries[tier] * (1 + setback)
    cost, days = purse(payments, rules), sum(tries.values()) * rules.days(rules.upgrade.time)
    working.expected("expected_cost", by_key(cost), "Cost, on average", shown=in_words(cost))
    working.expected("expected_days", days, "Time, on average", shown=plural(days, "day"))
    working.compare(
        "On average, trying until done and paying on each Setback",
        ["Tier", "Checks", "Cost"],
        [(tier, tries[tier], in_words(purse({tier: payments[tier]}, rules))) for tier in tries],
    )


def bonus(kind: ItemKind, tiers: int) -> str:
    gains = [f"+{kind.protection * tiers} Protection"] if kind.protection else []
    if die := kind.damage:
        if die.is_plain:
            damage = str(Dice(die.count * tiers, die.sides, die.times, die.plus * tiers))
        else:
            damage = " + ".join([str(die)] * tiers)
        gains.append(f"+{damage} Damage")
    return listed(gains) or "no bonus"


def purse(payments: Mapping[int, int | Fraction], rules: Rules) -> Purse:
    """The total in each currency, given how many times each Tier is paid for."""
    totals: dict[str, int | Fraction] = dict.fromkeys(rules.currencies, 0)
    for tier, times in payments.items():
        cost = rules.upgrade_costs[tier]
        totals[cost.unit] += cost.count * times
    return totals


def by_key(coins: Purse) -> Purse:
    return {currency.lower(): count for currency, count in coins.items()}


def in_words(coins: Purse) -> str:
    return listed(f"{show(count)} {name}" for name, count in coins.items() if count) or "Nothing"
