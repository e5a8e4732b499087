"""The guide's examples, read out of its pages so that tests cannot drift from them."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.support import ROOT

GUIDE = ROOT / "docs/guide"
EXAMPLE_ADDRESS = "https://example.org/rules/"


class Block(NamedTuple):
    """A fenced block, with its section's heading and the paragraph before it."""

    heading: str
    lead: str
    language: str
    text: str


def text_of(page):
    return (GUIDE / page).read_text(encoding="utf-8")


def blocks(page, language=None):
    found, heading, lead = [], "", ""
    tokens = MarkdownIt().parse(text_of(page))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
        elif token.type == "inline":
            lead = " ".join(token.content.split())
        elif token.type == "fence" and language in (None, token.info):
            found.append(Block(heading, lead, token.info, token.content))
    return found


def save(block, folder, address):
    """Do as the tutorial says with a block: save it as a file, or add it to the end of one."""
    told = re.search(r"(Save this as|to the end of) `([^`]+)`:$", block.lead)
    assert told, f"The tutorial does not say where this goes:\n{block.text}"
    file, is_new = folder / told[2], told[1] == "Save this as"
    assert file.exists() != is_new, file
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as opened:
        opened.write(block.text.replace(EXAMPLE_ADDRESS, address))
    return file
