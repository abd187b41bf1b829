"""Sorts many pairs of forces by the moves that they make from one stage."""

from collections.abc import Callable, Hashable, Iterator
from itertools import count
from typing import TypeAlias

import numpy as np

from houserules.chance import effort
from houserules.chance.flows import EVERY_PAIR, Flow
from houserules.chance.forces import Numbers, grown
from houserules.chance.memory import Count
from houserules.chance.moves import Move
from houserules.chance.veil import Knowledge, Pair

# A move, and the counts that a pair must have to make it.
Route: TypeAlias = tuple[Move, frozenset[tuple[Count, Hashable]]]

_ROUTES_TO_A_PAGE = 63


class Routes:
    def __init__(self, knowledge: Knowledge, route_of: Callable[[Pair], Route]) -> None:
        self._knowledge, self._route_of = knowledge, route_of
        self._pages: list[_Page] = []
        # By the number of kinds seen, the move for which the referee asked nothing.
        self._for_all: dict[int, Move] = {}

    def _route(self, pair: Pair) -> Route:
        move, counts = route = self._route_of(pair)
        if not counts:
            self._for_all[self._knowledge.kinds_seen] = move
        return route

    def split(self, flow: Flow) -> Iterator[tuple[Move, Numbers | slice]]:
        """The moves that the flow's pairs make, each with the places of those pairs."""
        if move := self._for_all.get(self._knowledge.kinds_seen):
            yield move, EVERY_PAIR
            return
        places: Numbers | None = None
        for number in count():
            if number == len(self._pages):
                self._pages.append(_Page(self._knowledge, self._route))
            page = self._pages[number]
            bits, is_complete = page.bits(flow if places is None else flow.only(places))
            used = int(np.bitwise_or.reduce(bits))
            for move, mask in [it for it in page.moves.items() if it[1] & used]:
                is_for_all = is_complete and not used & ~mask
                some = EVERY_PAIR if is_for_all else ((bits & mask) != 0).nonzero()[0]
                yield move, some if places is None else places[some]
            if is_complete:
                return
            places = (bits == 0).nonzero()[0] if places is None else places[bits == 0]


class _Page:
    """Some routes, each with a bit. `moves` has all the bits that lead to each move.

    A force has the bits of the routes that its counts allow. A pair takes the one that both have.
    """

    def __init__(self, knowledge: Knowledge, route_of: Callable[[Pair], Route]) -> None:
        self._rosters, self._effort, self._route_of = knowledge.rosters, knowledge.effort, route_of
        self.moves: dict[Move, int] = {}
        self._routes: dict[Route, int] = {}
        self._bits = [np.zeros(0, np.int64)] * 2

    def bits(self, flow: Flow) -> tuple[Numbers, bool]:
        """One for each pair, and whether the page had room for the routes of all."""
        self._effort.spend(effort.BATCH / 2 + effort.SORTED * len(flow.chances))
        while True:
            self._make_room()
            bits = self._bits[0][flow.attackers] & self._bits[1][flow.defenders]
            at = bits.argmin()
            if bits[at] or len(self._routes) == _ROUTES_TO_A_PAGE:
                return bits & -bits, bool(bits[at])
            attackers, defenders = self._rosters
            self._learn(
                (attackers.forces[flow.attackers[at]], defenders.forces[flow.defenders[at]])
            )

    def _make_room(self) -> None:
        for side, roster in enumerate(self._rosters):
            if len(self._bits[side]) < len(roster.forces):
                self._bits[side] = grown(self._bits[side], 2 * len(roster.forces))

    def _learn(self, pair: Pair) -> None:
        self._effort.spend(effort.ROUTE)
        move, counts = route = self._route_of(pair)
        bit = self._routes.setdefault(route, 1 << len(self._routes))
        self.moves[move] = self.moves.get(move, 0) | bit
        for side, roster in enumerate(self._rosters):
            tests = [(it.mask, it.most, found) for it, found in counts if it.side == side]
            self._bits[side][roster.having(tests)] |= bit
