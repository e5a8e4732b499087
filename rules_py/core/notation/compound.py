"""Any dice expression as a calculator's `Dice`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import isinf
from typing import NoReturn

from rules_py.core.dice import Dice
from rules_py.core.errors import Unreadable
from rules_py.core.notation.odds import weights
from rules_py.core.notation.terms import Number, Operation, Pool, Term


class Compound(Dice):
    """Dice that one count, sides, multiplier and bonus cannot describe, such as `4d6kh3`."""

    term: Term
    is_plain = False

    def __init__(self, term: Term) -> None:
        vars(self)["term"] = term  # `Dice` is frozen

    def _lacking(self) -> NoReturn:
        raise Unreadable(f"This needs dice of one kind, such as 2D6 + 1, and not {self}.")

    count = sides = times = plus = property(_lacking)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Compound) and self.term == other.term

    def __hash__(self) -> int:
        return hash(self.term)

    def __repr__(self) -> str:
        return f"Dice.parse({str(self)!r})"

    def __str__(self) -> str:
        return str(self.term)

    def with_more(self, extra: int) -> Dice:
        return dice_of(_with_more(self.term, extra))

    def after(self, faces: Sequence[int]) -> Dice:
        """A face that may yet be dropped cannot be counted in, so none is until all are rolled."""
        return self

    def faces(self, face: Callable[[int], int]) -> list[int]:
        """A Fudge die is asked for as a d3."""
        faces = []

        def draw(die: range) -> int:
            faces.append(face(len(die)))
            return die[faces[-1] - 1]

        self.term.roll(draw)
        return faces

    def total(self, faces: list[int]) -> int:
        given = iter(faces)
        return self.term.roll(lambda die: die[next(given) - 1]).total

    def _end(self, bound: float) -> int:
        if isinf(bound):
            raise Unreadable(f"{self} has no last total.")
        return int(bound)

    @property
    def lowest(self) -> int:
        return self._end(self.term.bounds()[0])

    @property
    def highest(self) -> int:
        return self._end(self.term.bounds()[1])

    @property
    def mean(self) -> Fraction:
        return self.term.mean()

    def weights(self) -> dict[int, int]:
        return dict(weights(self.term))

    def weights_to(self, total: int) -> dict[int, int]:
        return dict(weights(self.term, total))


def dice_of(term: Term) -> Dice:
    """Plain `Dice` wherever they can say the same."""
    match term:
        case Pool(count, sides) if term == Pool(count, sides):
            return Dice(count, sides)
        case Operation(rest, sign, Number(value)) | Operation(
            Number(value), "+" | "×" as sign, rest
        ):
            if (dice := dice_of(rest)).is_plain and sign != "×":
                return replace(dice, plus=dice.plus + (value if sign == "+" else -value))
            if dice.is_plain and value > 0:
                return replace(dice, times=dice.times * value, plus=dice.plus * value)
    return Compound(term)


def term_of(dice: Dice) -> Term:
    if isinstance(dice, Compound):
        return dice.term
    term: Term = Pool(dice.count, dice.sides)
    if dice.times != 1:
        term = Operation(term, "×", Number(dice.times))
    if dice.plus:
        term = Operation(term, "+" if dice.plus > 0 else "−", Number(abs(dice.plus)))
    return term


def _with_more(term: Term, extra: int) -> Term:
    """The extra dice join the first pool. One that keeps some still keeps as many."""
    if isinstance(term, Pool):
        count = max(term.count + extra, 0)
        return replace(term, count=count, keep=term.keep if abs(term.keep) < count else 0)
    if isinstance(term, Number):
        return term
    if any(term.left.pools()):
        return replace(term, left=_with_more(term.left, extra))
    return replace(term, right=_with_more(term.right, extra))
