"""The exact chances: all chance is carried along the chain until it has come to an end."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from houserules.chance import effort
from houserules.chance.endings import Ending
from houserules.chance.flows import Flow, merged
from houserules.chance.forces import Chances, Numbers
from houserules.chance.stages import Stage
from houserules.chance.veil import Pair

# The strongest pairs go first, so that most are taken up only once, when all chance has reached
# them. Those within this share of the strongest go with them, since small batches are slow.
_WINDOW = 0.8
_LONGEST_ROUND = 60
_BATCH = 300


class Ends(NamedTuple):
    flows: dict[Ending, Flow]
    rounds: float


def sweep(start: Stage, pair: Pair) -> Ends:
    return _Sweep(start, pair).run()


class _Sweep:
    def __init__(self, start: Stage, pair: Pair) -> None:
        self._chain, rosters = start.chain, start.chain.knowledge.rosters
        self._pending: dict[Stage, list[Flow]] = defaultdict(list)
        self._ended: dict[Ending, list[Flow]] = defaultdict(list)
        self._pending[start].append(
            Flow.certain(rosters[0].number(pair[0]), rosters[1].number(pair[1]))
        )
        self._round_starts = 0.0

    def run(self) -> Ends:
        while self._pending:
            if within := [it for it in self._pending if not it.begins_round]:
                stage = max(within, key=lambda it: it.steps_left)
                self._carry(stage, merged(self._pending.pop(stage)))
            else:
                self._begin_a_round()
        flows = {ending: merged(some) for ending, some in self._ended.items()}
        # A battle comes to the start of a round once more than it fights one.
        return Ends(flows, max(self._round_starts - 1, 0))

    def _carry(self, stage: Stage, flow: Flow) -> None:
        for move, some in stage.split(flow) if len(flow.chances) else ():
            self._chain.effort.spend(_BATCH)
            for target, onward in move.carry(flow.only(some)):
                if isinstance(target, Stage):
                    self._pending[target].append(onward)
                else:
                    self._ended[target].append(onward)

    def _begin_a_round(self) -> None:
        chain = self._chain
        earliest = min(it.state.position.round for it in self._pending)
        stages = [it for it in self._pending if it.state.position.round == earliest]
        flows = {it: merged(self._pending.pop(it)) for it in stages}
        if earliest == chain.last_round:
            flows = {
                it: self._with_repeats(it, flow) for it, flow in self._strongest(flows).items()
            }
        for stage, flow in flows.items():
            self._round_starts += flow.chances.sum()
            self._carry(stage, flow)

    def _strongest(self, flows: dict[Stage, Flow]) -> dict[Stage, Flow]:
        """The others are left to wait."""
        attackers, defenders = self._chain.strengths
        strengths = {it: attackers[flow[0]] + defenders[flow[1]] for it, flow in flows.items()}
        floor = _WINDOW * max(it.max(initial=0) for it in strengths.values())
        for stage, flow in flows.items():
            if not (is_due := strengths[stage] >= floor).all():
                self._pending[stage].append(flow.only(~is_due))
                flows[stage] = flow.only(is_due)
        return flows

    def _with_repeats(self, stage: Stage, flow: Flow) -> Flow:
        """Rounds that change nothing are fought all at once, as a geometric series.

        The chance that will come back from them is taken off in advance.
        """
        if not len(flow.chances):
            return flow
        repeats = np.zeros(len(flow.chances))
        certain = Flow(flow.attackers, flow.defenders, np.ones(len(repeats)))
        self._add_repeats(
            repeats, stage, flow, stage, certain, np.arange(len(repeats)), _LONGEST_ROUND
        )
        if repeats.max() > 1 - 1e-9:
            raise effort.OutOfReach("it may never end")
        flow = flow.times(1 / (1 - repeats))
        self._pending[stage].append(flow.times(-repeats))
        return flow

    def _add_repeats(
        self,
        repeats: Chances,
        home: Stage,
        start: Flow,
        stage: Stage,
        flow: Flow,
        places: Numbers,
        depth: int,
    ) -> None:
        for move, some in stage.split(flow):
            for target, onward in move.idle(flow.only(some)):
                origins = places[some]
                if target is home:
                    is_same = (onward[0] == start[0][origins]) & (onward[1] == start[1][origins])
                    repeats[origins] += onward.chances * is_same
                elif isinstance(target, Stage) and not target.begins_round and depth:
                    is_likely = onward.chances > 1e-6
                    onward, origins = onward.only(is_likely), origins[is_likely]
                    if len(origins):
                        self._add_repeats(repeats, home, start, target, onward, origins, depth - 1)
