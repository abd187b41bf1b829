"""Where the solver stops. Work is counted and not timed, so that an answer never varies."""

import math

MOST_UNITS = 1000

# What each kind of work costs, in about a microsecond.
STEP = 150  # One task of the referee.
TASK = 400  # The least that it takes to follow one answer to a roll.
ROLL = 1000  # Working out who rolls what.
PAIR = 1500  # Unveiling a pair of forces.
STAGE = 3000  # Finding a new stage's moves.
DRAW = 60  # Looking up a move for one pair.
BATCH = 300  # Carrying some pairs, however few.
CELL = 0.004  # One cell of a matrix.
_BUDGET = 12_000_000

ENDLESS = "it may go on for hundreds of rounds"


class OutOfReach(Exception):
    """An exact answer would take too long. The message says why."""


class Particular(Exception):
    """What happens next depends on more than a veiled scene can tell."""


class Effort:
    def __init__(self, budget: float = _BUDGET) -> None:
        self.budget = self.limit = budget
        self.spent = 0.0

    def begin(self, is_limited: bool) -> None:
        self.spent, self.limit = 0.0, self.budget if is_limited else math.inf

    def foresee(self, cost: float, why: str = "it can go too many ways") -> None:
        if self.spent + cost > self.limit:
            raise OutOfReach(why)

    def spend(self, cost: float) -> None:
        self.foresee(cost)
        self.spent += cost
