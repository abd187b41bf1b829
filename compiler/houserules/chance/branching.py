"""The move of pairs whose pieces the referee must see: it is taken down every branch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from houserules.chance import effort
from houserules.chance.endings import ending_of
from houserules.chance.faces import answers_to
from houserules.chance.firing import TASKS_OF_FIRE, is_about_to_fire, particular_exchange
from houserules.chance.flows import NEGLIGIBLE, Flow, joined
from houserules.chance.metered import Metered
from houserules.chance.moves import Move
from houserules.chance.orders import orders_of
from houserules.chance.stages import Stage
from houserules.chance.veil import Pair
from houserules.diagnostics import RulesError
from houserules.ir.expressions import ROLES
from houserules.referee.battle import BeginStep, Conclude, GiveOrders, NextRound, stood_down
from houserules.referee.machine import Allowance, NeedsChoice, NeedsRoll, State
from houserules.referee.scene import Scene

if TYPE_CHECKING:
    from houserules.chance.moves import Target

# At these tasks the forces may be veiled again, even in the middle of another.
_LANDMARKS = NextRound, GiveOrders, BeginStep, Conclude


def _is_over(state: State) -> bool:
    return not state.agenda or isinstance(state.agenda[0], Conclude)


class OneByOne(Move):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._chain = stage, stage.chain
        self._book, self._rosters = stage.chain.knowledge.book, stage.chain.knowledge.rosters
        state, self.steps_left = stage.state, stage.steps_left
        self._tasks_after = len(state.agenda) - (TASKS_OF_FIRE if is_about_to_fire(state) else 1)
        self._scene: Scene = Metered(self._book, state.position, stage.chain.effort)
        self._ways: dict[tuple[int, int], list[tuple[Target, Flow]]] = {}
        self._certain: dict[Pair, tuple[Target, Pair]] = {}

    def carry(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        flows: dict[Target, list[Flow]] = defaultdict(list)
        for ways, chance in zip(self._ways_of(flow), flow.chances.tolist(), strict=True):
            for target, onward in ways:
                flows[target].append(onward.times(chance))
        self._chain.effort.spend(effort.LOOKUP * len(flow.chances))
        return ((target, joined(some)) for target, some in flows.items())

    def idle(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        """Any way will do. The one to the strongest forces is the one that may lead back."""
        flows: dict[Target, Flow] = {}
        every_way = self._ways_of(flow)
        ours, theirs = (it.strengths for it in self._rosters)
        for at, ways in enumerate(every_way):
            for target, onward in ways:
                best = (ours[onward.attackers] + theirs[onward.defenders]).argmax()
                if target not in flows:
                    nothing = np.zeros_like(flow.chances)
                    flows[target] = Flow(flow.attackers.copy(), flow.defenders.copy(), nothing)
                idle = flows[target]
                idle.attackers[at], idle.defenders[at] = (
                    onward.attackers[best],
                    onward.defenders[best],
                )
                idle.chances[at] = flow.chances[at] * onward.chances[best]
        return iter(flows.items())

    def draw(self, pair: Pair, dice: Random) -> tuple[Target, Pair]:
        if pair in self._certain:
            return self._certain[pair]
        allowance = Allowance(self._book)
        state, need = self._advance(self._stage.unveiled(pair), allowance)
        if need is None:
            return self._certain.setdefault(pair, self._arrival(state))
        while need:
            faces = [1 + int(dice.random() * sides) for sides in need.sides]
            state, need = self._advance(need.given_faces(faces), allowance)
        return self._arrival(state)

    def _ways_of(self, flow: Flow) -> list[list[tuple[Target, Flow]]]:
        pairs = list(zip(flow.attackers.tolist(), flow.defenders.tolist(), strict=True))
        new = [it for it in pairs if it not in self._ways]
        self._chain.effort.foresee(effort.TASK * len(new))
        for attacker, defender in new:
            self._ways[attacker, defender] = self._follow(attacker, defender)
        return [self._ways[it] for it in pairs]

    def _follow(self, attacker: int, defender: int) -> list[tuple[Target, Flow]]:
        state = self._stage.unveiled(
            (self._rosters[0].forces[attacker], self._rosters[1].forces[defender])
        )
        if is_about_to_fire(state):
            # A fault may be with damage that these dice cannot do. If not, it will come again.
            with suppress(effort.Particular, RulesError):
                scene = self._scene_of(state)
                exchange = particular_exchange(self._chain, scene, state, self._stage.orders)
                onward = exchange.carry(Flow.certain(attacker, defender))
                return [(target, flow) for target, flow in onward if len(flow.chances)]
        ways: dict[Target, list[tuple[int, int, float]]] = defaultdict(list)
        for end, chance in self._branches(state).items():
            target, (ours, theirs) = self._arrival(end)
            ways[target].append(
                (self._rosters[0].number(ours), self._rosters[1].number(theirs), chance)
            )
        return [(it, Flow.of(way)) for it, way in ways.items()]

    def _branches(self, start: State) -> dict[State, float]:
        ends: dict[State, float] = defaultdict(float)
        live = {start: 1.0}
        while live:
            waiting: dict[State, float] = defaultdict(float)
            needs: dict[State, NeedsRoll] = {}
            for before, chance in live.items():
                state, need = self._advance(before, Allowance(self._book))
                (waiting if need else ends)[state] += chance
                needs |= {state: need} if need else {}
            live = defaultdict(float)
            for state, chance in waiting.items():
                for answer, likelihood in (
                    self._answers(needs[state]) if chance > NEGLIGIBLE else ()
                ):
                    live[answer] += chance * likelihood
        return ends

    def _answers(self, need: NeedsRoll) -> Iterable[tuple[State, float]]:
        scene = self._scene_of(need.state)
        used = [it for role in ROLES for it in self._chain.situation.party(role).uses]
        return answers_to(scene, need, used, self._chain.effort)

    def _advance(self, state: State, allowance: Allowance) -> tuple[State, NeedsRoll | None]:
        """On to the next dice, or to where the veil can be drawn again."""
        if _is_over(state):
            return state, None
        while True:
            _, state, need = allowance.advance(state, self._is_far_enough, self._scene_of(state))
            if not isinstance(need, NeedsChoice):
                return state, need
            state = self._chain.usual(need)

    def _scene_of(self, state: State) -> Scene:
        self._scene = self._scene.at(state.position)
        return self._scene

    def _is_far_enough(self, state: State) -> bool:
        self._chain.effort.spend(effort.BARE_STEP)
        if len(state.agenda) > self._tasks_after and not isinstance(state.agenda[0], _LANDMARKS):
            return False
        try:
            orders_of(piece for piece, _ in state.position.pieces)
        except effort.Particular:
            return False
        return not any(piece.struck for piece, _ in state.position.pieces)

    def _arrival(self, state: State) -> tuple[Target, Pair]:
        self._chain.effort.spend(effort.PAIR)
        stage, pair = self._chain.veiled(
            stood_down(state) if _is_over(state) else state, self._stage.orders
        )
        if not _is_over(self._stage.state):
            return stage, pair
        pieces = tuple(piece.at_ease for piece, _ in state.position.pieces)
        return ending_of(self._scene_of(state), pieces), pair
