"""Stages: the referee's states without their pieces. Each knows the move that a pair makes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, partial
from itertools import count
from typing import TypeAlias

import numpy as np

from houserules.chance import effort
from houserules.chance.flows import Flow
from houserules.chance.forces import Numbers, bare, grown
from houserules.chance.ladders import Ladder, Order
from houserules.chance.mapping import orders_of, under_orders
from houserules.chance.memory import Count
from houserules.chance.moves import Move
from houserules.chance.veil import NO_ORDERS, VEIL, Knowledge, Orders, Pair, Veiled
from houserules.ir.expressions import Role
from houserules.ir.situation import Situation
from houserules.record import replace
from houserules.referee.battle import BeginStep, NextRound
from houserules.referee.frozen import Frozen
from houserules.referee.machine import State
from houserules.referee.pieces import Piece, grouped
from houserules.referee.threats import telling_rounds

Counts: TypeAlias = frozenset[tuple[Count, Hashable]]

_ROUTES_TO_A_PAGE = 63


class Stage:
    def __init__(self, chain: Chain, state: State, orders: Orders) -> None:
        self.chain, self.state, self.orders = chain, state, orders
        agenda = state.agenda
        self.begins_round = bool(agenda) and type(agenda[0]) is NextRound
        self.steps_left = sum(type(it) is BeginStep for it in agenda), len(agenda)
        self._routes: list[_Routes] = []

    def unveiled(self, pair: Pair) -> State:
        rosters = self.chain.knowledge.rosters
        groups = (it for side in (0, 1) for it in rosters[side].unpacked(pair[side]))
        pieces = grouped((under_orders(kind, self.orders), count) for kind, count in groups)
        return self.state.at(replace(self.state.position, pieces=pieces))

    def move(self, pair: Pair) -> tuple[Move, Counts]:
        """The pair's move, and the counts that another pair must share to make it too."""
        knowledge = self.chain.knowledge
        self.chain.effort.spend(effort.DRAW)
        while True:
            kinds = knowledge.kinds
            scene = Veiled(knowledge, self.state.position, self.orders, pair)
            move = scene.recall(self, partial(self.chain.find_move, self, scene), moves_on=True)
            # A move that brings a new kind of piece was worked out without it.
            if knowledge.kinds == kinds:
                return move, frozenset((it, n) for it, n in scene.readings if type(it) is Count)

    def split(self, flow: Flow) -> Iterator[tuple[Move, Numbers | slice]]:
        """The moves that the flow's pairs make, each with the places of those pairs."""
        places: Numbers | None = None
        for page in count():
            if page == len(self._routes):
                self._routes.append(_Routes(self))
            routes, part = self._routes[page], flow if places is None else flow.only(places)
            bits = routes.bits(part)
            moves, is_complete = routes.taken(bits), np.count_nonzero(bits) == len(bits)
            for move, mask in moves.items():
                if is_complete and len(moves) == 1:
                    yield move, slice(None) if places is None else places
                else:
                    some = (bits & mask).nonzero()[0]
                    yield move, some if places is None else places[some]
            if is_complete:
                return
            places = (bits == 0).nonzero()[0] if places is None else places[bits == 0]


class _Routes:
    """Some of the branches of a stage's decision tree, each with a bit.

    A force has the bits of those that its counts allow. So a pair goes down the one that both have.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage, self._rosters = stage, stage.chain.knowledge.rosters
        self._numbers: dict[tuple[Move, Counts], int] = {}
        self._bits = [np.zeros(0, np.int64), np.zeros(0, np.int64)]

    def bits(self, flow: Flow) -> Numbers:
        """None for a pair whose branch there is no room for."""
        if any(len(self._bits[side]) < len(self._rosters[side].forces) for side in (0, 1)):
            self._bits = [
                grown(self._bits[it], 2 * len(self._rosters[it].forces))
                if len(self._bits[it]) < len(self._rosters[it].forces)
                else self._bits[it]
                for it in (0, 1)
            ]
        while True:
            bits = self._bits[0][flow.attackers] & self._bits[1][flow.defenders]
            bits &= -bits
            if bits[at := bits.argmin()] or not self._learn(flow.attackers[at], flow.defenders[at]):
                return bits

    def taken(self, bits: Numbers) -> dict[Move, int]:
        """Each move that is made, with all the bits that lead to it."""
        used, moves = int(np.bitwise_or.reduce(bits)), defaultdict[Move, int](int)
        for (move, _), number in self._numbers.items():
            if used >> number & 1:
                moves[move] |= 1 << number
        return moves

    def _learn(self, attacker: int, defender: int) -> bool:
        if len(self._numbers) == _ROUTES_TO_A_PAGE:
            return False
        route = self._stage.move(
            (self._rosters[0].forces[attacker], self._rosters[1].forces[defender])
        )
        bit = 1 << self._numbers.setdefault(route, len(self._numbers))
        for side in (0, 1):
            alike = self._stage.chain.alike(
                side, frozenset(it for it in route[1] if it[0].side == side)
            )
            self._bits[side][alike] |= bit
        return True


class Chain:
    """All the stages of some battles that differ only in their forces.

    From the `last_round` on, all rounds are alike to the rules and to the players' plans.
    """

    def __init__(
        self,
        knowledge: Knowledge,
        situation: Situation,
        find_move: Callable[[Stage, Veiled], Move],
        work: effort.Effort,
    ) -> None:
        self.knowledge, self.situation, self.find_move = knowledge, situation, find_move
        self.effort = work
        self.declined: set[tuple[Role, str]] = set()
        self.ladder: Callable[[Role, Order], Ladder] = cache(
            lambda role, order: Ladder(knowledge.roster(role), order)
        )
        self._moves: dict[Hashable, Move] = {}
        self._stages: dict[State, list[Stage]] = {}
        planned = [it.round for role in Role for it in situation.party(role).plans]
        by_rules = knowledge.ceilings.of_all("battle round")
        self.last_round = by_rules and max(
            by_rules, *planned, *telling_rounds(knowledge.book.every_clause), 2
        )

    def alike(self, side: int, counts: Counts) -> Numbers:
        """The numbers of all a side's forces that have these counts."""
        roster = self.knowledge.rosters[side]
        is_alike = np.ones(len(roster.forces), bool)
        for probe, found in counts:
            is_alike &= np.minimum(roster.sizes(probe.mask), probe.most) == found
        return is_alike.nonzero()[0]

    def once(self, key: Hashable, make: Callable[[], Move]) -> Move:
        """Pairs that come to the same move by different ways then make it together."""
        return self._moves.get(key) or self._moves.setdefault(key, make())

    def in_its_round(self, state: State) -> State:
        if not self.last_round or state.position.round <= self.last_round:
            return state
        return state.at(replace(state.position, round=self.last_round))

    def stage(self, state: State, orders: Orders, earlier: Orders = NO_ORDERS) -> Stage:
        """One that has these orders for these kinds. A new one has the `earlier` for the others."""
        state = replace(self.in_its_round(state), binding=False)
        stages = self._stages.setdefault(state, [])
        for stage in stages:
            if orders.items() <= stage.orders.items() and bool(orders) == bool(stage.orders):
                return stage
        self.effort.spend(effort.STAGE)
        stages.append(Stage(self, state, Frozen(earlier | orders) if orders else orders))
        return stages[-1]

    def veiled(self, state: State, earlier: Orders = NO_ORDERS) -> tuple[Stage, Pair]:
        pieces, rosters = state.position.pieces, self.knowledge.rosters
        attacker, defender = (
            roster.packed(it for it in pieces if it[0].role is role)
            for role, roster in zip(Role, rosters, strict=True)
        )
        state = state.at(replace(state.position, pieces=VEIL))
        return self.stage(state, orders_of(it for it, _ in pieces), earlier), (attacker, defender)

    def expect(self, kinds: Iterable[Piece]) -> None:
        for kind in kinds:
            self.knowledge.roster(kind.role).one(bare(kind))
