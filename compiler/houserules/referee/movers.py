"""Which of the pieces in a space are meant by a move."""

from houserules.diagnostics import RulesError
from houserules.ir import deeds
from houserules.ir.deeds import Squad
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.acts import MOVE
from houserules.referee.cargo import cargo_of
from houserules.referee.choices import draw
from houserules.referee.landing import commander
from houserules.referee.order import check_turn
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Piece, total
from houserules.referee.refusals import Refusal
from houserules.referee.routes import range_left
from houserules.referee.scene import Scene


def movers(scene: Scene, nations: tuple[str, ...], act: deeds.Move) -> tuple[str, list[Group]]:
    """Of like pieces, those that can make the move, and of those the ones that have least to spare.

    Between sea zones, land units that are named only say which ships are meant.
    """
    atlas, present = scene.book.atlas, scene.world.at(act.origin)
    away = atlas.distances(act.origin).get(act.destination, 0)
    is_voyage = atlas.kind(act.origin) == atlas.kind(act.destination) == SEA

    def is_able(piece: Piece) -> bool:
        is_afloat = scene.kind(piece) != SEA or atlas.kind(act.destination) == SEA
        is_free = may(scene, piece, MOVE.name) and range_left(scene, piece) > 0
        return bool(is_afloat and is_free) and not (is_voyage and piece.aboard)

    def readiness(group: Group) -> tuple[object, ...]:
        piece = group[0]
        is_short = range_left(scene, piece) < away and not piece.aboard
        ship = next((it for it, _ in present if it.hull == piece.aboard != 0), None)
        elsewhere = ship is not None and ship.beachhead not in ("", act.destination)
        cargo = total(cargo_of(scene.position, [piece]))
        return not is_able(piece), is_short, elsewhere, -cargo, -piece.moved, piece.aboard, piece

    faults = []
    for nation in nations:
        led = sorted((it for it in present if commander(scene, it[0]) == nation), key=readiness)
        has = f"{scene.book.nations[nation].title} has {{found}} {{what}} in {act.origin}"
        try:
            squads = act.squads
            if is_voyage:
                led, squads = _by_cargo(scene, led, squads, f"{has}, not {{wanted}}.")
            is_everything = all(it.count is None for it in squads)
            able = [it for it in led if is_able(it[0])]
            return nation, draw(
                scene, able if is_everything and able else led, squads, f"{has}, not {{wanted}}."
            )
        except RulesError as error:
            faults.append(error)
    for piece, _ in present:
        if scene.view_of(piece).selects(act.squads[0].units, piece) and not faults[1:]:
            others = [it for it, _ in present if it.unit == piece.unit]
            if all(commander(scene, it) not in nations for it in others):
                check_turn(scene, commander(scene, piece))
    raise faults[0]


def _by_cargo(
    scene: Scene, led: list[Group], squads: tuple[Squad, ...], lack: str
) -> tuple[list[Group], tuple[Squad, ...]]:
    """The pieces with the ships that carry the named cargo first, and the squads without it."""
    units = scene.book.units
    cargo = [it for it in squads if it.units.named and units[it.units.named[0]].kind == LAND]
    hulls = {piece.aboard for piece, _ in draw(scene, led, cargo, lack)}
    if not (rest := tuple(it for it in squads if it not in cargo)):
        hint = "Name the ships: their cargo goes with them."
        raise Refusal("land units do not move between sea zones by themselves", hint=hint)
    afloat = (it for it in led if scene.kind(it[0]) != LAND)
    return sorted(afloat, key=lambda it: it[0].hull not in hulls), rest
