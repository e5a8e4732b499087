"""Where a game's party page is."""

import pytest


@pytest.mark.parametrize(
    ("own", "ledger"),
    [
        ([], "party"),
        (["rulesets/dnd5e/pages/party.md"], "party-ledger"),
        (["rulesets/dnd5e/pages/Party/Ash.md"], "party-ledger"),
        (
            ["rulesets/dnd5e/pages/party.md", "rulesets/dnd5e/pages/party-ledger.md"],
            "party-ledger-2",
        ),
    ],
)
def test_a_gms_own_page_keeps_its_address(compiled, own, ledger):
    output = compiled(dict.fromkeys(own, "# Mine"), "dnd5e")
    assert output.faults == []
    found = [page.id for page in output.pages.values() if "data-party=" in page.html]
    assert found == [f"dnd5e/{ledger}"]
    assert f"dnd5e/{ledger}/" in output.pages["dnd5e"].html
    assert f"embed/dnd5e/{ledger}" in output.embeds
    assert sum(page.title == "Mine" for page in output.pages.values()) == len(own)


def test_a_game_has_a_party_only_if_it_has_a_sheet(compiled):
    files = {f"rulesets/{game}/ruleset.yaml": "title: Mine" for game in ("with", "without")}
    output = compiled(files | {"rulesets/with/sheet.yaml": "member: {luck: Luck}"})
    assert [game for game in ("with", "without") if f"{game}/party" in output.pages] == ["with"]


@pytest.mark.parametrize("note", ["party", "people/party", "dnd5e/party"])
def test_a_link_to_a_gms_note_of_that_name_still_leads_to_it(compiled, note):
    links = "[[Party]] and [[party]]"
    files = {f"docs/{note}.md": "# Mine", "docs/a.md": links, "rulesets/dnd5e/pages/b.md": links}
    output = compiled(files, "dnd5e")
    [mine] = [page.id for page in output.pages.values() if page.title == "Mine"]
    assert output.faults + output.warnings == []
    assert output.pages["a"].links == output.pages["dnd5e/b"].links == (mine,)


def test_with_no_such_note_a_games_page_links_to_its_party(compiled):
    output = compiled({"rulesets/dnd5e/pages/b.md": "[[party]]"}, "dnd5e")
    assert output.pages["dnd5e/b"].links == ("dnd5e/party",)
