"""The search page, as it is with no script."""

from build_scripts.compile.output import plain_text


def test_with_games_it_leads_to_their_glossaries(compiled):
    html = compiled({}, "operations").pages["search"].html
    assert 'href="../operations/glossary/"' in html.partition("<noscript>")[2]


def test_with_no_games_it_leads_home_and_says_nothing_of_them(compiled):
    html = compiled({"docs/index.md": "# Ours"}).pages["search"].html
    assert plain_text(html).endswith("Without it, start from the home page.")
    assert "game" not in html and "term" not in html
