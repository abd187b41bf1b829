"""What players do and answer: in a game, in a question to the judge, and in examples.

A deed's `nation` is empty unless it was said.
"""

from __future__ import annotations

from dataclasses import field
from enum import StrEnum
from typing import TypeAlias

from houserules.ir.expressions import Symbol, Units
from houserules.ir.node import Node


class Squad(Node):
    """Some pieces that fit a description: all of them, if there is no `count`."""

    units: Units
    count: int | None = 1


class Mention(Node):
    """Some words of an answer, with all that they can mean. A choice takes the one it needs.

    A space after `to` `is_goal`: it is for the last of the choices.
    """

    number: int | None = None
    symbols: tuple[Symbol, ...] = ()
    squad: Squad | None = None
    is_goal: bool = False


class Deed(Node):
    nation: str = field(default="", kw_only=True)


class Buy(Deed):
    """`space` is for units whose price depends on where they will stand."""

    squads: tuple[Squad, ...]
    space: str = ""


class Move(Deed):
    squads: tuple[Squad, ...]
    origin: str
    destination: str
    via: tuple[str, ...] = ()
    by_air: bool = False


class Deploy(Deed):
    squads: tuple[Squad, ...]
    space: str


class Fight(Deed):
    """With no `space`, every battle. If `to_the_end`, all choices are the usual ones.

    `support` are the ships that bombard, if not all that can.
    """

    space: str = ""
    support: tuple[Squad, ...] = ()
    to_the_end: bool = False


class Ignore(Deed):
    """Declines a battle that the enemy cannot force."""

    space: str


class Advance(Deed):
    """Ends phases until the `goal` is reached: the next `phase`, `turn` or `round`, a phase of this
    turn, or the next turn of a nation.

    `leaving` is the phase that the player takes the turn to be in, if that was said.
    """

    goal: str
    leaving: str = ""


class Invoke(Deed):
    action: str
    mentions: tuple[Mention, ...] = ()


Act: TypeAlias = Buy | Move | Deploy | Fight | Ignore | Advance | Invoke


class Stance(StrEnum):
    YES = "yes"
    NO = "no"
    USUAL = "usual"
    CHOOSE = "choose"
    WITHDRAW = "withdraw"


class Reply(Deed):
    """An answer to a choice. One that takes a withdrawal names it, and may say where to."""

    stance: Stance
    mentions: tuple[Mention, ...] = ()
    withdrawal: str = ""


class Rolls(Node):
    faces: tuple[int, ...]


class Scores(Node):
    hits: tuple[int, ...]
