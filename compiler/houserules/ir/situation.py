"""A described situation, and the examples that are played from one."""

from dataclasses import replace
from enum import StrEnum
from typing import TypeAlias

from houserules.ir.expressions import Expression, Role
from houserules.ir.node import Node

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


class Plan(Node):
    """A standing order to take a withdrawal, at the first chance from some round on."""

    withdrawal: str
    round: int = 1


class Party(Node):
    nation: str = ""
    troops: tuple[Troop, ...] = ()
    losses: tuple[str, ...] = ()
    plans: tuple[Plan, ...] = ()


NOBODY = Party()


class Holding(Node):
    nation: str
    rule: str


class Setting(Node):
    fact: str
    value: Expression


class Situation(Node):
    """Only what was said. The referee fills in the rest."""

    attacker: Party = NOBODY
    defender: Party = NOBODY
    nation: str = ""
    holdings: tuple[Holding, ...] = ()
    switched_on: tuple[str, ...] = ()
    settings: tuple[Setting, ...] = ()

    def party(self, role: Role) -> Party:
        return self.attacker if role is Role.ATTACKER else self.defender

    def with_party(self, role: Role, party: Party) -> "Situation":
        if role is Role.ATTACKER:
            return replace(self, attacker=party)
        return replace(self, defender=party)


class Rolls(Node):
    faces: tuple[int, ...]


class Scores(Node):
    hits: tuple[int, ...]


class Losses(Node):
    """A player's choice of casualties."""

    role: Role
    troops: tuple[Troop, ...]


class Expectation(Node):
    condition: Expression


Beat: TypeAlias = Rolls | Scores | Losses | Expectation


class Example(Node):
    title: str
    situation: Situation
    script: tuple[Beat, ...]
