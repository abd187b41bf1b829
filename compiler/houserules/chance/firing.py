"""From the referee's rolls and orders of loss in a step to an exchange of fire."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product, zip_longest

from houserules.chance.batteries import AsRolled, Battery
from houserules.chance.effort import Particular
from houserules.chance.exchanges import Barrage, Branch, Exchange
from houserules.chance.forces import bare
from houserules.chance.ladders import Victims
from houserules.chance.lineups import firers_in_step, lineup_of
from houserules.chance.mapping import orders_of, under_orders
from houserules.chance.moves import Move, Recasting
from houserules.chance.stages import Chain
from houserules.chance.veil import VEIL, Orders, Veiled
from houserules.ir.expressions import Role
from houserules.record import replace
from houserules.referee.dice import Focus, Roll
from houserules.referee.fire import roll_of
from houserules.referee.firing import EndFire, Fire
from houserules.referee.machine import State
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene

# Each side's fire, and its end.
TASKS_OF_FIRE = 3


@dataclass(frozen=True, eq=False)
class _Side:
    """Its fire for each way of spending rerolls, and its enemy's pieces as they may then be."""

    barrages: dict[tuple[tuple[int, str], ...], Barrage]
    victims: list[Piece]


def is_about_to_fire(state: State) -> bool:
    return [type(it) for it in state.agenda[:TASKS_OF_FIRE]] == [Fire, Fire, EndFire]


def veiled_exchange(chain: Chain, scene: Veiled, state: State) -> Move | None:
    """None if nobody has orders to fire."""
    firers = {role: _present(scene, role, firers_in_step(scene, role)) for role in Role}
    if not any(firers.values()):
        return None
    end = _end_of_fire(state, scene.kinds_of(*Role))

    def side(role: Role) -> _Side:
        victims = scene.kinds_of(role.other)
        if not firers[role]:
            roll, battery = Roll(role, (), ()), None
        else:
            lineup, is_counted = lineup_of(scene, role, firers[role]), _fires_later(scene, role)
            roll = lineup.roll
            victims = [it for it in victims if it not in lineup.absent]
            battery = scene.recall(
                (lineup, is_counted), lambda: Battery(scene, roll, lineup, is_counted)
            )
        ordered = [under_orders(it, scene.orders) for it in victims if _has_orders(scene, it)]
        return _side(chain, scene, end, roll, battery, ordered)

    question = "a side's fire", scene.read("step"), scene.read("orders")
    sides = [scene.recall((*question, it, firers[it]), partial(side, it)) for it in Role]
    state = replace(state, stirred=True)
    return chain.once((state, *sides), lambda: _exchange(chain, state, sides, scene.orders))


def particular_exchange(chain: Chain, scene: Scene, state: State, earlier: Orders) -> Exchange:
    """For the one pair of forces that the scene shows."""
    pieces = [piece for piece, _ in scene.position.pieces]
    end, sides = _end_of_fire(state, pieces), []
    rolls = [roll_of(scene, role) for role in Role]
    if not any(it.throws for it in rolls):
        raise Particular
    for roll in rolls:
        battery = Battery(scene, roll, AsRolled(), is_counted=True)
        victims = [it for it in pieces if it.role is not roll.role]
        sides.append(_side(chain, scene, end, roll, battery, victims))
    state = replace(state, position=replace(state.position, pieces=VEIL), stirred=True)
    return _exchange(chain, state, sides, _after_step(scene, end, earlier))


def _present(scene: Veiled, role: Role, firers: tuple[Piece, ...]) -> tuple[Piece, ...]:
    kinds = {bare(it) for it in firers}
    return firers if kinds and scene.count(role, lambda it: bare(it) in kinds) else ()


def _has_orders(scene: Veiled, kind: Piece) -> bool:
    """A kind that the stage's orders leave out is not in the fight."""
    return not scene.orders or bare(kind) in scene.orders


def _fires_later(scene: Veiled, role: Role) -> bool:
    end = EndFire(for_all=False)
    later = (end.settled(scene, it) for it in scene.orders.values() if it.role is role)
    return any(it.step or it.volleys for it in later)


def _after_step(scene: Scene, end: EndFire, orders: Orders) -> Orders:
    return orders_of(end.settled(scene, it) for it in orders.values())


def _end_of_fire(state: State, pieces: list[Piece]) -> EndFire:
    if any(it.hull or it.aboard for it in pieces):
        raise Particular
    end = state.agenda[TASKS_OF_FIRE - 1]
    assert isinstance(end, EndFire)
    return end


def _side(
    chain: Chain,
    scene: Scene,
    end: EndFire,
    roll: Roll,
    battery: Battery | None,
    pieces: list[Piece],
) -> _Side:
    role, knowledge = roll.role.other, chain.knowledge
    targets = {bare(it) for aim in roll.aims for it in aim}
    victims = Victims(scene, knowledge.roster(role), pieces, end, targets)
    ladders = [
        chain.ladder(role, victims.order(aim, focus or Focus(), chain.situation.party(role)))
        for aim, focus in zip_longest(roll.aims, roll.foci)
    ]
    settling = Recasting(knowledge.roster(role), victims.unhit)
    declined = battery.declined if battery else set()
    if any(rule in chain.situation.party(who).uses for who, rule in declined):
        raise Particular
    chain.declined |= declined
    barrages = {
        spent: Barrage(knowledge.roster(roll.role), factors, ladders, settling)
        for spent, factors in (battery.branches if battery else {(): []}).items()
    }
    return _Side(barrages, list(victims.after.values()))


def _exchange(chain: Chain, state: State, sides: Sequence[_Side], earlier: Orders) -> Exchange:
    attack, defense = sides
    orders = orders_of([*attack.victims, *defense.victims])
    branches = []
    for (ours, first), (theirs, second) in product(
        attack.barrages.items(), defense.barrages.items()
    ):
        spent = tuple(sorted((*state.position.rerolls, *ours, *theirs))) if orders else ()
        after = replace(
            state,
            position=replace(state.position, rerolls=spent),
            agenda=state.agenda[TASKS_OF_FIRE:],
        )
        branches.append(Branch(chain.stage(after, orders, earlier), first, second))
    return Exchange(branches, chain.effort)
