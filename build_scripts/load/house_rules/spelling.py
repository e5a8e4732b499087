"""Holding a house rule's value to the kind of figure that it replaces, and spelling it alike.

A *column* is the figures that stand in the same place in each row of a table. A figure outside a
table is a column of one.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from build_scripts.load.names import folded, misspelt, quoted
from rules_py.core.dice import PLAIN_SPELLING, Dice
from rules_py.core.errors import Unreadable
from rules_py.core.money import Coins
from rules_py.core.scalars import DIGITS, plain, read_flag, read_number, read_share
from rules_py.core.wording import listed

_NUMBER = rf"[+-]?{DIGITS}(?:[./][0-9]+)?"
_AMOUNT = re.compile(rf"({_NUMBER})\s*((?![dD][0-9])[^\W\d_].*)")
_PLAIN_UNIT = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)?")
_DOTTED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9])")
_FLAG_WORDS = (("no", "yes"), ("false", "true"), ("off", "on"))
_NOTHING = ("", "none")


@dataclass(frozen=True)
class _Kind:
    name: str
    read: Callable[[str], object]  # raises Unreadable
    spell: Callable[[str, Sequence[str]], str]

    def meaning(self, text: str) -> object:
        try:
            return self.read(text)
        except Unreadable:
            return None


def _amount(text: str) -> tuple[str, str]:
    if not (found := _AMOUNT.fullmatch(plain(text))):
        raise Unreadable
    return found[1], " ".join(found[2].split())


def _read_amount(text: str) -> tuple[Fraction, str]:
    count, unit = _amount(text)
    return read_number(count), unit.lower()


def _spell_number(text: str, column: Sequence[str]) -> str:
    number = read_number(text)
    if number.denominator != 1:
        return text
    ungrouped = any(re.search("[0-9]{4}", each) for each in column)
    positive = [each for each in column if read_number(each) > 0]
    signed = all(each.startswith("+") for each in positive or [text])
    digits = format(number.numerator, ("+" if signed else "") + ("" if ungrouped else ","))
    return digits.replace("-", "−") if any("−" in each for each in column) else digits


def _spell_amount(text: str, column: Sequence[str]) -> str:
    count, unit = _amount(text)
    counts, units = zip(*map(_amount, column), strict=True)
    stems = {each.lower().removesuffix("s"): each for each in units}
    if known := stems.get(unit.lower().removesuffix("s")):
        unit = known[: len(unit)] + unit[len(known) :].lower()
    elif meant := misspelt(unit, units):
        raise Unreadable(f"Did you mean “{count} {meant}”?")
    elif all(each.istitle() for each in units):
        unit = unit.title()
    elif all(each.islower() for each in units):
        unit = unit.lower()
    return f"{_spell_number(count, counts)} {unit}"


def _spell_flag(text: str, column: Sequence[str]) -> str:
    model = column[0].strip()
    word = next(pair for pair in _FLAG_WORDS if model.lower() in pair)[read_flag(text)]
    return word.title() if model.istitle() else word


def _spell_dice(text: str, column: Sequence[str]) -> str:
    dice = Dice.parse(text)
    if "!" not in column[0]:
        dice.weights()  # a calculator may list their odds, so dice that have none are refused
    return str(dice).lower() if "d" in column[0] else str(dice)


def _spell_share(text: str, column: Sequence[str]) -> str:
    if all("%" in each for each in column) and text[-1].isdigit() and read_share(text) > 1:
        raise Unreadable(f"For a percentage, write “{text}%”.")
    return text.lower()


def _spell_coins(text: str, column: Sequence[str]) -> str:
    return re.sub(
        rf"({_NUMBER})\s*(?=[^\W\d_])", lambda found: f"{_spell_number(found[1], ['1'])} ", text
    ).lower()


_FLAG = _Kind("yes or no", read_flag, _spell_flag)
_PLAIN_NUMBER = _Kind("a number", read_number, _spell_number)
_DICE = _Kind("dice", Dice.parse, _spell_dice)
_SHARE = _Kind("a share (a number, a percentage, half or all)", read_share, _spell_share)
_WITH_UNIT = _Kind("a number and its unit", _read_amount, _spell_amount)


def _kind_of(text: str, kinds: Sequence[_Kind]) -> _Kind | None:
    kind = next((kind for kind in kinds if kind.meaning(text) is not None), None)
    is_sentence = kind is _WITH_UNIT and not _PLAIN_UNIT.fullmatch(_amount(text)[1])
    # Words may replace richer dice, such as `1d6 + 1d4`, unless a calculator reads them.
    is_rich = kind is _DICE and not PLAIN_SPELLING.fullmatch(plain(text))
    return None if is_sentence or is_rich else kind


def likeness(value: object) -> object:
    """Equal for two values that could stand in one column."""
    if not isinstance(value, str):
        return type(value)
    kind = _kind_of(value, (_FLAG, _PLAIN_NUMBER, _DICE, _SHARE, _WITH_UNIT))
    return _amount(value)[1].lower().removesuffix("s") if kind is _WITH_UNIT else kind


def conform(text: str, column: Sequence[str], coins: Coins | None, is_share: bool) -> str:
    """The text as its column would spell it. Raises `Unreadable` if it is of another kind.

    The figure that it replaces comes first in the column, and is returned if it means the same.
    """
    text = text.strip()
    for each in column:
        if each.lower() == text.lower():
            return each
    if not text:
        raise Unreadable("Write a value after the colon.")
    kinds = [_FLAG, _PLAIN_NUMBER, _DICE, _SHARE, _WITH_UNIT]
    if coins:
        name = f"a number and a coin ({listed(coins.worth, 'or')})"
        kinds.insert(-1, _Kind(name, coins.parse, _spell_coins))
    samples: dict[_Kind | None, list[str]] = {}
    for each in column:
        if each.lower() not in _NOTHING:
            samples.setdefault(_kind_of(each, kinds), []).append(each)
    if is_share:
        samples.setdefault(_SHARE, list(column))
    for kind, alike in samples.items():
        if kind and (meaning := kind.meaning(text)) is not None:
            if (dotted := _DOTTED.search(text)) and not any("." in each for each in alike):
                whole, decimal = dotted[0].replace(".", ""), dotted[0].rstrip("0").rstrip(".")
                other = f"“{decimal}”" if decimal != dotted[0] else f"“{decimal}0”"
                raise Unreadable(f"Its point has two readings. Write “{whole}” or {other}.")
            same = kind.meaning(column[0]) == meaning
            return column[0] if same else kind.spell(text, alike)
    if samples and None not in samples:
        wanted = [
            f"{kind.name}, such as {quoted(alike[0])}" for kind, alike in samples.items() if kind
        ]
        raise Unreadable(f"Write {', or '.join(wanted)}.")
    return _spell_words(text, column)


def _spell_words(text: str, column: Sequence[str]) -> str:
    """In a column of keys, such as `long_rest`, a word is a key too."""
    of_keys = column and all(re.fullmatch("[a-z_]+", each) for each in column)
    return folded(text) if of_keys and (text.isalpha() or folded(text) in column) else text
