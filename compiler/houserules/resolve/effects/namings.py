"""The lines that give a name to a value, a roll or a choice."""

from typing import TypeAlias

from houserules.diagnostics import Code
from houserules.ir import effects as ir
from houserules.ir.declarations import Quantity, Side, Table
from houserules.ir.expressions import ONE, ZERO, Dice, Range, Summary, Type, Units
from houserules.ir.vocabulary import Needs
from houserules.record import replace
from houserules.resolve.effects.operands import amount_of, check_is_about
from houserules.resolve.expressions import Resolver, member_type
from houserules.syntax.tree import Tree

_Naming: TypeAlias = tuple[ir.Let | ir.Draw | ir.Choose | ir.Purchase | ir.Bid, Type]


def _let(resolver: Resolver, line: Tree) -> _Naming:
    value, kind = resolver.offering(Needs.EFFECT).typed(line[1])
    if line[0].text in resolver.variables or resolver.scope.lookup(Quantity, line[0].text):
        message = f"`{line[0].text}` already has a meaning here, which `let` cannot change."
        hint = "Choose another name. To add up, use `total` or a `counter`."
        resolver.scope.report(Code.DEFINED_TWICE, message, line[0].span, hint)
    return ir.Let(line[0].text, value), kind or Type.NUMBER


def _draw(resolver: Resolver, line: Tree) -> _Naming:
    table, name = resolver.scope.find(Table, line[1].text, line[1].span), line[0].text
    kind, dice = table.type if table else Type.NUMBER, line.parts[2]
    condition = resolver.knowing(name, kind).condition(line.parts[3])
    roll = amount_of(resolver, dice) if dice else None
    return ir.Draw(name, table.name if table else "", roll, condition), kind


def _deal(resolver: Resolver, line: Tree) -> _Naming:
    table = resolver.scope.find(Table, line[1].text, line[1].span)
    draw = ir.Draw(line[0].text, table.name if table else "", is_a_deck=True)
    return draw, table.type if table else Type.NUMBER


def _choose(resolver: Resolver, line: Tree) -> _Naming:
    quota, name, rank = line.parts[0], line[1].text, line.parts[4]
    among = resolver.collection(line[2])
    inner = resolver.among(among, name)
    check_is_about(resolver.scope, name, among, line.parts[3], rank and rank[2])
    choice = ir.Choose(name, among, inner.condition(line.parts[3]))
    if rank:
        choice = replace(choice, preference=Summary(rank[1].text), rank=inner.number(rank[2]))
        choice = replace(choice, usual=rank[0].text == "usually")
    choice = replace(choice, budget=resolver.number(line[5])) if line.parts[5] else choice
    if isinstance(among, Dice) or ((quota or choice.budget) and not isinstance(among, Units)):
        hint = "Put `choose` under a `repeat` line." if quota else ""
        message = "This cannot be chosen in that way."
        resolver.scope.report(Code.WRONG_KIND, message, line.span, hint)
    elif quota and quota[0].kind == "keywords":
        choice = replace(choice, least=ONE if quota[0].text == "some" else ZERO, most=None)
    elif quota:
        most = resolver.count(quota[0]) or ONE
        choice = replace(choice, least=ZERO if quota.kind == "up_to" else most, most=most)
    return choice, member_type(among)


def _choose_number(resolver: Resolver, line: Tree) -> _Naming:
    return ir.Choose(
        line[0].text, Range(resolver.number(line[1]), resolver.number(line[2]))
    ), Type.NUMBER


def _choose_half(resolver: Resolver, line: Tree) -> _Naming:
    units = resolver.units(line[1])
    weight = resolver.among(units).number(line[2])
    return ir.Choose(line[0].text, units, least=ZERO, most=None, half_by=weight), Type.UNITS


def _purchase(resolver: Resolver, line: Tree) -> _Naming:
    (count, units), spread = resolver.counted_units(line[0]), line.parts[2]
    budget = resolver.number(line[1]) if line.parts[1] else None
    spaces = resolver.spaces(spread[0]) if spread else units.where
    most = resolver.count(spread.parts[1]) if spread else None
    return ir.Purchase(replace(units, where=None), count, budget, spaces, most), Type.NUMBER


def _bid(resolver: Resolver, line: Tree) -> _Naming:
    lowest = resolver.number(line[2]) if line.parts[2] else ZERO
    return ir.Bid(line[0].text, resolver.scope.name_of(Side, line[1]), lowest), Type.NUMBER


LINES = {
    "let": _let,
    "draw": _draw,
    "deal": _deal,
    "choose": _choose,
    "choose_number": _choose_number,
    "choose_half": _choose_half,
    "purchase": _purchase,
    "bid": _bid,
}
