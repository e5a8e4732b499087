import re

import pytest

from build_scripts.compile.output import plain_text


@pytest.mark.parametrize(
    "text",
    [
        "Costs\n| Item | Cost |\n|---|---|\n| Rope | 2 | extra words |\n| Lamp |\nAfter the table",
        "Item | Cost\nRope | 2\nLamp | 5",
        "[Optional]: Fatigue\n\nMore text",
        "Use <Skill> and <a friend> at <time of day>",
        "    An indented paragraph\n\tand a tabbed line",
        "Steps\n\n1. first\n4. fourth",
    ],
)
def test_no_word_is_lost(article, text):
    assert set(re.findall(r"[A-Za-z]+", text)) <= set(re.findall(r"\w+", plain_text(article(text))))


def test_stars_between_numbers_multiply(article):
    html = article("Pay 3D6*5 or 5D6*10, or 2*level*days, *truly*.")
    assert html.count("<em>") == 1
    assert re.findall(r'data-roll="(.*?)"', html) == ["3D6 × 5", "5D6 × 10"]


def test_bullets_become_a_list(article):
    assert "<ul><li>one</li><li>two</li></ul>" in article("You need:\n• one\n•\ttwo\n")


def test_a_table_needs_no_blank_lines_or_even_rows(article):
    html = article("Before\n| A | B |\n|---|---|\n| x |\n| y | z |\nAfter")
    assert "<p>Before</p>" in html
    assert '<th scope="row">x</th><td></td>' in html
    assert "<p>After</p>" in html


def test_a_pasted_table_with_dice_can_be_rolled(article):
    html = article("| d6 | Weather |\n|--|--|\n| 1-2 | Rain |\n| 3–6 | Sun |")
    assert ">Roll 1D6</button>" in html
    assert re.findall(r"<small>(.*?)</small>", html) == ["33.3%", "66.7%"]


def test_a_page_with_no_heading_is_titled_by_its_file(compiled):
    files = {
        "rulesets/port/ruleset.yaml": "title: Port",
        "rulesets/port/pages/Shore Leave.md": "Hi",
    }
    assert compiled(files).pages["port/shore-leave"].title == "Shore Leave"


@pytest.mark.parametrize("text", [">" * 200 + " deep", "*" * 500 + "deep" + "*" * 500])
def test_nesting_past_the_limit_is_refused(compiled, text):
    [fault] = compiled({"docs/deep.md": f"Fine\n\n{text}"}).warnings
    assert str(fault).startswith("docs/deep.md:3: Lists, quotes or emphasis are nested")


@pytest.mark.parametrize("gap", [" | ", "\t"])
def test_a_table_straight_under_a_bullet_is_a_table(article, gap):
    html = article(f"• rope\nItem{gap}Cost\nLamp{gap}5")
    assert "<li>rope</li>" in html
    assert "<td>Lamp</td><td>5</td>" in html


def test_a_wrapped_bullet_goes_on_and_a_new_sentence_ends_the_list(article):
    html = article("• A bullet that a narrow page has wrapped\nonto another line.\nThen prose.")
    assert "onto another line.</li></ul><p>Then prose.</p>" in html


def test_lines_that_were_not_wrapped_do_not_run_together(article):
    html = article("Shore Leave\nTime: 1 day\nA line long enough to have been wrapped by a\nPDF.")
    assert (
        "Shore Leave<br>Time: 1 day<br>A line long enough to have been wrapped by a\nPDF." in html
    )


def test_a_leading_tab_is_an_empty_cell(article):
    html = article(b"Item\tCost\tWeight\nRope\t1 gp\n\t2 gp\t3")
    assert '<th scope="row"></th><td>2 gp</td><td>3</td>' in html


def test_a_percentile_table_may_end_in_two_zeroes(article):
    assert ">Roll 1D100<" in article("d100 | Luck\n01-50 | Bad\n51-00 | Good")


def test_a_tables_cells_and_rows_stay_apart_in_the_text_for_search(compiled):
    page = "| Tier | Cost |\n|---|---|\n| 2 | 30 |\n| 3 | 40 |"
    files = {"rulesets/port/ruleset.yaml": "title: Port", "rulesets/port/pages/fees.md": page}
    (section,) = compiled(files).pages["port/fees"].sections
    assert section.text == "Tier · Cost; 2 · 30; 3 · 40;"
