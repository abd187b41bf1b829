"""The lines that change a quantity, supports among them."""

from dataclasses import replace

from houserules.diagnostics import Code, did_you_mean
from houserules.ir.clauses import Change, Support
from houserules.ir.declarations import Quantity, Subject, Unit
from houserules.ir.effects import Operation
from houserules.ir.expressions import ONE, Names, Number, Rounding, Spaces, Symbol, Type
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import REQUIRED_FIGURES, Needs
from houserules.resolve.clauses.common import Lines, own_units
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree

_SHARED = {"die sides": "For the dice of some units, write `die size`."}
_READ_BEFORE_DICE = ("hits", "cost")


def _change(
    resolver: Resolver, operation: Operation, target: Tree, value: Tree, when: Tree | None
) -> Change:
    scope, of = resolver.scope, target.parts[1]
    quantity = scope.quantity(target[0]) if of else _lone_quantity(resolver, target[0])
    is_of_units = not quantity or quantity.per_unit
    units = resolver.units(of) if of and is_of_units else None
    subjects = _subjects(resolver, quantity, of) if quantity and not is_of_units else None
    if quantity and quantity.is_counter:
        message = f"`{quantity.name}` is kept from turn to turn, so only effects change it."
        scope.report(Code.WRONG_KIND, message, target.span, "Put this line under `on` or `action`.")
    if quantity and quantity.type is not Type.NUMBER and operation is not Operation.SET:
        message = f"`{quantity.name}` is not a number, so it can only be `set`."
        scope.report(Code.WRONG_KIND, message, target[0].span)
        quantity = None
    line = resolver.offering(Needs.UNIT) if is_of_units or not quantity else resolver
    # With the quantity in doubt, a word could be any kind of value.
    is_checkable = quantity or value.kind != "phrase"
    amount = line.value(value, quantity.type if quantity else None) if is_checkable else ONE
    name = quantity.name if quantity else ""
    return Change(operation, name, units, amount, None, subjects, condition=line.condition(when))


def _subjects(resolver: Resolver, quantity: Quantity, of: Tree | None) -> Spaces | Names | None:
    """A technology that changes a quantity of technologies, and names none, means its own."""
    if quantity.subject is Subject.RULE:
        own = Names(Type.RULE, (Symbol(Type.RULE, resolver.rule),))
        return resolver.names(of, Type.RULE) if of else own
    if of and quantity.subject is not Subject.SPACE:
        if quantity.subject is not Subject.GAME and isinstance(resolver.collection(of), Names):
            return resolver.names(of, Type.NATION)
        message = f"`{quantity.name}` is the same for all units."
        hint = "Leave out `of` and the units."
        resolver.scope.report(Code.WRONG_KIND, message, of.span, _SHARED.get(quantity.name, hint))
        return None
    return resolver.spaces(of) if of else None


def _lone_quantity(resolver: Resolver, words: Tree) -> Quantity | None:
    """A quantity written without `of`, which is right only for one of the whole game."""
    scope = resolver.scope
    texts = [word.text for word in words.items]
    halves = [(" ".join(texts[:at]), " ".join(texts[at:])) for at in range(len(texts), 0, -1)]
    for quantity, units in (*halves, *(half[::-1] for half in halves)):
        found = scope.lookup(Quantity, quantity)
        if found and not found.per_unit and not units:
            return found
        if found and found.per_unit and (not units or scope.lookup(Unit, units)):
            whole = f"{found.name} of {units or 'UNITS'}"
            hint = did_you_mean(whole) if units else f"Write `{whole}`."
            scope.report(Code.INCOMPLETE, f"Whose {found.name} is this?", words.span, hint)
            return None
    if scope.lookup(Unit, words.text):
        hint = did_you_mean(*(f"{it} of {words.text}" for it in REQUIRED_FIGURES))
        scope.report(Code.INCOMPLETE, f"Which figure of `{words.text}` is meant?", words.span, hint)
        return None
    return scope.quantity(words)


def _set(resolver: Resolver, line: Tree) -> Change:
    return _change(resolver, Operation.SET, line[0], line[1], line.parts[2])


def _add_or_subtract(resolver: Resolver, line: Tree) -> Change:
    change = _change(resolver, Operation(line.kind), line[1], line[0], line.parts[3])
    change = replace(change, value=resolver.for_each(change.value, line.parts[2]))
    if isinstance(change.value, Number) and change.value.percent:
        amount = change.value.value
        factor = numeral(100 * (1 + amount if change.operation is Operation.ADD else 1 - amount))
        message = f"`{line[0].span.text}` is just the number {numeral(amount)} here."
        hint = f"For a share of the figure, write `multiply {line[1].span.text} by {factor}%`."
        resolver.scope.warn(Code.WRONG_KIND, message, line[0].span, hint)
        return replace(change, value=replace(change.value, percent=False))
    return change


def _multiply(resolver: Resolver, line: Tree) -> Change:
    change = _change(resolver, Operation.MULTIPLY, line[0], line[1], line.parts[3])
    return replace(change, rounding=Rounding(line[2].text) if line.parts[2] else None)


def _limit(resolver: Resolver, line: Tree) -> Change:
    return _change(resolver, Operation(line[1].text), line[0], line[2], line.parts[3])


def _support(resolver: Resolver, line: Tree) -> Support:
    supporters = own_units(resolver, line[0])
    capacity, supported = resolver.counted_units(line[1])
    boost = line[2]
    quantity = resolver.scope.quantity(boost[1])
    is_figure = not quantity or (quantity.per_unit and quantity.type is Type.NUMBER)
    if quantity and (not is_figure or quantity.name in _READ_BEFORE_DICE):
        message = f"Support is worked out when dice are rolled, too late for `{quantity.name}`."
        resolver.scope.report(Code.WRONG_KIND, message, boost[1].span)
    each = resolver.offering(Needs.UNIT)
    name, amount = quantity.name if quantity else "", each.number(boost[0])
    change = Change(Operation(boost.kind), name, supported, amount, span=line.span)
    condition = each.condition(line.parts[4])
    return Support(supporters, capacity or ONE, change, bool(line.parts[3]), condition=condition)


LINES: Lines = {
    "set": _set,
    "add": _add_or_subtract,
    "subtract": _add_or_subtract,
    "multiply": _multiply,
    "limit": _limit,
    "support": _support,
}
