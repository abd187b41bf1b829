"""Pieces, on the board or in a battle, with like ones grouped."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from houserules.ir.expressions import NOWHERE, RESERVE, Role


class Place(StrEnum):
    FIELD = "field"
    OFFSHORE = "offshore"
    WAITING = "waiting"
    WITHDRAWN = "withdrawn"
    LOST = "lost"
    ABOARD = "aboard"
    BOARD = "board"


# The places from which a piece can fire, and in which it can be hit.
IN_RANGE = Place.FIELD, Place.OFFSHORE
# Besides these, a piece's deeds are the names of the phases in which it has moved.
FOUGHT, NEW, UNLOADED = "#fought", "#new", "#unloaded"
# The referee's own marks begin with a sign that no author's can have.
PRIVATE, MOVING = "#", "#moving"


class Piece(NamedTuple):
    """On the board every piece has the attacker's role, so that like ones stay alike."""

    role: Role
    unit: str
    nation: str
    place: Place = Place.FIELD
    landed: bool = False
    marks: tuple[str, ...] = ()
    # A hit is `struck` in its own step, then a wound until casualties are removed, then damage.
    struck: int = 0
    wounds: int = 0
    damage: int = 0
    # What the piece has yet to fire in this round: its ordinary dice, and volleys by number.
    step: str = ""
    volleys: tuple[int, ...] = ()
    # The support lines that serve it, by number and with their amounts, while dice are rolled.
    supports: tuple[tuple[int, Fraction], ...] = ()
    space: str = NOWHERE
    # A unit with cargo has a number as its `hull`, and its cargo is `aboard` that number.
    hull: int = 0
    aboard: int = 0
    # The rest lasts for a turn. In the reserve, `came_from` is where a piece must go.
    moved: int = 0
    deeds: tuple[str, ...] = ()
    came_from: str = ""
    came_by: str = ""
    beachhead: str = ""
    started: str = ""

    def marked(self, mark: str) -> "Piece":
        return self._replace(marks=tuple(sorted({*self.marks, mark})))

    def unmarked(self, *marks: str) -> "Piece":
        return self._replace(marks=tuple(it for it in self.marks if it not in marks))

    def gone_to(self, space: str) -> "Piece":
        is_off_map = self.space in (RESERVE, NOWHERE)
        return self._replace(
            space=space, started=self.started or ("" if is_off_map else self.space)
        )

    def having_done(self, *deeds: str) -> "Piece":
        return self._replace(deeds=tuple(sorted({*self.deeds, *deeds})))

    @property
    def public_marks(self) -> list[str]:
        return [it for it in self.marks if not it.startswith(PRIVATE)]

    @property
    def on_board(self) -> "Piece":
        return self.at_ease._replace(role=Role.ATTACKER, place=Place.BOARD, struck=0, wounds=0)

    @property
    def has_been_busy(self) -> bool:
        """Whether it has anything to forget when the turn ends."""
        trip = self.came_from or self.came_by or self.beachhead or self.started
        return bool(self.moved or self.deeds or trip or self.landed or self.aboard)

    @property
    def rested(self) -> "Piece":
        """The piece as a new turn finds it."""
        return self._replace(
            moved=0,
            deeds=(),
            came_from=self.came_from if self.space == RESERVE else "",
            came_by="",
            beachhead="",
            started="",
            aboard=0 if self.landed else self.aboard,
            landed=False,
        )

    @property
    def at_ease(self) -> "Piece":
        """The piece without its orders for this round."""
        is_so = not (self.step or self.volleys or self.supports)
        return self if is_so else self._replace(step="", volleys=(), supports=())

    @property
    def unhurt(self) -> "Piece":
        """The piece without the hits that have yet to take effect."""
        return self._replace(struck=0, wounds=0) if self.struck or self.wounds else self

    @property
    def unsupported(self) -> "Piece":
        return self._replace(supports=()) if self.supports else self

    @property
    def withdrawn(self) -> "Piece":
        came_ashore = self.landed and self.place is Place.FIELD
        return self.at_ease._replace(place=Place.WITHDRAWN, landed=came_ashore)

    @property
    def as_lost(self) -> "Piece":
        return Piece(self.role, self.unit, self.nation, Place.LOST, space=self.space)


def board_piece(unit: str, nation: str, space: str) -> Piece:
    return Piece(Role.ATTACKER, unit, nation, Place.BOARD, space=space)


Group: TypeAlias = tuple[Piece, int]
Pieces: TypeAlias = tuple[Group, ...]


def grouped(groups: Iterable[Group]) -> Pieces:
    """The one form of a collection of pieces, so that equal positions compare equal."""
    counts: dict[Piece, int] = {}
    for piece, count in groups:
        counts[piece] = counts.get(piece, 0) + count
    return tuple(sorted([group for group in counts.items() if group[1] > 0]))


def total(groups: Iterable[Group]) -> int:
    return sum(count for _, count in groups)


def altered(
    pieces: Pieces, some: Iterable[Group], change: Callable[[Piece], Piece | None]
) -> Pieces:
    """`pieces` with `change` applied to `some` of them. Those changed to None are gone."""
    moves = [(piece, change(piece), count) for piece, count in some]
    taken = ((old, -count) for old, _, count in moves)
    return grouped([*pieces, *taken, *((new, count) for _, new, count in moves if new)])


def first(groups: Iterable[Group], wanted: int) -> list[Group]:
    found = []
    for piece, count in groups:
        if wanted > 0:
            found.append((piece, min(count, wanted)))
        wanted -= count
    return found


def mark_set_by(mark: str, nation: str) -> str:
    """The twin of a mark that lasts until the next turn of the nation that set it."""
    return f"{PRIVATE}{mark} set by {nation}"
