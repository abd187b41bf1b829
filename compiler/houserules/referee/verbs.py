"""What the verb of an effect makes of one piece."""

from houserules.ir.effects import Effect, Period, Verb
from houserules.ir.expressions import RESERVE
from houserules.ir.vocabulary import AIR
from houserules.ir.vocabulary.acts import BE_DESTROYED, BE_SENT
from houserules.referee.casualties import can_be_hit
from houserules.referee.frames import Frame
from houserules.referee.permissions import may, may_at
from houserules.referee.pieces import (
    MOVING,
    Piece,
    Place,
    mark_set_by,
)
from houserules.referee.scene import Scene


def affected(scene: Scene, effect: Effect, frame: Frame, to: str, piece: Piece) -> Piece | None:
    """`to` is the space or the nation that it goes to. None if it leaves the game."""
    is_on_board = piece.place is Place.BOARD
    match effect.verb:
        case Verb.PLACE | Verb.DEPLOY:
            return _joining(scene, piece._replace(space=to)) if to else piece
        case Verb.HIT if piece.damage + 1 < scene.number(piece, "hits"):
            return piece._replace(damage=piece.damage + 1)
        case Verb.HIT if not may(scene, piece, BE_DESTROYED.name):
            return piece._replace(damage=piece.damage + can_be_hit(scene, piece))
        case Verb.DESTROY | Verb.HIT:
            return None if is_on_board else piece.as_lost
        case Verb.REPAIR:
            mended = frame.view(scene).count(effect.by) if effect.by else piece.damage
            return piece._replace(damage=max(piece.damage - mended, 0))
        case Verb.REFRESH:
            return piece._replace(moved=0)
        case Verb.HALT:
            under_way = (it for it in piece.marks if it.startswith(MOVING))
            return piece.unmarked(*under_way)._replace(moved=int(scene.number(piece, "move")))
        case Verb.WITHDRAW:
            return piece.withdrawn if piece.place in (Place.FIELD, Place.WAITING) else piece
        case Verb.MARK if scene.book.marks[effect.into].until == Period.OWN_TURN:
            return piece.marked(effect.into).marked(mark_set_by(effect.into, frame.nation))
        case Verb.MARK:
            return piece.marked(effect.into)
        case Verb.UNMARK:
            twins = (mark_set_by(effect.into, it) for it in scene.book.nations)
            return piece.unmarked(effect.into, *twins)
        case Verb.CONVERT:
            converted = piece._replace(unit=effect.into)
            return converted if _can_stand(scene, converted, scene.kind(piece)) else piece
        case Verb.HOLD_BACK:
            return piece if is_on_board else piece.at_ease._replace(place=Place.WAITING)
        case Verb.COMMIT if is_on_board:
            fight = scene.position.circumstances
            is_free = fight.engagement and piece.space != RESERVE and not piece.aboard
            there = scene.view_of(piece)._replace(space=fight.space)
            return _fielded(scene, piece) if is_free and may_at(there, BE_SENT.name) else piece
        case Verb.COMMIT:
            aboard = 0 if piece.place is Place.ABOARD else piece.aboard
            return piece._replace(place=Place.FIELD, aboard=aboard)
        case Verb.HAND:
            role = piece.role if is_on_board else scene.view_for(to).role
            return (piece if role is piece.role else piece.at_ease)._replace(nation=to, role=role)
        case Verb.RELOCATE if piece.space != to:
            piece = piece.gone_to(to)._replace(aboard=piece.aboard if piece.landed else 0)
            is_leaving = piece.place in (Place.FIELD, Place.WAITING, Place.ABOARD)
            return (
                piece.at_ease._replace(place=Place.WITHDRAWN)
                if is_leaving
                else _joining(scene, piece)
            )
        case Verb.RELOCATE | Verb.MOVE:
            return piece
    return None


def _can_stand(scene: Scene, piece: Piece, former_kind: str) -> bool:
    space = scene.book.atlas.spaces.get(piece.space)
    return not space or scene.kind(piece) in (AIR, former_kind, space.kind)


def _joining(scene: Scene, piece: Piece) -> Piece:
    """A piece that turns up where a battle is being fought takes part in it."""
    circumstances = scene.position.circumstances
    if (
        piece.place is not Place.BOARD
        or not circumstances.engagement
        or piece.space != circumstances.space
    ):
        return piece
    return _fielded(scene, piece)


def _fielded(scene: Scene, piece: Piece) -> Piece:
    return piece._replace(place=Place.FIELD, role=scene.view_for(piece.nation).role)
