"""The odds of a fight: exact where that is within reach, and sampled where it is not."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias

from houserules.chance.course import find_move
from houserules.chance.effort import MOST_UNITS, Effort, OutOfReach
from houserules.chance.results import Result, result_of
from houserules.chance.sampling import sample
from houserules.chance.stages import Chain, Stage
from houserules.chance.sweep import sweep
from houserules.chance.veil import Knowledge, Pair
from houserules.diagnostics import Code, fault
from houserules.ir.expressions import ROLES, Role
from houserules.ir.situation import Situation
from houserules.referee.drivers import Fight, seeded, standing_orders
from houserules.referee.machine import State
from houserules.referee.pieces import Piece, Place, total
from houserules.referee.scene import Scene

Progress: TypeAlias = Callable[[Sequence[int]], AbstractContextManager[Iterable[int]]]

# Unless it is told how many, it rolls as many battles as the budget allows after a few on trial.
_TRIALS, _FEWEST, _MOST = 30, 100, 20_000


class Solver:
    """For fights that differ only in their forces. What it learns in one serves the next."""

    def __init__(self, scene: Scene, situation: Situation, effort: Effort | None = None) -> None:
        self._scene = scene
        self._chain = Chain(Knowledge(scene.book, effort or Effort()), situation, find_move)

    @property
    def declined(self) -> list[tuple[Role, str]]:
        """The rules whose offers were turned down, and by whom."""
        return sorted(self._chain.declined)

    def solve(
        self,
        state: State,
        samples: int | None = None,
        seed: int = 0,
        progress: Progress = nullcontext,
    ) -> Result:
        try:
            return self.exactly(state)
        except OutOfReach as obstacle:
            return self.sampled(state, samples, seed, progress, str(obstacle))

    def exactly(self, state: State) -> Result:
        self._prepare(state, is_limited=True)
        return result_of(sweep(*self._chain.veiled(state)), self._chain.knowledge.rosters)

    def sampled(
        self,
        state: State,
        samples: int | None,
        seed: int,
        progress: Progress = nullcontext,
        why: str = "",
    ) -> Result:
        effort = self._chain.effort
        allowed = max(effort.budget - effort.spent, effort.budget / 2)
        self._prepare(state, is_limited=False)
        # Rules that never finish are refused far sooner by the referee alone.
        referee = Fight(self._scene.book, state)
        referee.finish(seeded(seed), standing_orders(self._chain.situation))
        start, pair = self._chain.veiled(state)
        samples = samples or self._affordable(start, pair, allowed)
        with progress(range(samples)) as battles:
            ends = sample(start, pair, battles, seed)
        return result_of(ends, self._chain.knowledge.rosters, samples, why)

    def _affordable(self, start: Stage, pair: Pair, allowed: float) -> int:
        sample(start, pair, range(_TRIALS), seed=0)
        samples = int(_TRIALS * (allowed / self._chain.effort.spent - 1))
        return min(max(samples - samples % 100, _FEWEST), _MOST)

    def _prepare(self, state: State, is_limited: bool) -> None:
        scene = self._scene.at(state.position)
        for role in ROLES:
            if (units := total(scene.pieces(role, *Place))) > MOST_UNITS:
                message = f"The odds are for up to {MOST_UNITS:,} units a side, not {units:,}."
                raise fault(Code.OUT_OF_RANGE, message)
        self._chain.effort.begin(is_limited)
        self._chain.expect(it for piece, _ in state.position.pieces for it in _fates(scene, piece))


def _fates(scene: Scene, piece: Piece) -> Iterator[Piece]:
    """The kinds that hits will make of a piece. Knowing them from the start saves time."""
    yield piece
    if (hits := int(scene.number(piece, "hits"))) and piece.place is Place.FIELD:
        yield from (piece._replace(damage=it) for it in range(min(hits, 10)))
        yield piece.as_lost
