"""The notices of the third-party code that a site ships."""

import json
from importlib import metadata
from pathlib import Path

NOTICES = Path(__file__).with_name("notices.txt")
BUNDLED_PACKAGES = ("idb", "idiomorph", "uqr")


def runtime_licences(modules: Path) -> bytes:
    """Our notices for Pyodide, whose package has none, then icepool's own."""
    pyodide = json.loads((modules / "pyodide/package.json").read_bytes())["version"]
    texts = {f"Pyodide {pyodide}": NOTICES.read_text("utf-8")}
    for file in metadata.files("icepool") or []:
        if file.name.startswith("LICENSE"):
            texts["icepool"] = file.read_text("utf-8")
    return _joined(texts)


def script_licences(modules: Path) -> bytes:
    files = {name: next((modules / name).glob("LICENSE*")) for name in BUNDLED_PACKAGES}
    return _joined({name: file.read_text("utf-8") for name, file in files.items()})


def _joined(texts: dict[str, str]) -> bytes:
    return "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in texts.items()).encode()
