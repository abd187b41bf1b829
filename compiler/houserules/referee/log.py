"""What happened in a battle. Every entry has the rules behind it."""

from dataclasses import dataclass
from typing import TypeAlias

from houserules.ir.clauses import Effect
from houserules.ir.expressions import Role
from houserules.referee.casualties import Casualty
from houserules.referee.dice import Roll, Throw
from houserules.referee.pieces import Pieces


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
    effect: Effect
    pieces: Pieces
    rule: str


@dataclass(frozen=True)
class Ended:
    outcome: str
    stalemate: bool
    taken: bool
    rule: str


Event: TypeAlias = Rerolled | HitsPlaced | HitsTookEffect | Withdrew | EffectHappened
Entry: TypeAlias = RoundBegan | Rolled | Event | Ended
