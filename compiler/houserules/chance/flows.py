"""Chance, spread over pairs of forces."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from houserules.chance.forces import Chances, Numbers

# A pair that is less likely than this is dropped. All that is dropped is reported as the error.
NEGLIGIBLE = 1e-12


class Flow(NamedTuple):
    """The numbers of the attacker's and the defender's forces, and the chance of each pair."""

    attackers: Numbers
    defenders: Numbers
    chances: Chances

    @staticmethod
    def certain(attacker: int, defender: int) -> Flow:
        return Flow(np.array([attacker]), np.array([defender]), np.ones(1))

    @staticmethod
    def of(pairs: Sequence[tuple[int, int, float]]) -> Flow:
        return Flow(*map(np.array, zip(*pairs, strict=True)))

    def only(self, some: NDArray[Any] | slice) -> Flow:
        return Flow(self.attackers[some], self.defenders[some], self.chances[some])

    def times(self, factor: Chances | float) -> Flow:
        return Flow(self.attackers, self.defenders, self.chances * factor)


def joined(flows: Sequence[Flow]) -> Flow:
    return Flow(*map(np.concatenate, zip(*flows, strict=True))) if flows[1:] else flows[0]


def merged(flows: Sequence[Flow]) -> Flow:
    """Each pair once, in the order of the attacker's forces, and none that is negligible."""
    flow = joined(flows)
    if not len(flow.chances):
        return flow
    width = int(flow.defenders.max()) + 1
    pairs = flow.attackers * width + flow.defenders
    least = int(pairs.min())
    if pairs.max() - least < 10 * len(pairs) + 2000:
        sums = summed(pairs - least, flow.chances)
        pairs = np.arange(least, least + len(sums))
    else:
        pairs, places = np.unique(pairs, return_inverse=True)
        sums = summed(places, flow.chances)
    kept = (np.abs(sums) > NEGLIGIBLE).nonzero()[0]
    attackers, defenders = np.divmod(pairs[kept], width)
    return Flow(attackers, defenders, sums[kept])


def summed(places: Numbers, chances: Chances, length: int = 0) -> Chances:
    """For each place, the sum of the chances that are there."""
    return cast(Chances, np.bincount(places, chances, length))
