"""What a comparison finds, as plain data. The fields here are public, and are the JSON's keys."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

Plain: TypeAlias = int | float | bool | str | tuple[str, ...] | None


class Fate(StrEnum):
    CHANGED = "changed"
    ADDED = "added"
    REMOVED = "removed"


@dataclass(frozen=True)
class FigureChange:
    """A value is None in the game that lacks it. `conflict` has the new game's rival rules."""

    old: Plain
    new: Plain
    text: str
    conflict: tuple[str, ...] = ()


@dataclass(frozen=True)
class UnitChange:
    """`whose` names the `nations`, unless they are all. `figures` begin with the main ones."""

    unit: str
    title: str
    change: Fate
    nations: tuple[str, ...]
    whose: str
    figures: dict[str, FigureChange]


@dataclass(frozen=True)
class Passage:
    """A paragraph in both games, as its sentences and then its steps. Either may be empty."""

    old: tuple[str, ...] = ()
    new: tuple[str, ...] = ()


@dataclass(frozen=True)
class Name:
    id: str
    title: str


@dataclass(frozen=True)
class RuleChange:
    """Named as in the new game, unless it is removed. `was` is its partner in the old one.

    `standing` is who has it and how, unless it is always in play for everyone.
    """

    id: str
    title: str
    change: Fate
    was: Name | None = None
    standing: str = ""
    remarks: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = ()


@dataclass(frozen=True)
class Renaming:
    id: str
    title: str
    was: Name


@dataclass(frozen=True)
class BoardChange:
    what: str
    items: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Changes:
    """`old` and `new` are what the games are called. They are the `same` if only names differ."""

    old: str
    new: str
    same: bool
    units: tuple[UnitChange, ...]
    rules: tuple[RuleChange, ...]
    gifts: tuple[str, ...]
    precedence: tuple[str, ...]
    board: tuple[BoardChange, ...]
    renamed: tuple[Renaming, ...]
    notes: tuple[str, ...]
