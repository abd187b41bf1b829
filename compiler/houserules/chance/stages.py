"""Stages: the referee's states without their pieces. Each knows the move that a pair makes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, partial

import numpy as np

from houserules.chance import effort
from houserules.chance.flows import Flow
from houserules.chance.forces import Column, Force, Numbers, Roster, bare, distinct, grown, size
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
from houserules.referee.pieces import Piece, Place, grouped
from houserules.referee.threats import telling_rounds


class Stage:
    def __init__(self, chain: Chain, state: State, orders: Orders) -> None:
        self.chain, self.state, self.orders = chain, state, orders
        agenda = state.agenda
        self.begins_round = bool(agenda) and isinstance(agenda[0], NextRound)
        self.steps_left = sum(isinstance(it, BeginStep) for it in agenda), len(agenda)
        self._moves: dict[Move, int] = {}
        # For each pair of forces, the number of its move, or 0 until that is known.
        self._table = np.zeros((0, 0), np.intp)

    def unveiled(self, pair: Pair) -> State:
        rosters = self.chain.knowledge.rosters
        groups = (it for side in (0, 1) for it in rosters[side].unpacked(pair[side]))
        pieces = grouped((under_orders(kind, self.orders), count) for kind, count in groups)
        return self.state.at(replace(self.state.position, pieces=pieces))

    def move(self, pair: Pair) -> tuple[Move, list[tuple[Count, object]]]:
        """The pair's move, and the counts that another pair must share to make it too."""
        knowledge = self.chain.knowledge
        while True:
            kinds = knowledge.kinds
            scene = Veiled(knowledge, self.state.position, self.orders, pair)
            move = scene.recall(self, partial(self.chain.find_move, self, scene), moves_on=True)
            # A move that brings a new kind of piece was worked out without it.
            if knowledge.kinds == kinds:
                return move, [(it, n) for it, n in set(scene.readings) if isinstance(it, Count)]

    def split(self, flow: Flow) -> Iterator[tuple[Move, Numbers | slice]]:
        """The moves that the flow's pairs make, each with the places of those pairs."""
        rosters = self.chain.knowledge.rosters
        shape = len(rosters[0].forces), len(rosters[1].forces)
        if shape[0] > self._table.shape[0] or shape[1] > self._table.shape[1]:
            self.chain.effort.spend(effort.CELL * shape[0] * shape[1])
            self._table = grown(self._table, *shape)
        while not (numbers := self._table[flow.attackers, flow.defenders]).all():
            at = numbers.argmin()
            self._learn(int(flow.attackers[at]), int(flow.defenders[at]))
        moves, used = [None, *self._moves], distinct(numbers)[0].tolist()
        for number in used:
            yield moves[number], (numbers == number).nonzero()[0] if used[1:] else slice(None)

    def _learn(self, attacker: int, defender: int) -> None:
        rosters = self.chain.knowledge.rosters
        move, counts = self.move((rosters[0].forces[attacker], rosters[1].forces[defender]))
        alike = [np.arange(it) for it in self._table.shape]
        for probe, count in counts:
            numbers = alike[probe.side]
            alike[probe.side] = numbers[self.chain.counts(probe)[numbers] == count]
        number = self._moves.setdefault(move, len(self._moves) + 1)
        self._table[alike[0][:, None], alike[1]] = number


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
        self.counts: Callable[[Count], Column] = cache(self._counts)
        self.strengths = [Column(it, partial(_strength, it), float) for it in knowledge.rosters]
        self._moves: dict[Hashable, Move] = {}
        self._stages: dict[State, list[Stage]] = {}
        planned = [it.round for role in Role for it in situation.party(role).plans]
        by_rules = knowledge.ceilings.of_all("battle round")
        self.last_round = by_rules and max(
            by_rules, *planned, *telling_rounds(knowledge.book.every_clause), 2
        )

    def _counts(self, probe: Count) -> Column:
        roster = self.knowledge.rosters[probe.side]
        return Column(roster, lambda force: min(size(force & probe.mask), probe.most))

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


def _strength(roster: Roster, force: Force) -> float:
    """Any measure that falls with each hit."""
    groups = roster.unpacked(force)
    return sum(n / (1 + it.damage + it.wounds) for it, n in groups if it.place is not Place.LOST)
