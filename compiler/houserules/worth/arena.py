"""Battles between two nations that differ only in their forces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from statistics import NormalDist
from typing import NamedTuple, TypeAlias

from houserules.chance.changes import changed_figures
from houserules.chance.effort import Effort, OutOfReach
from houserules.chance.results import Result, spread_error
from houserules.chance.solver import Solver
from houserules.chance.starts import start_of
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation, Troop
from houserules.record import replace
from houserules.referee.machine import State
from houserules.referee.scene import Scene
from houserules.referee.world import Key
from houserules.worth.outcomes import EXACT, SAMPLED, Bout
from houserules.worth.reach import EFFORT, Reach

Force: TypeAlias = tuple[Troop, ...]

_BELL = NormalDist()
_SURE = 1e-4
_SAMPLES, _FEWEST = 300, 50
# The work that one battle's samples may take, unless budgets are chosen.
_SAMPLING = 500_000
_SLOWDOWN = 5


def force_of(counts: Mapping[str, int]) -> Force:
    return tuple(Troop(unit, count) for unit, count in counts.items() if count)


def counts_of(force: Iterable[Troop]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for troop in force:
        counts[troop.unit] = counts.get(troop.unit, 0) + troop.count
    return counts


def with_forces(situation: Situation, role: Role, own: Force, enemy: Force) -> Situation:
    for side, troops in ((role, own), (role.other, enemy)):
        situation = situation.with_party(side, replace(situation.party(side), troops=troops))
    return situation


def chance_at(edge: float) -> float:
    return _BELL.cdf(edge)


class Score(NamedTuple):
    """`swing` is by how much the enemy's losses exceed one's own. `changes` are mean ones.

    In a `draw` both sides survive.
    """

    bout: Bout
    draw: float
    swing: float
    swing_error: float
    taken: float
    changes: dict[Key, float]

    @property
    def edge(self) -> float:
        """The chance in standard deviations, on which scale each added unit adds about as much."""
        return _BELL.inv_cdf(min(max(self.bout.chance, _SURE), 1 - _SURE))

    @property
    def edge_error(self) -> float:
        return self.bout.error / _BELL.pdf(self.edge) if self.is_sampled else 0.0

    @property
    def is_sampled(self) -> bool:
        return self.bout.method == SAMPLED

    @property
    def is_foregone(self) -> bool:
        """Then more units would show no gain."""
        margin = max(_SURE, self.bout.error / 5)
        return not margin < self.bout.chance < 1 - margin


class Arena:
    """A battle that is fought lightly raises `OutOfReach` unless it is quick to solve.

    `work` is all that has been done here, and `declined` the rules whose offers were turned down.
    """

    def __init__(self, book: Rulebook, situation: Situation, reach: Reach) -> None:
        self._book, self._situation, self._reach = book, situation, reach
        self.work, self.elusive, self.declined = 0.0, reach.elusive, set[str]()
        self._solver: Solver | None = None
        self._effort, self._first_work = Effort(), 0.0
        self._scores: dict[tuple[Role, Force, Force], Score] = {}
        self._too_hard: list[tuple[float, Counter[tuple[Role, str]]]] = []
        self._variants: dict[tuple[Role, tuple[str, ...]], Arena] = {}

    def losing(self, role: Role, order: tuple[str, ...]) -> Arena:
        """One in which a side has that order of loss."""
        if (role, order) not in self._variants:
            party = replace(self._situation.party(role), losses=order)
            situation = self._situation.with_party(role, party)
            self._variants[role, order] = Arena(self._book, situation, self._reach)
        return self._variants[role, order]

    def score(self, role: Role, own: Force, enemy: Force, light: bool = False) -> Score:
        if (key := (role, own, enemy)) not in self._scores:
            situation = with_forces(self._situation, role, own, enemy)
            scene, state = start_of(self._book, situation)
            solver = self._solver = self._solver or Solver(scene, situation, self._effort)
            result = self._solved(solver, state, light or self._reach.light)
            self.declined |= {rule for _, rule in solver.declined}
            self._scores[key] = _score(scene, situation, role, result)
        return self._scores[key]

    def _solved(self, solver: Solver, state: State, is_light: bool) -> Result:
        """No time is spent on a battle that has all the pieces of one that was out of reach."""
        budget = self._effort.budget = self._reach.light_effort if is_light else EFFORT
        pieces = Counter[tuple[Role, str]]()
        for piece, count in state.position.pieces:
            pieces[piece.role, piece.unit] += count
        if not any(budget <= tried and some <= pieces for tried, some in self._too_hard):
            with suppress(OutOfReach), self._counted():
                return solver.exactly(state)
            self._too_hard.append((budget, pieces))
        if is_light:
            raise OutOfReach
        return self._sampled(solver, state)

    def _sampled(self, solver: Solver, state: State) -> Result:
        samples = _SAMPLES
        if not self._reach.budgets:
            with self._counted():
                rough = solver.sampled(state, _FEWEST, seed=0)
            samples = min(int(_FEWEST * _SAMPLING / self._effort.spent), _SAMPLES)
            if samples < 2 * _FEWEST:
                return rough
        with self._counted():
            return solver.sampled(state, samples, seed=0)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        """A solver that has had to go the slow way keeps to it, so it makes way for a fresh one."""
        try:
            yield
        finally:
            self.work += (work := self._effort.spent)
            self._first_work = self._first_work or work
            if work > _SLOWDOWN * self._first_work:
                self._solver = None


def _score(scene: Scene, situation: Situation, role: Role, result: Result) -> Score:
    won, lost = (result.outcomes.get(f"{it}-wins", 0.0) for it in (role, role.other))
    bout = Bout(
        counts_of(situation.attacker.troops),
        counts_of(situation.defender.troops),
        (1 + won - lost) / 2,
        SAMPLED if result.samples else EXACT,
        result.error if result.samples else 0,
    )
    spreads = changed_figures(scene, result.worlds)
    amounts = result.attacker.losses, result.defender.losses, *spreads.values()
    return Score(
        bout,
        draw=result.outcomes.get("both-survive", 0.0),
        swing=result.swing if role is Role.ATTACKER else -result.swing,
        swing_error=sum(spread_error(result, it) for it in amounts) if result.samples else 0,
        taken=result.taken,
        changes={key: sum(n * chance for n, chance in it.items()) for key, it in spreads.items()},
    )
