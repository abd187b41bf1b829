"""Who can still fire on whom, behind the veil."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from houserules.chance.effort import Particular
from houserules.chance.firers import firers_by_step
from houserules.chance.lineups import Lineup, Muster, lineup_of, muster_of
from houserules.chance.orders import orders_given
from houserules.chance.veil import PROGRESS, Veiled
from houserules.ir.expressions import Role
from houserules.record import replace
from houserules.referee.pieces import Piece
from houserules.referee.threats import later_rounds


class _Threat(NamedTuple):
    """Any of the kinds under one mask can hit any of those under the other."""

    firers: int
    targets: int


def threatens_veiled(
    scene: Veiled,
    role: Role,
    firer: Piece | None = None,
    target: Piece | None = None,
    at_once: bool = False,
) -> bool:
    question = "the threats", role, at_once, *map(scene.read, PROGRESS)

    def is_among(side: Role, piece: Piece | None, mask: int) -> bool:
        if piece is None:
            return scene.has_any(side, mask)
        return bool(scene.mask(side, [piece]) & mask)

    # The pieces are counted only where the answer turns on their numbers.
    for by_muster in (False, True):
        work_out = partial(_threats, scene, role, at_once, by_muster)
        threats, are_all = scene.recall((question, by_muster), work_out, moves_on=True)
        for firers, targets in threats:
            if is_among(role, firer, firers) and is_among(role.other, target, targets):
                return True
        if are_all:
            return False
    raise Particular


def _threats(
    scene: Veiled, role: Role, at_once: bool, by_muster: bool
) -> tuple[list[_Threat], bool]:
    """Those that are certain, the widest first, and whether there can be no others."""
    firers_at, are_all = defaultdict(list), True
    for later in [scene] if at_once else _steps_to_come(scene, role):
        try:
            lineup: Lineup | Muster | None = lineup_of(later, role)
            if by_muster and not (isinstance(lineup, Lineup) and lineup.is_sure_of_targets):
                lineup = muster_of(later, role)
        except Particular:
            lineup = None
        are_all &= lineup is not None
        for firer, reaches in lineup.threats.items() if lineup else ():
            are_all &= len(reaches) == 1
            firers_at[frozenset.intersection(*reaches)].append(firer)
    widest = sorted(filter(None, firers_at), key=len, reverse=True)
    return [
        _Threat(scene.mask(role, firers_at[it]), scene.mask(role.other, it)) for it in widest
    ], are_all


def _steps_to_come(scene: Veiled, role: Role) -> Iterator[Veiled]:
    rounds = [scene] if scene.position.step and scene.orders else []
    for later in later_rounds(scene):
        assert isinstance(later, Veiled)
        rounds.append(later.at(later.position, orders_given(later)))
    for each in rounds:
        firers = firers_by_step(each)
        for step in scene.book.engagements[scene.position.circumstances.engagement]:
            if (role, step.name) in firers:
                yield each.at(replace(each.position, step=step.name))
