"""What `balance` finds. Amounts are in IPCs, and each `error` is 0 unless something is sampled."""

from dataclasses import dataclass
from enum import StrEnum

EXACT, SAMPLED = "exact", "sampled"


class Standing(StrEnum):
    """Of one unit beside another. One that is superseded is pointless."""

    SUPERSEDES = "supersedes"
    OUTDOES = "outdoes"
    EQUALS = "equals"
    DIFFERS = "differs"
    OUTDONE = "outdone"
    SUPERSEDED = "superseded"


@dataclass(frozen=True)
class Bout:
    """One battle that was fought. `chance` is that of the side in question, a draw being half."""

    attack: dict[str, int]
    defend: dict[str, int]
    chance: float
    method: str
    error: float


@dataclass(frozen=True, kw_only=True)
class Showing:
    """A unit in one kind of battle at one budget. `bouts` are the battle without it, and with it.

    `chance` is that of a force with a quarter of its money in the unit, where the usual mix would
    have one half. `worth` has what one piece of each unit adds.
    """

    fight: str
    role: str
    budget: int
    chance: float
    worth: dict[str, float]
    company: dict[str, int]
    error: float
    bouts: tuple[Bout, Bout]


@dataclass(frozen=True, kw_only=True)
class Rival:
    """Another unit. At `break_even`, the one in question is as good a buy.

    That one has the `standing`. Beyond these battles it `has` some things over the other, and
    `lacks` some.
    """

    unit: str
    price: float
    break_even: float
    by_role: dict[str, float]
    standing: Standing
    has: tuple[str, ...]
    lacks: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class UnitWorth:
    """`break_even` is beside the `nearest` unit, and `worth` beside the usual mix.

    Both are a lower bound where one piece decides every battle.
    """

    unit: str
    nation: str
    enemy: str
    price: float | None = None
    break_even: float | None = None
    nearest: str = ""
    worth: float | None = None
    is_lower_bound: bool = False
    error: float = 0.0
    method: str = EXACT
    battles: tuple[Showing, ...] = ()
    rivals: tuple[Rival, ...] = ()
    left_out: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Difference:
    """What a rule does for its holder in one battle. `bouts` are without it, and with it.

    Its `worth` is the `saving` on the price of the force, the gain in `cash` and repairs, and the
    price of the `yardstick` units that would do as much for the chance to win. With no saving or
    yardstick it is the `swing`: the gain in losses and cash. `changes` are those in other figures.
    """

    fight: str
    role: str
    nation: str
    enemy: str
    budget: int
    setting: str
    worth: float
    yardstick: str
    swing: float
    saving: float
    cash: float
    changes: dict[str, float]
    error: float
    bouts: tuple[Bout, Bout]


@dataclass(frozen=True, kw_only=True)
class RuleWorth:
    """`worth` is the mean of the `battles` in which it made a difference, out of so many kinds
    `tried`. It is None if there was none to try.
    """

    rule: str
    worth: float | None = None
    battles: tuple[Difference, ...] = ()
    tried: int = 0
    method: str = EXACT
    left_out: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Prospect:
    """The means, for one who is after this technology. None if it may never come."""

    rule: str
    turns: float | None
    cost: float | None
    turns_error: float = 0.0
    cost_error: float = 0.0
    samples: int = 0


@dataclass(frozen=True, kw_only=True)
class ResearchWorth:
    """`spend` is set aside each turn, and saved up to `purse`. Both are 0 if research is free."""

    nation: str
    spend: int
    purse: int
    technologies: tuple[Prospect, ...]
    method: str


@dataclass(frozen=True, kw_only=True)
class Balance:
    units: tuple[UnitWorth, ...] = ()
    rules: tuple[RuleWorth, ...] = ()
    research: ResearchWorth | None = None
