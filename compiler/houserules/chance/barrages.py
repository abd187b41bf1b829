"""One side's fire: for many pairs at once, the chances of what the other side becomes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from houserules.chance.factors import Factor
from houserules.chance.flows import NEGLIGIBLE, summed
from houserules.chance.forces import Chances, Force, Numbers, Roster, greatest, least, renumbered
from houserules.chance.ladders import Ladder
from houserules.chance.moves import Recasting

# A number of hits is not followed if all the pairs together score it less often than this.
_TAIL = 5 * NEGLIGIBLE


class Barrage:
    """One side's fire, and how it falls on the other, whose wounds may be `settling` too."""

    def __init__(
        self,
        firers: Roster,
        factors: Sequence[Factor],
        ladders: Sequence[Ladder],
        settling: Recasting,
    ) -> None:
        self.factors, self.ladders, self.settling = factors, ladders, settling
        self._rows = [it.hits.rows(firers) for it in factors]

    def rows(self, firers: Numbers) -> list[Numbers]:
        """Each firer's in the table of each factor."""
        return [it[firers] for it in self._rows]

    @property
    def cells(self) -> int:
        return math.prod(it.hits.table[0].size for it in self.factors)

    def losses(
        self, rows: list[Numbers], victims: Numbers, weights: Chances, scale: Chances | None = None
    ) -> tuple[Numbers, Chances]:
        """The forces that the victims may become, and for each pair the chance of each.

        The `weights` of the pairs say which numbers of hits are worth following. Each pair's
        chances are multiplied by its `scale`.
        """
        victims = self.settling.numbers[victims] if self.settling else victims
        parts = [_Part.of(*it, weights) for it in zip(self.factors, rows, strict=True)]
        if len(parts) == 1 and len(aims := self.factors[0].aims) == 1:
            # Where the victims lie on one straight ladder, it is enough to shift each pair's row.
            first, last = least(victims), greatest(victims)
            if run := self.ladders[aims[0]].run(first, last, *parts[0].box[0]):
                chances = parts[0].shifted(last - victims, last - first, scale, len(run))
                return np.arange(run.start, run.stop), chances
        return self._scattered(parts, victims, scale)

    def _scattered(
        self, parts: list[_Part], victims: Numbers, scale: Chances | None
    ) -> tuple[Numbers, Chances]:
        """Each number of hits is followed down the ladders, wherever they lead.

        The pairs run along the last axis, since NumPy is slow if that is a short one.
        """
        pairs, spans, hits = len(victims), [(0, 0)] * len(self.ladders), scale
        for factor, (table, rows, box) in zip(self.factors, parts, strict=True):
            shape = [1] * len(spans) + [pairs]
            for aim, (fewest, most) in zip(factor.aims, box, strict=True):
                spans[aim], shape[aim] = (fewest, most), most + 1 - fewest
            part = table.reshape(len(table), -1).T.take(rows, 1).reshape(shape)
            hits = part if hits is None else hits * part
        reached, places = renumbered(victims)
        for ladder, (fewest, most) in zip(self.ladders, spans, strict=True):
            reached = ladder.descents(reached, fewest, most) if most else reached
        forces, columns = renumbered(reached.reshape(len(reached), -1).T)
        cells = (columns * pairs).take(places, 1)
        cells += np.arange(pairs)
        chances = np.zeros(len(forces) * pairs)
        np.add.at(chances, cells.ravel(), 1.0 if hits is None else hits.ravel())
        return forces, chances.reshape(-1, pairs).T

    def harmless(self, firers: Numbers, victims: Numbers) -> tuple[Numbers, Chances | float]:
        """The victims if no hit lands, and the chance of that. A hit may have no target."""
        victims = self.settling.numbers[victims] if self.settling else victims
        chances: Chances | float = 1.0
        for factor, row in zip(self.factors, self.rows(firers), strict=True):
            are_lost = [
                self.ladders[it].descents(victims, 1, 1)[:, 0] == victims for it in factor.aims
            ]
            chances = chances * factor.hits.corners[row, *[it.view(np.uint8) for it in are_lost]]
        return victims, chances

    def likelihood(self, firer: Force) -> float:
        return math.prod(float(it.hits.of(firer).sum()) for it in self.factors)

    def draw(self, firer: Force, victim: Force, dice: Random) -> Force:
        hits: dict[int, int] = {}
        for factor in self.factors:
            sums = (chances := factor.hits.of(firer)).cumsum()
            drawn = np.unravel_index(sums.searchsorted(dice.random() * sums[-1]), chances.shape)
            hits |= zip(factor.aims, map(int, drawn), strict=True)
        victim = self.settling.after(victim)
        for aim, count in sorted(hits.items()):
            for _ in range(count):
                victim = self.ladders[aim].order.after(victim)
        return victim


class _Part(NamedTuple):
    """What some pairs need of a factor's table, and the row of each in that.

    The `box` has, on each axis, the fewest and the most hits that are worth following.
    """

    table: Chances
    rows: Numbers
    box: list[tuple[int, int]]

    @staticmethod
    def of(factor: Factor, rows: Numbers, weights: Chances) -> _Part:
        used, rows = renumbered(rows)
        table = factor.hits.table.take(used, 0)
        overall = summed(rows, weights) @ table.reshape(len(used), -1)
        places = (overall > _TAIL).reshape(table.shape[1:]).nonzero()
        box = [(least(it), greatest(it)) if len(it) else (0, 0) for it in places]
        return _Part(table[:, *[slice(fewest, most + 1) for fewest, most in box]], rows, box)

    def shifted(self, slack: Numbers, room: int, scale: Chances | None, width: int) -> Chances:
        """Each pair's row, moved to the right by all the `room` but for its `slack`.

        The last column takes all that overflows.
        """
        rows, hits = self.table.shape
        padded = np.zeros((rows, room + hits + room))
        padded[:, room : room + hits] = self.table
        starts = self.rows * padded.shape[1] + slack
        # Every stretch of that width, with nothing copied. `sliding_window_view` is slow to call.
        shape, strides = (padded.size - hits - room + 1, hits + room), (padded.itemsize,) * 2
        moved: Chances = np.ndarray(shape, float, padded, strides=strides)[starts]
        if scale is not None:
            moved *= scale[:, None]
        if width < hits + room:
            moved[:, width - 1] = moved[:, width - 1 :] @ np.ones(hits + room - width + 1)
        return moved[:, :width]
