"""An address that once was a page's own still leads to it."""

from build_scripts.compile.scope import Build
from rules_py.views.addresses import Addresses, page_file
from rules_py.views.markup import join, tag

# A refresh would drop a link's inputs and its heading, so a script goes first.
_SCRIPT = b"location.replace(document.links[0].href+location.search+location.hash)"


def add_redirects(build: Build, moved: dict[str, str]) -> None:
    for old, page in moved.items():
        file, title = page_file(old, build.portable), build.targets[page].title
        root = "../" * file.count("/")
        address = Addresses(root, build.portable).of(page)
        script = tag("script", src=root + build.output.add_asset("moved.js", _SCRIPT))
        refresh = tag("meta", http_equiv="refresh", content=f"0;url={address}")
        html = (
            '<!doctype html><html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width">'
            '<meta name="robots" content="noindex">'
            f"{tag('title', title)}<noscript>{refresh.removesuffix('</meta>')}</noscript></head>"
            f"<body>{join(tag('a', title, href=address), script)}</body></html>"
        )
        build.output.files[file] = html.encode()
