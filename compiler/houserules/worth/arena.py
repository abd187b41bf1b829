"""Battles between two nations that differ only in their forces."""

import math
from collections.abc import Iterable, Mapping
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
from houserules.referee.world import Key
from houserules.worth.outcomes import EXACT, SAMPLED, Bout

Force: TypeAlias = tuple[Troop, ...]

_BELL = NormalDist()
_SURE = 1e-4
# In the solver's units. A study has dozens of battles, so none may take as long as `odds` would.
_EFFORT, _LIGHT_EFFORT, _SAMPLES = 1_500_000, 300_000, 400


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

    In a `draw` both sides survive. `work` is in the solver's units.
    """

    bout: Bout
    draw: float
    swing: float
    swing_error: float
    taken: float
    changes: dict[Key, float]
    work: float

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
    """Unless it `may_sample`, a battle that is out of the solver's reach raises `OutOfReach`."""

    def __init__(self, book: Rulebook, situation: Situation, may_sample: bool = True) -> None:
        self._book, self._situation, self._may_sample = book, situation, may_sample
        self._effort = Effort(_EFFORT if may_sample else _LIGHT_EFFORT)
        self._solver: Solver | None = None
        self._scores: dict[tuple[Role, Force, Force], Score] = {}
        self._too_many = math.inf

    @property
    def declined(self) -> list[tuple[Role, str]]:
        """The rules whose offers were turned down, and by whom."""
        return self._solver.declined if self._solver else []

    def score(self, role: Role, own: Force, enemy: Force) -> Score:
        if (role, own, enemy) not in self._scores:
            self._scores[role, own, enemy] = self._fight(role, own, enemy)
        return self._scores[role, own, enemy]

    def _fight(self, role: Role, own: Force, enemy: Force) -> Score:
        situation = with_forces(self._situation, role, own, enemy)
        scene, state = start_of(self._book, situation)
        self._solver = self._solver or Solver(scene, situation, self._effort)
        result = self._solved(self._solver, state, sum(it.count for it in (*own, *enemy)))
        won, lost = (result.outcomes.get(f"{it}-wins", 0.0) for it in (role, role.other))
        bout = Bout(
            counts_of(situation.attacker.troops),
            counts_of(situation.defender.troops),
            (1 + won - lost) / 2,
            SAMPLED if result.samples else EXACT,
            result.error if result.samples else 0,
        )
        spreads = changed_figures(scene, result.worlds).items()
        changes = {key: sum(n * chance for n, chance in it.items()) for key, it in spreads}
        swing = result.swing if role is Role.ATTACKER else -result.swing
        draw = result.outcomes.get("both-survive", 0.0)
        amounts = result.attacker.losses, result.defender.losses, *(it for _, it in spreads)
        error = sum(spread_error(result, it) for it in amounts) if result.samples else 0
        return Score(bout, draw, swing, error, result.taken, changes, self._effort.spent)

    def _solved(self, solver: Solver, state: State, pieces: int) -> Result:
        """Once a battle has been out of reach, no time is spent on trying a larger one."""
        if pieces < self._too_many:
            try:
                return solver.exactly(state)
            except OutOfReach:
                self._too_many = pieces
        if not self._may_sample:
            raise OutOfReach
        return solver.sampled(state, _SAMPLES, seed=0)
