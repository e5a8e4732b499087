"""Mentoring: what the pupil gains, and what the mentor does."""

from rules_py import Choice, Count, Flag, Form, Number, Record, Working, calculator, plural
from rules_py.rulesets.marks._common import ACTIONS, MOST_COUNT, counted


class Mentoring(Record):
    resolve_marks: Count
    ability_marks: Count


class Rules(Record):
    mentoring: Mentoring


def is_daily(inputs: "Inputs", rules: Rules) -> bool:
    return inputs.action == "daily"


def is_weekly(inputs: "Inputs", rules: Rules) -> bool:
    return inputs.action == "weekly"


class Inputs(Form):
    action = Choice("Action", ACTIONS, default="weekly")
    mentor_rating = Number("Mentor's rating", default=4, most=MOST_COUNT)
    pupil_rating = Number("Pupil's rating", most=MOST_COUNT)
    resolve = Number("Mentor's Resolve", default=3, most=MOST_COUNT)
    successes = Number("Successes on the Resolve Test", most=MOST_COUNT, when=is_daily)
    pupil_marks = Number("Marks the pupil earned", most=MOST_COUNT, when=is_weekly)
    full_pool_success = Flag(
        "Rolled all Resolve, for a Minor or Major Success", when=is_daily, more=True
    )
    pupil_caught_up = Flag("Pupil's rating rose to the mentor's", when=is_weekly, more=True)


@calculator("Mentor")
def mentor(inputs: Inputs, rules: Rules, working: Working) -> None:
    with working.requirements() as need:
        need(
            inputs.mentor_rating > inputs.pupil_rating,
            "The mentor's rating must be above the pupil's.",
        )

    daily, rule = inputs.action == "daily", f"#{inputs.action}-mentoring"
    if daily:
        successes, ease = inputs.successes, 0
        earned, cause = inputs.full_pool_success, "a Minor or Major Success on their whole Resolve"
        working.step(
            f"{counted(successes)} can be added to a pupil's Training Test or Memory Check.", rule
        )
    else:
        successes, ease = 0, inputs.resolve
        earned, cause = inputs.pupil_marks > 0, "a pupil who earns any marks"
        working.step(f"Pupils gain Ease equal to the mentor's Resolve: {ease}.", rule)

    resolve_marks = rules.mentoring.resolve_marks if earned else 0
    ability_marks = rules.mentoring.ability_marks if inputs.pupil_caught_up else 0
    in_resolve, in_ability = plural(resolve_marks, "mark"), plural(ability_marks, "mark")
    if earned:
        working.step(f"The mentor gains {in_resolve} in Resolve, for {cause}.", rule)
    else:
        working.step(f"The mentor gains no mark in Resolve: that takes {cause}.", rule)
    if inputs.pupil_caught_up:
        working.step(
            f"The pupil has caught up: the mentor gains {in_ability} in the ability.", rule
        )

    working.value(
        "pupil_successes",
        successes,
        "For the pupil's roll",
        shown=counted(successes),
        main=daily,
        quiet=not daily,
    )
    working.value(
        "pupil_ease", ease, "Each pupil gains", shown=f"{ease} Ease", main=not daily, quiet=daily
    )
    working.value(
        "resolve_marks", resolve_marks, "Mentor gains in Resolve", shown=in_resolve, main=True
    )
    working.value(
        "ability_marks",
        ability_marks,
        "Mentor gains in the ability",
        shown=in_ability,
        quiet=not ability_marks,
    )
