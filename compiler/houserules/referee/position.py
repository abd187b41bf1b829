"""Everything that rules can read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from houserules.ir.expressions import NOBODY, NOWHERE, Role, Value
from houserules.record import replace
from houserules.referee.pieces import Group, Piece, Pieces, Place, grouped
from houserules.referee.world import World

UNDECIDED = "undecided"


class Circumstances(NamedTuple):
    """What stays the same throughout a fight. Between fights there is no `engagement`.

    A fight is `on_board` if its pieces were taken from the board, and will go back there.
    """

    attacker: str
    defender: str
    facts: tuple[tuple[str, Value], ...] = ()
    engagement: str = ""
    space: str = NOWHERE
    on_board: bool = False

    def leader(self, role: Role) -> str:
        return self.attacker if role is Role.ATTACKER else self.defender


@dataclass(frozen=True)
class Position:
    """`pieces` are those in the fight, and the world has the rest.

    `step` is empty until the round has begun. `rerolls` has an entry for each one spent.
    """

    circumstances: Circumstances
    world: World
    pieces: Pieces = ()
    round: int = 1
    step: str = ""
    rerolls: tuple[tuple[int, str], ...] = ()
    taken: bool = False
    outcome: str = UNDECIDED

    @staticmethod
    def at_peace(world: World) -> "Position":
        return Position(Circumstances(next(iter(world.nations), NOBODY), NOBODY), world)

    def everything(self) -> list[Group]:
        return [*self.pieces, *self.world.everything()]

    def plus(self, groups: Iterable[Group]) -> "Position":
        """With more pieces, each in its own place. A negative count takes some away."""
        changes = list(groups)
        fighting = [it for it in changes if it[0].place is not Place.BOARD]
        return replace(
            self,
            world=self.world.plus(it for it in changes if it[0].place is Place.BOARD),
            pieces=grouped([*self.pieces, *fighting]) if fighting else self.pieces,
        )

    def altered(self, some: Iterable[Group], change: Callable[[Piece], Piece | None]) -> "Position":
        """With `change` applied to some pieces. Those changed to None are gone."""
        moves = [(old, new, count) for old, count in some if (new := change(old)) != old]
        taken = [(old, -count) for old, _, count in moves]
        return self.plus([*taken, *((new, n) for _, new, n in moves if new)]) if moves else self

    def bearing(self, mark: str) -> list[Group]:
        return [it for it in self.everything() if mark in it[0].marks]

    def without_mark(self, mark: str) -> "Position":
        return self.altered(self.bearing(mark), lambda piece: piece.unmarked(mark))
