"""From the referee's rolls and orders of loss in a step to an exchange of fire."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from houserules.chance.batteries import AsRolled, Battery
from houserules.chance.effort import BARRAGE, Particular
from houserules.chance.exchanges import Barrage, Branch, Exchange
from houserules.chance.forces import bare
from houserules.chance.lineups import firers_in_step, ready_to_roll
from houserules.chance.mapping import orders_of
from houserules.chance.moves import Move
from houserules.chance.stages import Chain
from houserules.chance.veil import NO_ORDERS, VEIL, Orders, Veiled
from houserules.chance.victims import Fall, fall_of
from houserules.ir.expressions import Role
from houserules.record import replace
from houserules.referee.dice import Roll
from houserules.referee.fire import roll_of
from houserules.referee.firing import EndFire, Fire
from houserules.referee.machine import State
from houserules.referee.pieces import Piece, Place
from houserules.referee.scene import Scene

# Each side's fire, and its end.
TASKS_OF_FIRE = 3


class _Side(NamedTuple):
    """What it rolls, if anything, and how that falls on the enemy."""

    battery: Battery | None
    fall: Fall


def is_about_to_fire(state: State) -> bool:
    return [type(it) for it in state.agenda[:TASKS_OF_FIRE]] == [Fire, Fire, EndFire]


def veiled_exchange(chain: Chain, scene: Veiled, state: State) -> Move | None:
    """None if nobody has orders to fire."""
    present = [role for role in Role if scene.has_any(role, firers_in_step(scene, role).mask)]
    if not present:
        return None
    end, later = _end_of_fire(state), orders_left(scene)

    def side(role: Role) -> _Side:
        roll, battery, absent = Roll(role, (), ()), None, frozenset[Piece]()
        if role in present:
            lineup = ready_to_roll(scene, role)
            roll, absent = lineup.roll, lineup.absent
            is_counted = any(it.role is role and (it.step or it.volleys) for it in later.values())
            battery = scene.recall(
                (lineup, is_counted), partial(Battery, scene, roll, lineup, is_counted)
            )

        def fall() -> Fall:
            victims = tuple(it for it in scene.kinds_of(role.other) if bare(it) not in absent)
            return fall_of(chain, scene, roll, victims, end, scene.recall)

        return _Side(battery, scene.recall((end, role, roll.aims, roll.foci, absent), fall))

    sides, state = [side(it) for it in Role], _after_fire(state)
    return chain.once((state, later, *sides), lambda: _exchange(chain, state, sides, later, later))


def particular_exchange(chain: Chain, scene: Scene, state: State, earlier: Orders) -> Exchange:
    """For the one pair of forces that the scene shows."""
    pieces = [piece for piece, _ in scene.position.pieces]
    rolls, sides = [roll_of(scene, role) for role in Role], []
    if not any(it.throws for it in rolls):
        raise Particular
    for roll in rolls:
        battery = Battery(scene, roll, AsRolled(), is_counted=True)
        victims = tuple(it.at_ease for it in pieces if it.role is not roll.role)
        fall = fall_of(chain, scene, roll, victims, _end_of_fire(state), lambda _, work: work())
        sides.append(_Side(battery, fall))
    orders = _left(scene, orders_of(pieces))
    return _exchange(chain, _after_fire(state), sides, orders, _left(scene, earlier))


def _end_of_fire(state: State) -> EndFire:
    end = state.agenda[TASKS_OF_FIRE - 1]
    assert isinstance(end, EndFire)
    return end


def _after_fire(state: State) -> State:
    position = replace(state.position, pieces=VEIL)
    return replace(state, position=position, agenda=state.agenda[TASKS_OF_FIRE:], stirred=True)


def orders_left(scene: Veiled) -> Orders:
    question = "the orders left", scene.read("step"), scene.read("orders")
    return scene.recall(question, partial(_left, scene, scene.orders))


def _left(scene: Scene, orders: Orders) -> Orders:
    """The orders for later steps."""
    return orders_of(EndFire(for_all=False).settled(scene, it) for it in orders.values())


def _inherited(orders: Orders, changes: Iterable[tuple[Piece, Piece]]) -> Orders:
    """A piece that is damaged keeps its orders."""
    if not orders:
        return NO_ORDERS
    heirs = (
        new if new.place is Place.LOST else new._replace(step=was.step, volleys=was.volleys)
        for old, new in changes
        if (was := orders.get(bare(old)))
    )
    return orders_of([*orders.values(), *heirs])


def _exchange(
    chain: Chain, state: State, sides: Sequence[_Side], orders: Orders, earlier: Orders
) -> Exchange:
    orders = _inherited(orders, (it for side in sides for it in side.fall.changes))
    attacks, defenses = (_barrages(chain, *it) for it in zip(Role, sides, strict=True))
    branches = []
    for (ours, attack), (theirs, defense) in product(attacks.items(), defenses.items()):
        spent = tuple(sorted((*state.position.rerolls, *ours, *theirs))) if orders else ()
        after = state.at(replace(state.position, rerolls=spent))
        branches.append(Branch(chain.stage(after, orders, earlier), attack, defense))
    return Exchange(branches, chain.effort)


def _barrages(chain: Chain, role: Role, side: _Side) -> dict[tuple[tuple[int, str], ...], Barrage]:
    """One for each way of spending rerolls."""
    chain.effort.spend(BARRAGE)
    (battery, fall), roster = side, chain.knowledge.roster(role)
    declined = battery.declined if battery else set()
    if any(rule in chain.situation.party(who).uses for who, rule in declined):
        raise Particular
    chain.declined |= declined
    branches = battery.branches if battery else {(): []}
    return {it: Barrage(roster, branches[it], fall.ladders, fall.settling) for it in branches}
