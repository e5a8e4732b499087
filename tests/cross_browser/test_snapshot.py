"""Python's snapshot, in Firefox and in WebKit."""

import time

SEAL = """const done = arguments[0];
caches.open("downtime-python:/campaign/rules/")
  .then((cache) => cache.matchAll())
  .then(([kept]) => done(kept?.headers.get("etag")));"""


def kept(reader):
    return reader.until(lambda driver: driver.execute_async_script(SEAL), "a snapshot")


def test_later_visits_start_from_one_snapshot_and_roll_their_own_dice(reader, site):
    began = time.monotonic()
    reader.visit(f"{site}operations/upgrade/")
    seal = kept(reader)
    making = time.monotonic() - began
    rolls = set()
    for _ in range(2):
        reader.visit(f"{site}dnd5e/rest/?rest=short&level=20&hit_dice=20&spend=20&max_hp=300")
        reader.press("#dc-roll")
        rolls.add(reader.driver.current_url.partition("&dice=")[2])
    assert len(rolls) == 2
    time.sleep(making)  # one that could not be used would have been replaced by now
    assert reader.driver.execute_async_script(SEAL) == seal


def test_a_snapshot_is_there_again_after_a_private_window_has_been_elsewhere(
    reader, site, portable
):
    """WebKit's driver uses a private window, which loses the snapshot on leaving for a file."""
    reader.visit(f"{site}operations/upgrade/")
    kept(reader)
    for address in ("about:blank", f"{portable}/index.html", "about:blank"):
        reader.driver.get(address)
    reader.visit(f"{site}operations/upgrade/")
    assert "?python=" in kept(reader)
