"""What comes of an act. The classes here are public."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """An act that is not `legal` has changed nothing, and `rules` are those that forbid it.

    `waiting` is the dice or the choice that play has stopped for, if it has. `notes` say what was
    assumed.
    """

    legal: bool
    log: tuple[str, ...]
    rules: tuple[str, ...] = ()
    waiting: str = ""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Position:
    """`nation` leads the turn. Only nations with a treasury have `cash` and `income`.

    `pieces` has, for each space and for the `reserve`, each nation's number of each unit.
    """

    round: int
    nation: str
    phase: str
    cash: dict[str, int]
    income: dict[str, int]
    holders: dict[str, str]
    pieces: dict[str, dict[str, dict[str, int]]]
    acquired: dict[str, list[str]]
    waiting: str = ""
    winner: str = ""


@dataclass(frozen=True, kw_only=True)
class Option:
    """`act` can be passed to `Game.do` as it stands, unless it is a pattern with capitals in it."""

    kind: str
    act: str
    note: str = ""
