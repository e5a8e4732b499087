"""Dice expressions such as `3D6 × 5`, and their exact odds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import ClassVar

from rules_py.core.scalars import plain

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TOTAL = 10_000
TOO_MANY = (
    f"The limits are {MOST_DICE} dice, {MOST_SIDES:,} sides, "
    f"and {MOST_TOTAL:,} for the two multiplied."
)
# The commonest spellings, so that the browser starts without importing the whole grammar.
PLAIN_SPELLING = re.compile(
    r"(?:(?P<lead>-?[0-9]{1,6})\s*\+\s*)?(?P<count>[0-9]{0,9})d(?P<sides>[0-9]{1,9})"
    r"(?:\s*[x×*]\s*(?P<times>[0-9]{1,6}))?(?:\s*(?P<sign>[+-])\s*(?P<tail>[0-9]{1,6}))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Dice:
    """`count` dice of `sides` sides, their sum multiplied by `times`, then `plus` added."""

    count: int
    sides: int
    times: int = 1
    plus: int = 0
    is_plain: ClassVar[bool] = True  # whether those four describe it; see `notation.compound`

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Any dice expression. Here a lone `d66` is one die of 66 sides, as `Dice(1, 66)` is."""
        if found := PLAIN_SPELLING.fullmatch(plain(text)):
            plus = int(found["lead"] or 0) + int((found["sign"] or "") + (found["tail"] or "0"))
            count, sides = int(found["count"] or 1), int(found["sides"])
            times = int(found["times"] or 1)
            within = count <= MOST_DICE and sides <= MOST_SIDES and count * sides <= MOST_TOTAL
            if within and min(count, sides, times) >= 1:
                return cls(count, sides, times, plus)
        return read_dice(text)

    def __str__(self) -> str:
        times = f" × {self.times}" if self.times != 1 else ""
        plus = f" {'+' if self.plus > 0 else '−'} {abs(self.plus)}" if self.plus else ""
        return f"{self.count}D{self.sides}{times}{plus}"

    def with_more(self, extra: int) -> "Dice":
        """The same roll with extra dice, added before the multiplier."""
        return replace(self, count=self.count + extra)

    def after(self, faces: Sequence[int]) -> "Dice":
        """What is left to roll, with the first faces counted in."""
        return replace(self, count=self.count - len(faces), plus=self.total(list(faces)))

    def faces(self, face: Callable[[int], int]) -> list[int]:
        """Roll. `face` gives the face of a die with so many sides."""
        return [face(self.sides) for _ in range(self.count)]

    def total(self, faces: list[int]) -> int:
        return sum(faces) * self.times + self.plus

    @property
    def lowest(self) -> int:
        return self.total([self.count])

    @property
    def highest(self) -> int:
        return self.total([self.count * self.sides])

    @property
    def mean(self) -> Fraction:
        return Fraction(self.lowest + self.highest, 2)

    def weights(self) -> dict[int, int]:
        """For each total, in how many ways the dice can show it."""
        ways = [1]
        for _ in range(self.count):
            running = [0] * self.sides + list(accumulate(ways + [0] * (self.sides - 1)))
            ways = [high - low for low, high in zip(running, running[self.sides :], strict=False)]
        return {self.total([pips]): count for pips, count in enumerate(ways, self.count)}

    def weights_to(self, total: int) -> dict[int, int]:
        """The same, but dice that explode are followed only until they pass this total."""
        return self.weights()

    def chances(self) -> dict[int, Fraction]:
        weights = self.weights()
        every_way = sum(weights.values())
        return {total: Fraction(ways, every_way) for total, ways in weights.items()}


def read_dice(text: str) -> Dice:
    """Dice as a book means them, so that `d66` is a d6 for each digit."""
    from rules_py.core.notation.compound import dice_of
    from rules_py.core.notation.grammar import parse

    return dice_of(parse(text))
