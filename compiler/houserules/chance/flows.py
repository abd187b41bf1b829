"""Chance, spread over pairs of forces."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from houserules.chance.forces import Chances, Numbers, greatest, least

# A pair that is less likely than this is always dropped. All that is dropped counts as error.
NEGLIGIBLE = 1e-12
EVERY_PAIR = slice(None)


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

    @staticmethod
    def in_grid(places: Numbers, width: int, chances: Chances) -> Flow:
        """With a row for each of the attacker's forces. `np.divmod` takes twice as long."""
        attackers = places // width
        return Flow(attackers, places - attackers * width, chances)

    def only(self, some: Numbers | slice) -> Flow:
        if some is EVERY_PAIR:
            return self
        return Flow(self.attackers[some], self.defenders[some], self.chances[some])

    def where(self, are_kept: NDArray[np.bool_]) -> Flow:
        some = are_kept.nonzero()[0]
        return self if len(some) == len(are_kept) else self.only(some)

    def times(self, factor: Chances | float) -> Flow:
        return Flow(self.attackers, self.defenders, self.chances * factor)


def joined(flows: Sequence[Flow]) -> Flow:
    return Flow(*map(np.concatenate, zip(*flows, strict=True))) if flows[1:] else flows[0]


def merged(flows: Sequence[Flow]) -> Flow:
    """Each pair once, in the order of the attacker's forces, and none that is negligible."""
    flow = joined(flows)
    if not len(flow.chances):
        return flow
    width = greatest(flow.defenders) + 1
    pairs = flow.attackers * width + flow.defenders
    first = least(pairs)
    if greatest(pairs) - first < 6 * len(pairs) + 1000:
        sums = summed(pairs - first, flow.chances)
        kept = (np.abs(sums) > NEGLIGIBLE).nonzero()[0]
        return Flow.in_grid(kept + first, width, sums[kept])
    order = pairs.argsort()
    pairs, is_first = pairs[order], np.ones(len(pairs), bool)
    np.not_equal(pairs[1:], pairs[:-1], out=is_first[1:])
    starts = is_first.nonzero()[0]
    sums = np.add.reduceat(flow.chances[order], starts)
    kept = (np.abs(sums) > NEGLIGIBLE).nonzero()[0]
    return Flow.in_grid(pairs[starts[kept]], width, sums[kept])


def summed(places: Numbers, chances: Chances, length: int = 0) -> Chances:
    """For each place, the sum of the chances that are there."""
    return cast(Chances, np.bincount(places, chances, length))
