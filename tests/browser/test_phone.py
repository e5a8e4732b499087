"""On a phone, the answer and the next thing to tap are in view together."""

from playwright.sync_api import expect

from tests.browser.player import follow, in_address, settle, visit
from tests.support import built_in

# Whole on the screen, with nothing lying over its top, middle or foot.
IN_VIEW = """(element) => {
    const { left, top, width, height, bottom } = element.getBoundingClientRect();
    const heights = [top + 3, top + height / 2, bottom - 3];
    return heights.every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
}"""
TO_TOP = """() => {
    const header = document.querySelector("header").offsetHeight;
    scrollBy(0, document.querySelector("[data-calc]").getBoundingClientRect().top - header);
}"""
LINES_OF_BUTTONS = """() => {
    const buttons = [...document.querySelectorAll("#dc-tray > .dc-buttons > button")];
    return new Set(buttons.map((button) => button.offsetTop)).size;
}"""


def in_view(page, selector):
    return page.locator(selector).first.evaluate(IN_VIEW)


def tap(page, selector):
    """Tap without the scrolling that Playwright would do for us."""
    assert in_view(page, "#dc-answer") and in_view(page, selector), (page.url, selector)
    box = page.locator(selector).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settle(page)


def test_every_calculator_is_rolled_and_carried_on_with_its_answer_in_view(page, site):
    visit(page, f"{site}operations/upgrade/")
    follow(page, f"{site}calculators/")
    tapped = set()
    for key in built_in().codex.ids:
        follow(page, f"{site}{key}/")
        settle(page)
        page.evaluate(TO_TOP)
        assert in_view(page, "#dc-answer"), key
        assert in_view(page, "#dc-form :is(input, select, button)"), key
        for button in ("[data-press=roll]", "[data-press=carry]"):
            if page.locator(button).count():
                tap(page, button)
                tapped.add(button)
                assert in_view(page, "#dc-undo"), key
                assert page.evaluate(LINES_OF_BUTTONS) <= 1, key
                assert not page.locator("input:focus").count(), "a keyboard would cover the page"
        last = page.locator("#dc-form :is(input, select, button):visible:enabled").last
        last.focus()
        assert in_view(page, "#dc-answer") and last.evaluate(IN_VIEW), key
    assert len(tapped) == 2


def test_a_whole_carouse_is_played_without_scrolling(page, site):
    visit(page, f"{site}cursebearer/carouse/?trouble=2")
    page.evaluate(TO_TOP)
    page.evaluate(
        "scrollBy(0, document.getElementById('add-actions').getBoundingClientRect().top - 340)"
    )
    turns = ["4", "134", "655", "5", "255", "644", "3", "166", "4", "655", "5", "134"]
    for number, faces in enumerate(turns):
        if number >= 3:  # the night starts with three actions
            tap(page, "[data-press=add][value='actions=coin']")
        for face in faces:
            tap(page, f"#dc-face-{face}")
    assert in_address(page, "dice") == ",".join("".join(turns))
    assert in_view(page, "#dc-answer") and in_view(page, "[data-press=carry]")
    heights = page.locator("#field-actions li").evaluate_all(
        "all => all.map(li => li.offsetHeight)"
    )
    assert len(heights) == len(turns) and max(heights) < 50


def test_a_played_row_opens_to_be_corrected_and_folds_when_play_goes_on(page, site):
    visit(page, f"{site}cursebearer/carouse/?trouble=2&dice=4,4,4")
    who = page.locator('[name="actions.0.who"]')
    page.get_by_text("Ash · Share").tap()
    who.clear()
    who.press_sequentially("Bob", delay=60)  # on the way, Bo would Share twice
    settle(page)
    expect(who).to_be_focused()
    page.get_by_role("button", name="+ Love").tap()
    expect(who).to_be_hidden()
    expect(page.get_by_text("Bob · Share")).to_be_visible()


def test_a_stepper_reads_a_decimal_comma(page, site):
    visit(page, f"{site}pf2e/travel/")
    miles = page.locator('[name="legs.0.miles"]')
    for typed, stepped in (("12,2", "13"), ("1,000", "1001")):
        miles.fill(typed)
        page.get_by_role("button", name="More: Miles").tap()
        expect(miles).to_have_value(stepped)


def test_undo_has_no_row_to_itself_until_there_is_something_to_undo(page, site):
    visit(page, f"{site}dnd5e/lifestyle/")
    expect(page.locator("#dc-tray > .dc-buttons")).to_be_hidden()
    page.get_by_role("button", name="More: Days").tap()
    settle(page)
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator('[name="days"]')).to_have_value("7")
