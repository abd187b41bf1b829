"""A step in which the sides fire: the arithmetic that the solver spends most of its time on.

Given a pair of forces, what each side loses is independent of what the other loses. So with a row
for each pair, A holding the chances of the attacker's next forces and D those of the defender's,
the chances of all next pairs are one matrix product: Aᵀ · diag(chances) · D.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from houserules.chance import effort
from houserules.chance.batteries import Factor
from houserules.chance.flows import NEGLIGIBLE, Flow, joined, summed
from houserules.chance.forces import (
    Chances,
    Force,
    Numbers,
    Roster,
    distinct,
    greatest,
    least,
    renumbered,
)
from houserules.chance.ladders import Ladder
from houserules.chance.moves import Move, Recasting
from houserules.chance.veil import Pair

if TYPE_CHECKING:
    from houserules.chance.moves import Target
    from houserules.chance.stages import Stage

# Pairs are taken so many at a time, so that the matrices stay in the processor's cache.
_PAIRS_AT_ONCE, _CELLS_AT_ONCE, _BLOCKS_AT_ONCE = 600, 300_000, 40
# No matrix is larger, for the sake of memory.
_MOST_CELLS = 10_000_000
# A matrix product does so many multiplications in the time that filling one cell takes.
_SUMS_TO_A_CELL = 50
_CRUMB = NEGLIGIBLE / 5
# Once it has freed so large a block, glibc stops handing each matrix back to the system.
np.empty(10 * _CELLS_AT_ONCE)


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
        self._rows = [it.rows(firers) for it in factors]

    def rows(self, firers: Numbers) -> list[Numbers]:
        """Each firer's in the table of each factor."""
        return [it[firers] for it in self._rows]

    @property
    def cells(self) -> int:
        return math.prod(it.table.size // len(it.table) for it in self.factors)

    def losses(
        self, rows: list[Numbers], victims: Numbers, weights: Chances, scale: Chances | None = None
    ) -> tuple[Numbers, Chances]:
        """The forces that the victims may become, and for each pair the chance of each.

        The `weights` of the pairs say which numbers of hits are worth following. Each pair's
        chances are multiplied by its `scale`.
        """
        pairs, spans = len(victims), [(0, 0)] * len(self.ladders)
        hits = None if scale is None else scale.reshape(pairs, *[1] * len(spans))
        for factor, row in zip(self.factors, rows, strict=True):
            shape, box = [pairs] + [1] * len(spans), _likely(factor.table, summed(row, weights))
            for aim, (fewest, most) in zip(factor.aims, box, strict=True):
                spans[aim], shape[aim + 1] = (fewest, most), most + 1 - fewest
            part = factor.table[:, *[slice(fewest, most + 1) for fewest, most in box]]
            part = (part.take(row, 0) if len(part) < pairs else part[row]).reshape(shape)
            hits = part if hits is None else hits * part
        reached, places = renumbered(self.settling.numbers[victims] if self.settling else victims)
        for ladder, (fewest, most) in zip(self.ladders, spans, strict=True):
            reached = ladder.descents(reached, fewest, most) if most else reached
        forces, columns = renumbered(reached.reshape(len(reached), -1))
        cells, size = columns.take(places, 0), pairs * len(forces)
        cells += np.arange(0, size, len(forces))[:, None]
        chances = np.ones(pairs) if hits is None else hits.ravel()
        return forces, summed(cells.ravel(), chances, size).reshape(pairs, -1)

    def harmless(self, firers: Numbers, victims: Numbers) -> tuple[Numbers, Chances | float]:
        """The victims if no hit lands, and the chance of that. A hit may have no target."""
        victims = self.settling.numbers[victims] if self.settling else victims
        chances: Chances | float = 1.0
        for factor, row in zip(self.factors, self.rows(firers), strict=True):
            are_lost = [
                self.ladders[it].descents(victims, 1, 1)[:, 0] == victims for it in factor.aims
            ]
            chances = chances * factor.corners[row, *[it.view(np.uint8) for it in are_lost]]
        return victims, chances

    def likelihood(self, firer: Force) -> float:
        return math.prod(float(it.of(firer).sum()) for it in self.factors)

    def draw(self, firer: Force, victim: Force, dice: Random) -> Force:
        hits: dict[int, int] = {}
        for factor in self.factors:
            sums = (chances := factor.of(firer)).cumsum()
            drawn = np.unravel_index(sums.searchsorted(dice.random() * sums[-1]), chances.shape)
            hits |= zip(factor.aims, map(int, drawn), strict=True)
        victim = self.settling.after(victim)
        for aim, count in sorted(hits.items()):
            for _ in range(count):
                victim = self.ladders[aim].order.after(victim)
        return victim


def _likely(table: Chances, weights: Chances) -> list[tuple[int, int]]:
    """On each axis, the fewest and the most hits that are worth following."""
    overall = weights @ table[: len(weights)].reshape(len(weights), -1)
    places = (overall > _CRUMB).reshape(table.shape[1:]).nonzero()
    return [(least(it), greatest(it)) if len(it) else (0, 0) for it in places]


class _Block(NamedTuple):
    """The chances of all pairs of some forces, with a row for each of the attacker's."""

    attackers: Numbers
    defenders: Numbers
    chances: Chances


def _as_flow(blocks: list[_Block], work: effort.Effort) -> Flow:
    attackers, defenders, chances = blocks[0]
    if blocks[1:]:
        attackers, defenders = (
            distinct(np.concatenate([it[side] for it in blocks])) for side in (0, 1)
        )
        if (cells := len(attackers) * len(defenders)) > _MOST_CELLS:
            half = len(blocks) // 2
            return joined([_as_flow(blocks[:half], work), _as_flow(blocks[half:], work)])
        work.spend(effort.CELL * cells)
        chances = np.zeros((len(attackers), len(defenders)))
        for block in blocks:
            rows = attackers.searchsorted(block.attackers)
            columns = defenders.searchsorted(block.defenders)
            if columns[-1] - columns[0] < len(columns):
                chances[rows, columns[0] : columns[-1] + 1] += block.chances
            else:
                chances[rows[:, None], columns] += block.chances
    places = np.flatnonzero(np.abs(chances) > _CRUMB)
    rows, columns = np.divmod(places, len(defenders))
    return Flow(attackers[rows], defenders[columns], chances.ravel()[places])


class Branch(NamedTuple):
    target: Stage
    attack: Barrage
    defense: Barrage


class Exchange(Move):
    """It has several branches only where a later step must know what was used up."""

    def __init__(self, branches: Sequence[Branch], work: effort.Effort) -> None:
        self._branches, self._effort = branches, work
        steps, tasks = branches[0].target.steps_left
        self.steps_left = steps, tasks + 1

    def carry(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        if len(flow.chances) > _PAIRS_AT_ONCE:
            # Pairs in a square tile have fewer next forces between them than those in a strip.
            strips = flow.attackers // math.isqrt(_PAIRS_AT_ONCE)
            flow = flow.only((strips << 32 | flow.defenders).argsort())
        for target, attack, defense in self._branches:
            blocks = self._blocks(attack, defense, flow)
            while some := list(islice(blocks, _BLOCKS_AT_ONCE)):
                yield target, _as_flow(some, self._effort)

    def _blocks(self, attack: Barrage, defense: Barrage, flow: Flow) -> Iterator[_Block]:
        attacks, defenses = attack.rows(flow.attackers), defense.rows(flow.defenders)
        cells = max(attack.cells, defense.cells)
        at_once = max(min(_PAIRS_AT_ONCE, _CELLS_AT_ONCE // cells), 1)
        for start in range(0, len(flow.chances), at_once):
            attackers, defenders, chances = flow.only(some := slice(start, start + at_once))
            weights = np.abs(chances)
            rows, ours = defense.losses([it[some] for it in defenses], attackers, weights, chances)
            columns, theirs = attack.losses([it[some] for it in attacks], defenders, weights)
            if (size := len(rows) * len(columns)) > _MOST_CELLS:
                raise effort.OutOfReach(effort.TOO_MANY_WAYS)
            self._effort.spend(
                effort.CELL * (len(ours) * (cells + size / _SUMS_TO_A_CELL) + 2 * size)
            )
            yield _Block(rows, columns, ours.T @ theirs)

    def idle(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        for target, attack, defense in self._branches:
            defenders, theirs = attack.harmless(flow.attackers, flow.defenders)
            attackers, ours = defense.harmless(flow.defenders, flow.attackers)
            yield target, Flow(attackers, defenders, flow.chances * ours * theirs)

    def draw(self, pair: Pair, dice: Random) -> tuple[Target, Pair]:
        self._effort.spend(effort.DRAW)
        (attacker, defender), branches = pair, self._branches
        if branches[1:]:
            odds = [
                it.attack.likelihood(attacker) * it.defense.likelihood(defender) for it in branches
            ]
            branches = dice.choices(branches, odds)
        target, attack, defense = branches[0]
        return target, (
            defense.draw(defender, attacker, dice),
            attack.draw(attacker, defender, dice),
        )
