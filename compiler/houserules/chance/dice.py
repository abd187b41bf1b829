"""The chances of hits. An array has an axis for each aim, indexed by the hits at that aim."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from typing import TypeAlias

import numpy as np

from houserules.chance.forces import Chances, grown
from houserules.record import replace
from houserules.referee.dice import Pool, Shot, Throw

Axes: TypeAlias = tuple[int, ...]
# The faces of some dice, and their chance.
Way: TypeAlias = tuple[Sequence[int], float]
# The chance of each score.
Scores: TypeAlias = tuple[tuple[tuple[int, ...], float], ...]


def aims_of(throw: Throw) -> set[int]:
    shots = throw.shots
    return {it.aim for it in shots} | {band.aim for it in shots for band in it.bands}


def face_classes(shot: Shot) -> dict[int, float]:
    """One face for each run of faces that score alike, with the chance of that run."""
    limits = sorted({0, shot.value, shot.sides, *(it.face for it in shot.bands)})
    return {last + 1: (limit - last) / shot.sides for last, limit in pairwise(limits)}


def scores_of(throw: Throw, axes: Axes, ways: Iterable[Way] | None = None) -> Scores:
    """Those of a pool, or of one set of a shot's dice, as the referee scores them."""
    scores: dict[tuple[int, ...], float] = defaultdict(float)
    for faces, chance in ways or ways_of(throw):
        hits = throw.score(faces)
        scores[tuple(hits[aim] for aim in axes)] += chance
    return tuple(sorted(scores.items()))


def ways_of(throw: Throw) -> Iterator[Way]:
    if isinstance(throw, Pool):
        yield from (([face], 1 / throw.sides) for face in range(1, throw.sides + 1))
        return
    classes = face_classes(throw)
    for faces in combinations_with_replacement(classes, throw.per_set):
        repeats = Counter(faces).values()
        orders = math.factorial(len(faces)) // math.prod(map(math.factorial, repeats))
        yield faces, orders * math.prod(classes[it] for it in faces)


def as_array(scores: Scores) -> Chances:
    chances = np.zeros([max(it) + 1 for it in zip(*(hits for hits, _ in scores), strict=True)])
    for hits, chance in scores:
        chances[hits] = chance
    return chances


def no_hits(axes: int) -> Chances:
    return np.ones((1,) * axes)


def together(first: Chances, second: Chances) -> Chances:
    """The sum of two independent scores."""
    if first.ndim == 1:
        return np.correlate(first, second[::-1], "full")
    sparse, dense = sorted((first, second), key=np.count_nonzero)
    total = np.zeros([a + b - 1 for a, b in zip(first.shape, second.shape, strict=True)])
    for at in zip(*sparse.nonzero(), strict=True):
        total[tuple(slice(it, it + n) for it, n in zip(at, dense.shape, strict=True))] += (
            sparse[at] * dense
        )
    return total


def either(first: Chances | None, second: Chances) -> Chances:
    """The sum of the chances of two ways in which things may go."""
    if first is None:
        return second
    shape = np.maximum(first.shape, second.shape).tolist()
    total = grown(first, *shape)
    total[tuple(map(slice, second.shape))] += second
    return total


class Die:
    """Anything that is rolled many times over, each time alike."""

    def __init__(self, scores: Scores) -> None:
        self._once = as_array(scores)
        self._times = [no_hits(self._once.ndim)]

    def times(self, count: int) -> Chances:
        while len(self._times) <= count:
            self._times.append(together(self._times[-1], self._once))
        return self._times[count]


class Sums(dict[tuple[int, ...], Chances]):
    """The hits of so many of each of some dice. Sums that begin alike share that work."""

    def __init__(self, dice: list[Die], axes: int) -> None:
        self._dice, self._nothing = dice, no_hits(axes)
        self[()] = self._nothing

    def __missing__(self, numbers: tuple[int, ...]) -> Chances:
        hits = self[numbers[:-1]]
        if numbers[-1]:
            last = self._dice[len(numbers) - 1].times(numbers[-1])
            hits = last if hits is self._nothing else together(hits, last)
        self[numbers] = hits
        return hits


die_with = lru_cache(maxsize=64)(Die)


def die_of(shot: Shot, axes: Axes) -> Die:
    """One set of the shot's dice, whoever rolls them and at whom."""
    return _die_of(replace(shot, piece=None, firers=1, sets=1, targets=(), rules=()), axes)


@lru_cache(maxsize=256)
def _die_of(shot: Shot, axes: Axes) -> Die:
    return die_with(scores_of(shot, axes))
