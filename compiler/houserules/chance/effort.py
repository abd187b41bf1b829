"""Where the solver stops. Work is counted and not timed, so that an answer never varies."""

import math

MOST_UNITS = 1000

# What each kind of work costs, in about a microsecond.
# The referee's, with the pieces in sight:
STEP = 150  # One task, with the figures that it usually needs.
TASK = 400  # The least that it takes to follow one answer to a roll.
BARE_STEP = 30  # One task, where its scenes and figures are counted apart.
SCENE = 40
FIGURE = 33
PAIR = 200  # Veiling a pair of forces.
# The referee's, behind the veil:
SPECIMENS = 90
ANSWER = 70
# The solver's own:
STAGE = 400
BARRAGE = 200
ROUTE = 350  # Noting which forces make some move.
LOOKUP = 10  # Finding the move of one pair.
DRAW = 35  # Drawing the hits of one exchange.
BATCH = 100  # Sorting or carrying some pairs, however few.
SORTED = 0.35  # Each of those pairs.
SUM = 6  # Adding one score to an array of them.
CELL = 0.004  # One cell of a matrix.
_BUDGET = 10_000_000

TOO_MANY_WAYS = "it can go too many ways"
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

    def foresee(self, cost: float, why: str = TOO_MANY_WAYS) -> None:
        if self.spent + cost > self.limit:
            raise OutOfReach(why)

    def spend(self, cost: float) -> None:
        """It is called too often to go through `foresee`."""
        if self.spent + cost > self.limit:
            raise OutOfReach(TOO_MANY_WAYS)
        self.spent += cost
