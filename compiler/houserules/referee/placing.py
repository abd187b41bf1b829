"""Where new units may be placed, and how many."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from houserules.ir.clauses import Muster
from houserules.ir.rulebook import Provision
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.acts import BE_PLACED
from houserules.referee.matching import largest_matching
from houserules.referee.permissions import can_stand
from houserules.referee.pieces import NEW, Piece, board_piece
from houserules.referee.position import Position
from houserules.referee.refusals import Refusal, called, insist, the
from houserules.referee.scene import Scene
from houserules.referee.selecting import spaces


class _Site(NamedTuple):
    provision: Provision[Muster]
    space: str


def _sites(scene: Scene, nation: str) -> dict[_Site, int]:
    def survey() -> dict[_Site, int]:
        view, book = scene.view_for(nation), scene.book
        working = [it for it in book.live(Muster) if scene.standing.copies(nation, it.rule)]
        return {
            _Site(it, there.space): there.count(it.clause.capacity)
            if it.clause.capacity
            else MOST_PIECES
            for it in working
            for there in (view._replace(space=name) for name in spaces(view, it.clause.sites))
            if there.holds(it.clause.condition)
        }

    return scene.remember(("places", nation), survey)


def _serves(scene: Scene, site: _Site, piece: Piece) -> bool:
    """For a piece in the space where it is placed."""
    atlas = scene.book.atlas
    is_offshore = atlas.kind(piece.space) == SEA and piece.space in atlas.neighbours[site.space]
    return (
        (piece.space == site.space or is_offshore)
        and can_stand(scene, piece, piece.space)
        and scene.view_of(piece).selects(site.provision.clause.units, piece)
    )


def _room(scene: Scene, nation: str, more: Iterable[Piece]) -> int:
    """How many of this turn's new pieces, and some more, the sites can take between them."""
    placed = (
        board_piece(unit, who, space) for who, unit, space in scene.world.placed if who == nation
    )
    demand = Counter([*placed, *more])
    return largest_matching(
        demand, _sites(scene, nation), lambda it, site: _serves(scene, site, it)
    )


def check_placing(scene: Scene, piece: Piece, count: int, space: str) -> tuple[str, ...]:
    """The rules by which pieces of the reserve may be placed in a space. Else it is refused."""
    book, nation = scene.book, piece.nation
    there, sites = board_piece(piece.unit, nation, space), _sites(scene, nation)
    if piece.came_from not in ("", space):
        raise Refusal(f"{the(book, piece, 'was', 'were')} bought for {piece.came_from}")
    rules = tuple(
        dict.fromkeys(it.provision.rule.name for it in sites if _serves(scene, it, there))
    )
    if not rules:
        unit = book.units[piece.unit]
        lines = [it for it in book.live(Muster) if unit.is_among(it.clause.units)]
        lines = [it for it in lines if scene.standing.copies(nation, it.rule)]
        message = f"{called(book, nation)} cannot place {piece.unit} in {space}"
        raise Refusal(
            message, *(it.rule.name for it in lines), ground=lines[0].clause if lines else None
        )
    # The last of several pieces finds the others there.
    for company in {0, count - 1}:
        then = scene.at(with_placed(scene.position, piece, company, space)) if company else scene
        insist(then.view_of(piece)._replace(space=space), BE_PLACED.name, f"be placed in {space}")
    if (room := _room(scene, nation, [there] * count) - _room(scene, nation, ())) < count:
        more = f"only {room} more {piece.unit}" if room else f"no more {piece.unit}"
        raise Refusal(f"{called(book, nation)} can place {more} in {space} in this turn", *rules)
    return rules


def with_placed(position: Position, piece: Piece, count: int, space: str) -> Position:
    def placed(piece: Piece) -> Piece:
        return piece.having_done(NEW)._replace(space=space, came_from="")

    position = position.altered([(piece, count)], placed)
    record = (*position.world.placed, *[(piece.nation, piece.unit, space)] * count)
    return replace(position, world=replace(position.world, placed=tuple(sorted(record))))


def places_for(scene: Scene, piece: Piece) -> list[str]:
    """Where one piece of the reserve could be placed now."""

    def is_possible(space: str) -> bool:
        try:
            return bool(check_placing(scene, piece, 1, space))
        except Refusal:
            return False

    def survey() -> list[str]:
        atlas, sites = scene.book.atlas, {it.space for it in _sites(scene, piece.nation)}
        coasts = {it for site in sites for it in atlas.neighbours[site] if atlas.kind(it) != LAND}
        return list(filter(is_possible, sorted(sites | coasts)))

    return scene.remember((BE_PLACED.name, piece), survey)
