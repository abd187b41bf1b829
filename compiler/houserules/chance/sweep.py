"""The exact chances: all chance is carried along the chain until it has come to an end."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from houserules.chance import effort
from houserules.chance.endings import Ending
from houserules.chance.flows import NEGLIGIBLE, Flow, joined, merged
from houserules.chance.forces import Numbers
from houserules.chance.moves import Move, Shift
from houserules.chance.repeats import Repeats
from houserules.chance.stages import Stage
from houserules.chance.veil import Pair
from houserules.referee.battle import MOST_ROUNDS

# The strongest pairs go first, so that most are taken up only once, when all chance has reached
# them. Those within this share of the strongest go with them, since small batches are slow.
_WINDOW = 0.7
_SMALL_BATCH = 700
# Stronger pairs rarely fight a round to no effect, so it pays to look only if they linger.
_FRAIL, _PATIENCE = 5, 30
# No likelier pair is ever dropped, and one so likely only when about so many have been carried.
_MOST_DROPPED, _MIDDLING = 1e-10, 1000
# A batch of one pair costs as much as hundreds in a larger one. So whole batches are dropped too,
# up to this chance in all, once a battle is so many times the middling size.
_WRITTEN_OFF, _LARGE = 1e-8, 5


class Ends(NamedTuple):
    flows: dict[Ending, Flow]
    rounds: float


def sweep(start: Stage, pair: Pair) -> Ends:
    return _Sweep(start, pair).run()


class _Sweep:
    def __init__(self, start: Stage, pair: Pair) -> None:
        self._chain, rosters = start.chain, start.chain.knowledge.rosters
        self._waiting: dict[Stage, list[Flow]] = defaultdict(list)
        self._due: dict[Move, list[Flow]] = defaultdict(list)
        # These wait to the last, so that each is made once.
        self._final: dict[Move, list[Flow]] = defaultdict(list)
        self._ended: dict[Ending, list[Flow]] = defaultdict(list)
        self._repeats = Repeats()
        self._round_starts, self._passes, self._spare = 0.0, 0, _WRITTEN_OFF
        self._pairs, self._batches = 0, 0  # In all, and since a round last began.
        self._arrive(start, Flow.certain(rosters[0].number(pair[0]), rosters[1].number(pair[1])))

    def run(self) -> Ends:
        while self._due or self._waiting or self._final:
            self._chain.effort.spend(effort.BATCH)
            if self._due:
                self._fight_on()
            elif self._waiting:
                self._begin_a_round()
            else:
                move, some = self._final.popitem()
                self._carry(move, merged(some))
        flows = {ending: joined(some) for ending, some in self._ended.items()}
        # A battle comes to the start of a round once more than it fights one.
        return Ends(flows, max(float(self._round_starts) - 1, 0))

    def _fight_on(self) -> None:
        move = max(self._due, key=lambda it: it.steps_left)
        flow = self._worth_carrying(self._due.pop(move))
        if len(flow.chances):
            self._batches += 1
            self._pairs += len(flow.chances)
            self._carry(move, flow)

    def _carry(self, move: Move, flow: Flow) -> None:
        for target, onward in move.carry(flow) if len(flow.chances) else ():
            self._arrive(target, onward)

    def _worth_carrying(self, flows: list[Flow]) -> Flow:
        """A small battle gains little by dropping pairs, and a large one would lose too much."""
        flow = merged(flows) if flows[1:] else flows[0]
        size = (1 + self._pairs + len(flow.chances)) / _MIDDLING
        weights = np.abs(flow.chances)
        # A chance that was taken off in advance would hide the others from the error.
        is_trifle = size > _LARGE and (weight := weights.sum()) < self._spare / 2
        if is_trifle and (flow.chances >= 0).all():
            self._spare -= weight
            return flow.only(slice(0))
        return flow.where(weights > max(_MOST_DROPPED * min(size, 1 / size), NEGLIGIBLE))

    def _arrive(self, target: Stage | Ending, flow: Flow) -> None:
        if not isinstance(target, Stage):
            self._ended[target].append(flow)
        elif target.begins_round:
            self._waiting[target].append(flow)
        else:
            self._leave(target, flow)

    def _leave(self, stage: Stage, flow: Flow) -> None:
        for move, some in stage.split(flow) if len(flow.chances) else ():
            if move.is_final:
                self._final[move].append(flow.only(some))
            elif isinstance(move, Shift):
                self._carry(move, flow.only(some))
            else:
                self._due[move].append(flow.only(some))

    def _begin_a_round(self) -> None:
        earliest = min(it.state.position.round for it in self._waiting)
        stages = [it for it in self._waiting if it.state.position.round == earliest]
        flows = {it: merged(self._waiting.pop(it)) for it in stages}
        if earliest == self._chain.last_round:
            flows = self._strongest(flows)
        self._batches = 0
        for stage, flow in flows.items():
            self._round_starts += flow.chances.sum()
            self._leave(stage, flow)

    def _strongest(self, flows: dict[Stage, Flow]) -> dict[Stage, Flow]:
        """The others are left to wait."""
        attackers, defenders = (it.strengths for it in self._chain.knowledge.rosters)
        strengths = {
            it: attackers[flow.attackers] + defenders[flow.defenders] for it, flow in flows.items()
        }
        is_small = sum(map(len, strengths.values())) <= _SMALL_BATCH * max(self._batches, 2)
        floor = 0 if is_small else _WINDOW * max(it.max(initial=0) for it in strengths.values())
        self._passes += 1
        if self._passes > MOST_ROUNDS:
            raise effort.OutOfReach(effort.ENDLESS)
        for stage, flow in flows.items():
            if self._passes >= _PATIENCE:
                # What was taken off in advance for a dropped pair would come back for ever.
                flow.chances[np.abs(flow.chances) <= _MOST_DROPPED] = 0
            is_due = strengths[stage] >= floor
            is_frail = is_due & (strengths[stage] <= _FRAIL) if self._passes < _PATIENCE else is_due
            if len(frail := is_frail.nonzero()[0]):
                self._repeat(stage, flow, frail)
            if not is_small:
                self._waiting[stage].append(flow.where(~is_due))
                flows[stage] = flow.where(is_due)
        return flows

    def _repeat(self, stage: Stage, flow: Flow, some: Numbers) -> None:
        """Rounds that change nothing are fought all at once, as a geometric series.

        The chance that will come back from them is taken off in advance.
        """
        start = flow.only(some)
        repeats = self._repeats.of(stage, start)
        flow.chances[some] /= 1 - repeats
        self._waiting[stage].append(start.times(repeats / (repeats - 1)))
