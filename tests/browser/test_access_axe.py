"""Every page, with everything open, against axe-core's rules for WCAG 2.2 AA."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from build_scripts.dev import ROOT
from tests.browser import keeper
from tests.browser.hosting import Host
from tests.browser.player import START_MS, follow, press, scrolls_sideways, settle, visit
from tests.support import built_in

AXE = ROOT / "site_src/web/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A theme changes only colours, so each width gets every rule in one and these in the other.
COLOURS = ["color-contrast", "link-in-text-block"]
LOOKS = {
    320: {"default": WCAG, "slate": COLOURS},
    1280: {"slate": WCAG, "default": COLOURS},
}
ZOOMED = {"width": 640, "height": 400}  # 1280 × 800 at 200%
GAMES = list(built_in().rulesets)
TO_THE_TOP = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame); // the menu follows a resize
    for (const part of [window, ...document.querySelectorAll(".dc-tree")]) {
        part.scrollTo({ top: 0, behavior: "instant" });
    }
}"""
VIOLATIONS = """async ([part, scheme, runOnly]) => {
    document.body.dataset.mdColorScheme = scheme;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.finish();
    const options = { runOnly, resultTypes: ["violations"] };
    const { violations } = await axe.run(part ?? document, options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


@pytest.fixture
def page(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(path=AXE)
    return page


def faults(page, mark=None):
    """Of the page, and of the card that `mark` opens."""

    def violations(width, part=None):
        return [
            f"{width} px, {scheme}: {text}"
            for scheme, rules in LOOKS[width].items()
            for text in page.evaluate(VIOLATIONS, [part, scheme, rules])
        ]

    found = []
    page.set_viewport_size(ZOOMED)
    if scrolls_sideways(page):
        found.append("scrolls sideways at 200%")
    for width in LOOKS:
        page.set_viewport_size({"width": width, "height": 800})
        # axe takes a control that has scrolled partly under a sticky heading for a small one.
        page.evaluate(TO_THE_TOP)
        # So it does one that has yet to scroll out from under the tray's buttons.
        page.add_style_tag(content=".dc-tray > .dc-buttons { position: static !important }")
        found += violations(width)
        if mark:
            mark.click()
            expect(page.locator("#dc-card")).not_to_contain_text("Rolling", timeout=START_MS)
            found += violations(width, "#dc-card")
            page.keyboard.press("Escape")
        if scrolls_sideways(page):
            found.append(f"scrolls sideways at {width} px")
    return [f"{page.url.partition('?')[0]} {text}" for text in found]


def unfold(page):
    page.locator("#dc-page details").evaluate_all("(all) => all.map((each) => each.open = true)")
    if page.locator("[data-action=share]").count():
        page.locator("[data-action=share]").click()


def open_everything(page):
    if page.locator("[data-party]").count():
        keeper.settle(page)
    if page.locator("[data-calc]").count():
        settle(page)
        if page.locator("[data-press=roll]").count():
            # A real die, so that each run sees the same page.
            page.locator("#dc-face-1, [data-press=roll]").last.click()
            settle(page)
    unfold(page)


def addresses(folder):
    pages = (file.relative_to(folder).as_posix() for file in folder.rglob("index.html"))
    return sorted(address.removesuffix("index.html") for address in pages)


@pytest.mark.parametrize("part", [*GAMES, "the rest"])
def test_every_page_passes(page, site_host, part):
    def part_of(address):
        first = address.partition("/")[0]
        return first if first in (*GAMES, "embed") else "the rest"

    wanted = [address for address in addresses(site_host.folder) if part_of(address) == part]
    assert wanted
    page.goto(f"{site_host.url}search/", wait_until="networkidle")
    found = []
    for address in wanted:
        follow(page, site_host.url + address)
        open_everything(page)
        marks = page.locator("[data-card]:visible")
        found += faults(page, marks.first if marks.count() else None)
    assert not found, "\n".join(found)


def test_every_embed_passes(page, site):
    """With the answer made at build time: the live ones are the same markup as on the pages."""
    page.route("**/runtime/*", lambda _: None)
    found = []
    for key in built_in().codex.ids:
        page.goto(f"{site}embed/{key}/", wait_until="domcontentloaded")
        unfold(page)
        found += faults(page)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("address", ["404.html", "search/?q=rest", "assets/downtime/licences.html"])
def test_the_missing_page_and_search_results_pass(page, site, address):
    page.goto(site + address)
    if "search" not in address:
        assert faults(page) == []
        page.locator(".dc-search-box").fill("rest")
    expect(page.locator("a[data-search-result]").first).to_be_visible()
    assert faults(page) == []


def test_the_open_drawer_passes(page, site):
    page.goto(f"{site}operations/shelters/")
    page.get_by_role("button", name="Menu").click()
    assert faults(page) == []


@pytest.mark.parametrize("query", ["shelter=campsite&has_kit=false", "target_tier=lots"])
def test_a_refusal_and_a_bad_input_pass(page, site, query):
    visit(page, f"{site}operations/upgrade/?{query}")
    expect(page.locator(".dc-verdict")).to_be_visible()
    assert faults(page) == []


def test_rolled_dice_pass(page, site):
    visit(page, f"{site}cursebearer/earn/")
    press(page, "Roll")
    assert faults(page, page.locator("span[data-roll]").first) == []
    follow(page, f"{site}cursebearer/carouse/")
    settle(page)
    page.locator("[data-ranges]").first.click()
    expect(page.locator(".dc-outcome")).to_be_visible()
    assert faults(page) == []


def test_house_rules_pass(page, tmp_path):
    downtime = [sys.executable, "-m", "build_scripts"]
    subprocess.run([*downtime, "new", tmp_path / "mine"], check=True)
    (tmp_path / "mine/house-rules.yaml").write_text("operations: {upgrade_costs: {2: 275 Gold}}")
    with Host(tmp_path / "site") as host:
        options = ["--out", host.folder, "--site-url", host.url]
        subprocess.run([*downtime, "build", tmp_path / "mine", *options], check=True)
        visit(page, f"{host.url}operations/upgrade/")
        assert faults(page, page.locator(".dc-house[data-card]").first) == []
        page.goto(f"{host.url}house-rules/")
        assert faults(page) == []
