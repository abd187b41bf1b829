"""The chance that a round ends just as it began."""

from collections import defaultdict

import numpy as np

from houserules.chance.effort import ENDLESS, OutOfReach
from houserules.chance.flows import Flow
from houserules.chance.forces import Chances, Numbers
from houserules.chance.stages import Stage

_LONGEST_ROUND = 60
_UNLIKELY = 1e-6


class Repeats:
    """A chance may come out too low. The sweep then takes longer, but is no less exact."""

    def __init__(self) -> None:
        self._known: dict[Stage, dict[tuple[int, int], float]] = defaultdict(dict)

    def of(self, home: Stage, flow: Flow) -> Chances:
        known = self._known[home]
        pairs = list(zip(flow.attackers.tolist(), flow.defenders.tolist(), strict=True))
        if new := [it for it in pairs if it not in known]:
            chances = _Circuit(home, Flow.of([(*it, 1.0) for it in new])).chances
            if chances.max() > 1 - 1e-9:
                raise OutOfReach(ENDLESS)
            known.update(zip(new, chances.tolist(), strict=True))
        return np.array([known[it] for it in pairs])


class _Circuit:
    """Follows some pairs through one round in which no die does anything."""

    def __init__(self, home: Stage, start: Flow) -> None:
        self._home, self._start = home, start
        self.chances = np.zeros(len(start.chances))
        self._follow(home, start, np.arange(len(start.chances)), _LONGEST_ROUND)

    def _follow(self, stage: Stage, flow: Flow, places: Numbers, depth: int) -> None:
        for move, some in stage.split(flow):
            if move.is_final:
                continue
            origins = places[some]
            for target, onward in move.idle(flow.only(some)):
                if target is self._home:
                    start = self._start.only(origins)
                    is_same = (onward.attackers == start.attackers) & (
                        onward.defenders == start.defenders
                    )
                    self.chances[origins] += onward.chances * is_same
                elif isinstance(target, Stage) and not target.begins_round and depth:
                    likely = (onward.chances > _UNLIKELY).nonzero()[0]
                    if len(likely):
                        self._follow(target, onward.only(likely), origins[likely], depth - 1)
