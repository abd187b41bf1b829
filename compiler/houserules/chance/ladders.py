"""An order of loss: the force that any force becomes with one more hit."""

from typing import NamedTuple, TypeAlias

import numpy as np

from houserules.chance.forces import (
    Force,
    Numbers,
    Roster,
    distinct,
    grown,
    size,
)

# The mask of a kind, and what is added to a force when one of that kind is hit.
Rungs: TypeAlias = tuple[tuple[int, int], ...]


class Order(NamedTuple):
    """The `sparing` order is for a force that has just one of the `kept` kinds left."""

    usual: Rungs
    sparing: Rungs
    kept: int

    def after(self, force: Force) -> Force:
        is_last = self.kept and size(force & self.kept) == 1
        for mask, change in self.sparing if is_last else self.usual:
            if force & mask:
                return force + change
        return force


class Ladder:
    """An order of loss, as a table over the numbers of a side's forces."""

    def __init__(self, roster: Roster, order: Order) -> None:
        self._roster, self.order = roster, order
        # For each force, where 0, 1, 2, ... hits lead.
        self._table = np.zeros((1, 2), np.intp)
        # The last place is never known, and stands for all beyond it.
        self._is_known = np.zeros(1, bool)
        self._next: dict[int, int] = {}
        # For each force, the last of the run in which each hit adds one to the number.
        self._ends: dict[int, int] = {}

    def descents(self, numbers: Numbers, fewest: int, most: int) -> Numbers:
        """Where each force is after `fewest` to `most` hits, along a new last axis."""
        if most >= (width := self._table.shape[1]):
            wider = (1 << most.bit_length()) + 1
            self._table = grown(self._table, len(self._table), wider)
            if self._next:
                self._fill(self._is_known.nonzero()[0], width - 1)
        if np.count_nonzero(self._is_known.take(numbers, mode="clip")) < numbers.size:
            self._fill(self._walk(distinct(numbers).tolist()), 1)
        return self._table[numbers, fewest : most + 1]

    def run(self, first: int, last: int, fewest: int, most: int) -> range:
        """All that the forces from `first` to `last` become with so many hits, if each hit only
        adds one to a force's number, up to the end. Otherwise nothing.
        """
        if first not in self._ends:
            self.descents(np.array([first]), 0, 0)
        end = self._ends[first]
        is_straight = last + most <= end or last <= end == self._next[end]
        return range(first + fewest, min(last + most, end) + 1 if is_straight else 0)

    def _walk(self, starts: list[int]) -> Numbers:
        """Notes where one hit leads, for the new forces from these on down."""
        roster, after, steps, ends = self._roster, self.order.after, self._next, self._ends
        new = []
        for number in starts:
            while number not in steps:
                new.append(number)
                number = steps[new[-1]] = roster.number(after(roster.forces[number]))
        for number in sorted(new, reverse=True):
            ends[number] = ends[number + 1] if steps[number] == number + 1 else number
        if len(self._table) <= len(roster.forces):
            room = 2 * len(roster.forces)
            self._table, self._is_known = grown(self._table, room), grown(self._is_known, room)
        numbers = np.array(new)
        self._table[numbers, 0], self._table[numbers, 1] = numbers, [steps[it] for it in new]
        self._is_known[numbers] = True
        return numbers

    def _fill(self, numbers: Numbers, hits: int) -> None:
        """Goes on from so many hits, by doubling."""
        table = self._table
        while hits + 1 < table.shape[1]:
            table[numbers, hits + 1 : 2 * hits + 1] = table[table[numbers, hits], 1 : hits + 1]
            hits *= 2
