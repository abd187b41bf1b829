"""Who may support one side's pieces, behind the veil."""

from typing import NamedTuple

from houserules.chance.forces import bare
from houserules.chance.veil import Specimens, Veiled
from houserules.ir.expressions import Role
from houserules.referee.pieces import Piece
from houserules.referee.sharing import Line
from houserules.referee.support import SupportPlan


class Backing(NamedTuple):
    """`involved` are the kinds, of either side, that give or get the support.

    If it `is_plain`, it neither stacks nor comes from the enemy. Then `varieties` has each of those
    kinds with each support that it may have, and the plan has nothing more to ask of the rules.
    """

    plan: SupportPlan
    involved: list[Piece]
    is_plain: bool
    varieties: dict[Piece, list[Piece]]

    def varieties_of(self, piece: Piece) -> list[Piece]:
        return self.varieties.get(piece, [piece])


def support_of(scene: Veiled, role: Role) -> Backing:
    def serving(lines: list[Line]) -> list[Line]:
        return [it for it in lines if any(piece.role is role for piece in it.amounts)]

    def support() -> Backing:
        plan = SupportPlan(Specimens.one_each(scene, map(bare, scene.kinds)))
        # One line can take the place of another, but only if its supporters are there.
        if plan.lines[1:] or len({it.provision for it in plan.offered}) > 1:
            present = filter(scene.has, _involved_in(serving(plan.offered)))
            plan = SupportPlan(Specimens.one_each(scene, present))
        involved = _involved_in(lines := serving(plan.lines))
        stacks = any(it.provision.clause.stacking for it in lines)
        is_plain = not stacks and all(it.role is role for it in involved)
        varieties = {it: plan.varieties(it) for it in involved if is_plain}
        return Backing(plan, involved, is_plain, varieties)

    return scene.recall(("the support", role), support)


def _involved_in(lines: list[Line]) -> list[Piece]:
    return sorted({it for line in lines for it in (*line.supporters, *line.amounts)})
