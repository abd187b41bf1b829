"""What happened, in a battle or on the board. Every entry has the rules behind it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from houserules.ir.declarations import Table
from houserules.ir.effects import Effect
from houserules.ir.expressions import Role, Type, Value
from houserules.referee.casualties import Casualty
from houserules.referee.combining import Reckoning
from houserules.referee.dice import Roll, Throw
from houserules.referee.pieces import Pieces
from houserules.referee.position import Circumstances
from houserules.referee.world import Key


@dataclass(frozen=True)
class RoundBegan:
    round: int
    rule: str


@dataclass(frozen=True)
class Rolled:
    """`faces` is None where the table counted its own hits."""

    step: str
    roll: Roll
    faces: tuple[int, ...] | None
    hits: tuple[int, ...]


@dataclass(frozen=True)
class Rerolled:
    role: Role
    throw: Throw
    was: int
    now: int
    gained: int
    rule: str


@dataclass(frozen=True)
class HitsPlaced:
    role: Role
    casualties: tuple[Casualty, ...]
    wasted: int
    rules: tuple[str, ...]
    picked: bool = False


@dataclass(frozen=True)
class HitsTookEffect:
    role: Role
    destroyed: Pieces
    damaged: Pieces
    at_once: bool
    rule: str


@dataclass(frozen=True)
class Withdrew:
    role: Role
    withdrawal: str
    pieces: Pieces
    rules: tuple[str, ...]


@dataclass(frozen=True)
class EffectHappened:
    """`to` is the space to which the pieces went, or the nation."""

    effect: Effect
    pieces: Pieces
    rule: str
    to: str = ""


@dataclass(frozen=True)
class Ended:
    outcome: str
    stalemate: bool
    taken: bool
    rule: str


@dataclass(frozen=True)
class TurnBegan:
    round: int
    nations: tuple[str, ...]


@dataclass(frozen=True)
class PhaseBegan:
    """A phase that is passed over has the rule that skips it."""

    phase: str
    skipped_by: str = ""


@dataclass(frozen=True)
class FightBegan:
    circumstances: Circumstances
    pieces: Pieces


@dataclass(frozen=True)
class FightDeclined:
    nation: str
    space: str


@dataclass(frozen=True)
class Bought:
    """`paid` is in cash, which is nothing if a rule's `budget` covers that much of a bill."""

    nation: str
    pieces: Pieces
    paid: int
    left: int
    rules: tuple[str, ...]
    budget: int = 0


@dataclass(frozen=True)
class Moved:
    """`cargo` is carried along. If the pieces are cargo themselves, they board the `carriers`."""

    pieces: Pieces
    route: tuple[str, ...]
    cargo: Pieces = ()
    carriers: Pieces = ()


@dataclass(frozen=True)
class StillAloft:
    """In the last phase for moving, aircraft have stopped where they cannot stay."""

    pieces: Pieces
    range_left: int


@dataclass(frozen=True)
class Placed:
    pieces: Pieces
    space: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class CargoLost:
    pieces: Pieces


@dataclass(frozen=True)
class ActionTaken:
    nation: str
    title: str
    rule: str


@dataclass(frozen=True)
class DiceRolled:
    nation: str
    faces: tuple[int, ...]
    rule: str


@dataclass(frozen=True)
class Chose:
    """`choice` is pieces if the type is units."""

    nation: str
    topic: str
    type: Type
    choice: Value | Pieces
    rule: str


@dataclass(frozen=True)
class Adjusted:
    """`working` is there if the amount is one figure, such as an income."""

    key: Key
    was: Value
    now: Value
    rule: str
    working: Reckoning | None = None


@dataclass(frozen=True)
class Ceded:
    space: str
    was: str
    now: str
    rule: str


@dataclass(frozen=True)
class Granted:
    nation: str
    acquired: str
    rule: str
    revoked: bool = False


@dataclass(frozen=True)
class Drew:
    nation: str
    deck: Table
    card: Value
    left: int
    rule: str


@dataclass(frozen=True)
class Auctioned:
    """The `winner` is the "first" or the "second" player."""

    side: str
    winner: str
    bids: tuple[Fraction, ...]
    rule: str


@dataclass(frozen=True)
class LeftUndone:
    """An effect that the rules would refuse a player."""

    reason: str


@dataclass(frozen=True)
class Won:
    side: str
    rule: str


Event: TypeAlias = Rerolled | HitsPlaced | HitsTookEffect | Withdrew
OfBattle: TypeAlias = RoundBegan | Rolled | Event | Ended
OfBoard: TypeAlias = (
    TurnBegan
    | PhaseBegan
    | FightBegan
    | FightDeclined
    | Bought
    | Moved
    | StillAloft
    | Placed
    | CargoLost
    | ActionTaken
    | DiceRolled
    | Chose
    | Adjusted
    | Ceded
    | Granted
    | Drew
    | Auctioned
    | LeftUndone
    | Won
    | EffectHappened
)
Entry: TypeAlias = OfBattle | OfBoard
