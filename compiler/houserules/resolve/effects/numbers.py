"""Effects on cash, counters and other quantities that are kept in the position."""

from houserules.diagnostics import Code
from houserules.ir import effects as ir
from houserules.ir.declarations import Quantity
from houserules.ir.effects import Operation, Statement
from houserules.ir.expressions import (
    Expression,
    Figure,
    Of,
    Rounding,
    Type,
)
from houserules.ir.vocabulary import Needs
from houserules.resolve.effects.operands import amount_of
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope
from houserules.syntax.tree import Tree


def _target(resolver: Resolver, tree: Tree) -> tuple[Figure | Of, Type | None]:
    """A quantity whose value is kept in the position, as no unit's is."""
    target, kind = resolver.offering(Needs.UNIT).typed(tree)
    figure = target.value if isinstance(target, Of) else target
    quantity = (
        resolver.scope.exactly(Quantity, figure.quantity) if isinstance(figure, Figure) else None
    )
    if quantity and not quantity.per_unit and isinstance(target, Figure | Of):
        return target, kind
    if kind and quantity:
        message = "A unit's figures are changed by the lines of a rule, and not by effects."
        hint = "Move this out from under `on`. To make it depend on an event, `mark` the units."
        resolver.scope.report(Code.WRONG_KIND, message, tree.span, hint)
    elif kind:
        message = f"`{tree.span.text}` is not a counter or a quantity, so it cannot be changed."
        resolver.scope.report(Code.WRONG_KIND, message, tree.span)
    return Figure(""), None


def _adjust(resolver: Resolver, line: Tree) -> Statement:
    operation = Operation(line.kind)
    named, amount = (line[0], line[1]) if operation is Operation.SET else (line[1], line[0])
    target, kind = _target(resolver, named)
    wanted = kind if operation is Operation.SET else Type.NUMBER
    if kind and kind is not wanted:
        _report_no_number(resolver.scope, named)
    value = resolver.offering(Needs.EFFECT).value(amount, wanted)
    value = value if operation is Operation.SET else resolver.for_each(value, line.parts[2])
    return _when(resolver, line, ir.Adjust(operation, target, value))


def _rework(resolver: Resolver, line: Tree) -> Statement:
    """`multiply` and `limit`, which only a number can take."""
    target, kind = _target(resolver, line[0])
    if kind not in (None, Type.NUMBER):
        _report_no_number(resolver.scope, line[0])
    if line.kind == "limit":
        adjust = ir.Adjust(Operation(line[1].text), target, amount_of(resolver, line[2]))
    else:
        rounding = Rounding(line[2].text) if line.parts[2] else None
        adjust = ir.Adjust(Operation.MULTIPLY, target, amount_of(resolver, line[1]), rounding)
    return _when(resolver, line, adjust)


def _when(resolver: Resolver, line: Tree, adjust: ir.Adjust) -> Statement:
    return ir.If(resolver.condition(when), (adjust,)) if (when := line.parts[-1]) else adjust


def _report_no_number(scope: Scope, named: Tree) -> None:
    message = f"`{named.span.text}` is not a number, so it can only be `set`."
    scope.report(Code.WRONG_KIND, message, named.span)


def _money(resolver: Resolver, line: Tree) -> Statement:
    operation = Operation.ADD if line.kind == "gain" else Operation.SUBTRACT
    amount, purse = _outlay(resolver.offering(Needs.EFFECT), line)
    return ir.Adjust(operation, purse, amount)


def _price(resolver: Resolver, line: Tree) -> Statement:
    return ir.Price(*_outlay(resolver, line))


def _outlay(resolver: Resolver, line: Tree) -> tuple[Expression, Figure]:
    """An amount of cash, or of the counter that is named after it."""
    amount, *named = line[0].items
    purse = resolver.checked(resolver.purse(named[0]), named[0].span) if named else ir.CASH
    return resolver.for_each(resolver.number(amount), line.parts[1]), purse


LINES = {
    **dict.fromkeys(("set", "add", "subtract"), _adjust),
    **dict.fromkeys(("multiply", "limit"), _rework),
    **dict.fromkeys(("gain", "pay"), _money),
    "price": _price,
}
