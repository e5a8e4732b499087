"""Dice in running text and in inline code."""

import re
from collections.abc import Callable

from rules_py.core.dice import Dice
from rules_py.core.errors import Unreadable
from rules_py.views.markup import Html, escape, join, tag

_DICE = re.compile(
    r"(?<![\w.,/-])((?:\d+\+)?\d*[dD]\d+(?:\s?[x×*]\s?\d+)?(?:\s?[+−-]\s?\d+)?)(?!\w|[.,]\d)"
)


def with_dice(text: str, between: Callable[[str], Html] = escape) -> Html:
    """Text whose dice can be tapped. `between` renders the rest of it."""
    parts = _DICE.split(text)
    return join(_tappable(part) if i % 2 else between(part) for i, part in enumerate(parts))


def _tappable(text: str) -> Html:
    try:
        dice = Dice.parse(text)
    except Unreadable:
        return escape(text)
    return tag("span", text, data_roll=dice, tabindex=0, role="button", title=f"Roll {dice}")


def dice_code(code: str) -> Html | None:
    """Something to tap, if the code is wholly dice."""
    text = code.removeprefix("dice:").strip()
    return _tappable(text) if _DICE.fullmatch(text) else None
