"""Everything that rules can read."""

from dataclasses import dataclass
from typing import NamedTuple

from houserules.ir.expressions import Role, Value
from houserules.referee.pieces import Pieces

UNDECIDED = "undecided"


class Circumstances(NamedTuple):
    """What stays the same throughout a battle. `holdings` are pairs of a nation and a rule."""

    attacker: str
    defender: str
    holdings: tuple[tuple[str, str], ...] = ()
    facts: tuple[tuple[str, Value], ...] = ()

    def leader(self, role: Role) -> str:
        return self.attacker if role is Role.ATTACKER else self.defender


@dataclass(frozen=True)
class Position:
    """`step` is empty until the round has begun. `rerolls` has an entry for each one spent."""

    circumstances: Circumstances
    pieces: Pieces = ()
    round: int = 1
    step: str = ""
    rerolls: tuple[tuple[int, Role], ...] = ()
    taken: bool = False
    outcome: str = UNDECIDED
