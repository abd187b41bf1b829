"""A change in the chance to win, as a price."""

import math
from typing import NamedTuple

from houserules.ir.expressions import Role
from houserules.ir.situation import Troop
from houserules.worth.arena import Arena, Force, Score
from houserules.worth.forces import Levy
from houserules.worth.market import STAKE

# Units that add less than this to the edge are no measure: the enemy may be out of their reach.
_LEAST_GAIN = 0.1
# Beyond this edge, a battle is too one-sided for a unit more or less to show its worth.
_FAR, _TOO_FAR, _MOST_STEPS = 1.5, 2.5, 8


class Measure(NamedTuple):
    unit: str
    worth: float
    error: float


def measured(
    arenas: tuple[Arena, Arena], levy: Levy, force: Force, enemy: Force, budget: int
) -> Measure | None:
    """How much further from an even battle the second arena puts a force, in IPCs of one unit.

    Each arena has its own rate. Otherwise a rule that only takes luck away would seem to be worth
    much to whoever was ahead.
    """
    wares = (it for it in map(levy.armoury.wares.__getitem__, levy.mix) if it.kind == levy.theatre)
    # The best buys for the job, by Lanchester's law.
    best = sorted(wares, key=lambda it: -it.power[levy.role] * it.hits / it.outlay**2)
    for ware in best[:2]:
        step = Troop(ware.name, max(round(budget * STAKE / 2 / ware.outlay), 1))
        before, after = (_lead(it, levy.role, force, enemy, step) for it in arenas)
        if before and after:
            price, error = step.count * ware.outlay, math.hypot(before[1], after[1])
            return Measure(ware.name, price * (after[0] - before[0]), price * error)
    return None


def _lead(
    arena: Arena, role: Role, force: Force, enemy: Force, step: Troop
) -> tuple[float, float] | None:
    """By how many steps the force is more than a match for the enemy, and the error of that."""
    has = sum(it.count for it in _plain(force, step.unit))

    def score(steps: int) -> Score:
        return arena.score(role, _with(force, step.unit, steps * step.count), enemy)

    at, way = 0, -1 if score(0).edge > 0 else 1
    # It goes towards an even battle, and no further than the last of these units.
    while (
        -way * score(at).edge > _FAR and abs(at) < _MOST_STEPS and has + (at + way) * step.count > 0
    ):
        at += way
    here, low = score(at), at - (at > 0)
    gain = score(low + 1).edge - score(low).edge
    if gain <= _LEAST_GAIN or -way * here.edge > _TOO_FAR:
        return None
    return here.edge / gain - at, here.edge_error / gain


def _plain(force: Force, unit: str) -> list[Troop]:
    return [it for it in force if it == Troop(unit, it.count)]


def _with(force: Force, unit: str, more: int) -> Force:
    if not more:
        return force
    like = _plain(force, unit)
    count = sum(it.count for it in like) + more
    return *(it for it in force if it not in like), Troop(unit, count)
