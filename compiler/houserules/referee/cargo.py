"""What fits on a ship or an aircraft, and keeping cargo with its carrier."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TypeAlias

from houserules.ir.clauses import Load
from houserules.ir.expressions import Units
from houserules.ir.vocabulary.acts import CARRY
from houserules.referee import log
from houserules.referee.machine import State
from houserules.referee.matching import largest_matching
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Piece, Place, grouped
from houserules.referee.position import Position
from houserules.referee.scene import Scene

_Berths: TypeAlias = list[tuple[int, Units]]


def loads_of(scene: Scene, carrier: Piece) -> list[tuple[str, _Berths]]:
    """Each full load that the piece may take, with its rule."""

    def survey() -> list[tuple[str, _Berths]]:
        view, book = scene.view_of(carrier), scene.book
        found = [it for it in book.live(Load) if scene.applications(it, it.clause.carriers, [view])]
        return [
            (it.rule.name, [(view.count(berth.count), berth.units) for berth in it.clause.berths])
            for it in found
            if not any(book.overrides(other.rule, it.rule) for other in found)
        ]

    return scene.remember(("carry", carrier), survey)


def _takes(scene: Scene, carrier: Piece, units: Units, passenger: Piece) -> bool:
    is_allowed = may(scene, carrier, CARRY.name, passenger).allowed
    return is_allowed and scene.view_of(carrier).selects(units, passenger)


def room_for(scene: Scene, carrier: Piece, passenger: Piece) -> int:
    """How many such passengers the piece can take when it is empty."""
    rooms = (
        sum(room for room, units in berths if _takes(scene, carrier, units, passenger))
        for _, berths in loads_of(scene, carrier)
    )
    return max(rooms, default=0)


def _holds(scene: Scene, carrier: Piece, cargo: Sequence[Piece]) -> bool:
    def is_within(berths: _Berths) -> bool:
        return len(cargo) == largest_matching(
            dict.fromkeys(range(len(cargo)), 1),
            {at: room for at, (room, _) in enumerate(berths)},
            lambda piece, berth: _takes(scene, carrier, berths[berth][1], cargo[piece]),
        )

    return any(is_within(berths) for _, berths in loads_of(scene, carrier))


def cargo_of(position: Position, carriers: Iterable[Piece]) -> list[Group]:
    hulls = {carrier.hull for carrier in carriers} - {0}
    return [it for it in position.everything() if it[0].aboard in hulls] if hulls else []


@dataclass
class Hold:
    """One carrier, with what it had aboard and what it takes on."""

    carrier: Piece
    had: list[Piece]
    taken: list[Piece] = field(default_factory=list)


def stow(
    scene: Scene, carriers: Iterable[Group], passengers: Iterable[Group]
) -> tuple[list[Hold], list[Group]]:
    """The holds that take on passengers, and the passengers that are left over.

    Those that are hardest to fit go first, each on the fullest carrier of its own nation.
    """
    waiting, carriers = list(passengers), [it for it in carriers if loads_of(scene, it[0])]
    holds = [
        Hold(carrier, [it for it, n in cargo_of(scene.position, [carrier]) for _ in range(n)])
        for carrier, number in carriers
        for _ in range(min(number, sum(n for _, n in waiting)))
    ]
    left: list[Group] = []
    waiting.sort(key=lambda it: sum(room_for(scene, carrier, it[0]) for carrier, _ in carriers))
    for passenger, number in waiting:
        holds.sort(key=lambda it: (it.carrier.nation != passenger.nation, -len(it.had + it.taken)))
        for hold in holds:
            while number and _holds(scene, hold.carrier, [*hold.had, *hold.taken, passenger]):
                hold.taken.append(passenger)
                number -= 1
        left += [(passenger, number)] if number else []
    return [hold for hold in holds if hold.taken], left


def embarked(position: Position, holds: Iterable[Hold]) -> Position:
    """With the passengers aboard, in their carriers' spaces."""
    in_use = {piece.hull for piece, _ in position.everything()}
    free = (number for number in count(1) if number not in in_use)
    changes: list[Group] = []
    for hold in holds:
        carrier = hold.carrier._replace(hull=hold.carrier.hull or next(free))
        changes += [(hold.carrier, -1), (carrier, 1)]
        for piece in hold.taken:
            aboard = piece.gone_to(carrier.space)._replace(
                aboard=carrier.hull, came_by=carrier.unit
            )
            changes += [(piece, -1), (aboard, 1)]
    return position.plus(changes)


def cleared(state: State, entries: list[log.Entry]) -> State:
    """Cargo is where its carrier is, and is lost with it. A carrier with none has no number."""
    position = state.position
    tied = [it for it in position.everything() if it[0].hull or it[0].aboard]
    carriers = {piece.hull: piece for piece, _ in tied if piece.hull}
    # Units that have gone ashore in a battle no longer depend on their ships.
    cargo = [it for it in tied if it[0].aboard and it[0].place in (Place.BOARD, Place.ABOARD)]
    if orphans := grouped(it for it in cargo if it[0].aboard not in carriers):
        entries.append(log.CargoLost(orphans))

    def following(piece: Piece) -> Piece | None:
        carrier = carriers.get(piece.aboard)
        if carrier is None:
            return None if piece.place is Place.BOARD else piece.as_lost
        is_landing = piece.landed and piece.came_from == carrier.space
        return piece if is_landing else _brought(piece, carrier.space)

    laden = {piece.aboard for piece, _ in tied}
    empty = [it for it in tied if it[0].hull and it[0].hull not in laden]
    position = position.altered(cargo, following).altered(empty, lambda it: it._replace(hull=0))
    return state.becoming(position)


def _brought(piece: Piece, space: str) -> Piece:
    return (piece if piece.space == space else piece.gone_to(space))._replace(landed=False)
