"""Forces as whole numbers, with a digit for each kind of piece.

Losing a piece is then an addition, and asking after some kinds is a mask.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from houserules.diagnostics import Code, fault
from houserules.referee.pieces import Group, Piece, Place, total

Force: TypeAlias = int
Numbers: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float64]

_BITS = 16
_DIGIT = (1 << _BITS) - 1


def size(force: Force) -> int:
    """The sum of the digits, by casting out nines."""
    return force % _DIGIT


@lru_cache(maxsize=4096)
def bare(piece: Piece) -> Piece:
    """The piece as rules see it: without its orders, or hits that have yet to take effect."""
    return piece._replace(step="", volleys=(), struck=0, wounds=0)


class Roster:
    """The kinds of piece and the forces that one side has been seen to have, each by number."""

    def __init__(self) -> None:
        self.kinds: dict[Piece, Force] = {}
        self.forces: list[Force] = []
        self._numbers: dict[Force, int] = {}
        self._counts: Chances = np.zeros((0, 0))
        self._sizes: dict[int, Chances] = {}

    def one(self, piece: Piece) -> Force:
        """The force that is just this piece."""
        return self.kinds.setdefault(piece.at_ease, 1 << _BITS * len(self.kinds))

    def digit(self, piece: Piece) -> int:
        return self.one(piece) * _DIGIT

    def mask(self, test: Callable[[Piece], object]) -> int:
        return sum([one for kind, one in self.kinds.items() if test(kind)]) * _DIGIT

    def packed(self, groups: Iterable[Group]) -> Force:
        if total(groups := list(groups)) >= _DIGIT:
            raise fault(
                Code.OUT_OF_RANGE, f"The rules bring over {_DIGIT:,} units into the battle."
            )
        return sum(self.one(piece) * count for piece, count in groups)

    def unpacked(self, force: Force) -> list[Group]:
        counts = ((kind, force // one & _DIGIT) for kind, one in self.kinds.items())
        return [it for it in counts if it[1]]

    @property
    def counts(self) -> Chances:
        """A row for each force, and a column for each kind."""
        known, kinds = self._counts.shape[0], len(self.kinds)
        if self._counts.shape != (len(self.forces), kinds):
            digits = b"".join(
                [it.to_bytes(kinds * _BITS // 8, "little") for it in self.forces[known:]]
            )
            self._counts = grown(self._counts, len(self.forces), kinds)
            self._counts[known:] = np.frombuffer(digits, "<u2").reshape(
                len(self.forces) - known, kinds
            )
            self._sizes.clear()
        return self._counts

    def sizes(self, mask: int) -> Chances:
        """For each force, its number of pieces of some kinds."""
        counts = self.counts
        if mask not in self._sizes:
            self._sizes[mask] = counts @ [float(bool(mask & it)) for it in self.kinds.values()]
        return self._sizes[mask]

    @property
    def strengths(self) -> Chances:
        """For each force, a measure that falls with each hit."""
        weights = [(it.place is not Place.LOST) / (1 + it.damage + it.wounds) for it in self.kinds]
        return self.counts @ weights

    def number(self, force: Force) -> int:
        if force not in self._numbers:
            self._numbers[force] = len(self.forces)
            self.forces.append(force)
        return self._numbers[force]


class Column:
    """Something about each of a side's forces, worked out when it is first looked up."""

    def __init__(self, roster: Roster, value: Callable[[Force], Any], kind: Any = np.intp) -> None:
        self._roster, self._value = roster, value
        self._values, self._is_known = np.zeros(0, kind), np.zeros(0, bool)

    def __getitem__(self, numbers: Numbers) -> NDArray[Any]:
        if len(self._values) < len(self._roster.forces):
            room = 2 * len(self._roster.forces)
            self._values, self._is_known = grown(self._values, room), grown(self._is_known, room)
        is_known = self._is_known[numbers]
        if np.count_nonzero(is_known) < is_known.size:
            new, forces = distinct(numbers[~is_known])[0], self._roster.forces
            self._values[new] = [self._value(forces[it]) for it in new.tolist()]
            self._is_known[new] = True
        return self._values[numbers]


def grown(array: NDArray[Any], *shape: int) -> NDArray[Any]:
    """A larger array, with zeros for the rest."""
    larger = np.zeros(shape + array.shape[len(shape) :], array.dtype)
    larger[tuple(map(slice, array.shape))] = array
    return larger


def distinct(numbers: Numbers) -> tuple[Numbers, Numbers]:
    """As `np.unique` with its inverse, and much faster, since the numbers are small."""
    places = np.bincount(numbers.ravel())
    values = places.nonzero()[0]
    places[values] = np.arange(len(values))
    return values, places[numbers]
