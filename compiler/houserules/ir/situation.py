"""A described situation, and the examples that are played from one."""

from enum import StrEnum
from typing import TypeAlias

from houserules.ir.deeds import Act, Reply, Rolls, Scores
from houserules.ir.expressions import Expression, Figure, Of, Role, Units
from houserules.ir.node import Node
from houserules.ir.tuning import Tuning
from houserules.record import replace

MOST_PIECES = 10_000


class Approach(StrEnum):
    """In a landing, land units come by sea unless they are said to come overland."""

    DIRECT = "direct"
    OVERLAND = "overland"
    OFFSHORE = "offshore"


class Troop(Node):
    """Like pieces. `hits` is their damage, or in a choice of losses the hits that each takes."""

    unit: str
    count: int = 1
    nation: str = ""
    damaged: bool = False
    hits: int = 0
    approach: Approach = Approach.DIRECT
    marks: tuple[str, ...] = ()

    @property
    def damage(self) -> int:
        return self.hits or int(self.damaged)


class Plan(Node):
    """A standing order to take a withdrawal, at the first chance from some round on.

    With `below`, it waits until the side has fewer units than that.
    """

    withdrawal: str
    round: int = 1
    below: int = 0


class Party(Node):
    """The last of its `kept` units is lost after all others. It takes all that the rules which it
    `uses` offer.
    """

    nation: str = ""
    troops: tuple[Troop, ...] = ()
    losses: tuple[str, ...] = ()
    plans: tuple[Plan, ...] = ()
    kept: Units | None = None
    uses: tuple[str, ...] = ()


NO_PARTY = Party()


class Holding(Node):
    nation: str
    rule: str


class Setting(Node):
    fact: str
    value: Expression


class Presence(Node):
    """A nation has just so many of each of these units in a space."""

    nation: str
    space: str
    troops: tuple[Troop, ...]


class Control(Node):
    """`is_new` if the spaces were taken in this very turn."""

    nation: str
    spaces: tuple[str, ...]
    is_new: bool = False


class Stated(Node):
    """The value of a counter, of cash, or of another quantity that effects can change."""

    target: Figure | Of
    value: Expression


class Situation(Node):
    """Only what was said. The referee fills in the rest.

    The board has only its immobile pieces, unless the situation is `from_start`.
    """

    attacker: Party = NO_PARTY
    defender: Party = NO_PARTY
    nation: str = ""
    holdings: tuple[Holding, ...] = ()
    switched_on: tuple[str, ...] = ()
    settings: tuple[Setting, ...] = ()
    space: str = ""
    phase: str = ""
    from_start: bool = False
    board: tuple[Presence | Control | Stated, ...] = ()
    lacks: tuple[Holding, ...] = ()
    switched_off: tuple[str, ...] = ()
    tunings: tuple[Tuning, ...] = ()
    engagement: str = ""
    step: str = ""

    @property
    def has_forces(self) -> bool:
        return bool(self.attacker.troops or self.defender.troops)

    def party(self, role: Role) -> Party:
        return self.attacker if role is Role.ATTACKER else self.defender

    def with_party(self, role: Role, party: Party) -> "Situation":
        if role is Role.ATTACKER:
            return replace(self, attacker=party)
        return replace(self, defender=party)


class Losses(Node):
    """A player's choice of casualties. With no `role`, that of whoever must choose next."""

    role: Role | None
    troops: tuple[Troop, ...]


class Expectation(Node):
    condition: Expression


class Refused(Node):
    """An act or an answer that the referee must refuse, and by which rule if that is said."""

    act: Act | Reply | Losses
    rule: str = ""


Input: TypeAlias = Act | Reply | Rolls | Scores | Losses
Beat: TypeAlias = Input | Refused | Expectation


class Example(Node):
    title: str
    situation: Situation
    script: tuple[Beat, ...]
