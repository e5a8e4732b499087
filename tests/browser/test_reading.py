"""Cards, dice in the text, links to headings, and paper."""

import re
import zlib

import pytest
from playwright.sync_api import expect

from rules_py.core.ranges import Span
from tests.browser.player import KEEP_COPIES, START_MS, scrolls_sideways
from tests.support import built_in


def sheets_with_words(pdf):
    def drawing(number):
        start = pdf.index(b"stream\n", pdf.index(b"\n%s 0 obj" % number)) + len(b"stream\n")
        return zlib.decompressobj().decompress(pdf[start:])

    numbers = re.findall(rb"/Contents (\d+) 0 R", pdf)
    return [bool(re.search(rb"\bT[jJ]\b", drawing(number))) for number in numbers]


def test_a_card_in_a_tables_last_column_fits_a_small_screen(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(f"{site}operations/upgrade/")
    term, card = page.locator("td:last-child [data-term]").first, page.locator("[data-term-card]")
    term.tap()
    expect(card).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    term.tap()
    page.touchscreen.tap(3, 70)
    expect(card).to_have_count(0)


def test_a_card_opens_by_hover_and_stays_for_the_pointer(new_page, site):
    page = new_page(viewport={"width": 1280, "height": 800}, has_touch=False)
    page.goto(f"{site}operations/shelters/")
    page.locator("[data-term=long-rest]").first.hover()
    page.locator("[data-term-card]").get_by_role("link", name="Full rule").click()
    expect(page).to_have_url(f"{site}operations/rest/#long-rest")
    expect(page.locator("[data-term-card]")).to_have_count(0)


def test_a_card_and_its_link_work_by_keyboard(page, site):
    page.goto(f"{site}operations/shelters/")
    term = page.locator("[data-term=long-rest]").first
    term.focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("[data-term-card] a")).to_be_focused()
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    expect(page.locator("[data-term-card]")).to_have_count(0)


def test_a_copied_sentence_has_no_card_text(page, site):
    page.goto(f"{site}operations/upgrade/")
    sentence = page.locator(".dc-box--rule p").last
    words = sentence.inner_text()
    sentence.locator("[data-term]").first.tap()
    expect(page.locator("[data-term-card]")).to_be_visible()
    sentence.select_text()
    assert page.evaluate("getSelection().toString()").strip() == words
    assert words.startswith("Spend 1 day to raise an Armor, Shield or Weapon")


def test_a_page_with_no_calculator_asks_for_no_python(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}operations/shelters/", wait_until="networkidle")
    assert asked
    assert [url for url in asked if re.search(r"\.(wasm|bin)|worker|search", url)] == []


def test_a_table_is_rolled_where_it_stands(page, site):
    page.goto(f"{site}cursebearer/carouse/")
    table = page.locator(".dc-rollable").first
    expect(table.locator("th small")).to_have_text(["8.3%", "19.4%", "44.4%", "19.4%", "8.3%"])
    table.get_by_role("button", name="Roll 2D6").tap()
    expect(table.locator("output .dc-die")).to_have_count(2)
    total = sum(map(int, table.locator("output .dc-die").all_inner_texts()))
    assert total in Span.parse(table.locator("tr[aria-current]").get_attribute("data-row"))


def test_dice_in_the_text_are_tapped_to_roll(page, site):
    page.goto(f"{site}cursebearer/earn/")
    page.get_by_role("button", name="3D6 × 5").first.tap()
    dice = page.locator("#dc-card .dc-die")
    expect(dice).to_have_count(3, timeout=START_MS)
    total = 5 * sum(map(int, dice.all_inner_texts()))
    expect(page.locator("#dc-card output strong")).to_have_text(str(total))


def test_a_card_stays_on_the_screen_when_it_grows(page, site):
    page.goto(f"{site}operations/shelters/")
    term, card = page.locator("[data-term]").last, page.locator("#dc-card")
    term.evaluate("(term) => scrollBy(0, term.getBoundingClientRect().bottom - innerHeight + 220)")
    term.tap()
    for words in (40, 400):
        card.evaluate("(card, count) => card.append('more '.repeat(count))", words)
        expect(card).to_be_in_viewport(ratio=1)


def test_a_headings_mark_shows_on_a_touch_screen_only_once_it_is_tapped(page, site):
    page.goto(f"{site}operations/shelters/")
    shown = "(marks) => marks.filter((mark) => getComputedStyle(mark).opacity > 0).length"
    assert page.locator(".dc-anchor").evaluate_all(shown) == 0
    page.locator("article h2").first.tap(position={"x": 20, "y": 10})
    assert page.locator(".dc-anchor").evaluate_all(shown) == 1


def test_a_heading_copies_its_link(page, site):
    page.add_init_script(KEEP_COPIES)
    page.goto(f"{site}operations/rest/?hp=3")
    page.get_by_label("Copy link to Long Rest").tap()
    assert (
        page.wait_for_function("window.copied").json_value() == f"{site}operations/rest/#long-rest"
    )


@pytest.mark.parametrize("game", built_in().rulesets)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_gm_screen_prints_on_two_sheets_at_most_and_neither_is_blank(page, site, game, paper):
    page.goto(f"{site}{game}/screen/")
    assert page.locator(".dc-screen table").count() >= 3
    assert sheets_with_words(page.pdf(format=paper)) in ([True], [True, True])
