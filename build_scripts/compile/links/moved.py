"""An address that once was a page's own still leads to it."""

from build_scripts.compile.scope import Build
from rules_py.views.addresses import Addresses, page_file
from rules_py.views.markup import join, tag

# A refresh would drop a link's inputs and its heading, so a script goes first.
# A host may serve `a/b/` as `a/b`. The spare script is for that, as in partials/start.html.
_SCRIPT = rb"""document.querySelector("div").remove();
const link = document.links[0].getAttribute("href");
const here = new URL(location.href);
if (!link.endsWith(".html") && !/\/(index(\.html)?)?$/.test(here.pathname)) here.pathname += "/";
location.replace(new URL(link, here).href + location.search + location.hash);
"""


def add_redirects(build: Build, moved: dict[str, str]) -> None:
    for old, page in moved.items():
        file, title = page_file(old, build.portable), build.targets[page].title
        root = "../" * file.count("/")
        address = Addresses(root, build.portable).of(page)
        source = root + build.output.add_asset("moved.js", _SCRIPT)
        lower = tag("template", tag("script", src=source[3:]), shadowrootmode="open")
        spare = None if build.portable else tag("svg", tag("title", tag("div", lower)))
        script = tag("div", tag("script", src=source), spare)
        refresh = tag("meta", http_equiv="refresh", content=f"0;url={address}")
        html = (
            '<!doctype html><html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width">'
            '<meta name="robots" content="noindex">'
            f"{tag('title', title)}<noscript>{refresh.removesuffix('</meta>')}</noscript></head>"
            f"<body>{join(tag('a', title, href=address), script)}</body></html>"
        )
        build.output.files[file] = html.encode()
