"""A GM with only the wheel makes a site of their own, and their players use it."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests import manual
from tests.browser.hosting import Host
from tests.browser.player import START_MS, enter, settle, value
from tests.browser.saving import lose_signal, save
from tests.support import write_files
from tests.wheel import from_wheel

TAVERN = "rulesets/tavern/calculators"
HOUSE_RULES = """\
operations:
  upgrade_costs:
    2: 275 gold
    6: 1200 Platinum
  shelters:
    wagon:
      name: Wagon
      what: Our home on the road.
      short_rest_dice: full
      long_rest: yes
      long_rest_hp: half
      eases_fatigue: yes
      upgrading: yes
      recovering: no
      lifts_stat_reduction: no
"""
BILL = """\
from _shares import share_of
from rules_py import Form, Number, Record, Several, calculator

class Rules(Record):
    pass

class Inputs(Form):
    tabs = Several("Tabs", Number("Tab"), default=[1, 2], least=1)

@calculator("Split the bill")
def bill(inputs: Inputs, rules: Rules, working):
    working.value("share", str(share_of(inputs.tabs)), "Each pays", main=True)
"""
SHARES = """\
import statistics
from decimal import Decimal

def share_of(tabs):
    return statistics.mean(map(Decimal, tabs)).quantize(Decimal("0.01"))
"""
# It divides by zero for no drinkers, and never finishes for an odd number of mugs.
ROUNDS = """\
from rules_py import Form, Number, Record, calculator

class Rules(Record):
    pass

class Inputs(Form):
    mugs = Number("Mugs", default=8)
    drinkers = Number("Drinkers", default=2)

@calculator("Rounds")
def rounds(inputs: Inputs, rules: Rules, working):
    left = inputs.mugs
    while left != 0:
        left -= 2
    working.value("each", inputs.mugs // inputs.drinkers, "Mugs each", main=True)
"""
DIVISION_LINE = len(ROUNDS.splitlines())


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    return from_wheel(tmp_path_factory)


@pytest.fixture(scope="module")
def folder(gm, tmp_path_factory):
    """The starter site, with the tutorial's game and more of the GM's own."""
    folder = tmp_path_factory.mktemp("gm") / "Our Table"
    gm.run("downtime", "new", folder.name, "--game", "Tavern", cwd=folder.parent)
    for block in manual.blocks("tutorial.md"):
        if "`rulesets/" in block.lead:
            manual.save(block, folder, manual.EXAMPLE_ADDRESS)
    files = {
        # As Notepad may save it.
        "house-rules.yaml": HOUSE_RULES.replace("\n", "\r\n").encode("utf-8-sig"),
        "rulesets/operations/pages/Our Smith.md": "Bran asks {{ upgrade_costs.2 }} up front.",
        f"{TAVERN}/bill.py": BILL,
        f"{TAVERN}/_shares.py": SHARES,
        f"{TAVERN}/rounds.py": ROUNDS,
    }
    write_files(folder, files)
    return folder


@pytest.fixture(scope="module")
def host(gm, folder):
    with Host(folder / "site") as host:
        gm.run("downtime", "build", "--site-url", host.url, cwd=folder)
        yield host


def live(page, name):
    """A value once Python has answered in the browser, so never the one made at build time."""
    settle(page)
    return value(page, name).inner_text()


def search(page, words):
    page.locator("form.dc-search [name=q]").fill(words)
    return page.locator("a[data-search-result]")


@pytest.mark.parametrize(
    ("path", "within"),
    [
        ("operations/our-smith/", "#dc-page p"),
        ("operations/upgrade/", "[data-table=upgrade_costs] [data-row='2']"),
        ("operations/screen/", "[data-table=upgrade_costs] [data-row='2']"),
    ],
    ids=["sentence", "table", "GM screen"],
)
def test_a_changed_cost_is_marked_with_the_original_a_tap_away(page, host, path, within):
    page.goto(host.url + path)
    mark = page.locator(within).locator(".dc-house")
    expect(mark).to_have_text("275 Gold")
    mark.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Originally 300 Gold")


def test_examples_follow_the_changed_cost(page, host):
    page.goto(host.url + "operations/upgrade/")
    text = page.locator("#dc-page")
    expect(text).to_contain_text("should cost 275 Gold")
    expect(text).to_contain_text("825 Gold in all")
    expect(text).not_to_contain_text("300 Gold", use_inner_text=True)


def test_search_finds_the_changed_cost(page, host):
    page.goto(host.url)
    hit = search(page, "275 gold").filter(has_text="Upgrading").first
    expect(hit).to_contain_text("275 Gold")
    hit.tap()
    expect(page).to_have_url(re.compile("operations/upgrade/"))


def test_the_house_rules_page_lists_each_change(page, host):
    page.goto(host.url + "house-rules/")
    expect(page.locator("#dc-page tbody tr")).to_have_text(
        [re.compile(row) for row in ("275 Gold.*300 Gold", "1,200 Platinum.*Added", "Wagon.*Added")]
    )


def test_the_command_line_follows_the_site_only_when_told_of_it(gm, folder):
    def cost(*options):
        command = ["downtime", "calc", "operations/upgrade", "--json", *options]
        return json.loads(gm.run(*command, cwd=folder.parent))["values"]["cost"]

    assert cost("--site", folder.name) == {"gold": 275, "platinum": 0}
    assert cost() == {"gold": 300, "platinum": 0}


def test_the_calculator_follows_the_changed_cost_and_offers_the_new_tier(page, host):
    page.goto(host.url + "operations/upgrade/")
    assert live(page, "cost") == "275 Gold"
    enter(page, "target_tier", "5")
    page.get_by_role("button", name="More: Target Tier").tap()
    assert live(page, "cost") == "275 Gold and 2,000 Platinum"
    expect(page.locator("[name=target_tier]")).to_have_value("6")


def test_a_new_shelter_can_be_chosen_and_has_its_effect(page, host):
    page.goto(host.url + "operations/rest/?rest=long&shelter=haven&hp=1&max_hp=40")
    assert live(page, "hp") == "40 HP"
    page.get_by_label("Shelter", exact=True).select_option(label="Wagon")
    assert live(page, "hp") == "21 HP"


def test_the_tutorials_table_rolls_and_its_calculator_takes_real_dice(page, host):
    page.goto(host.url)
    page.locator("#dc-page").get_by_role("link", name="Tavern").first.tap()
    page.locator("#dc-page").get_by_role("link", name="Busking").first.tap()
    page.get_by_role("button", name="Roll 2D6").tap()
    expect(page.locator(".dc-rollable .dc-outcome")).to_contain_text("Silver", timeout=START_MS)
    for face in "56":
        settle(page)
        page.get_by_role("group", name="Dice").get_by_role("button", name=face).tap()
    assert live(page, "profit") == "17 Silver"


def test_a_gms_calculator_may_import_a_helper_and_modules_that_ours_do_not(page, host):
    page.goto(host.url + "tavern/bill/?tabs=10,5,5")
    assert live(page, "share") == "6.67"


@pytest.mark.parametrize("command", ["check", "build"])
def test_a_fault_that_shows_at_once_is_reported_with_file_and_line(gm, folder, tmp_path, command):
    shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("site"))
    write_files(tmp_path / "copy", {f"{TAVERN}/rounds.py": ROUNDS.replace("// inputs", "// input")})
    printed = gm.run("downtime", command, cwd=tmp_path / "copy", status=1)
    assert f"{TAVERN}/rounds.py:{DIVISION_LINE}: AttributeError" in printed
    assert "Traceback" not in printed


def test_a_fault_that_a_player_meets_is_reported_with_file_and_line(page, host):
    page.goto(host.url + "tavern/rounds/?drinkers=0")
    settle(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text(f"line {DIVISION_LINE} of {TAVERN}/rounds.py")
    enter(page, "drinkers", "4")
    assert live(page, "each") == "2"


def test_a_calculator_that_hangs_is_stopped_and_the_next_request_works(page, host):
    page.goto(host.url + "tavern/rounds/?mugs=7")
    settle(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text("took too long")
    enter(page, "mugs", "12")
    assert live(page, "each") == "6"


def test_the_shared_embed_calculates_in_a_sandboxed_frame_of_another_origin(page, host, tmp_path):
    page.goto(host.url + "operations/upgrade/?target_tier=3")
    settle(page)
    page.get_by_role("button", name="Share").tap()
    snippet = page.get_by_role("textbox", name="Embed (iframe)").input_value()
    sandboxed = snippet.replace("<iframe ", '<iframe sandbox="allow-scripts" ')
    write_files(tmp_path, {"index.html": f"<!doctype html><title>Notes</title>{sandboxed}"})
    with Host(tmp_path, prefix="/") as notes:
        page.goto(notes.url)
        frame = page.frame_locator("iframe[sandbox]")
        assert live(frame, "cost") == "275 Gold and 100 Platinum"
        enter(frame, "target_tier", "4")
        assert live(frame, "cost") == "275 Gold and 300 Platinum"


def assert_search_leads_to_working_calculators(page):
    def open_calculator(words, key):
        search(page, words).and_(page.locator("[data-search-result=calculator]")).first.tap()
        expect(page.locator("[data-calc]")).to_have_attribute("data-calc", key, timeout=START_MS)

    open_calculator("upgrade an item", "operations/upgrade")
    enter(page, "target_tier", "6")
    assert live(page, "cost") == "275 Gold and 2,000 Platinum"
    open_calculator("split the bill", "tavern/bill")
    enter(page, "tabs.0", "7")
    assert live(page, "share") == "4.50"


def test_a_site_saved_for_offline_works_with_no_signal(page, host, request):
    request.addfinalizer(lambda: host.blocked.clear())
    save(page, host.url)
    lose_signal(page, host)
    page.reload()
    assert_search_leads_to_working_calculators(page)


def test_a_portable_build_works_from_disk_wherever_it_is_moved(page, gm, folder, tmp_path):
    gm.run("downtime", "build", "--portable", "--out", tmp_path / "built", cwd=folder)
    moved = (tmp_path / "built").rename(tmp_path / "Zoë's rules")
    page.goto((moved / "index.html").as_uri())
    assert_search_leads_to_working_calculators(page)
