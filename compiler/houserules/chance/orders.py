"""Who has yet to fire in this round, behind the veil."""

from collections.abc import Iterable
from functools import partial

from houserules.chance.effort import Particular
from houserules.chance.forces import bare
from houserules.chance.veil import NO_ORDERS, Orders, Specimens, Veiled
from houserules.ir.clauses import Reroll
from houserules.ir.effects import Call, Cede, Effect, Grant, Purchase
from houserules.ir.expressions import ROLES, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary.events import INCOMING_HITS, LULL, ROLL
from houserules.referee.battle import BeginStep
from houserules.referee.effects import JOINING
from houserules.referee.fire import give_orders
from houserules.referee.firing import EndFire
from houserules.referee.frozen import Frozen
from houserules.referee.machine import State
from houserules.referee.pieces import Piece, Place
from houserules.referee.scene import Scene

# These lines bring units, or set off other triggers that may.
_INDIRECT = Call, Cede, Grant, Purchase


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


def orders_left(scene: Veiled) -> Orders:
    question = "the orders left", scene.read("step"), scene.read("orders")
    return scene.recall(question, partial(for_later_steps, scene, scene.orders))


def for_later_steps(scene: Scene, orders: Orders) -> Orders:
    return orders_of(EndFire(for_all=False).settled(scene, it) for it in orders.values())


def inherited(orders: Orders, changes: Iterable[tuple[Piece, Piece]]) -> Orders:
    """A piece that is damaged keeps its orders."""
    if not orders:
        return NO_ORDERS
    heirs = (
        new._replace(step=was.step, volleys=was.volleys)
        for old, new in changes
        if new.place is not Place.LOST and (was := orders.get(bare(old)))
    )
    return orders_of([*orders.values(), *heirs])


def may_get_orders(book: Rulebook, state: State) -> bool:
    """Whether dice that nobody has orders for as yet may still use this round's rerolls."""
    if not book.live(Reroll):
        return False
    later = [it.name for it in state.agenda if type(it) is BeginStep]
    if any(constant(book.steps[it].rounds) != 1 for it in (state.position.step, *later)):
        return True
    events = LULL, ROLL, INCOMING_HITS, *later, *book.withdrawals
    lines = tuple(it.clause for event in events for it in book.triggers.get(event, ()))
    is_indirect = any(any(walk(lines, it)) for it in _INDIRECT)
    return is_indirect or any(it.verb in JOINING for it in walk(lines, Effect))
