"""A player's main journeys, in Firefox and in WebKit."""

import subprocess
import sys
from html import escape

from selenium.webdriver.common.keys import Keys

from tests.browser.hosting import Host
from tests.cross_browser.reader import Reader

REST = "embed/operations/rest/?hp=5&spend=2&dice=3"
RAISE_TIER = "#field-target_tier [data-step='1']"


def test_an_upgrade_is_priced_by_the_stepper(reader, site):
    reader.driver.get(site)
    reader.click("#dc-page a[href*='operations/upgrade']")
    reader.settle()
    for _ in range(3):
        reader.press(RAISE_TIER)
    reader.sees("[data-value=cost]", "300 Gold and 800 Platinum")
    assert "target_tier=5" in reader.driver.current_url
    assert reader.fits()


def test_a_short_rest_takes_real_dice(reader, site):
    reader.visit(f"{site}operations/rest/?hp=5&spend=2")
    reader.press("#dc-face-3")
    reader.press("#dc-face-6")
    reader.sees("[data-value=hp]", "14")
    assert reader.fits()


def test_a_carouse_is_played_and_undone(reader, site):
    reader.visit(f"{site}cursebearer/carouse/?trouble=2&actions.0.who=Ash&actions.0.action=share")
    for face in "212":
        reader.press(f"#dc-face-{face}")
    reader.sees("[data-value=trouble]", "3")
    reader.sees("[data-table=carouse_troubles] [aria-current]", "enemy")
    reader.press("#dc-undo")
    reader.find("#dc-keys")
    assert reader.fits()


def test_a_project_is_graded_as_its_symbols_are_typed(reader, site):
    reader.visit(f"{site}projects/quality/?broken_symbols=0&rolls_left=3&broken_chance=50")
    reader.find("[name=broken_symbols]").send_keys(Keys.END, Keys.BACKSPACE, "2")
    reader.sees("[data-value=quality]", "Flawed")
    reader.sees("#dc-details", "37.5%")
    assert reader.fits()


def test_a_card_opens_and_leads_to_the_full_rule(reader, site):
    reader.driver.get(f"{site}operations/shelters/")
    reader.click("[data-term=long-rest]")
    reader.sees("[data-term-card]", "Long Rest")
    reader.find("[data-term-card] a").click()
    reader.find("[data-calc='operations/rest'][data-state=ready]")


def test_a_heading_lands_clear_of_the_header_and_back_returns_to_the_term(reader, site):
    def top_of(selector):
        script = "return arguments[0].getBoundingClientRect().top"
        return reader.driver.execute_script(script, reader.find(selector))

    def comes_to(selector, top):
        reader.until(lambda _: abs(top_of(selector) - top) < 2, f"{selector} at {top} px")

    reader.driver.get(f"{site}operations/shelters/")
    term = "[data-term=long-rest]"
    reader.click(term)
    left = top_of(term)
    reader.find("[data-term-card] a").click()
    reader.settle()
    comes_to("#long-rest:target", reader.find(".md-header").rect["height"] + 12)
    reader.driver.back()
    reader.sees("article h1", "Shelters")
    comes_to(term, left)
    assert reader.driver.execute_script("return document.activeElement.dataset.term") == "long-rest"
    reader.click(".dc-jump")
    reader.click("dialog li:last-child a")
    reader.find("article :target")


def test_search_forgives_a_typo_and_opens_the_hit(reader, site):
    reader.driver.get(site)
    reader.find(".dc-search-box").send_keys("upgarde cost")
    reader.sees("a[data-search-result]", "Upgrad")
    reader.find(".dc-search-box").send_keys(Keys.ENTER)
    reader.find("[data-calc='operations/upgrade'][data-state=ready]")


def test_an_embed_calculates(reader, site):
    reader.visit(site + REST)
    reader.press("#dc-face-6")
    reader.sees("[data-value=hp]", "14")
    assert reader.fits()


def test_an_embed_calculates_in_a_sandboxed_frame_on_another_origin(reader, site, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{escape(site + REST)}" width=400 height=700>'
    (tmp_path / "index.html").write_text(f"<!doctype html>{frame}</iframe>")
    with Host(tmp_path, prefix="/") as notes:
        reader.driver.get(notes.url)
        reader.driver.switch_to.frame(0)
        reader.settle()
        reader.press("#dc-face-6")
        reader.sees("[data-value=hp]", "14")


def test_the_portable_build_searches_and_calculates_from_disk(reader, portable):
    reader.driver.get(f"{portable}/index.html")
    reader.find(".dc-search-box").send_keys("upgarde cost")
    reader.sees("a[data-search-result]", "Upgrad")
    reader.check_errors()
    reader.find(".dc-search-box").send_keys(Keys.ENTER)
    reader.settle()
    reader.press(RAISE_TIER)
    reader.sees("[data-value=cost]", "300 Gold and 100 Platinum")


def test_a_host_that_removes_slashes_and_forbids_inline_scripts_does_no_harm(driver, tmp_path):
    reader = Reader(driver)  # with no script to collect errors, which the policy would refuse
    command = [sys.executable, "-m", "build_scripts", "build", "--out", tmp_path / "site"]
    subprocess.run([*command, "--games", "operations"], check=True)
    policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:"
    with Host(tmp_path / "site", slash="removed", policy=policy) as host:
        reader.visit(f"{host.url}operations/upgrade?target_tier=5")
        reader.sees("[data-value=cost]", "300 Gold and 800 Platinum")
        assert reader.find(".md-header").value_of_css_property("position") == "sticky"
        for topic, stricter in {"rest": "default-src 'self'", "work": "worker-src 'none'"}.items():
            host.policy = stricter
            driver.get(f"{host.url}operations/{topic}")
            reader.sees("[role=alert]", "The host of this site forbids")
        reader.find(".dc-search-box").send_keys("upgrade")
        reader.sees("a[data-search-result]", "Upgrad")
