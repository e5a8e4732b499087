"""Everything that a page needs to show one state of a calculator."""

from typing import TypedDict

from rules_py.core.links import Request, new_request, spelled, to_query
from rules_py.core.lists import Rows
from rules_py.core.registry import Codex, blaming
from rules_py.core.resolve import resolve
from rules_py.views.addresses import Addresses
from rules_py.views.dice import render_tray
from rules_py.views.form import render_form
from rules_py.views.markup import join
from rules_py.views.result import render_details, render_headline
from rules_py.views.summary import announcement
from rules_py.views.text import as_markdown


class View(TypedDict):
    html: str
    query: str  # every input, ruling and face: the link
    remember: str  # the same without faces, or rulings that are as the site has them
    markdown: str
    announcement: str
    lit: list[tuple[str, str]]


def render_view(codex: Codex, request: Request, addresses: Addresses) -> View:
    """`request` is spelled out."""
    calc = codex.calculator(request["calc"])
    answer = resolve(codex, request)
    played = any(isinstance(each, Rows) and each.played_by for each in calc.fields.values())
    usual = spelled(calc, new_request(calc))["rulings"]
    own = {name: text for name, text in request["rulings"].items() if text != usual[name]}
    with blaming(calc.file):
        html = join(
            render_headline(calc, answer, addresses),
            render_form(calc, request, answer, addresses),
            render_tray(answer, has_faces=bool(request["dice"]), played=played),
            render_details(calc, answer, addresses),
        )
    return {
        "html": html,
        "query": to_query(request),
        "remember": to_query({**request, "rulings": own, "dice": []}),
        "markdown": as_markdown(calc, answer),
        "announcement": announcement(calc, answer),
        "lit": answer.lit,
    }
