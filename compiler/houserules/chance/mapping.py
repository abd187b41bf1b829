"""Tasks that treat all pieces of a kind alike, however many there are.

Such a task is run once on specimens. Each has a different power of two for its count, so the counts
that come out tell which kinds became which.
"""

from typing import NamedTuple

from houserules.chance.effort import Particular
from houserules.chance.orders import orders_of, under_orders
from houserules.chance.veil import Orders, Specimens, Veiled
from houserules.ir.situation import Situation
from houserules.referee.machine import Moment, NeedsChoice, State, Task
from houserules.referee.pieces import Piece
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
