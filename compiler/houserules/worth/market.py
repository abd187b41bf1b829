"""What each unit adds to one close battle, in IPCs of the usual mix."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from houserules.chance.effort import OutOfReach
from houserules.ir.expressions import Role
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.worth.arena import Arena, Force, Score, chance_at, counts_of, force_of
from houserules.worth.armoury import Ware
from houserules.worth.bearing import acts_by_presence
from houserules.worth.forces import STALEMATE, Levy, Match, close_match
from houserules.worth.reach import Reach
from houserules.worth.table import Table

# The share of a budget that goes to the unit in question.
STAKE = 1 / 4
# Without the stake a side has one chance in four, so that with it the chances are still open.
_EDGE_WITHOUT = -0.7


class Trial(NamedTuple):
    """Lots were added to the core, each of a unit with its `company`. The `gain` is one lot's."""

    company: dict[str, int]
    price: float
    gain: float
    error: float
    score: Score


class Market:
    """A core of the usual mix, an enemy, and a stake to spend. Units are tried in it one by one."""

    def __init__(self, arena: Arena, levies: tuple[Levy, Levy], budget: int) -> None:
        self.arena, self._levies, self.budget = arena, levies, budget
        self.theatre, self.role = levies[0].theatre, levies[0].role
        self._armoury, self._wares = levies[0].armoury, levies[0].armoury.wares
        self._trials: dict[str, Trial] = {}

    def admits(self, unit: str) -> bool:
        return self._armoury.can_field(self._wares[unit], self.theatre, self.role)

    @cached_property
    def bare(self) -> Match:
        return close_match(self.arena, self._levies, self.budget * (1 - STAKE), _EDGE_WITHOUT)

    @cached_property
    def rate(self) -> float:
        """The edge that one IPC buys, when it is spread over the usual mix."""
        return self._rate_of(self.bare.levy.mix)

    def _rate_of(self, mix: dict[str, float]) -> float:
        trials = ((self.trial(it), share) for it, share in mix.items())
        return sum(share * it.gain / it.price for it, share in trials) / sum(mix.values())

    @property
    def scores(self) -> list[Score]:
        return [self.bare.score, *(it.score for it in self._trials.values())]

    def tries(self, unit: str, light: bool = False) -> bool:
        """Whether its battle is within reach. That of an elusive unit is not worth fighting."""
        with suppress(OutOfReach):
            is_usual = unit in self.bare.levy.mix
            is_wanted = is_usual or unit not in self.arena.elusive[self.theatre, self.role]
            if is_wanted and unit not in self._trials:
                self._trials[unit] = self._try(unit, light, self.arena)
            return True
        return False

    def tells_of(self, unit: str) -> bool:
        """Not if it is untried, or the result is the same whatever is bought, or mostly a draw."""
        if unit not in self._trials or self.bare.score.is_foregone:
            return False
        is_decisive = self.trial(unit).score.draw <= max(self.bare.score.draw, STALEMATE)
        return is_decisive and self.rate > 0

    def is_swamped_by(self, unit: str) -> bool:
        """One piece of it decides the battle, so it is worth more than can be seen."""
        return self.trial(unit).score.is_foregone

    def trial(self, unit: str) -> Trial:
        return self._trials[unit]

    def break_even(self, unit: str) -> float:
        """Beside the rest of the mix. As a part of it, the unit's own price would move the rate."""
        rest = {name: it for name, it in self.bare.levy.mix.items() if name != unit}
        return self.worth(unit, max(self._rate_of(rest), 0) if rest else 0)

    def worth(self, unit: str, rate: float = 0) -> float:
        """Its company is taken to be worth its price."""
        trial = self.trial(unit)
        company = trial.price - self._count(unit) * self._wares[unit].outlay
        return max(trial.gain / (rate or self.rate) - company, 0) / self._count(unit)

    def error(self, unit: str) -> float:
        """That of its own battles, and that of the rate, which is found in as many."""
        trial = self.trial(unit)
        return math.sqrt(2) * trial.error / self.rate / self._count(unit)

    def chance(self, unit: str) -> float:
        """With the stake spent on it, where the usual mix is even. Part of a unit counts."""
        trial = self.trial(unit)
        return chance_at((trial.gain / trial.price - self.rate) * self.budget * STAKE)

    def companions(self, unit: str) -> list[Ware]:
        """The other units on its side."""
        names = counts_of(self.bare.force) | self.trial(unit).company
        return [self._wares[it] for it in names if it != unit]

    def as_if_at(self, unit: str, price: float) -> Market:
        """The same, but the unit is lost when one of that price would be."""

        def order(price: float) -> tuple[str, ...]:
            wares = [*self.companions(unit), self._wares[unit]._replace(price=price)]
            wares.sort(key=lambda it: (it.price, it.power[self.role], it.name))
            return tuple(it.name for it in wares)

        if order(price) == order(self._wares[unit].price):
            return self
        market = Market(self.arena, self._levies, self.budget)
        arena = self.arena.losing(self.role, order(price))
        trial = self._try(unit, self.trial(unit).score.is_sampled, arena)
        market.bare, market._trials = self.bare, self._trials | {unit: trial}
        return market

    def _try(self, unit: str, light: bool, arena: Arena) -> Trial:
        """The number of lots goes by their strength, so the result does not hang on the price."""
        bare, company = self.bare, self._company(unit)
        lot = Counter({unit: self._count(unit)} | company)

        def with_lots(lots: int) -> Force:
            added = Counter({it: n * lots for it, n in lot.items()})
            return force_of(Counter(counts_of(bare.force)) + added)

        # What a unit does besides fighting, a second one seldom does again.
        is_single = unit not in bare.levy.mix and acts_by_presence(self._armoury.book, unit)
        is_single |= not self._wares[unit].is_combatant
        most = 1 if is_single else sum(it.count for it in bare.force)
        strength = bare.levy.strength
        wanted = strength(bare.force) / (1 - STAKE)
        lots = min(range(1, most + 1), key=lambda it: abs(strength(with_lots(it)) - wanted))
        while True:
            score = arena.score(self.role, with_lots(lots), bare.enemy, light)
            if lots == 1 or not score.is_foregone:
                break
            lots //= 2
        price = sum(self._wares[it].outlay * n for it, n in lot.items())
        before = bare.score
        if unit in counts_of(bare.force):
            before = arena.score(self.role, bare.force, bare.enemy, light)
        error = math.hypot(score.edge_error, before.edge_error) / lots
        return Trial(company, price, (score.edge - before.edge) / lots, error, score)

    def _count(self, unit: str) -> int:
        """Aircraft that need a deck come as a deckful."""
        if self._wares[unit].kind == AIR and self._levies[0].needs_decks:
            return self._armoury.room(self._armoury.decks(unit)[0], unit)
        return 1

    def _company(self, unit: str) -> dict[str, int]:
        """What it is never bought without: a deck, aircraft for its deck, or a unit to support."""
        armoury, kind = self._armoury, self._wares[unit].kind
        if kind == AIR and self._levies[0].needs_decks:
            return {armoury.decks(unit)[0]: 1}
        fliers = (it for it, ware in self._wares.items() if ware.kind == AIR and self.admits(it))
        if kind == SEA and (cargo := armoury.by_use(it for it in fliers if armoury.room(unit, it))):
            return {cargo[0]: armoury.room(unit, cargo[0])}
        served = [it for it in armoury.supported_by(unit) if self.admits(it)]
        is_idle = served and counts_of(self.bare.force).keys().isdisjoint(served)
        return {served[0]: 1} if is_idle and unit not in self.bare.levy.mix else {}


def markets_of(table: Table, reach: Reach) -> Iterator[tuple[int, Market]]:
    """Each with the rank of its budget. No battle is fought until one is asked something."""
    for theatre in (LAND, SEA):
        sides = [
            (Levy(table.own, theatre, it), Levy(table.theirs, theatre, it.other)) for it in Role
        ]
        sides = [it for it in sides if all(levy.mix for levy in it)]
        for levies in sides:
            arena = Arena(table.book, table.battle(theatre, levies[0].role), reach)
            budgets = enumerate(reach.budgets_for(theatre, sides[0][0].mean_price))
            yield from ((rank, Market(arena, levies, it)) for rank, it in budgets)
