"""Training an ability that has a rating, by the week or by the day."""

from fractions import Fraction

from rules_py import (
    Choice,
    Count,
    Form,
    Invalid,
    Number,
    Record,
    Working,
    calculator,
    percent,
    plural,
)
from rules_py.rulesets.marks._common import (
    MOST_COUNT,
    MOST_DAYS,
    MOST_TOTAL,
    MOST_WEEKS,
    carry_on,
    days_before,
    give_days,
)
from rules_py.rulesets.marks._tries import SAMPLE_CHANCES


class Training(Record):
    daily_ease: Count
    weekly_ease_per_day: Count


class Rules(Record):
    training: Training


class Inputs(Form):
    rating = Number("Rating", default=3, most=MOST_COUNT)
    ease = Number("Ease already banked", most=MOST_COUNT)
    weeks = Number("Weeks of training", most=MOST_WEEKS)
    days = Number("Days banking Ease", most=MOST_DAYS)
    test = Choice(
        "Then a Training Test", {"none": "No Test", "success": "Success", "failure": "Failure"}
    )
    mentor_resolve = Number(
        "Mentor's Resolve", most=MOST_COUNT, help="Extra Ease each week.", more=True
    )
    marks = Number("Marks already earned", most=MOST_TOTAL, more=True)
    days_before = days_before()


@calculator("Train", rulings=["week_days"])
def train(inputs: Inputs, rules: Rules, working: Working) -> None:
    rating, week_days = inputs.rating, working.ruling("week_days")
    if 0 < rating <= inputs.ease:
        raise Invalid("ease", "Banked Ease stays below the rating: on reaching it, it is a mark.")
    with working.requirements() as need:
        need(rating, "Only an ability with a rating can be trained. Learn it first.", "learn")

    week_ease = week_days * rules.training.weekly_ease_per_day + inputs.mentor_resolve
    banked = inputs.ease + inputs.weeks * week_ease
    marks, ease = divmod(banked, rating)
    if inputs.weeks:
        mentored = f" ({inputs.mentor_resolve} from the mentor)" if inputs.mentor_resolve else ""
        working.step(
            f"{plural(inputs.weeks, 'week')} at {week_ease} Ease a week{mentored}, "
            f"with {inputs.ease} already banked: {banked} Ease.",
            "#weekly-training",
        )
        working.step(
            f"Each full {rating} Ease is a mark: {plural(marks, 'mark')}, and {ease} Ease over.",
            "#weekly-training",
        )

    if inputs.days:
        earned, ease = bank(inputs.days, ease, rating, rules.training)
        marks += earned
        working.step(
            f"{plural(inputs.days, 'day')} at {rules.training.daily_ease} Ease a day, resetting "
            f"at {rating}: {plural(earned, 'mark')}, and {ease} Ease banked.",
            "#daily-training",
        )

    tested, passed = inputs.test != "none", inputs.test == "success"
    if tested:
        outcome = "earns a mark" if passed else "fails"
        used = f", and uses up {ease} Ease" if ease else ""
        working.step(f"The Training Test {outcome}{used}.", "#daily-training")
        marks, ease = marks + passed, 0

    if inputs.marks:
        marks += inputs.marks
        working.step(f"With {inputs.marks} already earned, that is {plural(marks, 'mark')}.")

    days = inputs.days_before + inputs.weeks * week_days + inputs.days + tested
    working.value("marks", marks, "Marks earned", shown=plural(marks, "mark"), main=True)
    working.value(
        "ease", ease, "Ease banked", shown=f"{ease} of {rating}", main=True, out_of=rating
    )
    give_days(days, working)
    weigh_week(Fraction(week_ease, rating), week_days, working)
    if inputs.weeks or inputs.days or tested:
        totals = {"marks": marks, "ease": ease, "days_before": days}
        carry_on(working, totals, finished=False, weeks=0, days=0, test="none")
    else:
        working.note("Add weeks, days or a Test to train.")


def bank(days: int, ease: int, rating: int, training: Training) -> tuple[int, int]:
    """The marks earned by skipping the Test each day, and the Ease left."""
    marks = 0
    for _ in range(days):
        ease += training.daily_ease
        if ease >= rating:
            marks, ease = marks + 1, 0
    return marks, ease


def weigh_week(sure: Fraction, week_days: int, working: Working) -> None:
    """A Test every day, with no Ease, against the Weekly Action's `sure` marks."""
    ways = {"The sure week": sure}
    ways |= {f"Daily Tests at {percent(each)}": each * week_days for each in SAMPLE_CHANCES}
    working.chart(
        "Marks in a week, on average",
        [(way, marks, plural(marks, "mark")) for way, marks in ways.items()],
    )
    if sure < week_days:
        even = percent(sure / week_days)
        working.note(f"A Test every day beats the sure week if over {even} of them succeed.")
    else:
        working.note("At this rating, a Test every day cannot beat the sure week.")
