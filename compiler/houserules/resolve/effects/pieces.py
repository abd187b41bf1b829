"""Effects on pieces."""

from houserules.diagnostics import Code
from houserules.ir import effects as ir
from houserules.ir.declarations import Engagement, Mark, Side, Unit, Withdrawal
from houserules.ir.effects import Statement, Verb
from houserules.ir.expressions import ONE, Type, Units
from houserules.ir.vocabulary import Needs
from houserules.record import replace
from houserules.resolve.effects.operands import amount_of, report_side, single_value
from houserules.resolve.expressions import Resolver
from houserules.resolve.selections import one_unit
from houserules.syntax.tree import Tree


def _on_pieces(resolver: Resolver, verb: str, tree: Tree) -> ir.Effect:
    count, units = resolver.offering(Needs.EFFECT).counted_units(tree)
    return ir.Effect(Verb(verb), units, count)


def _effect(resolver: Resolver, line: Tree) -> Statement:
    effect = _on_pieces(resolver, line[0].text, line[1])
    effect = replace(effect, for_each=resolver.units(line[3]) if line.parts[3] else None)
    if effect.verb is Verb.PLACE:
        one_unit(resolver.scope, effect.units)
        if any(resolver.scope.exactly(Side, it) for it in effect.units.nations):
            report_side(resolver.scope, line[1])
        units = replace(effect.units, where=None)
        effect = replace(effect, units=units, destination=effect.units.where)
    if line.parts[2] and effect.verb is not Verb.PLACE:
        message, hint = f"`{effect.verb}` takes no `among`.", "Say where the units are with `in`."
        resolver.scope.report(Code.SYNTAX, message, line[2].span, hint)
    if line.parts[4] and effect.verb is not Verb.REPAIR:
        resolver.scope.report(Code.SYNTAX, f"`{effect.verb}` takes no `by`.", line[4].span)
    effect = replace(effect, by=amount_of(resolver, line[4])) if line.parts[4] else effect
    effect = _spread(resolver, effect, line[2]) if line.parts[2] else effect
    is_counted = effect.for_each or effect.verb is Verb.PLACE
    return replace(effect, count=effect.count or ONE) if is_counted else effect


def _spread(resolver: Resolver, effect: ir.Effect, spread: Tree) -> ir.Effect:
    spaces, most = resolver.spaces(spread[0]), resolver.count(spread.parts[1])
    return replace(effect, destination=spaces, spread=True, most_in_each=most)


def _withdraw(resolver: Resolver, line: Tree) -> Statement:
    way = resolver.scope.name_of(Withdrawal, line[1]) if line.parts[1] else ""
    return replace(_on_pieces(resolver, line.kind, line[0]), into=way)


def _mark(resolver: Resolver, line: Tree) -> Statement:
    effect = _on_pieces(resolver, line[0].text, line[1])
    return replace(effect, into=resolver.scope.name_of(Mark, line[2]))


def _convert(resolver: Resolver, line: Tree) -> Statement:
    effect = _on_pieces(resolver, line.kind, line[0])
    return replace(effect, into=resolver.scope.name_of(Unit, line[1]))


def _send(resolver: Resolver, line: Tree) -> Statement:
    effect = _on_pieces(resolver, line[0].text, line[1])
    if line[2].kind == "spread":
        return _spread(resolver, effect, line[2])
    return replace(effect, destination=resolver.spaces(line[2]))


def _hand(resolver: Resolver, line: Tree) -> Statement:
    taker = single_value(resolver, line[1], Type.NATION)
    if not line[0][0].parts[0] and not isinstance(resolver.collection(line[0]), Units):
        return ir.Cede(resolver.spaces(line[0]), taker)
    return replace(_on_pieces(resolver, line.kind, line[0]), to=taker)


def _engage(resolver: Resolver, line: Tree) -> Statement:
    against = resolver.units(line[2]) if line.parts[2] else None
    return ir.Engage(resolver.scope.name_of(Engagement, line[0]), resolver.units(line[1]), against)


LINES = {
    "effect": _effect,
    "mark": _mark,
    "convert": _convert,
    "send": _send,
    "withdraw": _withdraw,
    "hand": _hand,
    "engage": _engage,
}
