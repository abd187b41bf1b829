"""Tables of the chances of hits, with a row for each force that fires."""

from collections.abc import Callable
from functools import cache
from operator import gt
from typing import NamedTuple

import numpy as np

from houserules.chance.dice import Axes
from houserules.chance.forces import Chances, Column, Force, Roster, grown


class Hits:
    """They depend only on the kinds under the mask. `table` has a row for each such part of a
    force, and then an axis for each of some aims.
    """

    def __init__(self, axes: int, mask: int, chances: Callable[[Force], Chances]) -> None:
        self.mask, self._chances = mask, cache(chances)
        self.table: Chances = np.zeros((16,) + (1,) * axes)
        self._rows: dict[Force, int] = {}
        self._column: Column | None = None
        self._corners = self.table[:0]

    def of(self, force: Force) -> Chances:
        return self._chances(force & self.mask)

    def rows(self, roster: Roster) -> Column:
        self._column = self._column or Column(roster, self._row)
        return self._column

    def _row(self, force: Force) -> int:
        if (part := force & self.mask) not in self._rows:
            chances, row = self._chances(part), self._rows.setdefault(part, len(self._rows))
            (rows, *lengths), shape = self.table.shape, chances.shape
            if row == rows or any(map(gt, shape, lengths)):
                self.table = grown(self.table, rows << (row == rows), *map(max, shape, lengths))
            self.table[row][tuple(map(slice, shape))] = chances
        return self._rows[part]

    @property
    def corners(self) -> Chances:
        """The table with two places on each axis: for no hits, and for any number."""
        if len(self._corners) < len(self._rows):
            self._corners = self.table[: len(self._rows)]
            for axis in range(1, self.table.ndim):
                ends = self._corners.take([0], axis), self._corners.sum(axis, keepdims=True)
                self._corners = np.concatenate(ends, axis)
        return self._corners


class Factor(NamedTuple):
    """The hits at some aims, which are independent of those at the others."""

    aims: Axes
    hits: Hits

    def among(self, aims: int, force: Force) -> Chances:
        """With an axis for each of so many aims."""
        lengths = dict(zip(self.aims, (chances := self.hits.of(force)).shape, strict=True))
        return chances.reshape([lengths.get(it, 1) for it in range(aims)])
