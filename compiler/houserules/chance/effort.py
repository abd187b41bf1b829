"""Where the solver stops. Work is counted and not timed, so that an answer never varies."""

MOST_UNITS = 1000

# What each kind of work costs, in about a microsecond.
TASK, PAIR, CELL, FORCE, STAGE = 400, 2500, 0.004, 100, 2500
_BUDGET = 20_000_000


class OutOfReach(Exception):
    """An exact answer would take too long. The message says why."""


class Particular(Exception):
    """What happens next depends on more than a veiled scene can tell."""


class Effort:
    def __init__(self, budget: float = _BUDGET) -> None:
        self.budget = self.left = budget

    def foresee(self, cost: float, why: str = "") -> None:
        if cost > self.left:
            raise OutOfReach(why or "it can go too many ways")

    def spend(self, cost: float, why: str = "") -> None:
        self.foresee(cost, why)
        self.left -= cost
