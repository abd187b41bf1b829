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
from houserules.chance.barrages import Barrage
from houserules.chance.flows import NEGLIGIBLE, Flow, joined
from houserules.chance.forces import (
    Chances,
    Numbers,
    distinct,
)
from houserules.chance.moves import Move
from houserules.chance.veil import Pair

if TYPE_CHECKING:
    from houserules.chance.moves import Target
    from houserules.chance.stages import Stage

# Pairs are taken so many at a time, so that the matrices stay in the processor's cache.
_PAIRS_AT_ONCE, _CELLS_AT_ONCE, _BLOCKS_AT_ONCE = 500, 300_000, 40
# No matrix is larger, for the sake of memory.
_MOST_CELLS = 10_000_000
# A matrix product does so many multiplications in the time that filling one cell takes.
_SUMS_TO_A_CELL = 50
# Once it has freed so large a block, glibc stops handing each matrix back to the system.
np.empty(10 * _CELLS_AT_ONCE)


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
        if (size := len(attackers) * len(defenders)) > _MOST_CELLS:
            half = len(blocks) // 2
            return joined([_as_flow(blocks[:half], work), _as_flow(blocks[half:], work)])
        work.spend(effort.CELL * size)
        chances = np.zeros((len(attackers), len(defenders)))
        for block in blocks:
            rows = attackers.searchsorted(block.attackers)
            columns = defenders.searchsorted(block.defenders)
            if columns[-1] - columns[0] < len(columns):
                chances[rows, columns[0] : columns[-1] + 1] += block.chances
            else:
                chances[rows[:, None], columns] += block.chances
    places = (np.abs(cells := chances.ravel()) > NEGLIGIBLE / 5).nonzero()[0]
    rows, columns, chances = Flow.in_grid(places, len(defenders), cells[places])
    return Flow(attackers[rows], defenders[columns], chances)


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
        if round(len(flow.chances) / _PAIRS_AT_ONCE) > 1:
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
        # Even tiles, since a few pairs left over would cost nearly as much as a tile.
        usual = max(min(_PAIRS_AT_ONCE, _CELLS_AT_ONCE // cells), 1)
        at_once = math.ceil(len(flow.chances) / max(round(len(flow.chances) / usual), 1))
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
