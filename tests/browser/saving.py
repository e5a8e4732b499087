"""What a reader does with "Save for offline"."""

from playwright.sync_api import expect

from tests.browser.player import START_MS


def control(page):
    return page.locator("[data-offline]")


def reaches(page, state):
    expect(control(page)).to_have_attribute("data-offline", state, timeout=START_MS)


def tap(page, name):
    control(page).get_by_role("button", name=name).tap()


def save(page, address, state="saved"):
    page.goto(address)
    tap(page, "Save for offline")
    reaches(page, state)


def lose_signal(page, host):
    """Leave the save as the only source of files."""
    host.blocked = ["*"]
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def scopes(page):
    script = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
    return sorted(page.evaluate(script))


def cache_names(page):
    """Those of saved sites, without Python's snapshots."""
    return [name for name in page.evaluate("caches.keys()") if name.startswith("downtime:")]
