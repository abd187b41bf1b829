"""The second pass over the lines that give a name to something: the parts that use other names."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from houserules.diagnostics import Code, did_you_mean, nearest, suggest
from houserules.ir.declarations import (
    Declaration,
    Definition,
    Nation,
    Phase,
    Printed,
    Quantity,
    Row,
    Side,
    Step,
    Table,
    Tag,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import ZERO, Expression, Number, Symbol, Term, Type
from houserules.ir.node import walk
from houserules.ir.spelling import agreeing, slug
from houserules.ir.vocabulary import CHOICES, REQUIRED_FIGURES, Needs
from houserules.record import replace
from houserules.resolve.contexts import needs_of
from houserules.resolve.effects.operands import resolve_period
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope
from houserules.resolve.sketches import states_of
from houserules.syntax.tree import Tree

S = TypeVar("S", Step, Phase)

_HIGHEST_ROW = 1000


def complete(resolver: Resolver, line: Tree, sketched: Declaration) -> Declaration:
    scope, each = resolver.scope, resolver.offering(Needs.UNIT)
    match sketched:
        case Unit():
            return _unit(resolver, line, sketched)
        case Nation():
            side = scope.only(line, "side")
            return replace(sketched, side=scope.name_of(Side, side[0]) if side else "")
        case Quantity():
            reader, (_, value, until) = each if sketched.per_unit else resolver, line.parts
            if states := states_of(line):
                default: Expression = Symbol(Type.STATE, states[0].name)
            else:
                default = reader.value(value, sketched.type) if value else ZERO
            period = resolve_period(scope, until[0]) if until else sketched.until
            return replace(sketched, default=default, until=period)
        case Table():
            return replace(sketched, rows=tuple(_rows(resolver, line, sketched.type)))
        case Phase():
            like = scope.only(line, "like")
            if model := like and scope.find(Phase, like[0].text, like[0].span):
                business = sketched.business or model.business
                sketched = replace(sketched, like=model.like or model.name, business=business)
            return _placed(scope, line, sketched)
        case Definition():
            meaning, found = each.offering(Needs.SETTLED_FIGURES).typed(line[1])
            english = scope.text(line, "says"), scope.text(line, "denies")
            needs = needs_of(scope, meaning)
            term = Term(sketched.name, meaning, Needs.UNIT in needs, *english, Needs.SPACE in needs)
            return replace(sketched, term=term, type=found) if found else sketched
        case Step():
            hits_on = scope.only(line, "hits_on")
            placed, lasts = _placed(scope, line, sketched), scope.only(line, "lasts")
            if lasts:
                placed = replace(placed, rounds=resolver.count(next(iter(lasts.items), None)))
            return replace(placed, hits_on=each.number(hits_on[0]) if hits_on else None)
        case Withdrawal():
            step = scope.only(line, "step")
            if not step and line.is_whole:
                hint = "Add `step STEP` under it."
                scope.report(Code.INCOMPLETE, "When may units leave this way?", line.span, hint)
            return replace(sketched, step=scope.name_of(Step, step[0]) if step else "")
    return sketched


def _placed(scope: Scope, line: Tree, stage: S) -> S:
    before, after = scope.only(line, "before"), scope.only(line, "after")
    if before and after:
        message = f"A {line.kind} comes `before` one {line.kind} or `after` one, but not both."
        scope.report(Code.DEFINED_TWICE, message, after.span)
    return replace(
        stage,
        before=scope.name_of(type(stage), before[0]) if before else "",
        after=scope.name_of(type(stage), after[0]) if after else "",
    )


def _rows(resolver: Resolver, table: Tree, kind: Type) -> Iterator[Row]:
    if not table.body:
        hint = "Under it, add a row for each roll, such as `1: RULE` or `1-2: 5`."
        resolver.scope.report(Code.INCOMPLETE, "This table has no rows.", table.span, hint)
    taken: dict[int, dict[int, Tree]] = defaultdict(dict)
    for line in table.lines("row"):
        rolls = (resolver.whole_number(it, most=_HIGHEST_ROW) if it else 0 for it in line[0].parts)
        low, high, second = rolls
        row = Row(low, max(low, high), resolver.value(line[1], kind), second, span=line.span)
        faces = range(row.low, row.high + 1)
        # A row that names no second die is for all of its faces.
        rivals = (it for face in faces for it in taken[face].items())
        if earlier := next((it for die, it in rivals if die == second or not die * second), None):
            message = f"The row in line {earlier.span.line} is already for this roll."
            hint = "Narrow one of the two, so that each roll has one row."
            resolver.scope.report(Code.DEFINED_TWICE, message, line[0].span, hint)
        elif 0 < high < low:
            message, hint = "These rolls are written backwards.", f"Write `{high}-{low}`."
            resolver.scope.report(Code.OUT_OF_RANGE, message, line[0].span, hint)
        for face in faces:
            taken[face][second] = line
        yield row


def _unit(resolver: Resolver, line: Tree, unit: Unit) -> Unit:
    """`unit` already has the figures of the unit that it amends, if there is one."""
    scope, faults = resolver.scope, resolver.scope.faults
    for kind in line.lines("kind")[:1]:
        if unit.kind not in CHOICES[Type.KIND]:
            hint = suggest(unit.kind, CHOICES[Type.KIND])
            message = f"`{kind[0].text}` is not a kind of unit."
            scope.report(Code.UNKNOWN_NAME, message, kind[0].span, hint)
    stated: dict[str, Printed] = {}
    for figure in line.lines("figure"):
        printed = _figure(resolver, figure)
        if printed and printed.quantity in stated:
            verb = agreeing(printed.quantity, "is", "are")
            message = f"This unit's {printed.quantity} {verb} given twice."
            scope.report(Code.DEFINED_TWICE, message, figure.span, "Keep one of the two lines.")
        elif printed:
            stated[printed.quantity] = printed
    figures = {it.quantity: it for it in unit.figures} | stated
    given = {*figures, "kind"} if unit.kind else figures
    missing = [it for it in ("kind", *REQUIRED_FIGURES) if it not in given]
    if missing and line.is_whole and scope.faults == faults:
        message = f"The unit `{unit.name}` is not complete."
        hint = f"Under it, add a line for each of: {', '.join(missing)}."
        scope.report(Code.INCOMPLETE, message, line.span, hint)
    _warn_of_misspelt_tags(scope, line)
    return replace(unit, figures=tuple(figures.values()))


def _figure(resolver: Resolver, line: Tree) -> Printed | None:
    quantity, value = resolver.scope.quantity(line[0]), resolver.number(line[1])
    if quantity is None:
        return None
    if not quantity.per_unit or quantity.type is not Type.NUMBER:
        message = f"`{quantity.name}` is not one of the figures printed on a unit."
        hint = "Change it with a `set` line."
        resolver.scope.report(Code.WRONG_KIND, message, line[0].span, hint)
    elif any(number.value < 0 for number in walk(value, Number)):
        message = f"A unit's {quantity.name} cannot be negative."
        resolver.scope.report(Code.OUT_OF_RANGE, message, line[1].span)
    return Printed(quantity.name, value, span=line.span)


def _warn_of_misspelt_tags(scope: Scope, line: Tree) -> None:
    known = {tag for unit in scope.book.units.values() for tag in unit.tags}
    known |= {it.name for it in scope.all(Tag)}
    for tag in (it for tags in line.lines("tags") for it in tags.items):
        if slug(tag.text) not in known and (meant := nearest(slug(tag.text), known, 0.85)):
            message = f"No rule of the base game speaks of `{tag.text}` units."
            scope.warn(Code.UNUSED, message, tag.span, did_you_mean(meant))
