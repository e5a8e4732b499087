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
