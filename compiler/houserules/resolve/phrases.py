"""Runs of words as values, such as `battle round`, `cost of UNIT` and `NATION has RULE`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from houserules.diagnostics import Code
from houserules.ir import expressions as ir
from houserules.ir.declarations import Nation, Quantity, Subject, Unit
from houserules.ir.expressions import Type, Units
from houserules.ir.vocabulary import ACTS, FACTS, Needs
from houserules.record import replace
from houserules.resolve.chains import Chain, dice_called
from houserules.resolve.contexts import needs_of
from houserules.resolve.lexicon import FACTS_BY_SPELLING, FAULTY, Typed, read_of
from houserules.resolve.scope import spelt
from houserules.resolve.selections import describe, extent, one_unit, recognized, said
from houserules.syntax.tree import Tree, unquoted

if TYPE_CHECKING:
    from houserules.resolve.expressions import Resolver


def plain_phrase(resolver: Resolver, words: Tree, wanted: Type | None) -> Typed:
    text = words.text
    is_variable = text in resolver.variables
    if wanted and not is_variable and (symbol := resolver.known_symbol(wanted, text)):
        return Typed(symbol, wanted)
    if found := resolver.word(text):
        return found
    if dice := dice_called(text):
        return Typed(dice, Type.NUMBER)
    for length in range(1, len(words.items)):
        head, rest = words.items[:length], words.items[length:]
        if rest[0].text == "has" and rest[1:] and (who := resolver.thing(head, Type.NATION)):
            has = ir.Fact("has", _argument(resolver, Type.RULE, rest[1:]))
            return Typed(read_of(has, who), Type.TRUTH)
        is_asking = rest[0].text == "may" and rest[1:] and Needs.QUESTION in resolver.offers
        if is_asking and (units := recognized(resolver.scope, head)):
            return Typed(_permitted(resolver, units, rest[1:]), Type.TRUTH)
        fact = FACTS_BY_SPELLING.get(spelt(said(head)))
        if fact and fact.argument and fact.type is Type.TRUTH:
            return Typed(ir.Fact(fact.name, _argument(resolver, fact.argument, rest)), fact.type)
        is_spatial = fact and fact.type is Type.TRUTH and Needs.SPACE in fact.needs
        if fact and is_spatial and (space := resolver.thing(rest, Type.SPACE, Type.SPACES)):
            return Typed(read_of(ir.Fact(fact.name), space), fact.type)
    kinds = (Type.SPACE, Type.NATION) if words[0].kind == "quoted" else (Type.NATION, Type.SPACE)
    found = None if wanted else resolver.thing(words.items, *kinds, Type.RULE)
    return found or resolver.unknown(words, wanted)


def _permitted(resolver: Resolver, units: Units, words: list[Tree]) -> ir.Permitted:
    first, target = ACTS.get(words[0].text), None
    if first and first.takes is Type.UNITS and words[1:]:
        words, target = words[:1], describe(resolver.scope, words[1:], extent(words[1:]))
    for each in filter(None, (units, target)):
        one_unit(resolver.scope, each)
    return ir.Permitted(units, resolver.symbol(Type.ACT, said(words), extent(words)).name, target)


def _argument(resolver: Resolver, kind: Type, words: list[Tree]) -> Units | ir.Symbol | ir.Variable:
    if kind is Type.UNITS:
        return describe(resolver.scope, words, extent(words))
    if resolver.variables.get(said(words)) is kind:
        return ir.Variable(said(words), kind)
    return resolver.symbol(kind, said(words), extent(words))


def phrase_with_of(resolver: Resolver, words: Tree, of: Tree) -> Typed:
    fact, (first, _, rest) = FACTS_BY_SPELLING.get(spelt(words.text)), words.text.partition(" ")
    if fact and fact.argument:
        return Typed(ir.Fact(fact.name, _object(resolver, fact.argument, of)), fact.type)
    if space := resolver.known_symbol(Type.SPACE, words.span.through(of.span).text):
        return Typed(space, Type.SPACE)
    typed = resolver.word(words.text)
    if typed is None and first in tuple(ir.Summary) and rest:
        over = _counted(resolver, of)
        inner = Tree("words", extent(words.items[1:]), words.parts[1:], rest)
        value = resolver.among(over).number(inner)
        return Typed(ir.Aggregate(ir.Summary(first), value, over), Type.NUMBER)
    if typed is None:
        resolver.collection(of)
        return resolver.unknown(words, None, before_of=True)
    bare = Chain(resolver, of).only_words()
    if bare and (subject := resolver.subject(bare, typed.expression)):
        is_of_unit = Needs.UNIT in needs_of(resolver.scope, typed.expression)
        quantity = resolver.scope.lookup(Quantity, words.text)
        is_shared = quantity and quantity.subject is Subject.SIDE
        is_summed = typed.type is Type.NUMBER and not (is_of_unit or is_shared)
        if resolver.is_a_side(subject.expression) and is_summed:
            members = ir.Names(Type.NATION, (subject.expression,))
            return Typed(ir.Aggregate(ir.Summary.TOTAL, typed.expression, members), Type.NUMBER)
        if subject.type is not Type.NATION or not is_of_unit:
            return Typed(read_of(typed.expression, subject), typed.type)
    return _of_units(resolver, typed, words, of)


def _of_units(resolver: Resolver, typed: Typed, words: Tree, of: Tree) -> Typed:
    figure, needs = typed.expression, needs_of(resolver.scope, typed.expression)
    if isinstance(figure, ir.Figure) and Needs.UNIT in needs:
        if figure == ir.Figure("cost") and Needs.QUESTION in resolver.offers and of[0].parts[0]:
            return Typed(ir.Bill(tuple(_lot(resolver, it) for it in of.items)), Type.NUMBER)
        units = resolver.units(of)
        one_unit(resolver.scope, units)
        return Typed(replace(figure, of=units), typed.type)
    if Needs.SPACE in needs:
        resolver.scope.report_no_space(unquoted(of.span.text), of.span)
    elif Needs.RULE in needs:
        resolver.scope.rule(of.span.text, of.span)
    elif not isinstance(figure, ir.Figure):
        return resolver.unknown(words, None, before_of=True)
    elif resolver.scope.lookup(Unit, of.span.text):
        message = f"`{figure.quantity}` is the same for all units."
        resolver.scope.report(Code.WRONG_KIND, message, of.span, "Leave out `of` and the unit.")
    else:
        resolver.scope.find(Nation, of.span.text, of.span)
    resolver.scope.faults += 1
    return FAULTY


def _object(resolver: Resolver, kind: Type, of: Tree) -> ir.Selection | ir.Symbol:
    if kind is Type.UNITS:
        return _counted(resolver, of)
    if kind is Type.SPACES:
        return resolver.spaces(of)
    return resolver.symbol(kind, of.span.text, of.span)


def _lot(resolver: Resolver, group: Tree) -> ir.Lot:
    if group.kind != "group":
        resolver.scope.report(Code.SYNTAX, "A purchase has no `except`.", group.span)
        return ir.Lot("", 0)
    unit = one_unit(resolver.scope, describe(resolver.scope, group[1].items, group.span))
    return ir.Lot(unit, resolver.whole_number(group[0]) if group.parts[0] else 1)


def _counted(resolver: Resolver, tree: Tree) -> ir.Selection:
    units = resolver.collection(tree)
    if isinstance(units, ir.Dice | ir.Range):
        resolver.scope.report(Code.WRONG_KIND, "Dice cannot be counted here.", tree.span)
        return Units()
    if not isinstance(units, Units) or units.where or units.chosen:
        return units
    facts = [FACTS[it.name] for it in units.traits if isinstance(it, ir.Fact)]
    is_one_sided = any(it.role or it.name == "moving" for it in facts)
    if not (units.whose or units.nations or is_one_sided or Needs.QUESTION in resolver.offers):
        text = tree.span.text
        hint = f"Write `count of own {text}` or `count of enemy {text}`."
        resolver.scope.report(Code.INCOMPLETE, "Whose units are counted?", tree.span, hint)
    return units
