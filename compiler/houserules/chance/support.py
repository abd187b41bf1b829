"""Who may support one side's pieces, behind the veil."""

from collections.abc import Iterable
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
    def among(pieces: Iterable[Piece]) -> tuple[SupportPlan, list[Line], list[Piece]]:
        plan = SupportPlan(Specimens.one_each(scene, pieces))
        lines = [it for it in plan.lines if any(piece.role is role for piece in it.amounts)]
        return (
            plan,
            lines,
            sorted({it for line in lines for it in (*line.supporters, *line.amounts)}),
        )

    def support() -> Backing:
        plan, lines, involved = among(map(bare, scene.kinds))
        # One line can take the place of another, but only if its supporters are there.
        if plan.lines[1:]:
            plan, lines, involved = among(filter(scene.has, involved))
        stacks = any(it.provision.clause.stacking for it in lines)
        is_plain = not stacks and all(it.role is role for it in involved)
        varieties = {it: plan.varieties(it) for it in involved if is_plain}
        return Backing(plan, involved, is_plain, varieties)

    return scene.recall(("the support", role), support)
