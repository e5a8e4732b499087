"""The words that players say for the words that books use. `everyday.txt` holds them."""

from functools import cache
from pathlib import Path


@cache
def everyday_words() -> str:
    """The file without its comments and spare spaces, as `web/search/everyday.js` reads it."""
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    lines = (line for line in text.splitlines() if line and not line.startswith("#"))
    return ";".join(lines).replace(", ", ",").replace(": ", ":")
