"""Where a link lands, and where Back returns to."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host
from tests.browser.player import follow, gap_under_header, settle, top_of


def outside_link(site):
    return f"{site}operations/rest/?hp=5&spend=2&dice=3,4"


@pytest.mark.parametrize("leads_here", [True, False])
def test_back_from_a_full_rule_returns_to_the_term_and_gives_it_the_focus(page, site, leads_here):
    page.goto(outside_link(site))
    settle(page)
    key = page.evaluate(
        """(here) => [...document.querySelectorAll("template[id^=card-term]")].findLast((card) =>
            card.content.querySelector(".dc-full")?.getAttribute("href").includes("/rest/") === here
        ).id.slice("card-".length)""",
        leads_here,
    )
    term = page.locator(f"[data-card={key}]").last
    term.tap()
    top, address = top_of(term), page.url
    page.get_by_role("link", name="Full rule").tap()
    expect(page).not_to_have_url(address)
    expect(page.locator("html")).not_to_have_attribute("data-loading", "")
    page.go_back()
    expect(term).to_be_focused()
    settle(page)
    assert top_of(term) == pytest.approx(top, abs=2)


def test_a_page_opens_at_its_top_though_the_last_was_scrolled_while_it_came(page, site_host):
    with Host(site_host.folder) as host:
        page.goto(f"{host.url}operations/screen/")
        host.latency = 0.8
        page.locator(".dc-game a").tap()
        expect(page.locator("html")).to_have_attribute("data-loading", "")
        page.evaluate("scrollTo(0, 700)")
        expect(page).to_have_url(f"{host.url}operations/")
        expect(page.locator(".dc-screen")).to_have_count(0)
        assert page.evaluate("scrollY") == 0
        expect(page.locator("article h1")).to_be_focused()


def test_a_heading_lands_clear_of_the_header_and_stays_as_the_page_changes(page, site):
    # As in Safari, which does not keep the reader's place when what is above it changes height.
    page.add_init_script(
        "addEventListener('load', () => document.documentElement.style.overflowAnchor = 'none')"
    )
    page.goto(f"{site}operations/shelters/")
    follow(page, f"{site}operations/rest/#long-rest")
    heading = page.locator("#long-rest:target")
    assert 0 <= gap_under_header(heading) <= 16
    page.evaluate("document.querySelector('.dc-box').style.display = 'none'")
    settle(page)
    assert 0 <= gap_under_header(heading) <= 16


def test_a_reload_keeps_the_place(page, site):
    page.goto(f"{site}operations/screen/")
    page.evaluate("scrollTo(0, 900)")
    page.wait_for_function("history.state?.y === 900")
    page.reload()
    assert page.evaluate("scrollY") == 900


def test_a_second_link_tapped_while_a_page_comes_leads_where_it_says(page, site_host):
    with Host(site_host.folder, stalled=["*/operations/"]) as host:
        page.goto(f"{host.url}operations/shelters/")
        page.locator(".dc-game a").tap()
        page.get_by_role("button", name="Menu").tap()
        page.locator(".dc-tree").get_by_role("link", name="Glossary").tap()
        expect(page.locator("article h1")).to_have_text("Glossary")
        page.go_back()
        expect(page).to_have_url(f"{host.url}operations/shelters/")
        expect(page.locator("article h1")).to_contain_text("Shelters")


@pytest.mark.expect_errors("404")
def test_a_page_that_is_gone_is_left_to_the_browser(page, site_host):
    with Host(site_host.folder, blocked=["*/operations/"]) as host:
        page.goto(f"{host.url}operations/shelters/")
        page.locator(".dc-game a").tap()
        expect(page.locator("body")).to_have_text("Not found")
        page.go_back()
        expect(page.locator("article h1")).to_contain_text("Shelters")
