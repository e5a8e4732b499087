"""A night out, played action by action."""

from rules_py import (
    Choice,
    Flag,
    Form,
    Maybe,
    Number,
    Rows,
    Table,
    Text,
    Working,
    calculator,
    plural,
)
from rules_py.rulesets.cursebearer._carouse_figures import Night, Result, Rules
from rules_py.rulesets.cursebearer._carouse_odds import Odds
from rules_py.rulesets.cursebearer._carouse_words import Story
from rules_py.rulesets.cursebearer._common import change_rating, trouble_rating

MOST_ACTIONS = 60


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


@calculator("Carouse", rulings=["trouble_changes", "carouse_dice_cap"])
def carouse(inputs: Inputs, rules: Rules, working: Working) -> None:
    at_once = working.ruling("trouble_changes") == "at_once"
    cap = working.ruling("carouse_dice_cap")
    check_requirements(inputs, rules, working, cap)

    night = Night(inputs.trouble, at_once)
    tell = Story(night, inputs, rules, working)
    try:
        for turn in inputs.actions:
            take_action(turn, night, rules, working, tell)
        end_night(inputs, night, rules, working, tell)
    finally:
        # A die that is still to be rolled stops the play, and the night so far is shown.
        deeds, spare = divmod(night.counted, rules.carouse.dice_per_deed)
        tell.standing(deeds, spare)
        odds = Odds(rules, table_due, at_once=at_once)
        most_dice = MOST_ACTIONS if cap is None else min(MOST_ACTIONS, cap)
        tell.next_deed(odds, spare, most_dice)
        tell.whole_night(odds)


def check_requirements(inputs: Inputs, rules: Rules, working: Working, cap: int | None) -> None:
    with working.requirements("#actions") as need:
        need(inputs.in_settlement, "You can Carouse only in a settlement.")
        if cap is not None:
            too_many = f"The ruling caps a Carouse at {plural(cap, 'die', 'dice')}."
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


def table_due(face: int, rating: int, rules: Rules) -> Table[Result] | None:
    """The table that an action's die sends its character to, if any."""
    if face <= rating:
        return rules.carouse_troubles
    return rules.carouse_events if face == rules.carouse.event_face else None


def take_action(turn: Turn, night: Night, rules: Rules, working: Working, tell: Story) -> None:
    face = working.roll(rules.carouse.die, tell.title(turn))
    cost = rules.carouse_actions[turn.action].cost * face
    night.rolled += 1
    night.coin += cost
    table = table_due(face, night.rating, rules)
    tell.action(turn, face, cost, table)
    if table is None:
        tell.played(None)
        return

    night.counted += 1
    total = night.roll_on(table, f"the {tell.name_of(table)} table", working)
    row = working.look_up(table, total)
    night.results.append(row.result)
    tell.result(turn, table, total)
    if night.at_once:
        move_rating(row.trouble, night, rules, working)
    else:
        night.deferred += row.trouble
    if row.follower:
        follower = rules.followers[row.follower]
        working.light("followers", row.follower)
        tell.prowess(follower, working.roll(follower.prowess, f"the {follower.name}’s Prowess"))
    tell.played(row)


def end_night(inputs: Inputs, night: Night, rules: Rules, working: Working, tell: Story) -> None:
    move_rating(night.deferred, night, rules, working)
    night.deferred = 0
    if not inputs.actions:
        working.note("Add an action to start the night.")
        return
    tell.deeds(night.counted // rules.carouse.dice_per_deed)
    working.carry(trouble=night.rating, actions=[])
    if inputs.purse is not None:
        working.carry(purse=max(0, inputs.purse - night.coin))


def move_rating(change: int, night: Night, rules: Rules, working: Working) -> None:
    before = night.rating
    night.rating = change_rating(before, change, rules.trouble, working)
    night.rose |= night.rating > before
