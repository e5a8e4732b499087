"""A party outlives reloads, other tabs and failing storage, in Firefox and in WebKit."""

import pytest

from rules_py.party import file, link
from tests.browser.keeper import STORAGE, THURSDAY, database

HP, MORE = "[data-who=m1] [data-value=hp]", "[aria-label='More: HP, Ash']"


def visit(reader, address):
    reader.driver.get(address)
    reader.find("[data-party][data-state=ready]")
    reader.driver.execute_script(STORAGE.read_text("utf-8"))


def later(reader, call, name):
    script = f"storage.{call}(arguments[0]).then(arguments[1])"
    return reader.driver.execute_async_script(script, name)


def stored(reader, site):
    records = later(reader, "read", database(site))
    return records["parties"][0]["count"], len(records["entries"])


def join(reader, address):
    visit(reader, next(link.links(file.read(THURSDAY), address)))
    reader.click("[data-incoming=merge]")
    reader.sees(HP, "12")
    reader.find("[data-party][data-state=ready] [data-entry]")


@pytest.fixture
def page(reader, site):
    """The address of the party's page, which is open, with a party in it."""
    join(reader, address := f"{site}dnd5e/party/")
    yield address
    reader.check_errors()
    reader.driver.get(f"{site}dnd5e/glossary/")
    reader.driver.execute_script(STORAGE.read_text("utf-8"))
    later(reader, "remove", database(site))


def test_a_tap_and_a_half_typed_form_outlive_a_reload(reader, site, page):
    reader.click("#fold-form-member > summary")
    reader.find("[data-form=member] [name=name]").send_keys("Bo")
    reader.driver.execute_script(
        "arguments[0].click(); document.body.remove(); location.reload()", reader.find(MORE)
    )
    reader.sees(HP, "13")
    reader.click("[data-form=member] [type=submit]")
    reader.sees("#party-entries", "Bo joins")
    assert reader.fits()


def test_two_tabs_both_write_and_one_closed_in_mid_write_loses_nothing(reader, site, page):
    driver, first = reader.driver, reader.driver.current_window_handle
    reader.click(MORE)
    driver.switch_to.new_window("tab")
    visit(reader, page)
    reader.click(MORE)
    reader.sees(HP, "14")
    driver.execute_script("storage.hang()")
    reader.click(MORE)
    reader.find("[data-hung]")
    driver.close()
    driver.switch_to.window(first)
    assert stored(reader, site) in ((3, 3), (4, 4))  # this tab takes up the tap when it is shown
    reader.click(MORE)
    reader.sees(HP, "16")
    assert stored(reader, site) == (5, 5)


@pytest.mark.parametrize(("fault", "words"), [("fill", "is full"), ("block", "blocking storage")])
def test_storage_that_fails_is_said_and_the_entry_is_kept(reader, site, page, fault, words):
    keep = "URL.createObjectURL = (blob) => { blob.text().then((t) => window.file = t); };"
    quiet = "HTMLAnchorElement.prototype.click = () => {};"
    reader.driver.execute_script(f"storage.{fault}(); {keep} {quiet}")
    reader.click(MORE)
    reader.sees("[data-notice=unsaved]", words)
    reader.click("[data-notice=unsaved] button")
    rescued = reader.until(lambda driver: driver.execute_script("return window.file"), "the file")
    assert (len(file.read(rescued).entries), stored(reader, site)) == (2, (1, 1))
    visit(reader, page)
    reader.sees(HP, "13")
    assert stored(reader, site) == (2, 2)


def test_a_party_is_kept_by_a_site_on_disk(reader, portable):
    join(reader, address := f"{portable}/dnd5e/party.html")
    reader.click(MORE)
    reader.sees(HP, "13")
    visit(reader, address)
    reader.sees(HP, "13")
