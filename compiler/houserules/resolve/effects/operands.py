"""What several kinds of effect take: an amount, one nation, or a span of time."""

import re

from houserules.diagnostics import Code, suggest
from houserules.ir.declarations import Phase
from houserules.ir.effects import Period
from houserules.ir.expressions import Collection, Expression, Type
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import Needs
from houserules.resolve.expressions import Resolver, member_type
from houserules.resolve.scope import Scope
from houserules.syntax.tree import Tree


def amount_of(resolver: Resolver, tree: Tree) -> Expression:
    return resolver.offering(Needs.EFFECT).number(tree)


def single_value(resolver: Resolver, tree: Tree, kind: Type) -> Expression:
    value = resolver.value(tree, kind)
    if resolver.is_a_side(value):
        report_side(resolver.scope, tree)
    return value


def report_side(scope: Scope, tree: Tree) -> None:
    message, hint = "This needs one nation, and not a side.", "Name one, or `choose` one first."
    scope.report(Code.WRONG_KIND, message, tree.span, hint)


def check_is_about(scope: Scope, name: str, among: Collection, *tests: Tree | None) -> None:
    """A nation is not put at hand, so a test that does not name it is the same for all."""
    for test in filter(None, tests) if member_type(among) is Type.NATION else ():
        if name not in re.findall(r"[\w-]+", test.span.text.lower()):
            message = f"This is about the rule's holder, and says nothing of `{name}`."
            scope.report(Code.INCOMPLETE, message, test.span, f"Write it like `cash of {name}`.")


def resolve_period(scope: Scope, tree: Tree) -> str:
    """From `end of turn`, `your next turn`, `end of PHASE`, or the word after `per`."""
    text = slug(tree.span.text).removeprefix("end-of-").removeprefix("the-").removeprefix("your-")
    periods = {slug(period): period.value for period in Period}
    phase = scope.lookup(Phase, text)
    if text not in periods and not phase:
        hint = suggest("", [*Period, *(it.name for it in scope.all(Phase))])
        scope.report(Code.UNKNOWN_NAME, f"`{tree.span.text}` is no span of time.", tree.span, hint)
    return phase.name if phase else periods.get(text, "")
