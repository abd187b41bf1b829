"""The pieces of a battle, with like ones grouped."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from houserules.ir.expressions import Role


class Place(StrEnum):
    FIELD = "field"
    OFFSHORE = "offshore"
    WAITING = "waiting"
    WITHDRAWN = "withdrawn"
    LOST = "lost"


class Piece(NamedTuple):
    role: Role
    unit: str
    nation: str
    place: Place = Place.FIELD
    landed: bool = False
    marks: tuple[str, ...] = ()
    # A hit is `struck` in its own step, then a wound until casualties are removed, then damage.
    struck: int = 0
    wounds: int = 0
    damage: int = 0
    # What the piece has yet to fire in this round: its ordinary dice, and volleys by number.
    step: str = ""
    volleys: tuple[int, ...] = ()
    # The support lines that serve it, by number and with their amounts, while dice are rolled.
    supports: tuple[tuple[int, Fraction], ...] = ()

    @property
    def at_ease(self) -> "Piece":
        """The piece without its orders for this round."""
        return self._replace(step="", volleys=(), supports=())

    @property
    def as_lost(self) -> "Piece":
        return Piece(self.role, self.unit, self.nation, Place.LOST)


Group: TypeAlias = tuple[Piece, int]
Pieces: TypeAlias = tuple[Group, ...]


def grouped(groups: Iterable[Group]) -> Pieces:
    """The one form of a collection of pieces, so that equal positions compare equal."""
    counts: Counter[Piece] = Counter()
    for piece, count in groups:
        counts[piece] += count
    return tuple(sorted(group for group in counts.items() if group[1] > 0))


def total(groups: Iterable[Group]) -> int:
    return sum(count for _, count in groups)


def altered(
    pieces: Pieces, some: Iterable[Group], change: Callable[[Piece], Piece | None]
) -> Pieces:
    """`pieces` with `change` applied to `some` of them. Those changed to None are gone."""
    moves = [(piece, change(piece), count) for piece, count in some]
    taken = ((old, -count) for old, _, count in moves)
    return grouped([*pieces, *taken, *((new, count) for _, new, count in moves if new)])


def first(groups: Iterable[Group], wanted: int) -> list[Group]:
    found = []
    for piece, count in groups:
        if wanted > 0:
            found.append((piece, min(count, wanted)))
        wanted -= count
    return found
