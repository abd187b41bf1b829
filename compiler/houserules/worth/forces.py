"""Forces of whole units in the usual mix, and enemies that are a match for them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import count
from typing import NamedTuple

from houserules.ir.expressions import Role
from houserules.ir.situation import Troop
from houserules.ir.vocabulary import AIR, SEA
from houserules.worth.arena import Arena, Force, Score, counts_of, force_of
from houserules.worth.armoury import Armoury

_MOST_TRIES = 5
# How far from the wanted edge a battle may be, and still count as a close one.
_NEAR = 0.7
# With more draws than this, the chance to win no longer tells how strong a force is.
STALEMATE = 0.3


class Levy:
    """The forces that one nation raises for one job. Each is the one before, and one unit more."""

    def __init__(
        self, armoury: Armoury, theatre: str, role: Role, barred: Collection[str] = ()
    ) -> None:
        self.armoury, self.theatre, self.role, self._barred = armoury, theatre, role, barred
        fliers = (it for it, ware in armoury.wares.items() if ware.kind == AIR and self.needs_decks)
        grounded = [it for it in fliers if {*armoury.decks(it)} <= {*barred}]
        self.mix = armoury.mix(theatre, role, {*barred, *grounded}) or armoury.mix(theatre, role)

    def without(self, units: Collection[str]) -> Levy:
        return Levy(self.armoury, self.theatre, self.role, {*self._barred, *units})

    @cached_property
    def mean_price(self) -> float:
        return 1 / sum(share / self.armoury.wares[it].outlay for it, share in self.mix.items())

    @property
    def needs_decks(self) -> bool:
        return (self.theatre, self.role) == (SEA, Role.DEFENDER)

    def growing(self, beside: Force = ()) -> Iterator[Force]:
        """Each unit goes to the type that is furthest behind its share (Sainte-Laguë's method)."""
        wares, counts = self.armoury.wares, Counter[str]()
        while True:
            queue = sorted(
                self.mix, key=lambda it: (counts[it] + 0.5) * wares[it].outlay / self.mix[it]
            )
            unit = queue[0]
            if self.needs_decks and wares[unit].kind == AIR and not self._has_room(counts, unit):
                unit = min(self.armoury.decks(unit), key=lambda it: it in self._barred)
            counts[unit] += 1
            yield (*beside, *force_of({it: counts[it] for it in wares}))

    def _has_room(self, counts: Counter[str], aircraft: str) -> bool:
        armoury = self.armoury
        room = sum(counts[it] * armoury.room(it, aircraft) for it in armoury.decks(aircraft))
        return room > sum(n for it, n in counts.items() if armoury.wares[it].kind == AIR)

    def costing(self, money: float, beside: Force = ()) -> Force:
        """The force that comes nearest to that price in all."""
        best: Force = beside
        for force in self.growing(beside):
            cost = self._outlay(force)
            if best and abs(cost - money) >= abs(self._outlay(best) - money):
                break
            best = force
        return best

    def _outlay(self, force: Force) -> float:
        wares = self.armoury.wares
        return sum(it.count * wares[it.unit].outlay for it in force if it.unit in wares)

    def strength(self, force: Force) -> float:
        """A first guess, by Lanchester's square law."""
        known = self.armoury.wares
        wares = [(known[it], n) for it, n in counts_of(force).items() if it in known]
        power = sum(it.power[self.role] * n for it, n in wares)
        return math.sqrt(power * sum(it.hits * n for it, n in wares))


class Match(NamedTuple):
    """A `force` from the `levy`, and its `enemy`."""

    levy: Levy
    force: Force
    enemy: Force
    score: Score


def close_match(
    arena: Arena,
    levies: tuple[Levy, Levy],
    money: float,
    edge: float = 0,
    featured: tuple[Force, Force] = ((), ()),
) -> Match:
    """A force of about that price, and an enemy against whom it has about that edge.

    Units that would bring it to a draw are kept out of both mixes.
    """
    own, foe = (it.without(arena.elusive[it.theatre, it.role]) for it in levies)
    force = own.costing(money, featured[0])
    # A battle's spread grows as the root of its size, so a given edge is less of a large force.
    strength = own.strength(force) * (1 - edge / 2 / math.sqrt(sum(counts_of(force).values())))
    enemies = _Ladder(foe, featured[1])
    first = enemies.nearest(strength)
    if arena.score(own.role, force, enemies[first]).draw > STALEMATE / 3:
        found = _elusive(arena, own.role, counts_of(force), counts_of(enemies[first]))
        known = [arena.elusive[it.theatre, it.role] for it in levies]
        if not all(map(set.issuperset, known, found)):
            for units, more in zip(known, found, strict=True):
                units.update(more)
            return close_match(arena, levies, money, edge, featured)
    enemy = enemies.search(first, lambda it: arena.score(own.role, force, it).edge - edge)
    return Match(own, force, enemy, arena.score(own.role, force, enemy))


def _elusive(
    arena: Arena, role: Role, own: Collection[str], enemy: Collection[str]
) -> tuple[list[str], list[str]]:
    """Each side's units that come to a draw with most of the other side's, one against one."""
    duels = ((a, b, arena.score(role, (Troop(a),), (Troop(b),))) for a in own for b in enemy)
    drawn = [(a, b) for a, b, score in duels if score.draw > 1 / 2]
    ours, theirs = (Counter(it[side] for it in drawn) for side in (0, 1))
    return (
        [it for it in own if 2 * ours[it] >= len(enemy)],
        [it for it in enemy if 2 * theirs[it] >= len(own)],
    )


class _Ladder:
    """Ever larger forces of one levy."""

    def __init__(self, levy: Levy, beside: Force) -> None:
        self._levy, self._growing = levy, levy.growing(beside)
        self._forces = [beside] if beside else []

    def __getitem__(self, rung: int) -> Force:
        while rung >= len(self._forces):
            self._forces.append(next(self._growing))
        return self._forces[rung]

    def nearest(self, strength: float) -> int:
        above = next(it for it in count() if self._levy.strength(self[it]) >= strength)
        return min(range(above + 1), key=lambda it: abs(self._levy.strength(self[it]) - strength))

    def search(self, at: int, surplus: Callable[[Force], float]) -> Force:
        """For the force against which there is no surplus of edge."""
        misses: dict[int, float] = {}
        while at not in misses and len(misses) < _MOST_TRIES:
            miss = misses[at] = surplus(self[at])
            if abs(miss) <= _NEAR:
                break
            step = max(round(abs(miss) * math.sqrt(at + 1) / 2), 1)
            weak = max((it for it, by in misses.items() if by > 0), default=-1)
            strong = min((it for it, by in misses.items() if by < 0), default=at + step + 1)
            at = max(min(max(at + step if miss > 0 else at - step, weak + 1), strong - 1), 0)
        return self[min(misses, key=lambda it: abs(misses[it]))]
