"""Links, tags and pictures as HTML. One that leads nowhere becomes its words, with a warning."""

import re
from contextlib import suppress
from posixpath import basename, splitext
from urllib.parse import unquote

from build_scripts.compile.games.figures import plain_figures
from build_scripts.compile.links.attachments import ship
from build_scripts.compile.links.finding import Address, Broken, Found, anchor_in, find
from build_scripts.compile.markdown.tree import Node
from build_scripts.compile.scope import Scope
from build_scripts.compile.tags import tag_page
from build_scripts.compile.text.document import Document, name_as_title
from build_scripts.model import AUDIO, PICTURES, VIDEO
from rules_py.views.markup import Html, escape, tag

_ELSEWHERE = re.compile(r"([a-z][a-z0-9+.-]*):(?! )|//", re.IGNORECASE)
_NEVER_LINKED = ("javascript", "vbscript", "data", "file", "blob")
_OWN_PICTURE = re.compile(r"data:image/(png|gif|jpeg|webp);base64,[\w+/=]+")
_SIZE = re.compile(r"\s*(\d{1,4})(?:x\d{1,4}|px)?\s*")


class References:
    def __init__(self, scope: Scope, document: Document) -> None:
        self.scope, self.document = scope, document

    def _warn(self, node: Node, cause: object) -> None:
        self.scope.warn(cause, self.document.place_of(node))

    def _found(self, node: Node, address: Address) -> Found:
        try:
            return find(self.scope, address)
        except Broken as error:
            self._warn(node, error)
        return Found()

    def link(self, node: Node, href: str, label: Html, *, wiki: bool = False) -> Html:
        if elsewhere := None if wiki else _ELSEWHERE.match(href):
            is_safe = (elsewhere[1] or "").lower() not in _NEVER_LINKED
            return tag("a", label or href, href=href) if is_safe else label
        if not wiki and href.lower().startswith("www."):
            return tag("a", label or href, href=f"https://{href}")
        address = Address.of(href, wiki=wiki)
        found = self._found(node, address)
        return self._anchor(node, address, found, label or self._words(address, found, True))

    def wikilink(self, node: Node, *, linked: bool) -> Html:
        address = Address.of(node.text, wiki=True)
        found = self._found(node, address)
        if node.kind == "embed" and found == Found():
            return Html()
        words = plain_figures(self.scope, node.info, self.document.place_of(node))
        self.scope.words.append(words)
        label = escape(words) or self._words(address, found, found.by_id)
        return self._anchor(node, address, found, label) if linked else label

    def table_code(self, node: Node, written: str, wiki: bool, alone: bool) -> Html:
        """`dice: [[Note#^table]]` leads to that table, unless it only stands over it."""
        address = Address.of(written, wiki=wiki)
        found = self._found(node, address)
        if alone and found.page == self.scope.origin:
            return Html()
        return self._anchor(node, address, found, self._words(address, found, True))

    def _words(self, address: Address, found: Found, by_title: bool) -> Html:
        """The words of a link that has none of its own."""
        words = address.words
        if by_title and found.page is not None:
            target = self.scope.target(found.page)
            words = target.title
            with suppress(Broken):
                words = target.anchors[anchor_in(target, address.part)] if address.part else words
        self.scope.words.append(words)
        return escape(words)

    def _anchor(self, node: Node, address: Address, found: Found, label: Html) -> Html:
        scope, page = self.scope, found.page
        try:
            if found.file:
                part = f"#{address.part}" if re.fullmatch(r"page=\d+", address.part) else ""
                return tag("a", label, href=ship(scope, found.file) + part)
            if page is not None and address.part:
                from_zero = scope.build.site.plain and not (address.wiki or scope.game)
                page += f"#{anchor_in(scope.target(page), address.part, from_zero=from_zero)}"
        except Broken as error:
            self._warn(node, error)
            page = None if page == scope.id else page  # the page is better than nothing
        if page is None:
            return label
        scope.links.append(page)
        return scope.link(page, label, query=address.query)

    def tag(self, name: str, *, linked: bool) -> Html:
        self.scope.words.append(f"#{name}")
        page = tag_page(self.scope.build, name)
        return (
            self.scope.link(page, f"#{name}", class_="dc-tag")
            if page and linked
            else escape(f"#{name}")
        )

    def player(self, node: Node) -> Html:
        """HTML's `<audio>`, `<video>` and `<iframe>`."""
        source = next((each.attrs["src"] for each in node.walk() if "src" in each.attrs), None)
        attrs = {"src": source or "", "alt": node.attrs.get("title", "")}
        shown = Node(node.kind, node.line, attrs=attrs)
        return self.media(shown, linked=True) if source else Html()

    def media(self, node: Node, *, linked: bool) -> Html:
        """A picture, a sound or a film. The last part of `words|120` is a width.

        What is already inside a link is not `linked`, and so gets no control of its own.
        """
        source, wiki = node.attrs.get("src", ""), "wiki" in node.attrs
        parts = (node.words or node.attrs.get("alt", "")).split("|")
        size = _SIZE.fullmatch(parts[-1]) if wiki or len(parts) > 1 else None
        caption = " ".join(parts[:-1] if size else parts).strip()
        size = size or _SIZE.fullmatch(node.attrs.get("width", ""))
        address, suffix = Address.of(source, wiki=wiki), ".png"
        if _OWN_PICTURE.fullmatch(source):
            name = "Picture"
        elif not wiki and _ELSEWHERE.match(source):  # to show it, the site would ask another host
            label = escape(caption or ("Picture" if node.kind == "img" else "Open"))
            return self.link(node, source, label) if linked else label
        else:
            name, suffix = splitext(basename(unquote(address.name)))
            source, suffix = self._shipped(node, address), suffix.lower()
        if not source:
            caption = caption or (name if wiki and not self._is_left_out(address) else "")
            self.scope.words.append(caption)
            return escape(caption)
        if suffix in AUDIO | VIDEO:
            kind = "audio" if suffix in AUDIO else "video"
            return tag(kind, src=source, controls=True, preload="none", aria_label=caption or name)
        if suffix not in PICTURES:
            return tag("a", caption or name, href=source)
        control = {"data_enlarge": True, "tabindex": 0, "role": "button"} if linked else {}
        words, width = caption or name_as_title(name), size and size[1]
        return tag("img", src=source, alt=words, width=width, loading="lazy", **control)

    def _is_left_out(self, address: Address) -> bool:
        with suppress(Broken):
            return find(self.scope, address) == Found()
        return False

    def _shipped(self, node: Node, address: Address) -> str:
        try:
            found = find(self.scope, address) if address.name else Found()
        except Broken:
            self._warn(node, f"Broken link: there is no picture “{unquote(address.name)}”.")
            return ""
        try:
            return ship(self.scope, found.file) if found.file else ""
        except Broken as error:
            self._warn(node, error)
        return ""
