"""An order of loss: the force that any force becomes with one more hit."""

from typing import NamedTuple, TypeAlias

import numpy as np

from houserules.chance.forces import Force, Numbers, Roster, distinct, grown, size

# The mask of a kind, and what is added to a force when one of that kind is hit.
Rungs: TypeAlias = tuple[tuple[int, int], ...]


class Order(NamedTuple):
    """The `sparing` order is for a force that has just one of the `kept` kinds left."""

    usual: Rungs
    sparing: Rungs
    kept: int

    def after(self, force: Force) -> Force:
        for mask, change in self.sparing if size(force & self.kept) == 1 else self.usual:
            if force & mask:
                return force + change
        return force


class Ladder:
    """An order of loss, as a table over the numbers of a side's forces."""

    def __init__(self, roster: Roster, order: Order) -> None:
        self._roster, self.order = roster, order
        # For each force, where 0, 1, 2, ... hits lead.
        self._table = np.zeros((0, 2), np.intp)
        self._is_known = np.zeros(0, bool)

    def descents(self, numbers: Numbers, fewest: int, most: int) -> Numbers:
        """Where each force is after `fewest` to `most` hits, along a new last axis."""
        self._make_room()
        is_known = self._is_known[numbers]
        if np.count_nonzero(is_known) < is_known.size:
            self._fill(self._walk(distinct(numbers[~is_known])[0].tolist()), 1)
        if most >= (width := self._table.shape[1]):
            self._table = grown(self._table, len(self._table), (1 << most.bit_length()) + 1)
            self._fill(self._is_known.nonzero()[0], width - 1)
        return self._table[:, fewest : most + 1][numbers]

    def _make_room(self) -> None:
        if len(self._table) < len(self._roster.forces):
            room = 2 * len(self._roster.forces)
            self._table, self._is_known = grown(self._table, room), grown(self._is_known, room)

    def _walk(self, starts: list[int]) -> Numbers:
        """Notes where one hit leads, for the new forces from these on down."""
        roster, steps, known = self._roster, dict[int, int](), self._is_known.tolist()
        for number in starts:
            while number not in steps and (number >= len(known) or not known[number]):
                steps[number] = roster.number(self.order.after(roster.forces[number]))
                number = steps[number]
        self._make_room()
        new = np.array(list(steps))
        self._table[new, 0], self._table[new, 1] = new, list(steps.values())
        self._is_known[new] = True
        return new

    def _fill(self, numbers: Numbers, hits: int) -> None:
        """Goes on from so many hits, by doubling."""
        table = self._table
        while hits + 1 < table.shape[1]:
            table[numbers, hits + 1 : 2 * hits + 1] = table[table[numbers, hits], 1 : hits + 1]
            hits *= 2
