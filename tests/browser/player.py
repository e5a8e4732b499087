"""What a player does with a calculator, and sees of it."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

START_MS = 60_000
# Keeps what the page copies, since a test's browser shares one clipboard among all its pages.
KEEP_COPIES = "navigator.clipboard.writeText = async (text) => { window.copied = text; };"


def settle(page, state="ready"):
    expect(page.locator("[data-calc]")).to_have_attribute("data-state", state, timeout=START_MS)


def visit(page, address):
    page.add_init_script(KEEP_COPIES)
    page.goto(address)
    settle(page)
    return page


def enter(page, name, text):
    """Set an input through whatever control it has, unfolding "More" if need be."""
    control = page.locator(f'[data-calc] [name="{name}"]')
    if not control.first.is_visible():
        page.locator("#dc-more > summary").click()
    match control.first.evaluate("control => control.type"):
        case "radio":
            page.locator(f'[name="{name}"][value="{text}"]').check()
        case "checkbox":
            control.set_checked(text == "true")
        case "select-one":
            control.select_option(text)
        case _:
            control.fill(text)


def press(page, name):
    page.locator("[data-calc]").get_by_role("button", name=name, exact=True).click()
    settle(page)


def copied(page, button):
    page.evaluate("window.copied = undefined")
    page.locator("[data-calc]").get_by_role("button", name=button).click()
    return page.wait_for_function("window.copied").json_value()


def value(page, name):
    return page.locator(f'[data-value="{name}"]')


def in_address(page, name):
    return parse_qs(urlsplit(page.url).query, keep_blank_values=True).get(name, [None])[0]


def follow(page, address):
    """Go by a link within the site, as instant navigation does."""
    page.evaluate(
        """(address) => {
            window.before = document.getElementById("dc-page");
            const link = Object.assign(document.createElement("a"), { href: address });
            window.before.append(link);
            link.click();
        }""",
        address,
    )
    page.wait_for_function("document.getElementById('dc-page') !== window.before")


def answering(workers):
    """The workers, without the one that makes a snapshot and ends."""
    return [worker for worker in workers if not worker.url.endswith("#snapshot")]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def top_of(element):
    return element.evaluate("(element) => element.getBoundingClientRect().top")


def gap_under_header(element):
    header = element.page.locator(".md-header").bounding_box()
    return top_of(element) - header["y"] - header["height"]
