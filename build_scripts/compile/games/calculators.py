"""A calculator on a page, with the answer to its defaults already in it."""

import json
from collections.abc import Iterator
from typing import Any

from build_scripts.compile.games.figures import RULINGS
from build_scripts.compile.own_code import time_limit
from build_scripts.compile.scope import Scope
from rules_py.core.errors import CalculatorFault
from rules_py.core.fields import Choice, Field, Flag, Number
from rules_py.core.links import from_pairs, new_request
from rules_py.core.registry import Calculator
from rules_py.views.calculator import View, render_view
from rules_py.views.markup import Html, tag

ANCHOR = "calculator"
# How many values of each main number are answered ahead of time.
MOST_AHEAD = 12


def render_calculator(scope: Scope, calc: Calculator, *, embedded: bool = False) -> Html:
    build = scope.build
    view = render_view(build.site.codex, new_request(calc), scope.addresses)
    assert scope.game
    featured = calc.id.partition("/")[2] in scope.game.featured and not embedded
    actions = (
        tag("button", label, type="button", data_action=action, hidden=action == "redo")
        for action, label in (
            ("copy-link", "Copy link"),
            ("copy-result", "Copy result"),
            *([] if embedded else [("share", "Share")]),
            ("reset", "Reset"),
            ("redo", "Redo"),
        )
    )
    return tag(
        "section",
        tag("div", Html(view["html"]), class_="dc-view"),
        _house_note(scope, calc),
        tag(
            "noscript", tag("p", "This is the answer for the inputs shown. Others need JavaScript.")
        ),
        tag("div", actions, class_="dc-buttons dc-actions"),
        tag("p", role="status", class_="dc-spoken"),
        class_="dc-calc",
        aria_label=f"{calc.title} calculator",
        data_calc=calc.id,
        data_state="static",
        data_title=f"{calc.game}: {calc.title}",
        data_page=scope.addresses.of(calc.id),
        data_embed=scope.addresses.of(f"embed/{calc.id}"),
        data_view=json.dumps({**view, "html": ""}, ensure_ascii=False),
        data_ahead=_answers_ahead(scope, calc) if featured else None,
    )


def _house_note(scope: Scope, calc: Calculator) -> Html | None:
    assert scope.game
    used = {(key,) for key in vars(calc.rules)} | {(RULINGS, name) for name in calc.rulings}
    if not any(used & {each.path[:1], each.path} for each in scope.game.changes):
        return None
    link = scope.link(f"house-rules#{scope.game.id}", "house rules", class_="dc-house")
    return tag("p", "This calculator follows your table’s ", link, ".", class_="dc-hint")


def _answers_ahead(scope: Scope, calc: Calculator) -> str:
    """A script with the view for each change of one main input, to show while Python starts."""
    codex = scope.build.site.codex
    views: list[View] = []
    for name, field in calc.fields.items():
        for text in () if field.placement.get("more") else _likely_values(field, calc.rules):
            request = from_pairs(calc, [(name, text)])
            try:
                with time_limit(scope.build.site, calc.id):
                    views.append(render_view(codex, request, scope.addresses))
            except CalculatorFault as fault:
                raise CalculatorFault(
                    fault.file, fault.line, f"{fault.cause} (with {name}={text})"
                ) from fault
    script = f"document.currentScript.payload={json.dumps(views)};"
    return scope.build.output.add_asset(f"ahead/{calc.id.replace('/', '-')}.js", script.encode())


def _likely_values(field: Field[Any], rules: object) -> Iterator[str]:
    if isinstance(field, Choice):
        yield from field.options(rules)
    elif isinstance(field, Flag):
        yield from ("true", "false")
    elif isinstance(field, Number):
        least, most = field.bounds(rules)
        first = max(least, min(field.start(rules) - MOST_AHEAD // 2, most - MOST_AHEAD + 1))
        yield from map(str, range(first, min(most, first + MOST_AHEAD - 1) + 1))
