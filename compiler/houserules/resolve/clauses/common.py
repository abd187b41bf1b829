"""What several kinds of clause share."""

from collections.abc import Callable
from typing import TypeAlias

from houserules.diagnostics import Code
from houserules.ir.clauses import Clause
from houserules.ir.expressions import Units, Whose
from houserules.resolve.chains import Chain
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree

# How to resolve each kind of line in the grammar.
Lines: TypeAlias = dict[str, Callable[[Resolver, Tree], Clause]]


def own_units(resolver: Resolver, tree: Tree) -> Units:
    units = resolver.units(tree)
    if units.whose is Whose.ENEMY:
        message = "Only the rule holder's own units can do this."
        resolver.scope.report(Code.WRONG_KIND, message, tree.span, "Leave out `enemy`.")
    return units


def targets_of(resolver: Resolver, tree: Tree, by_enemy: bool = False, skip: int = 0) -> Units:
    units = resolver.checked(Chain(resolver, tree, skip).uncounted().units())
    if units.whose and (units.whose is Whose.ENEMY) == by_enemy:
        message, hint = "Units never fire on their own side.", f"Leave out `{units.whose}`."
        resolver.scope.report(Code.WRONG_KIND, message, tree.span, hint)
    return units
