"""Forces as whole numbers, with a digit for each kind of piece.

Losing a piece is then an addition, and asking after some kinds is a mask.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import repeat
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from houserules.diagnostics import Code, fault
from houserules.referee.pieces import Group, Piece, Place, total

Force: TypeAlias = int
Numbers: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float64]

_UNKNOWN = -1
_BITS = 16
_DIGIT = (1 << _BITS) - 1


def size(force: Force) -> int:
    """The number of pieces: the sum of the digits, as in casting out nines."""
    return force % _DIGIT


def counter_of(mask: int) -> Callable[[Force], int]:
    return lambda force: (force & mask) % _DIGIT


@lru_cache(maxsize=4096)
def bare(piece: Piece) -> Piece:
    """The piece as rules see it: without its orders, or hits that have yet to take effect."""
    return piece._replace(step="", volleys=(), struck=0, wounds=0)


class Roster:
    """The kinds of piece and the forces that one side has been seen to have, each by number."""

    def __init__(self) -> None:
        self.kinds: dict[Piece, Force] = {}
        self.alive: list[Piece] = []
        self._alike: dict[Piece, int] = defaultdict(int)
        self.forces: list[Force] = []
        self._numbers: dict[Force, int] = {}
        self._counts: Chances = np.zeros((0, 0))
        self._passing: dict[Hashable, NDArray[np.bool_]] = {}
        self._strengths: Chances = np.zeros(0)

    def one(self, piece: Piece) -> Force:
        """The force that is just this piece."""
        if (one := self.kinds.get(kind := piece.at_ease)) is None:
            one = self.kinds[kind] = 1 << _BITS * len(self.kinds)
            self._alike[bare(kind)] += one * _DIGIT
            if kind.place is not Place.LOST:
                self.alive = [*self.alive, kind]
        return one

    def digit(self, piece: Piece) -> int:
        return self.one(piece) * _DIGIT

    def mask_of(self, kinds: Iterable[Piece]) -> int:
        """They are all different. Those of the other side are passed over."""
        return sum(map(self.kinds.get, kinds, repeat(0))) * _DIGIT

    def mask_like(self, pieces: Iterable[Piece]) -> int:
        return sum({self._alike[bare(it)] for it in pieces})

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
            self._passing.clear()
        return self._counts

    def having(self, tests: Iterable[tuple[int, int, Hashable]]) -> Numbers:
        """The forces in which, for each mask, a count that stops at some `most` is as found."""
        counts, is_fit = self.counts, None
        for test in tests:
            if test not in self._passing:
                mask, most, found = test
                sizes = counts.dot([1.0 if mask & it else 0.0 for it in self.kinds.values()])
                self._passing[test] = np.minimum(sizes, most) == found
            is_fit = self._passing[test] if is_fit is None else is_fit & self._passing[test]
        return np.arange(len(counts)) if is_fit is None else is_fit.nonzero()[0]

    @property
    def strengths(self) -> Chances:
        """For each force, a measure that falls with each hit."""
        if len(self._strengths) < len(self.forces):
            hurt = np.array([it.damage + it.wounds for it in self.kinds])
            self._strengths = self.counts @ (
                [it.place is not Place.LOST for it in self.kinds] / (1 + hurt)
            )
        return self._strengths

    def number(self, force: Force) -> int:
        if force not in self._numbers:
            self._numbers[force] = len(self.forces)
            self.forces.append(force)
        return self._numbers[force]


class Column:
    """A number for each of a side's forces, worked out when it is first looked up."""

    def __init__(self, roster: Roster, value: Callable[[Force], int]) -> None:
        self._roster, self._value = roster, value
        self._values = np.full(1, _UNKNOWN)

    def __getitem__(self, numbers: Numbers) -> Numbers:
        """The last place is always unknown, and stands for all beyond it."""
        values = self._values.take(numbers, mode="clip")
        if least(values) != _UNKNOWN:
            return values
        new, forces = distinct(numbers[values == _UNKNOWN]), self._roster.forces
        if len(self._values) <= len(forces):
            self._values = grown(self._values, 2 * len(forces), fill=_UNKNOWN)
        self._values[new] = [self._value(forces[it]) for it in new.tolist()]
        return self._values[numbers]


def grown(array: NDArray[Any], *shape: int, fill: int = 0) -> NDArray[Any]:
    larger = np.zeros(shape + array.shape[len(shape) :], array.dtype)
    if fill:
        larger.fill(fill)
    larger[tuple(map(slice, array.shape))] = array
    return larger


def least(numbers: Numbers) -> int:
    """Several times as fast as `min`, for the short arrays that most are."""
    return numbers.item(numbers.argmin())


def greatest(numbers: Numbers) -> int:
    return numbers.item(numbers.argmax())


def distinct(numbers: Numbers) -> Numbers:
    """As `np.unique`, and much faster, since the numbers are small."""
    return np.bincount(numbers.ravel()).nonzero()[0]


def renumbered(numbers: Numbers) -> tuple[Numbers, Numbers]:
    """The distinct numbers, and the place of each number among those."""
    places = np.bincount(numbers.ravel())
    values = places.nonzero()[0]
    places[values] = np.arange(len(values))
    return values, places[numbers]
