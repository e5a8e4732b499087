"""What is trimmed from Material's style sheet."""

import pytest

from build_scripts.bundle.theme_styles import trimmed


def test_a_rule_for_an_absent_part_goes_with_the_icon_that_only_it_shows() -> None:
    icons = ":root{--a:url('data:<svg a=\"(1)\"/>');--b:url('data:b')}"
    rules = "@media print{.md-search__form,.keys{mask:var(--a)}p{mask:var(--b)}}"
    assert trimmed(icons + rules) == ":root{--b:url('data:b')}@media print{p{mask:var(--b)}}"


@pytest.mark.parametrize("selector", [".keys,kbd", "p:not(.footnote)", ".md-typeset .info-box"])
def test_a_rule_that_can_match_something_else_stays(selector: str) -> None:
    assert trimmed(f"{selector}{{color:red}}") == f"{selector}{{color:red}}"


def test_the_rule_that_would_restyle_a_whole_page_at_its_start_goes() -> None:
    assert trimmed("[data-md-color-switching] *,[data-md-color-switching] :after{top:0}") == ""
