"""Stages: the referee's states without their pieces. Each knows the move that a pair makes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import cache, partial
from typing import cast

from houserules.chance import effort
from houserules.chance.forces import bare
from houserules.chance.ladders import Ladder, Order
from houserules.chance.memory import Count
from houserules.chance.moves import Move
from houserules.chance.orders import orders_of, under_orders
from houserules.chance.routes import Route, Routes
from houserules.chance.veil import NO_ORDERS, VEIL, Knowledge, Orders, Pair, Veiled
from houserules.ir.expressions import ROLES, Role
from houserules.ir.situation import Situation
from houserules.record import replace
from houserules.referee.battle import BeginStep, Conclude, NextRound
from houserules.referee.frozen import Frozen
from houserules.referee.machine import NeedsChoice, State
from houserules.referee.pieces import Piece, grouped
from houserules.referee.threats import telling_rounds


class Stage:
    def __init__(self, chain: Chain, state: State, orders: Orders) -> None:
        self.chain, self.state, self.orders = chain, state, orders
        agenda = state.agenda
        self.begins_round = bool(agenda) and type(agenda[0]) is NextRound
        self.is_aftermath = bool(agenda) and type(agenda[-1]) is Conclude
        self.steps_left = sum(type(it) is BeginStep for it in agenda), len(agenda)
        self.split = Routes(chain.knowledge, self.route).split

    def unveiled(self, pair: Pair) -> State:
        rosters = self.chain.knowledge.rosters
        groups = (it for side in (0, 1) for it in rosters[side].unpacked(pair[side]))
        pieces = grouped((under_orders(kind, self.orders), count) for kind, count in groups)
        return self.state.at(replace(self.state.position, pieces=pieces))

    def route(self, pair: Pair) -> Route:
        knowledge = self.chain.knowledge
        self.chain.effort.spend(effort.LOOKUP)
        knowledge.catch_up()
        while True:
            scene = Veiled(knowledge, self.state.position, self.orders, pair)
            move = scene.recall(self, partial(self.chain.find_move, self, scene), moves_on=True)
            # A move that brings a new kind of piece was worked out without it.
            if not knowledge.catch_up():
                return move, frozenset(cast(list[tuple[Count, int]], scene.readings))


class Chain:
    """All the stages of some battles that differ only in their forces.

    From the `last_round` on, all rounds are alike to the rules and to the players' plans.
    """

    def __init__(
        self,
        knowledge: Knowledge,
        situation: Situation,
        find_move: Callable[[Stage, Veiled], Move],
    ) -> None:
        self.knowledge, self.situation, self.find_move = knowledge, situation, find_move
        self.effort = knowledge.effort
        self.declined: set[tuple[Role, str]] = set()
        self.ladder: Callable[[Role, Order], Ladder] = cache(
            lambda role, order: Ladder(knowledge.roster(role), order)
        )
        self._moves: dict[Hashable, Move] = {}
        self._stages: dict[Hashable, list[Stage]] = {}
        planned = [it.round for role in ROLES for it in situation.party(role).plans]
        by_rules = knowledge.ceilings.of_all("battle round")
        self.last_round = by_rules and max(
            by_rules, *planned, *telling_rounds(knowledge.book.every_clause), 2
        )

    def once(self, key: Hashable, make: Callable[[], Move]) -> Move:
        """Pairs that come to the same move by different ways then make it together."""
        return self._moves.get(key) or self._moves.setdefault(key, make())

    def usual(self, need: NeedsChoice) -> State:
        party = self.situation.party(need.role)
        if need.offer and need.offer not in party.uses:
            self.declined.add((need.role, need.offer))
        return need.usual(party)

    def in_its_round(self, state: State) -> State:
        if not self.last_round or state.position.round <= self.last_round:
            return state
        return state.at(replace(state.position, round=self.last_round))

    def stage(self, state: State, orders: Orders, earlier: Orders = NO_ORDERS) -> Stage:
        """One that has these orders for these kinds. A new one has the `earlier` for the others."""
        state = replace(self.in_its_round(state), binding=False)
        # A whole agenda is slow to hash.
        stages = self._stages.setdefault((state.position, len(state.agenda), state.agenda[:1]), [])
        for stage in (it for it in stages if it.state == state):
            if orders.items() <= stage.orders.items() and bool(orders) == bool(stage.orders):
                return stage
        self.effort.spend(effort.STAGE)
        stages.append(Stage(self, state, Frozen(earlier | orders) if orders else orders))
        return stages[-1]

    def veiled(self, state: State, earlier: Orders = NO_ORDERS) -> tuple[Stage, Pair]:
        pieces, rosters = state.position.pieces, self.knowledge.rosters
        attacker, defender = (
            roster.packed(it for it in pieces if it[0].role is role)
            for role, roster in zip(ROLES, rosters, strict=True)
        )
        state = state.at(replace(state.position, pieces=VEIL))
        return self.stage(state, orders_of(it for it, _ in pieces), earlier), (attacker, defender)

    def expect(self, kinds: Iterable[Piece]) -> None:
        for kind in kinds:
            self.knowledge.roster(kind.role).one(bare(kind))
