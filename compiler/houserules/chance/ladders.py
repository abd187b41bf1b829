"""How hits fall: for each aim, the force that any force becomes with one more hit."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple, TypeAlias

import numpy as np

from houserules.chance.effort import Particular
from houserules.chance.forces import Force, Numbers, Roster, bare, distinct, grown, kind_of, size
from houserules.ir.situation import Party
from houserules.ir.vocabulary.acts import CHOOSE_LOSSES
from houserules.referee.casualties import dearest_first, is_kept, reluctance, room
from houserules.referee.dice import Aim, Focus
from houserules.referee.firing import EndFire
from houserules.referee.permissions import may
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene

# The mask of a kind, and what is added to a force when one of that kind is hit.
_Rungs: TypeAlias = tuple[tuple[int, int], ...]
# A piece, and how many of this step's hits it has taken.
_Slot: TypeAlias = tuple[Piece, int]


class Order(NamedTuple):
    """The `sparing` order is for a force that has just one of the `kept` kinds left."""

    usual: _Rungs
    sparing: _Rungs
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


class Victims:
    """One side's pieces under fire, each as it will be once any number of hits has taken effect.

    The referee places all hits before any takes effect. Here each takes effect at once, which
    comes to the same as long as a piece that was just damaged is treated like one that came so.
    """

    def __init__(
        self,
        scene: Scene,
        roster: Roster,
        pieces: Iterable[Piece],
        end: EndFire,
        targets: set[Piece],
    ) -> None:
        self._scene, self._roster = scene, roster
        self.after: dict[_Slot, Piece] = {
            (piece, taken): end.settled(scene, piece._replace(struck=taken))
            for piece in pieces
            for taken in range(room(scene, piece) + 1 if bare(piece) in targets else 1)
        }
        self._open = [(it, taken) for it, taken in self.after if (it, taken + 1) in self.after]

    @property
    def unhit(self) -> dict[Piece, Piece | None]:
        """What becomes of kinds even without a hit, as wounds take effect."""
        kinds = ((kind_of(it), kind_of(self.after[it, 0])) for it, _ in self.after)
        return {old: new for old, new in kinds if old != new}

    def order(self, aim: Aim, focus: Focus, party: Party) -> Order:
        scene, levels = self._scene, [*focus.preferred, aim]
        level = {bare(it): at for at, some in reversed(list(enumerate(levels))) for it in some}
        slots = [it for it in self._open if bare(it[0]) in level]
        pieces = sorted({piece for piece, _ in slots})
        choosers = {not focus.picked and bool(may(scene, it, CHOOSE_LOSSES.name)) for it in pieces}
        if len(choosers) > 1:
            raise Particular
        is_own = True in choosers
        key = reluctance(scene, party.losses if is_own else dearest_first(scene, pieces))
        kept = {it for it in self._open if is_own and is_kept(scene, it[0], party.kept)}

        def rungs(spared: set[_Slot]) -> _Rungs:
            slots.sort(key=lambda it: (level[bare(it[0])], key(it[0], it[1], it in spared)))
            return self._rungs(slots)

        usual = rungs(set())
        mask = sum({self._roster.digit(self.after[it]) for it in kept})
        return Order(usual, rungs(kept) if kept else usual, mask)

    def _rungs(self, slots: list[_Slot]) -> _Rungs:
        one = self._roster.one
        steps = ((self.after[it, taken], self.after[it, taken + 1]) for it, taken in slots)
        changes = [it for it, _ in groupby((kind_of(old), kind_of(new)) for old, new in steps)]
        kinds = {old for old, _ in changes}
        others = {kind_of(self.after[it]) for it in self.after.keys() - set(slots)}
        if len(kinds) < len(changes) or kinds & others:
            raise Particular
        return tuple((self._roster.digit(old), one(new) - one(old)) for old, new in changes)
