"""Amounts with a unit, and purses of coins that convert into each other."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules_py.core.errors import Unreadable
from rules_py.core.scalars import DECIMAL_COMMA, DIGITS, read_decimal, read_whole
from rules_py.core.wording import listed, show

MOST_CHARACTERS = 80
_AMOUNT = re.compile(rf"({DIGITS})\s*([^\W\d_].*)")
_PART = re.compile(rf"\s*({DECIMAL_COMMA}|{DIGITS}(?:\.[0-9]+)?)\s*([^\W\d_]+)\s*(?:,|\+|and)?")


@dataclass(frozen=True)
class Amount:
    """A whole number of something, such as `300 Gold`."""

    count: int
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Amount":
        found = _AMOUNT.fullmatch(text.strip())
        if not found:
            raise Unreadable("Write a whole number and then its unit.")
        return cls(read_whole(found[1]), found[2])

    def __str__(self) -> str:
        return f"{show(self.count)} {self.unit}"


@dataclass(frozen=True)
class Coins:
    """A currency: what each coin is worth, counted in the smallest."""

    worth: dict[str, int]

    def parse(self, text: str) -> int:
        """`1 gp 5 sp`, counted in the smallest coin."""
        text = text.strip().lower()
        if text == "0":
            return 0
        parts = _PART.findall(text) if len(text) <= MOST_CHARACTERS else []
        parts = [(count, self._singular(coin)) for count, coin in parts]
        if not parts or _PART.sub("", text) or any(coin not in self.worth for _, coin in parts):
            raise Unreadable(f"Write a number and a coin: {listed(self.worth, 'or')}.")
        total = sum((read_decimal(count) * self.worth[coin] for count, coin in parts), Fraction(0))
        if total.denominator != 1:
            raise Unreadable("That splits the smallest coin.")
        return total.numerator

    def _singular(self, word: str) -> str:
        """The coin that `crowns` or `pennies` counts."""
        forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
        coins = {coin.lower(): coin for coin in sorted(self.worth)}
        return next((coins[form] for form in forms if form in coins), word)

    def show(self, total: int | Fraction, largest: str | None = None) -> str:
        """The fewest coins that make the total, using none worth more than `largest`."""
        ceiling = self.worth[largest] if largest else max(self.worth.values())
        *larger, smallest = sorted(
            (coin for coin, worth in self.worth.items() if worth <= ceiling),
            key=lambda coin: -self.worth[coin],
        )
        left = Fraction(round(Fraction(total) * 100), 100)
        about = "" if left == total else "≈ "
        parts = []
        for coin in larger:
            count, left = divmod(left, self.worth[coin])
            if count:
                parts.append(f"{show(count)} {coin}")
        if left or not parts:
            parts.append(f"{show(left / self.worth[smallest])} {smallest}")
        return about + " ".join(parts)
