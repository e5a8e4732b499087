"""Working: weeks at a trade, for Coin and acquaintances."""

from fractions import Fraction

from rules_py import Choice, Form, Number, Record, Several, Working, calculator, plural, show
from rules_py.rulesets.operations._common import Calendar, Pursuit, currency_input, purse_stat


class Result(Record):
    name: str
    paid: bool
    complication: bool = False
    something_changes: bool = False


class Rules(Calendar):
    currencies: list[str]
    work: Pursuit
    work_results: dict[str, Result]


class Inputs(Form):
    weekly_pay = Number(
        "Weekly pay", default=12, most=1_000_000, help="Ask the GM.", stat="weekly_pay"
    )
    results = Several("Tests so far", Choice("Test", lambda rules: rules.work_results), most=520)
    currency = currency_input(stat="paid_in")


@calculator("Work for pay")
def work(inputs: Inputs, rules: Rules, working: Working) -> None:
    each_takes = rules.weeks(rules.work.time)
    wage = inputs.weekly_pay * each_takes
    results = [rules.work_results[key] for key in inputs.results]
    for number, result in enumerate(results, 1):
        working.step(f"Test {number}, {result.name}: {outcome(result, wage)}.", "#the-test")
    for key in dict.fromkeys(inputs.results):
        working.light("work_results", key)

    pay, weeks = wage * sum(each.paid for each in results), each_takes * len(results)
    working.value("pay", pay, "Pay", shown=f"{show(pay)} Coin", main=True)
    working.value("weeks", weeks, "Time", shown=plural(weeks, "week"), main=True)
    complications = sum(each.complication for each in results)
    working.value("complications", complications, "Complications", quiet=not complications)
    working.add(purse_stat(inputs.currency), pay)
    working.add("time", weeks, unit="week")
    if not results:
        working.note("Add the result of each Test as you roll it.")
        working.compare(
            "What a Test can bring",
            ["Result", "You get"],
            [(each.name, outcome(each, wage)) for each in rules.work_results.values()],
        )


def outcome(result: Result, wage: Fraction) -> str:
    pay = f"{show(wage if result.paid else 0)} Coin"
    complication = ", with a complication" if result.complication else ""
    return pay + complication + (", and something changes" if result.something_changes else "")
