"""Reading a built site as a stranger would: markup left as it was typed, and links to nothing."""

import posixpath
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

RAW_MARKUP = re.compile(
    r"\[\[|\]\(|\[!\w|\*\*\S|==\w[^=\n]*==|~~\w|%%|\{:|\|\s*:?---|```|^#{1,6} |\s\^[\w-]+$"
    r"|</?(table|t[rdh]|br|div|span|p|img|a|b|i|em|strong|su[bp])\b[^<>]*>",
    re.MULTILINE,
)


class BuiltPage(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.ids, self.links, self.words = set(), [], []
        self._open = {"article": 0, "code": 0, "pre": 0, "dc-start": 0}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        self.ids |= {named.get("id"), named.get("name")}
        # The spare start script is asked for only where a host has dropped the page's last slash.
        base = "../" if self._open["dc-start"] else ""
        self.links += (base + link for link in (named.get("href"), named.get("src")) if link)
        if tag in self._open:
            self._open[tag] += 1

    def handle_endtag(self, tag):
        if tag in self._open:
            self._open[tag] -= 1

    def handle_data(self, data):
        if self._open["article"] and not (self._open["code"] or self._open["pre"]):
            self.words.append(data)


def proofread(site: Path) -> tuple[int, list[str], list[str]]:
    """How many pages there are, those with raw markup, and each dead link."""
    names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    pages = {
        name: BuiltPage((site / name).read_text(encoding="utf-8"))
        for name in sorted(names)
        if name.endswith("index.html")
    }
    raw, dead = [], []
    for name, page in pages.items():
        if found := RAW_MARKUP.search("\n".join(page.words)):
            raw.append(f"{name}: {found[0]}")
        for link in page.links:
            scheme, host, path, _, anchor = map(unquote, urlsplit(link))
            file = posixpath.join(posixpath.dirname(name), path) if path else name
            if file not in names:
                file = posixpath.normpath(file)
                file = file if file in names else posixpath.normpath(f"{file}/index.html")
            lacks_anchor = anchor and file in pages and anchor not in pages[file].ids
            if not (scheme or host) and (file not in names or lacks_anchor):
                dead.append(f"{name}: {link}")
    return len(pages), raw, dead
