"""The browser's Python gives the answers that this one does."""

import json

from playwright.sync_api import expect

from rules_py import Choice, Number
from rules_py.core.links import from_query
from rules_py.core.resolve import resolve
from tests.browser.player import enter, follow, press, scrolls_sideways, settle, value, visit
from tests.support import CASES, built_in, expected_part

CODEX = built_in().codex
KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); window.worker = this; }
};"""
ASK_WORKER = """(request) => new Promise((answered) => {
    worker.onmessage = ({ data }) => answered(data.reply ?? JSON.stringify(data));
    worker.postMessage({ request });
})"""


def test_the_worker_gives_every_case_and_error_the_same_answer(page, site):
    page.add_init_script(KEEP_WORKER)
    visit(page, f"{site}operations/upgrade/")

    def in_worker(request):
        message = json.dumps({"op": "resolve", "request": request})
        return json.loads(page.evaluate(ASK_WORKER, message))

    # A page loads only its own game's data.
    for key in {key.partition("/")[0]: key for key in CODEX.ids}.values():
        follow(page, f"{site}{key}/")
        settle(page)
    for case in CASES:
        answer = in_worker(case["request"])
        assert answer == resolve(CODEX, case["request"]).as_json(), case["why"]
        assert expected_part(answer, case["expect"]) == case["expect"]
    # Error paths import modules of their own, which the cut standard library must hold.
    for request in ({"calc": "operations/upgrad"}, {"calc": "pf2e/craft", "inputs": {"pric": 1}}):
        assert in_worker(request) == resolve(CODEX, request).as_json()


def test_every_calculator_is_used_through_its_form(page, site):
    visit(page, f"{site}operations/upgrade/")
    follow(page, f"{site}calculators/")
    for key in CODEX.ids:
        calc = CODEX.calculator(key)
        follow(page, f"{site}{key}/")
        settle(page)
        changed = change_something(page, calc)
        if page.locator("[data-press=roll]").count():
            press(page, "Roll")

        answer = resolve(CODEX, from_query(calc, page.url.partition("?")[2]))
        assert changed in page.url and answer.status == "ok", (key, answer.reasons)
        assert answer.values
        for name, figure in answer.values.items():
            expect(value(page, name)).to_have_text(figure.shown)
        assert not scrolls_sideways(page), key


def change_something(page, calc):
    """Add to each list, and raise the first number or switch the first choice that may change."""
    for name in calc.fields:
        for add in page.locator(f"#add-{name} button:visible").all():
            add.click()
            settle(page)
            if not page.locator("#dc-answer[data-status=not_allowed]").count():
                break
            page.locator(f"#field-{name} .dc-remove").last.click()
            settle(page)
    request = from_query(calc, page.url.partition("?")[2])
    for name, field in calc.fields.items():
        if isinstance(field, Number | Choice) and page.locator(f"#field-{name}").count():
            usual = field.start(calc.rules)
            text = str(usual + 1 if isinstance(field, Number) else [*field.options(calc.rules)][-1])
            trial = {**request, "inputs": {**request["inputs"], name: text}}
            if text != usual and not resolve(CODEX, trial).reasons:
                enter(page, name, text)
                settle(page)
                return f"{name}={text}"
    return next(iter(calc.fields))
