"""How hits fall: for each aim, the force that any force becomes with one more hit."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple, TypeAlias

import numpy as np

from houserules.chance.effort import Particular
from houserules.chance.forces import Force, Numbers, Roster, bare, distinct, kind_of, size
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
        self._next: dict[int, int] = {}
        self._jumps: list[Numbers] = []

    def descents(self, numbers: Numbers, fewest: int, most: int) -> Numbers:
        """Where each force is after `fewest` to `most` hits, along a new last axis."""
        starts, places = distinct(numbers)
        self._walk(starts.tolist())
        reached = np.empty((len(starts), 1 << most.bit_length()), np.intp)
        reached[:, 0] = starts
        for power in range(most.bit_length()):
            reached[:, 1 << power : 2 << power] = self._jump(power)[reached[:, : 1 << power]]
        return reached[:, fewest : most + 1][places]

    def _walk(self, starts: list[int]) -> None:
        known, roster = self._next, self._roster
        for number in starts:
            while number not in known:
                known[number] = roster.number(self.order.after(roster.forces[number]))
                number, self._jumps = known[number], []

    def _jump(self, power: int) -> Numbers:
        """Where two to the `power` hits lead."""
        if not self._jumps:
            self._jumps = [np.arange(len(self._roster.forces))]
            self._jumps[0][list(self._next)] = list(self._next.values())
        while len(self._jumps) <= power:
            self._jumps.append(self._jumps[-1][self._jumps[-1]])
        return self._jumps[power]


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
