"""Where aircraft can come down: now, and by the end of the turn."""

from collections.abc import Iterable
from dataclasses import replace

from houserules.ir.declarations import Business
from houserules.ir.expressions import RESERVE
from houserules.ir.vocabulary import AIR, SEA
from houserules.ir.vocabulary.acts import AWAIT_DECK, FLY_ONE_WAY, LAND_AIRCRAFT, MOVE
from houserules.referee.cargo import room_for, stow
from houserules.referee.matching import largest_matching
from houserules.referee.permissions import may, may_at
from houserules.referee.pieces import Group, Piece, Place, total
from houserules.referee.placing import places_for
from houserules.referee.routes import within_range
from houserules.referee.scene import Scene


def commander(scene: Scene, piece: Piece) -> str:
    def is_lent() -> bool:
        rules = (it.rule for it in scene.book.changes("commander", piece.unit))
        return any(scene.standing.held_together(it) for it in rules)

    if not scene.remember(("commander", piece.unit), is_lent):
        return piece.nation
    return str(scene.figure(piece, "commander"))


def is_in_turn(scene: Scene, piece: Piece) -> bool:
    return commander(scene, piece) in scene.world.nations


def _may_land(scene: Scene, piece: Piece, space: str) -> bool:
    return may_at(scene.view_of(piece)._replace(space=space), LAND_AIRCRAFT.name).allowed


def _airborne(scene: Scene, pieces: Iterable[Group]) -> list[Group]:
    """The aircraft that need a deck where they are."""
    aircraft = (it for it in pieces if scene.kind(it[0]) == AIR and not it[0].aboard)
    return [it for it in aircraft if not _may_land(scene, it[0], it[0].space)]


def stranded(scene: Scene, space: str, visitors: Iterable[Group] = ()) -> list[Group]:
    """The aircraft for which no deck is left. Those that are not in turn keep theirs."""
    present, left = scene.world.at(space), []
    aircraft = _airborne(scene, [*present, *visitors])
    aircraft.sort(key=lambda it: (is_in_turn(scene, it[0]), it[0].moved))
    for side in dict.fromkeys(scene.book.side_of(piece.nation) for piece, _ in aircraft):
        ships, fliers = (
            [it for it in pieces if scene.book.side_of(it[0].nation) == side]
            for pieces in (present, aircraft)
        )
        left += stow(scene, (it for it in ships if scene.kind(it[0]) == SEA), fliers)[1]
    return left


def can_land(scene: Scene, piece: Piece, space: str) -> bool:
    if _may_land(scene, piece, space):
        return True
    if scene.book.atlas.kind(space) != SEA or piece.place is not Place.BOARD:
        return False
    visitors = [] if space == piece.space else [(piece._replace(space=space), 1)]
    left = stranded(scene, space, visitors)
    homeless = [it for it in left if scene.are_allies(it[0].nation, piece.nation)]
    if not (homeless if visitors else piece in dict(homeless)):
        return True
    coming = (it for it in _awaited(scene, piece) if space in places_for(scene, it[0]))
    return sum(count * room_for(scene, ship, piece) for ship, count in coming) >= total(homeless)


def _awaited(scene: Scene, piece: Piece) -> list[Group]:
    """The ships in the reserve on which the piece may count."""
    if not (is_in_turn(scene, piece) and may(scene, piece, AWAIT_DECK.name)):
        return []
    return [it for it in scene.world.at(RESERVE) if it[0].nation in scene.world.nations]


def without_a_landing(scene: Scene, nation: str, with_guests: bool) -> int:
    """How many of a side's aircraft cannot come down, however they and the carriers still move.

    Without guests it is a ship that moves, so a nation that moves out of turn is not yet done.
    """
    phases, book = scene.world.phases, scene.book
    last = max(
        (at for at, it in enumerate(phases) if Business.MOVING in book.phases[it].business),
        default=0,
    )
    present = scene
    scene = scene.at(replace(scene.position, world=replace(scene.world, phases=phases[last:])))
    if any(Business.FIGHTING in book.phases[it].business for it in phases[:last]):
        scene = _victorious_at_sea(scene, nation)
    own = [it for it in scene.world.everything() if scene.are_allies(it[0].nation, nation)]
    fliers = dict(_airborne(scene, (it for it in own if it[0].space != RESERVE)))
    fliers = {it: n for it, n in fliers.items() if with_guests or commander(scene, it) == nation}
    movers = scene.world.nations if with_guests else (nation, *scene.world.nations)
    zones: dict[Piece, set[str]] = {}
    for piece in (it for it in fliers if not may(scene, it, FLY_ONE_WAY.name)):
        zones[piece] = set()
        for space in _range(scene, piece, movers):
            if _may_land(scene, piece, space):
                del zones[piece]
                break
            zones[piece].add(space)
    decks = {
        ship: count * room
        for ship, count in own
        if (room := max((room_for(scene, ship, it) for it in zones), default=0))
    }
    reach = {
        it: set(places_for(scene, it))
        if it.space == RESERVE
        else {*_range(scene, it, movers), *_range(present, it, movers)}
        for it in decks
    }

    def suits(piece: Piece, ship: Piece) -> bool:
        is_there = ship.space != RESERVE or ship in dict(_awaited(scene, piece))
        return is_there and bool(zones[piece] & reach[ship] and room_for(scene, ship, piece))

    needy = {piece: fliers[piece] for piece in zones}
    return sum(needy.values()) - largest_matching(needy, decks, suits)


def _victorious_at_sea(scene: Scene, nation: str) -> Scene:
    """An attacker may count on winning every battle."""
    atlas, world = scene.book.atlas, scene.world
    attackers = (it for it, _ in world.everything() if is_in_turn(scene, it))
    zones = {it.space for it in attackers if it.space != RESERVE and atlas.kind(it.space) == SEA}
    foes = [it for at in zones for it in world.at(at) if not scene.are_allies(it[0].nation, nation)]
    return scene.at(scene.position.plus((piece, -count) for piece, count in foes))


def _range(scene: Scene, piece: Piece, movers: tuple[str, ...]) -> Iterable[str]:
    can_move = commander(scene, piece) in movers and may(scene, piece, MOVE.name)
    return within_range(scene, piece) if can_move else [piece.space]
