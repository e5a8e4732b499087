"""A night out, played action by action."""

from collections import Counter
from fractions import Fraction

from rules_py import (
    Choice,
    Dice,
    Flag,
    Form,
    Maybe,
    Number,
    Rows,
    Table,
    Text,
    Working,
    calculator,
    percent,
    plural,
    show,
    signed,
    titled,
)
from rules_py.rulesets.cursebearer._carouse_odds import Odds, rating_changes
from rules_py.rulesets.cursebearer._carouse_rules import Result, Rules
from rules_py.rulesets.cursebearer._common import change_rating, remind_of_check, trouble_rating

MOST_ACTIONS = 60
DICE_CHARTED = 6


class Turn(Form):
    who = Text("Who", keeps_dice=True)
    action = Choice("Action", lambda rules: rules.carouse_actions)


def short_night(rules: Rules) -> list[dict[str, object]]:
    keys = list(rules.carouse_actions)
    turns = dict.fromkeys([("Ash", keys[0]), ("Bo", keys[0]), ("Bo", keys[-1])])
    return [{"who": who, "action": action} for who, action in turns]


class Inputs(Form):
    trouble = trouble_rating()
    actions = Rows(
        "Actions", Turn, item="Action", default=short_night, most=MOST_ACTIONS, played_by="action"
    )
    purse = Maybe(Number("Coin in the purse", most=999_999, more=True, keeps_dice=True))
    in_settlement = Flag("In a settlement", default=True, more=True)


class Night:
    """How things stand."""

    def __init__(self, rating: int, *, at_once: bool) -> None:
        self.at_once = at_once
        self.rating = rating
        self.deferred = 0  # the net change that waits for the end of the night
        self.coming = Counter({0: 1})  # the changes that a table being rolled may still make
        self.rose = False
        self.rolled = 0
        self.counted = 0  # the dice that brought Trouble or an Event
        self.coin = 0
        self.results: list[str] = []
        self.told: list[str] = []

    def change_rating(self, change: int, rules: Rules, working: Working) -> None:
        before = self.rating
        self.rating = change_rating(before, change, rules.trouble, working)
        self.rose |= self.rating > before


@calculator("Carouse", rulings=["trouble_changes", "carouse_dice_cap"])
def carouse(inputs: Inputs, rules: Rules, working: Working) -> None:
    at_once = working.ruling("trouble_changes") == "at_once"
    cap = working.ruling("carouse_dice_cap")
    check_requirements(inputs, rules, working, cap)
    odds, night = Odds(rules, at_once=at_once), Night(inputs.trouble, at_once=at_once)
    try:
        for turn in inputs.actions:
            working.played(play(turn, night, rules, working))
        end_night(inputs, night, rules, working)
    finally:
        # A die that is still to be rolled stops the play, and the night so far is shown.
        report(inputs, night, rules, working)
        forecast(len(inputs.actions), cap, night, odds, working)
        give_odds(inputs, odds, working)


def check_requirements(inputs: Inputs, rules: Rules, working: Working, cap: int | None) -> None:
    with working.requirements("#actions") as need:
        need(inputs.in_settlement, "You can Carouse only in a settlement.")
        if cap is not None:
            too_many = f"The ruling caps a Carouse at {dice(cap)}."
            need(len(inputs.actions) <= cap, too_many, "#rulings")
        taken: dict[tuple[str, str], Turn] = {}
        for turn in inputs.actions:
            action = rules.carouse_actions[turn.action]
            first = taken.setdefault((turn.who.casefold(), turn.action), turn)
            need(
                first is turn or not action.once,
                f"{first.who or 'A character'} can take the {action.name} action only once. "
                "If it was someone else, change the name.",
            )


def play(turn: Turn, night: Night, rules: Rules, working: Working) -> str:
    """Play one action, and say in a word or two what came of it."""
    action = rules.carouse_actions[turn.action]
    title = f"{action.name} ({turn.who})" if turn.who else action.name
    face = working.roll(rules.carouse.die, title)
    working.light("carouse_actions", turn.action)
    cost = action.cost * face
    night.rolled += 1
    night.coin += cost
    paid = f" It costs {action.cost} × {face} = {show(cost)} Coin." if cost else ""
    table = rules.table_due(face, night.rating)
    if table is None:
        working.step(f"{title}: {face} brings neither Trouble nor an Event.{paid}", "#actions")
        return "Quiet"
    night.counted += 1
    if table is rules.carouse_troubles:
        working.step(f"{title}: {face} is at or under {night.rating}. Trouble!{paid}", "#actions")
        roll_result("Trouble", table, turn.who, night, rules, working)
    else:
        working.step(f"{title}: {face} brings an Event.{paid}", "#actions")
        roll_result("Event", table, turn.who, night, rules, working)
    return titled(night.results[-1])


def roll_result(
    kind: str, table: Table[Result], who: str, night: Night, rules: Rules, working: Working
) -> None:
    # One die at a time, so that the forecast stays exact while the table is partly rolled.
    faces: list[int] = []

    def face(sides: int) -> int:
        night.coming = rating_changes(table, faces)
        faces.append(working.roll(Dice(1, sides), f"the {kind} table"))
        return faces[-1]

    total = table.dice.total(table.dice.faces(face))
    night.coming = Counter({0: 1})
    row = working.look_up(table, total)
    night.results.append(row.result)
    night.told.append(f"{who or kind}: {row.effect}")
    working.step(f"{total} on the {kind} table: {row.effect}", f"#{kind.lower()}-table")
    if night.at_once:
        night.change_rating(row.trouble, rules, working)
    else:
        night.deferred += row.trouble
    if row.follower:
        follower = rules.followers[row.follower]
        working.light("followers", row.follower)
        prowess = working.roll(follower.prowess, f"the {follower.name}’s Prowess")
        night.told[-1] += f" Prowess {prowess}."
        working.step(f"The {follower.name} has Prowess {prowess}.", "#event-table")


def end_night(inputs: Inputs, night: Night, rules: Rules, working: Working) -> None:
    night.change_rating(night.deferred, rules, working)
    night.deferred = 0
    if not inputs.actions:
        working.note("Add an action to start the night.")
        return
    each = rules.carouse.dice_per_deed
    working.step(
        f"{dice(night.counted)} brought Trouble or an Event. "
        f"{night.counted} ÷ {each}, rounded down: {plural(night.counted // each, 'Deed')}.",
        "#deeds",
    )
    working.carry(trouble=night.rating, actions=[])
    if inputs.purse is not None:
        working.carry(purse=max(0, inputs.purse - night.coin))


def report(inputs: Inputs, night: Night, rules: Rules, working: Working) -> None:
    each = rules.carouse.dice_per_deed
    deeds, spare = divmod(night.counted, each)
    # Until the first die, the odds are the better headline.
    main = night.rolled > 0 or not inputs.actions
    later = f" ({signed(night.deferred)} at the end)" if night.deferred else ""
    names = ", ".join(map(titled, night.results))
    working.value("deeds", deeds, "Deeds earned", shown=plural(deeds, "Deed"), main=main)
    working.value(
        "trouble",
        night.rating,
        "Trouble rating",
        shown=f"{night.rating}{later}",
        main=main,
        out_of=rules.trouble.most,
    )
    working.value(
        "coin_spent", night.coin, "Spent", shown=f"{show(night.coin)} Coin", quiet=not night.coin
    )
    working.value(
        "toward_deed", spare, "Toward the next Deed", shown=f"{spare} of {dice(each)}", out_of=each
    )
    working.value(
        "results", night.results, "What happened", shown=names or "Nothing", quiet=not names
    )
    for line in night.told:
        working.note(line)
    if night.rose:
        remind_of_check(working)
    if inputs.purse is not None and night.coin > inputs.purse:
        short = night.coin - inputs.purse
        working.warn(f"The night costs {show(short)} Coin more than the purse holds.")


def forecast(planned: int, cap: int | None, night: Night, odds: Odds, working: Working) -> None:
    """What more dice would do to the chance of the next Deed, from where the night stands."""
    room = min(MOST_ACTIONS, MOST_ACTIONS if cap is None else cap) - planned
    if not room:
        working.note(f"The night is full: it takes {dice(planned)} at most.")
        return
    each = odds.rules.carouse.dice_per_deed
    needed, waiting = each - night.counted % each, planned - night.rolled
    most = waiting + min(room, DICE_CHARTED)
    chances = odds.reaching(needed, night.rating, night.coming, most)[waiting:]
    now, then = chances[:2]
    shown = f"{percent(then)}, up from {percent(now)}" if then > now else percent(then)
    working.value("one_more_die", then, "Chance of the next Deed with one more die", shown=shown)
    if needed > waiting + 1:
        working.note(f"The next Deed takes at least {needed - waiting} more dice.")
    if any(chances):
        bars = [
            (f"+{dice(more)}" if more else "No more", chance, percent(chance))
            for more, chance in enumerate(chances)
        ]
        working.chart("Chance of the next Deed, if you add dice", bars, current=0)


def give_odds(inputs: Inputs, odds: Odds, working: Working) -> None:
    rules, count = odds.rules, len(inputs.actions)
    deeds = odds.deeds(inputs.trouble, count)
    costs = sum(rules.carouse_actions[turn.action].cost for turn in inputs.actions)
    coin = costs * rules.carouse.die.mean
    any_deed = 1 - Fraction(deeds[0], deeds.total())
    working.chance("any_deed", any_deed, "Chance of a Deed, before any die", main=True)
    working.expected(
        "expected_coin", coin, "Average cost of the night", shown=f"{show(coin)} Coin", main=True
    )
    names = {number: plural(number, "Deed") for number in deeds}
    working.distribution("deeds", deeds, "Deeds from the whole night, before any die", names=names)
    ends = odds.trouble(inputs.trouble, count)
    working.distribution("trouble", ends, "Trouble rating at the end, before any die")


def dice(count: int) -> str:
    return plural(count, "die", "dice")
