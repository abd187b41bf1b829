"""A step in which the sides fire: the arithmetic that the solver spends most of its time on.

Given a pair of forces, what each side loses is independent of what the other loses. So with a row
for each pair, A holding the chances of the attacker's next forces and D those of the defender's,
the chances of all next pairs are one matrix product: Aᵀ · diag(chances) · D.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from houserules.chance import effort
from houserules.chance.batteries import Factor
from houserules.chance.flows import NEGLIGIBLE, Flow
from houserules.chance.forces import Chances, Force, Numbers, Roster, distinct
from houserules.chance.ladders import Ladder
from houserules.chance.moves import Move, Recasting
from houserules.chance.veil import Pair

if TYPE_CHECKING:
    from houserules.chance.moves import Target

# Pairs are taken so many at a time, so that the matrices stay in the processor's cache.
_PAIRS_AT_ONCE = 600
_CRUMB = NEGLIGIBLE / 20


class Barrage(NamedTuple):
    """One side's fire, and how it falls on the other, whose wounds may be `settling` too."""

    roster: Roster
    factors: Sequence[Factor]
    ladders: Sequence[Ladder]
    settling: Recasting

    def tables(self, firers: Numbers) -> tuple[list[Chances], Numbers]:
        """For each factor the chances of each distinct force, and each firer's row among them."""
        numbers, rows = distinct(firers)
        forces = [self.roster.forces[it] for it in numbers.tolist()]
        return [_stacked([it.of(force) for force in forces]) for it in self.factors], rows

    def losses(
        self, tables: list[Chances], rows: Numbers, victims: Numbers, weights: Chances
    ) -> tuple[Numbers, Chances]:
        """The forces that the victims may become, and for each pair the chance of each."""
        spans, hits = [(0, 0)] * len(self.ladders), None
        by_row = np.bincount(rows, weights, len(tables[0])) if tables else weights
        for factor, table in zip(self.factors, tables, strict=True):
            box = _likely(np.tensordot(by_row, table, 1) if table.ndim > 2 else by_row @ table)
            shape = [len(rows)] + [1] * len(spans)
            for aim, (fewest, most) in zip(factor.aims, box, strict=True):
                spans[aim], shape[aim + 1] = (fewest, most), most + 1 - fewest
            part = table[:, *(slice(fewest, most + 1) for fewest, most in box)][rows].reshape(shape)
            hits = part if hits is None else hits * part
        reached, places = distinct(self.settling.numbers[victims] if self.settling else victims)
        for ladder, (fewest, most) in zip(self.ladders, spans, strict=True):
            reached = ladder.descents(reached, fewest, most) if most else reached
        forces, columns = distinct(reached.reshape(len(reached), -1))
        cells = columns[places]
        cells += np.arange(0, len(rows) * len(forces), len(forces))[:, None]
        spread = np.bincount(
            cells.ravel(), None if hits is None else hits.ravel(), len(rows) * len(forces)
        )
        return forces, spread.reshape(len(rows), -1).astype(float, copy=False)

    def harmless(self, firers: Numbers, victims: Numbers) -> tuple[Numbers, Chances]:
        """The victims if no hit lands, and the chance of that. A hit may have no target."""
        victims = self.settling.numbers[victims] if self.settling else victims
        (tables, rows), chances = self.tables(firers), np.ones(len(firers))
        for factor, table in zip(self.factors, tables, strict=True):
            for axis in range(1, table.ndim):
                ends = table.take([0], axis), table.sum(axis, keepdims=True)
                table = np.concatenate(ends, axis)
            are_lost = (
                self.ladders[it].descents(victims, 1, 1)[:, 0] == victims for it in factor.aims
            )
            chances *= table[rows, *(it.view(np.uint8) for it in are_lost)]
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


def _stacked(arrays: list[Chances]) -> Chances:
    stack = np.zeros((len(arrays), *map(max, zip(*(it.shape for it in arrays), strict=True))))
    for row, array in zip(stack, arrays, strict=True):
        row[slice(len(array)) if array.ndim == 1 else tuple(map(slice, array.shape))] = array
    return stack


def _likely(chances: Chances) -> list[tuple[int, int]]:
    """On each axis, the fewest and the most hits that are worth following."""
    places = (chances > _CRUMB).nonzero()
    return [(min(it), max(it)) if it else (0, 0) for it in (axis.tolist() for axis in places)]


class Branch(NamedTuple):
    target: Target
    attack: Barrage
    defense: Barrage


class Exchange(Move):
    """It has several branches only where a later step must know how many rerolls were spent."""

    def __init__(self, branches: Sequence[Branch], work: effort.Effort) -> None:
        self._branches, self._effort = branches, work

    def carry(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        for target, attack, defense in self._branches:
            (attacks, by_attacker), (defenses, by_defender) = (
                attack.tables(flow.attackers),
                defense.tables(flow.defenders),
            )
            cells = max(math.prod(it[0].size for it in tables) for tables in (attacks, defenses))
            at_once = max(min(_PAIRS_AT_ONCE, 500 * _PAIRS_AT_ONCE // cells), 1)
            for start in range(0, len(flow.chances), at_once):
                part = flow.only(some := slice(start, start + at_once))
                weights = np.abs(part.chances)
                rows, ours = defense.losses(defenses, by_defender[some], part.attackers, weights)
                columns, theirs = attack.losses(attacks, by_attacker[some], part.defenders, weights)
                self._effort.spend(
                    effort.CELL * len(ours) * (cells + len(rows) * len(columns) / 50)
                )
                ours *= part.chances[:, None]
                chances = ours.T @ theirs
                row, column = (np.abs(chances) > _CRUMB).nonzero()
                yield target, Flow(rows[row], columns[column], chances[row, column])

    def idle(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        for target, attack, defense in self._branches:
            defenders, theirs = attack.harmless(flow.attackers, flow.defenders)
            attackers, ours = defense.harmless(flow.defenders, flow.attackers)
            yield target, Flow(attackers, defenders, flow.chances * ours * theirs)

    def draw(self, pair: Pair, dice: Random) -> tuple[Target, Pair]:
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
