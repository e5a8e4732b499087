"""How soon each calculator answers once it is ready, and whether its page holds still."""

from statistics import median

from rules_py.core.forms import fields_of
from rules_py.core.links import new_request, spelled
from rules_py.core.lists import ListField
from tests.benchmark.limits import extremes, slowest_query
from tests.benchmark.report import Row, interleaved, note
from tests.benchmark.starting import visit

MOST_FOR_YAML = 1.5
FRAME_MS = 1000 / 60
ENTER = "([name, text]) => probe.timed(() => probe.enter(name, text))"
OPEN = "(query) => probe.timed(() => probe.open(query))"
ROLL = "probe.timed(() => document.getElementById('dc-roll').click())"


def answer(lab, runs):
    medians, shifts = {}, {}
    with lab.browser() as page:
        for calc in lab.codex.ids:
            visit(page, f"{lab.ours.url}{calc}/#calculator")
            page.evaluate("probe.frame().then(probe.frame)")
            shifts[calc] = sum(page.evaluate("probe.shifts.map((each) => each.value)"))
            away, back = _there_and_back(page, lab.codex.calculator(calc))
            times = []
            for _ in range(3 * runs):
                page.evaluate(ENTER, away)
                times.append(page.evaluate(ENTER, back))
            medians[calc] = median(times)
            note(f"{calc}: {medians[calc]:.1f} ms at its defaults, shift {shifts[calc]:.4f}")
    yield _slowest("Input to answer at the defaults", medians, FRAME_MS)
    moved = [calc for calc, shift in shifts.items() if shift]
    result = f"{len(moved)} of {len(shifts)} pages move"
    most = f"{max(shifts.values()):.3f}"
    yield Row("Layout shift as the runtime arrives", most, "", result, "none", not moved)


def in_yaml(lab, runs):
    host = lab.twins
    with lab.browser() as page:

        def change(topic):
            visit(page, f"{host.url}ferry/{topic}/#calculator")
            return median(page.evaluate(ENTER, ["skill", str(n % 10)]) for n in range(21))

        ours, theirs = map(median, interleaved(runs, change, "in_yaml", "in_python"))
    shown = f"{ours:.1f} ms", f"Python {theirs:.1f} ms", f"{ours / theirs:.3f}"
    met = ours / theirs <= MOST_FOR_YAML
    yield Row("Input to answer, in YAML", *shown, f"≤ {MOST_FOR_YAML}", met)


def _there_and_back(page, calc):
    """A change to the first single input on the page, and the change back to its default."""
    usual = spelled(calc, new_request(calc))["inputs"]
    name = page.locator("[data-calc] [name]").first.get_attribute("name")
    root, *path = name.split(".")
    field, text = calc.fields[root], usual[root]
    if isinstance(field, ListField):
        text = text[int(path[0])]
        field, text = (
            (fields_of(field.row)[path[1]], text[path[1]]) if path[1:] else (field.each, text)
        )
    other = next(str(each) for each in reversed(extremes(field, calc.rules)) if str(each) != text)
    return [name, other], [name, text]


def limits(lab, runs):
    queries = {calc: slowest_query(lab.codex, calc) for calc in lab.codex.ids}
    medians = {}
    with lab.browser() as page:
        for calc, query in queries.items():
            times = []
            for _ in range(runs):
                # A new worker each time, so that nothing is warm or remembered.
                visit(page, f"{lab.ours.url}{calc}/")
                opened = page.evaluate(OPEN, query)
                status = page.locator("#dc-answer").get_attribute("data-status")
                assert status in ("ok", "needs_dice"), f"{calc}?{query} is {status}"
                times.append(max(opened, page.evaluate(ROLL) if status == "needs_dice" else 0))
                page.evaluate(
                    "localStorage.clear()"
                )  # or the next visit would open at these inputs
            medians[calc] = median(times)
            note(f"{calc}: {medians[calc]:.0f} ms for {query[:200]}")
    yield _slowest("Input to answer at the limits", medians, 1000)
    for calc, took in medians.items():
        yield Row(f"At the limits: `{calc}`", f"{took:,.0f} ms", "", "", "≤ 1,000 ms", took <= 1000)


def _slowest(measure: str, medians: dict[str, float], most: float) -> Row:
    calc = max(medians, key=medians.__getitem__)
    spread = f"{min(medians.values()):,.1f} to {medians[calc]:,.1f} ms"
    target = f"≤ {round(most, 1):,} ms"
    return Row(measure, spread, "", f"slowest: `{calc}`", target, medians[calc] <= most)
