"""How each fact of the vocabulary is read off a position."""

import threading
from collections.abc import Callable
from fractions import Fraction

from houserules.ir.expressions import (
    NOBODY,
    NOWHERE,
    RESERVE,
    Fact,
    Figure,
    Names,
    Role,
    Spaces,
    Symbol,
    Type,
    Units,
    Value,
    Variable,
)
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import AIR, FACTS
from houserules.referee import selecting, threats
from houserules.referee.permissions import may_at
from houserules.referee.pieces import FOUGHT, MOVING, NEW, PRIVATE, UNLOADED, Piece, Place
from houserules.referee.position import Position
from houserules.referee.scene import Reader, Scene
from houserules.referee.view import View

_FAR = 999
_THREAD = threading.local()


def scene_of(book: Rulebook, position: Position) -> Scene:
    """The last one is kept, since trying several acts asks the same things of one position."""
    last = getattr(_THREAD, "scene", None)
    if not (isinstance(last, Scene) and last.book is book and last.position is position):
        last = _THREAD.scene = Scene(book, position, READERS)
    return last


def _named(view: View, fact: Fact) -> str:
    assert isinstance(fact.argument, Symbol | Variable)
    return str(view.evaluate(fact.argument))


def _given(view: View, fact: Fact) -> Value:
    return dict(view.scene.position.circumstances.facts).get(fact.name, False)


def _territory_value(view: View, fact: Fact) -> Value:
    circumstances = view.scene.position.circumstances
    given = dict(circumstances.facts).get(fact.name) if view.space == circumstances.space else None
    return view.evaluate(Figure("value")) if given is None else given


def _count(view: View, fact: Fact) -> Value:
    if isinstance(fact.argument, Units):
        return Fraction(sum(count for _, count in view.members(fact.argument)))
    assert isinstance(fact.argument, Spaces | Names)
    return Fraction(len(selecting.each(view, fact.argument)))


def _distance(view: View, fact: Fact) -> Value:
    assert isinstance(fact.argument, Spaces)
    distances = view.scene.book.atlas.distances(view.space)
    others = selecting.spaces(view, fact.argument)
    return Fraction(min((distances.get(it, _FAR) for it in others), default=_FAR))


def _capital(view: View, _: Fact) -> Value:
    spaces = view.scene.book.atlas.spaces.values()
    return tuple(it.name for it in spaces if it.is_capital and it.owner == view.nation)


def _during(view: View, fact: Fact) -> Value:
    assert isinstance(fact.argument, Symbol)
    if fact.argument.type is Type.PHASE:
        return view.scene.is_during(fact.argument.name)
    return fact.argument.name == view.scene.position.circumstances.engagement


def _approaches(view: View, _: Fact) -> Value:
    scene = view.scene
    attackers = (it for it, _ in scene.position.pieces if it.role is Role.ATTACKER)
    surface = (it for it in attackers if it.place is not Place.OFFSHORE and scene.kind(it) != AIR)
    return tuple(sorted({it.came_from for it in surface if it.came_from and not it.came_by}))


def _of_piece(read: Callable[[View, Piece, Fact], Value]) -> Reader:
    """A piece that was chosen may be gone by the time that it is asked about."""

    def reader(view: View, fact: Fact) -> Value:
        gone: dict[Type, Value] = {Type.TRUTH: False, Type.NUMBER: Fraction(0), Type.SPACE: NOWHERE}
        return (
            read(view, view.piece, fact) if view.piece else gone.get(FACTS[fact.name].type, NOBODY)
        )

    return reader


def _plain(read: Callable[[Piece], Value]) -> Reader:
    return _of_piece(lambda _, piece, __: read(piece))


def _phases_moved_in(piece: Piece) -> set[str]:
    return {deed for deed in piece.deeds if not deed.startswith(PRIVATE)}


def _came_by(view: View, piece: Piece, fact: Fact) -> Value:
    assert isinstance(fact.argument, Units)
    return bool(piece.came_by) and view.scene.book.units[piece.came_by].is_among(fact.argument)


def _flight(view: View, piece: Piece, fact: Fact) -> Value:
    from houserules.referee import landing, moves, routes  # Kept out of start-up.

    if fact.name == "stranded":
        return piece in dict(landing.stranded(view.scene, piece.space))
    tests = [landing.can_land] if fact.name == "can land" else [routes.can_reach, moves.can_cross]
    return any(test(view.scene, piece, view.space) for test in tests)


def _contested(view: View, _: Fact) -> Value:
    from houserules.referee.fronts import is_attacked  # Kept out of start-up.

    return is_attacked(view.scene, view.space)


def _repeatable(view: View, _: Fact) -> Value:
    rule = view.scene.book.rules.get(view.rule)
    return rule is not None and rule.repeatable


READERS: dict[str, Reader] = {
    # The fight
    "attacking": lambda view, _: view.role is Role.ATTACKER,
    "defending": lambda view, _: view.role is Role.DEFENDER,
    **dict.fromkeys(("land battle", "sea battle", "amphibious"), _given),
    "battle round": lambda view, _: Fraction(view.scene.position.round),
    "step": lambda view, _: view.scene.position.step,
    "targets": lambda view, _: Fraction(view.targets),
    "outcome": lambda view, _: view.scene.position.outcome,
    "territory taken": lambda view, _: view.scene.position.taken,
    "opponent": lambda view, _: view.scene.position.circumstances.leader(view.role.other),
    "on the board": lambda view, _: view.scene.position.circumstances.on_board,
    "approaches": _approaches,
    # The game
    "count": _count,
    "has": lambda view, fact: view.scene.standing.has(view.nation, _named(view, fact)),
    "in play": lambda view, fact: _named(view, fact) in view.scene.book.in_play,
    "game round": lambda view, _: Fraction(view.scene.world.round),
    "you": lambda view, _: view.nation,
    "current nation": lambda view, _: next(iter(view.scene.world.nations), NOBODY),
    "playing": lambda view, _: view.nation in view.scene.world.nations,
    "repeatable": _repeatable,
    "phase": lambda view, _: view.scene.world.phase,
    "during": _during,
    "winner": lambda view, _: view.scene.world.winner,
    # The map
    "here": lambda view, _: view.space,
    "territory value": _territory_value,
    "holder": lambda view, _: view.scene.world.holder(view.space),
    "earlier holder": lambda view, _: view.scene.world.earlier.get(view.space, NOBODY),
    "former holder": lambda view, _: view.scene.world.former.get(view.space, NOBODY),
    "contested": _contested,
    "distance": _distance,
    "capital": _capital,
    "reserve": lambda view, _: RESERVE,
    "origin": lambda view, _: next(iter(view.journey.route), NOWHERE),
    "destination": lambda view, _: next(reversed(view.journey.route), NOWHERE),
    "previous space": lambda view, _: view.journey.previous,
    "route": lambda view, _: view.journey.route or (NOWHERE,),
    "gates": lambda view, _: view.scene.book.atlas.gates(view.journey.previous, view.space),
    # The piece at hand
    **{
        name: _of_piece(lambda _, piece, fact: piece.place == fact.name)
        for name, entry in FACTS.items()
        if entry.place
    },
    "aboard": _plain(lambda it: bool(it.aboard) and it.place in (Place.ABOARD, Place.BOARD)),
    "landed": _plain(lambda it: it.landed),
    "damaged": _plain(lambda it: it.damage > 0),
    "hits taken": _plain(lambda it: Fraction(it.damage)),
    "moving": _plain(lambda it: any(mark.startswith(MOVING) for mark in it.marks)),
    "moved": _plain(lambda it: bool(_phases_moved_in(it))),
    "fought": _plain(lambda it: FOUGHT in it.deeds),
    "new": _plain(lambda it: NEW in it.deeds),
    "loaded": _plain(lambda it: bool(it.hull)),
    "unloaded": _plain(lambda it: UNLOADED in it.deeds),
    "spaces moved": _plain(lambda it: Fraction(it.moved)),
    "owner": _plain(lambda it: it.nation),
    "location": _plain(lambda it: it.space),
    "starting space": _plain(lambda it: it.started or it.space),
    "beachhead": _plain(lambda it: it.beachhead or NOWHERE),
    "moved earlier": _of_piece(
        lambda view, it, _: bool(_phases_moved_in(it) - {view.scene.world.phase})
    ),
    "kind": _of_piece(lambda view, it, _: view.scene.kind(it)),
    "marked": _of_piece(lambda view, it, fact: _named(view, fact) in it.marks),
    "may": _of_piece(lambda view, _, fact: may_at(view.for_piece(), _named(view, fact)).allowed),
    "came by": _of_piece(_came_by),
    "armed": _of_piece(lambda view, it, _: threats.is_armed(view.scene, it)),
    "exposed": _of_piece(lambda view, it, _: threats.is_exposed(view.scene, it)),
    **dict.fromkeys(("stranded", "can land", "can reach"), _of_piece(_flight)),
}
