"""What the odds of a fight come to."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from houserules.chance.flows import joined
from houserules.chance.forces import Roster
from houserules.chance.sweep import Ends
from houserules.referee.world import World

_Z = 1.96
_ROUNDING = 1e-12


class Fate(NamedTuple):
    """One side's: the chance of each number of survivors, of each cost of its losses, and the mean
    number left of each unit.
    """

    survivors: dict[float, float]
    losses: dict[float, float]
    left: dict[str, float]

    @property
    def loss(self) -> float:
        return sum(cost * chance for cost, chance in self.losses.items())


@dataclass(frozen=True)
class Result:
    """With no `samples` it is exact. `worlds` has the chance of each state of all else."""

    outcomes: dict[str, float]
    taken: float
    attacker: Fate
    defender: Fate
    rounds: float
    worlds: dict[World, float]
    error: float
    samples: int = 0
    why_sampled: str = ""

    @property
    def swing(self) -> float:
        """By how much the defender's losses exceed the attacker's."""
        return self.defender.loss - self.attacker.loss


def result_of(
    ends: Ends, rosters: tuple[Roster, Roster], samples: int = 0, why: str = ""
) -> Result:
    chances = {ending: float(flow.chances.sum()) for ending, flow in ends.flows.items()}
    whole = sum(chances.values())
    outcomes: dict[str, float] = defaultdict(float)
    worlds: dict[World, float] = defaultdict(float)
    for ending, chance in chances.items():
        outcomes[ending.outcome] += chance / whole
        worlds[ending.world] += chance / whole
    taken = sum(chance for ending, chance in chances.items() if ending.taken) / whole
    error = (
        _half_width([*outcomes.values(), taken], samples) if samples else abs(1 - whole) + _ROUNDING
    )
    attacker, defender = (_fate(ends, side, rosters[side], whole) for side in (0, 1))
    return Result(
        dict(outcomes), taken, attacker, defender, ends.rounds, dict(worlds), error, samples, why
    )


def spread_error(result: Result, spread: dict[float, float]) -> float:
    """For the mean of a spread, as the result's `error` is for a chance."""
    if not result.samples:
        return result.error * max(map(abs, spread))
    mean = sum(amount * chance for amount, chance in spread.items())
    variance = sum((amount - mean) ** 2 * chance for amount, chance in spread.items())
    return _Z * math.sqrt(variance / result.samples)


def _half_width(chances: list[float], samples: int) -> float:
    """The widest 95% interval, after Agresti and Coull, which holds near 0 and 1 too."""
    trials = samples + _Z**2
    centres = ((it * samples + _Z**2 / 2) / trials for it in chances)
    return max(_Z * math.sqrt(it * (1 - it) / trials) for it in centres)


def _fate(ends: Ends, side: int, roster: Roster, whole: float) -> Fate:
    survivors: dict[Any, float] = defaultdict(float)
    losses: dict[Any, float] = defaultdict(float)
    left: dict[str, float] = defaultdict(float)
    alike = defaultdict(list)
    for ending, flow in ends.flows.items():
        alike[ending.survivors, ending.costs].append(flow)
    for (standing, priced), flows in alike.items():
        flow, costs = joined(flows), dict(priced)
        by_force = np.bincount(flow[side], flow.chances) / whole
        numbers = by_force.nonzero()[0]
        counts, chances = roster.counts[numbers], by_force[numbers]
        alive = np.array([it in standing for it in roster.kinds], int)
        paid = np.array([costs.get(it, 0.0) for it in roster.kinds])
        for tally, amounts in ((survivors, counts @ alive), (losses, counts @ paid)):
            for amount, chance in zip(amounts.round(6).tolist(), chances.tolist(), strict=True):
                tally[amount] += chance
        for kind, mean in zip(roster.kinds, (chances @ counts * alive).tolist(), strict=True):
            left[kind.unit] += mean
    return Fate(dict(sorted(survivors.items())), dict(sorted(losses.items())), dict(left))
