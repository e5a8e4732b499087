"""Choose from the finished bundle what one site ships."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from build_scripts.bundle import packing, stages

FOLDER = "assets/downtime"
# Only a built wheel has this folder.
PREBUILT = Path(__file__).with_name("prebuilt")


@dataclass(frozen=True)
class Assets:
    """The browser's files. Every path is relative to the site's root."""

    files: dict[str, bytes | Path]
    entries: dict[str, str]
    """Where each script and style sheet is, by its name in `site_src/web/entries/`."""
    runtime: dict[str, Any]
    """The manifest that pages hand to `client.js`."""
    script_only: frozenset[str]
    """The files that only sandboxed frames and pages opened from disk load."""


def browser_assets(site_json: str | None, *, whole_stdlib: bool, portable: bool) -> Assets:
    """The scripts, styles and Python runtime of the site that `site_json` describes.

    A site with no calculators gives None, and gets no Python.
    """
    if PREBUILT.is_dir():
        bundle = packing.files_in(PREBUILT)
    else:
        bundle = stages.Checkout().bundle(python=site_json is not None)
    return select(bundle, site_json, whole_stdlib=whole_stdlib, portable=portable)


def select(
    bundle: dict[str, Path], site_json: str | None, *, whole_stdlib: bool, portable: bool
) -> Assets:
    """Add the site's data to `bundle`, and leave out the library and route that it won't use."""
    available: dict[str, bytes | Path] = {**bundle}
    available |= packing.data("site", (site_json or "").encode())
    hashed = {packing.plain_name(name): name for name in available}
    files: dict[str, bytes | Path] = {}

    def ship(name: str) -> str:
        path = f"{FOLDER}/{hashed[name]}"
        files[path] = available[hashed[name]]
        return path

    entries = {name: ship(name) for name in hashed if "/" not in name}
    ship(stages.SCRIPT_LICENCES)
    if site_json is None:
        return Assets(files, entries, {}, frozenset())
    parts = {
        "worker": "worker.js",
        "wasm": "python.wasm",
        "stdlib": "stdlib-whole.bin" if whole_stdlib else "stdlib.bin",
        "icepool": "icepool.bin",
        "rules": "rules.bin",
        "site": "site.bin",
    }
    runtime = {"script": {part: ship(packing.script_name(name)) for part, name in parts.items()}}
    if not portable:
        runtime["fetch"] = {part: ship(f"{packing.RUNTIME}/{name}") for part, name in parts.items()}
    ship(f"{packing.RUNTIME}/licences.txt")
    return Assets(files, entries, runtime, frozenset(runtime["script"].values()))
