"""The browser's way in: JSON messages from the page, JSON replies to it."""

import json
from typing import Any

from rules_py.core.editing import edited
from rules_py.core.errors import CalculatorFault
from rules_py.core.links import from_query
from rules_py.core.registry import Codex
from rules_py.core.resolve import resolve
from rules_py.views.addresses import Addresses
from rules_py.views.calculator import render_view

_codex = Codex({})


def start(site_json: str) -> None:
    global _codex
    _codex = Codex(json.loads(site_json))


def handle(message_json: str) -> str:
    message = json.loads(message_json)
    try:
        reply = _OPERATIONS[message["op"]](message)
    except CalculatorFault as fault:
        reply = {"fault": f"This calculator has a fault, at line {fault.line} of {fault.file}."}
    return json.dumps(reply)


def _resolve(message: dict[str, Any]) -> object:
    return resolve(_codex, message["request"]).as_json()


def _view(message: dict[str, Any]) -> object:
    request = from_query(_codex.calculator(message["calc"]), message["query"])
    request = edited(_codex, request, message["changes"])
    return render_view(_codex, request, Addresses(message["root"], message["portable"]))


_OPERATIONS = {"resolve": _resolve, "view": _view}
