"""How far one inquiry goes. Work is in the solver's units: counted, so that no answer varies."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from houserules.ir.expressions import Role
from houserules.ir.vocabulary import LAND, SEA

Progress: TypeAlias = Callable[[Sequence[Any]], AbstractContextManager[Iterable[Any]]]

# For one battle. There are dozens, so none may take as long as `odds` would.
EFFORT, LIGHT_EFFORT = 1_000_000, 300_000
# For one unit or rule.
_ENOUGH = 2_500_000
# Unless budgets are chosen, they are for about so many pieces of the usual mix.
_PIECES = {LAND: (8, 14, 22), SEA: (5, 7, 10)}
_ROUND_SUM = 10


@dataclass(frozen=True)
class Reach:
    """A `light` one has only the least of the usual budgets, and samples no battles.

    `elusive` gathers, by theatre and role, the units that bring battles to a draw. They are slow
    to find, so all battles of the inquiry share them.
    """

    budgets: tuple[int, ...] = ()
    light: bool = False
    progress: Progress = nullcontext
    light_effort: float = LIGHT_EFFORT
    elusive: dict[tuple[str, Role], set[str]] = field(default_factory=lambda: defaultdict(set))

    def allows(self, work: float) -> bool:
        """Whether a larger budget is begun after so much work."""
        return bool(self.budgets) or work < _ENOUGH

    def budgets_for(self, theatre: str, mean_price: float) -> tuple[int, ...]:
        sums = (it * mean_price / _ROUND_SUM for it in _PIECES[theatre])
        usual = tuple(dict.fromkeys(max(round(it), 1) * _ROUND_SUM for it in sums))
        return self.budgets or (usual[:1] if self.light else usual)
