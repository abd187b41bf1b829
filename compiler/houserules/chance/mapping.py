"""Tasks that treat all pieces of a kind alike, however many there are.

Such a task is run once on specimens. Each has a different power of two for its count, so the counts
that come out tell which kinds became which.
"""

from collections.abc import Iterable
from typing import NamedTuple

from houserules.chance.effort import Particular
from houserules.chance.forces import bare
from houserules.chance.veil import NO_ORDERS, Orders, Specimens, Veiled
from houserules.ir.expressions import ROLES
from houserules.ir.situation import Situation
from houserules.referee.fire import give_orders
from houserules.referee.frozen import Frozen
from houserules.referee.machine import Moment, NeedsChoice, State, Task
from houserules.referee.pieces import Piece, Place
from houserules.referee.triggers import Announce


class Mapping(NamedTuple):
    """`changes` has what each kind became: another, or None if it is gone.

    The `stirred` kinds include those whose orders changed. The `sequel` is what the task went on to
    announce.
    """

    changes: dict[Piece, Piece | None]
    orders: Orders
    stirred: frozenset[Piece]
    sequel: tuple[Task, ...]


def under_orders(kind: Piece, orders: Orders) -> Piece:
    ordered = orders.get(bare(kind), kind)
    return ordered._replace(wounds=kind.wounds) if kind.wounds else ordered


def orders_of(pieces: Iterable[Piece]) -> Orders:
    """Raises `Particular` if like pieces have different orders. The lost have none."""
    orders: dict[Piece, Piece] = {}
    for piece in (it for it in pieces if it.place is not Place.LOST):
        ordered = piece._replace(wounds=0) if piece.wounds else piece
        if orders.setdefault(bare(piece), ordered) != ordered:
            raise Particular
    return Frozen(orders) if any(it.step or it.volleys for it in orders.values()) else NO_ORDERS


def orders_given(scene: Veiled) -> Orders:
    """Those for the scene's round."""

    def given() -> Orders:
        specimens = Specimens.one_each(
            scene, (bare(it) for role in ROLES for it in scene.alive(role))
        )
        return orders_of(piece for piece, _ in give_orders(specimens).position.pieces)

    return scene.recall("the orders", given)


def mapping_of(scene: Veiled, task: Task, situation: Situation) -> Mapping:
    question = task, scene.read("orders"), scene.read("step")
    return scene.recall(question, lambda: _mapping(scene, task, situation))


def _mapping(scene: Veiled, task: Task, situation: Situation) -> Mapping:
    kinds = scene.kinds
    if any(it.hull or it.aboard for it in kinds):
        raise Particular
    ordered = [under_orders(it, scene.orders) for it in kinds]
    before = tuple(sorted((it, 1 << at) for at, it in enumerate(ordered)))
    specimens = Specimens(scene, before)
    state = State(specimens.position, (task,), stirred=False)
    while state.agenda and not isinstance(state.agenda[0], Announce):
        rest = State(state.position, state.agenda[1:], state.stirred)
        result = state.agenda[0].run(Moment(rest, specimens, []))
        if isinstance(result, NeedsChoice):
            result = result.usual(situation.party(result.role))
        if not isinstance(result, State) or result.position.world != scene.world:
            raise Particular
        state = result
        if state.position.pieces is not specimens.position.pieces:
            specimens = Specimens(scene, state.position.pieces)
    if (pieces := state.position.pieces) == before:
        return Mapping({}, scene.orders, frozenset(), state.agenda)
    alone = {count: piece for piece, count in pieces}
    after = [
        alone.get(1 << at) or next((it for it, count in pieces if count >> at & 1), None)
        for at in range(len(kinds))
    ]
    became = zip(kinds, (it and it.at_ease for it in after), strict=True)
    stirred = (it for it, old, new in zip(kinds, ordered, after, strict=True) if old != new)
    return Mapping(
        {old: new for old, new in became if old != new},
        orders_of(filter(None, after)),
        frozenset(stirred if state.stirred else ()),
        state.agenda,
    )
