"""From the referee's rolls and orders of loss in a step to an exchange of fire."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial, reduce
from itertools import product
from operator import mul, or_
from typing import NamedTuple, TypeVar

from houserules.chance.barrages import Barrage
from houserules.chance.batteries import AsRolled, Battery, Rerolls
from houserules.chance.effort import BARRAGE, Particular
from houserules.chance.exchanges import Branch, Exchange
from houserules.chance.factors import Factor, Hits
from houserules.chance.forces import Chances, Force, bare
from houserules.chance.lineups import among_those_present, lineup_of, muster_of
from houserules.chance.moves import Move
from houserules.chance.orders import (
    for_later_steps,
    inherited,
    may_get_orders,
    orders_left,
    orders_of,
)
from houserules.chance.shields import NO_USES, Shield, Uses, shield_against
from houserules.chance.stages import Chain
from houserules.chance.veil import EVERY_ONE, VEIL, Orders, Veiled
from houserules.chance.victims import Fall, fall_of
from houserules.ir.expressions import ROLES, Role
from houserules.record import replace
from houserules.referee.dice import Roll
from houserules.referee.fire import roll_of
from houserules.referee.firing import EndFire, Fire
from houserules.referee.incoming import is_awaited
from houserules.referee.machine import State
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene

T = TypeVar("T")

# Each side's fire, and its end.
TASKS_OF_FIRE = 3


class _Side(NamedTuple):
    """What it rolls, if anything, what stands in the way, and how the rest falls on the enemy."""

    battery: Battery | None
    shield: Shield | None
    fall: Fall


class _Spending(NamedTuple):
    """What one side's fire uses up."""

    rerolls: Rerolls
    uses: Uses


def is_about_to_fire(state: State) -> bool:
    return tuple(map(type, state.agenda[:TASKS_OF_FIRE])) == (Fire, Fire, EndFire)


def veiled_exchange(chain: Chain, scene: Veiled, state: State, present: list[Role]) -> Move:
    """Those that are `present` have somebody with orders to fire."""
    end, later = _end_of_fire(state), orders_left(scene)

    def side(role: Role) -> _Side:
        roll, battery, shield, absent = Roll(role, (), ()), None, None, frozenset[Piece]()
        if role in present:
            lineup = lineup_of(scene, role) or muster_of(scene, role)
            if is_awaited(scene) and lineup.roll.throws:
                shield = shield_against(chain, scene, role, _most_hits(scene, lineup.roll))
            # A shield must not count the hits of those who have nothing left to fire at.
            if shield or lineup.hangs_on_presence:
                lineup = among_those_present(scene, lineup)
            roll, absent = lineup.roll, lineup.absent
            is_counted = may_get_orders(scene.book, state) or any(
                it.role is role and (it.step or it.volleys) for it in later.values()
            )
            battery = scene.recall(
                (lineup, is_counted),
                partial(Battery, scene, roll, lineup, is_counted, chain.effort, scene.recall),
            )

        def fall() -> Fall:
            victims = tuple(it for it in scene.alive(role.other) if bare(it) not in absent)
            return fall_of(chain, scene, roll, victims, end, scene.recall)

        question = end, role, roll.aims, roll.foci, absent
        return _Side(battery, shield, scene.recall(question, fall))

    sides, state = [side(it) for it in ROLES], _after_fire(state)
    return chain.once((state, later, *sides), lambda: _exchange(chain, state, sides, later, later))


def particular_exchange(chain: Chain, scene: Scene, state: State, earlier: Orders) -> Exchange:
    """For the one pair of forces that the scene shows."""
    pieces = [piece for piece, _ in scene.position.pieces]
    rolls, sides = [roll_of(scene, role) for role in ROLES], []
    if is_awaited(scene) or not any(it.throws for it in rolls):
        raise Particular
    for roll in rolls:
        battery = Battery(scene, roll, AsRolled(), is_counted=True, work=chain.effort, recall=_anew)
        victims = tuple(it.at_ease for it in pieces if it.role is not roll.role)
        fall = fall_of(chain, scene, roll, victims, _end_of_fire(state), _anew)
        sides.append(_Side(battery, None, fall))
    orders = for_later_steps(scene, orders_of(pieces))
    return _exchange(chain, _after_fire(state), sides, orders, for_later_steps(scene, earlier))


def _anew(_: Hashable, work_out: Callable[[], T]) -> T:
    return work_out()


def _most_hits(scene: Veiled, roll: Roll) -> int:
    """No force of this side can score more. Its lost pieces count, so that all get one answer."""
    each: Counter[Piece] = Counter()
    for shot in (it for throw in roll.throws for it in throw.shots):
        worth = max((it.worth for it in shot.bands), default=1)
        each[shot.piece] += math.ceil(shot.sets / shot.firers) * shot.kept * worth
    return max(each.values()) * scene.count(roll.role, lambda _: True, EVERY_ONE)


def _end_of_fire(state: State) -> EndFire:
    end = state.agenda[TASKS_OF_FIRE - 1]
    assert isinstance(end, EndFire)
    return end


def _after_fire(state: State) -> State:
    position = replace(state.position, pieces=VEIL)
    return replace(state, position=position, agenda=state.agenda[TASKS_OF_FIRE:], stirred=True)


def _exchange(
    chain: Chain, state: State, sides: Sequence[_Side], orders: Orders, earlier: Orders
) -> Exchange:
    orders = inherited(orders, (it for side in sides for it in side.fall.changes))
    attacks, defenses = (_barrages(chain, *it) for it in zip(ROLES, sides, strict=True))
    is_counted, branches = bool(orders) or may_get_orders(chain.knowledge.book, state), []
    for (ours, attack), (theirs, defense) in product(attacks.items(), defenses.items()):
        if dict(ours.uses).keys() & dict(theirs.uses):
            raise Particular
        position = state.position
        spent = tuple(sorted((*position.rerolls, *ours.rerolls, *theirs.rerolls))) * is_counted
        world = reduce(
            lambda world, it: world.keeping(*it), ours.uses | theirs.uses, position.world
        )
        after = state.at(replace(position, rerolls=spent, world=world))
        branches.append(Branch(chain.stage(after, orders, earlier), attack, defense))
    return Exchange(branches, chain.effort)


def _barrages(chain: Chain, role: Role, side: _Side) -> dict[_Spending, Barrage]:
    chain.effort.spend(BARRAGE)
    (battery, shield, fall), roster = side, chain.knowledge.roster(role)
    declined = battery.declined if battery else set()
    if any(rule in chain.situation.party(who).uses for who, rule in declined):
        raise Particular
    chain.declined |= declined
    return {
        _Spending(rerolls, uses): Barrage(
            roster,
            [_shielded(factors, len(fall.ladders), shield, uses)]
            if shield and factors
            else factors,
            fall.ladders,
            fall.settling,
        )
        for rerolls, factors in (battery.branches if battery else {(): []}).items()
        for uses in (shield.uses if shield and factors else [NO_USES])
    }


def _shielded(factors: list[Factor], aims: int, shield: Shield, uses: Uses) -> Factor:
    """A shield looks at all hits together, so that they are no longer independent."""

    def chances(force: Force) -> Chances:
        return shield.let_through(reduce(mul, (it.among(aims, force) for it in factors)), uses)

    mask = reduce(or_, (it.hits.mask for it in factors))
    return Factor(tuple(range(aims)), Hits(aims, mask, chances))
