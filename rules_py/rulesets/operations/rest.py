"""Quick, Short and Long Rests."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from rules_py import (
    Choice,
    Count,
    Dice,
    Flag,
    Form,
    Invalid,
    Maybe,
    Measure,
    Number,
    Record,
    Share,
    Working,
    calculator,
    plural,
    show,
)
from rules_py.rulesets.operations._common import (
    Shelter,
    Sleeping,
    hit_dice,
    needs_shelter,
    part,
    rounding,
)

MOST_HIT_DICE = 40


class QuickRest(Record):
    most_dice: Count
    heals: Share


class Rules(Sleeping):
    quick_rest: QuickRest


def is_long(inputs: "Inputs", rules: Rules) -> bool:
    return inputs.rest == "long"


def spends(inputs: "Inputs", rules: Rules) -> bool:
    return not is_long(inputs, rules)


class Inputs(Form):
    rest = Choice("Rest", ["quick", "short", "long"], default="short")
    shelter = Choice("Shelter", lambda rules: rules.shelters, default="refuge")
    hp = Number("HP now", default=1, most=9999)
    max_hp = Number("Maximum HP", default=40, least=1, most=9999)
    spend = Number("Hit Dice to spend", most=MOST_HIT_DICE, when=spends)
    hit_die = Number("Sides on your Hit Die", default=8, least=1, most=100, when=spends, more=True)
    hd_max = Maybe(Number("Hit Dice in all", least=1, most=MOST_HIT_DICE, more=True))
    hd_spent = Number("Hit Dice already spent", most=MOST_HIT_DICE, more=True)
    fatigue = Number("Fatigue", most=99, more=True)
    armor = Choice(
        "Sleeping in", lambda rules: rules.sleeping_armor, default="none", when=is_long, more=True
    )
    hours_since_long_rest = Measure(
        "Hours since the last Long Rest",
        default=lambda rules: rules.long_rest.once_in_hours,
        most=9999,
        when=is_long,
        more=True,
    )
    interrupted = Flag("The Rest was broken", more=True)


@calculator("Rest", rulings=["halves"])
def rest(inputs: Inputs, rules: Rules, working: Working) -> None:
    if inputs.hp > inputs.max_hp:
        raise Invalid("hp", "HP cannot be above the maximum.")
    if inputs.hd_max is not None and inputs.hd_spent > inputs.hd_max:
        raise Invalid("hd_spent", "More Hit Dice are spent than you have in all.")
    with working.requirements() as need:
        need(not inputs.interrupted, "A broken Rest gives nothing.")
        check_requirements(inputs, rules, need)
    working.light("shelters", inputs.shelter)
    (long_rest if inputs.rest == "long" else spend_dice)(inputs, rules, working)


def check_requirements(inputs: Inputs, rules: Rules, need: Callable[..., None]) -> None:
    shelter, long, quick = rules.shelters[inputs.shelter], rules.long_rest, rules.quick_rest
    unspent = (inputs.hd_max or MOST_HIT_DICE) - inputs.hd_spent
    too_many = f"You have {hit_dice(unspent)} left to spend."
    if inputs.hd_max is None:
        too_many = f"This calculator counts up to {hit_dice(MOST_HIT_DICE)}, spent ones included."
    need(inputs.spend <= unspent, too_many, "#short-rest")
    if inputs.rest == "quick":
        most = hit_dice(quick.most_dice)
        need(inputs.spend <= quick.most_dice, f"A Quick Rest spends {most} at most.", "#quick-rest")
    if inputs.rest == "long":
        need(
            shelter.long_rest,
            needs_shelter("A Long Rest", rules.shelters, lambda each: each.long_rest),
            "shelters",
        )
        need(inputs.hp >= long.least_hp, f"You need at least {long.least_hp} HP.", "#long-rest")
        need(
            inputs.hours_since_long_rest >= long.once_in_hours,
            f"Only one Long Rest counts in {plural(long.once_in_hours, 'hour')}.",
            "#long-rest",
        )


def spend_dice(inputs: Inputs, rules: Rules, working: Working) -> None:
    halves = working.ruling("halves")
    dice = Dice(inputs.spend, inputs.hit_die)
    weights = dice.weights()
    rule = f"#{inputs.rest}-rest"

    def share_in(shelter: Shelter) -> Fraction:
        return rules.quick_rest.heals if inputs.rest == "quick" else shelter.short_rest_dice

    def hp_odds(shelter: Shelter) -> Counter[int]:
        odds: Counter[int] = Counter()
        for total, ways in weights.items():
            odds[healed(inputs, part(total, share_in(shelter), halves))] += ways
        return odds

    here = rules.shelters[inputs.shelter]
    give_strain(inputs, working, inputs.hd_spent + inputs.spend, inputs.fatigue)
    working.distribution("hp", hp_odds(here), "HP after the Rest")
    if inputs.spend:
        odds = {key: hp_odds(shelter) for key, shelter in rules.shelters.items()}
        working.expected("expected_hp", mean(odds[inputs.shelter]), "HP, on average", main=True)
        working.compare(
            "The same Rest in each Shelter",
            ["Shelter", "Average HP", "Best HP"],
            [(rules.shelters[key].name, mean(each), max(each)) for key, each in odds.items()],
            current=list(odds).index(inputs.shelter),
        )
    else:
        working.note("Spend Hit Dice to heal.")

    share = share_in(here)
    total = roll_hit_dice(inputs, lambda rolled: part(rolled, share, halves), working)
    gain = part(total, share, halves)
    if inputs.spend:
        working.step(f"{hit_dice(inputs.spend)} spent, for a total of {total}.", rule)
        how = "it all" if share == 1 else f"{show(share)} × {total}{rounding(share, halves)}"
        working.step(f"You heal {how}: {gain} HP.", rule)
    finish(inputs, working, gain, inputs.hd_spent + inputs.spend, inputs.fatigue)


def roll_hit_dice(inputs: Inputs, gain_from: Callable[[int], int], working: Working) -> int:
    faces: list[int] = []
    try:
        while len(faces) < inputs.spend:
            faces += working.faces(Dice(1, inputs.hit_die), "a Hit Die")
    finally:
        # A die that is still to be rolled stops the Rest here.
        if 0 < len(faces) < inputs.spend:
            hp = healed(inputs, gain_from(sum(faces)))
            label = f"After {len(faces)} of {hit_dice(inputs.spend)}"
            working.value(
                "hp_so_far", hp, label, shown=f"{show(hp)} HP", main=True, out_of=inputs.max_hp
            )
    return sum(faces)


def long_rest(inputs: Inputs, rules: Rules, working: Working) -> None:
    halves, long, rule = working.ruling("halves"), rules.long_rest, "#long-rest"
    here, armor = rules.shelters[inputs.shelter], rules.sleeping_armor[inputs.armor]

    def gain_in(shelter: Shelter) -> int:
        return part(inputs.max_hp, shelter.long_rest_hp, halves)

    def fatigue_in(shelter: Shelter) -> int:
        return long.fatigue_after(inputs.fatigue, shelter, armor)

    share = f"{show(here.long_rest_hp)} × {inputs.max_hp}{rounding(here.long_rest_hp, halves)}"
    working.step(f"This {here.name} restores {share}: {gain_in(here)} HP.", "shelters")
    back = long.dice_regained(inputs.hd_spent, halves)
    if inputs.hd_spent:
        working.step(
            f"Regain {show(long.dice_back)} × {inputs.hd_spent} spent"
            f"{rounding(long.dice_back, halves)}, at least {long.least_dice_back}: "
            f"{hit_dice(back)}. That leaves {inputs.hd_spent - back} spent.",
            rule,
        )
    if fatigue_in(here) < inputs.fatigue:
        working.step(f"Fatigue drops to {fatigue_in(here)}.", rule)
    elif inputs.fatigue:
        cause = "sleep in that Armor" if here.eases_fatigue else f"this {here.name}"
        working.step(f"Fatigue stays at {inputs.fatigue}: {cause} does not ease it.", rule)

    working.distribution("hp", {healed(inputs, gain_in(here)): 1}, "HP after the Rest")
    working.compare(
        "The same Rest in each Shelter",
        ["Shelter", "HP", "Fatigue"],
        [
            (each.name, healed(inputs, gain_in(each)), fatigue_in(each))
            if each.long_rest
            else (each.name, "No Long Rest", "–")
            for each in rules.shelters.values()
        ],
        current=list(rules.shelters).index(inputs.shelter),
    )
    finish(inputs, working, gain_in(here), inputs.hd_spent - back, fatigue_in(here))
    # A Long Rest needs no dice, so one that stayed chosen would be granted again at once.
    working.carry(rest="short", hours_since_long_rest=0)


def finish(inputs: Inputs, working: Working, gain: int, hd_spent: int, fatigue: int) -> None:
    hp = healed(inputs, gain)
    change = f"stay at {hp}" if hp == inputs.hp else f"go from {inputs.hp} to {hp}"
    working.step(f"HP {change}, of {inputs.max_hp}.")
    rested = inputs.spend or inputs.rest == "long"
    label = "After the Rest" if rested else "You have"
    working.value("hp", hp, label, shown=f"{show(hp)} HP", main=True, out_of=inputs.max_hp)
    give_strain(inputs, working, hd_spent, fatigue)
    if rested:
        working.carry(hp=hp, hd_spent=hd_spent, fatigue=fatigue, spend=0)


def give_strain(inputs: Inputs, working: Working, hd_spent: int, fatigue: int) -> None:
    unused = not (hd_spent or inputs.hd_spent)
    working.value("hd_spent", hd_spent, "Hit Dice spent", out_of=inputs.hd_max, quiet=unused)
    working.value("fatigue", fatigue, "Fatigue", quiet=not inputs.fatigue)


def healed(inputs: Inputs, gain: int) -> int:
    return min(inputs.max_hp, inputs.hp + gain)


def mean(odds: Counter[int]) -> Fraction:
    return Fraction(sum(hp * ways for hp, ways in odds.items()), odds.total())
