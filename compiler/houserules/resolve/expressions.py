"""Values and conditions: names are looked up, and types and contexts checked.

A faulty expression is reported and resolves to `_FAULTY`, whose type fits everywhere. So each
mistake in a line is reported, and none twice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from houserules.diagnostics import Code, Span, suggest
from houserules.ir import expressions as ir
from houserules.ir.declarations import Definition, Mark, Named, Nation, Quantity, Step, Unit
from houserules.ir.expressions import Expression, Type, Units
from houserules.ir.node import Node
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary import CHOICES, FACTS, FactEntry, Needs
from houserules.resolve.scope import Scope, spelt
from houserules.resolve.selections import Selection, describe, one_unit, select
from houserules.syntax.tree import Tree

_MOST_DIGITS = 12


class Typed(NamedTuple):
    expression: Expression
    type: Type | None


_FAULTY = Typed(ir.ZERO, None)
_FACTS = {spelt(name): fact for name, fact in FACTS.items()}
_DECLARED: dict[Type, type[Named]] = {Type.NATION: Nation, Type.STEP: Step, Type.MARK: Mark}
_OUT_OF_PLACE = {
    Needs.UNIT: ("speaks of one unit, and there is none at hand here", "Name the unit with `of`."),
    Needs.VOLLEY: ("has a meaning only in a volley's `dice` line", ""),
    Needs.SETTLED_FIGURES: (
        "is worked out from all the values and permissions, so it cannot help to decide one",
        "It can be used under `on`, in examples and in questions.",
    ),
    Needs.QUESTION: ("can be used only in examples and questions", ""),
}


@dataclass(frozen=True)
class Resolver:
    """Resolves the expressions of one place, which `offers` what some words need."""

    scope: Scope
    offers: Needs = Needs.NOTHING
    parameters: Mapping[str, ir.Parameter] = field(default_factory=dict)

    def offering(self, more: Needs) -> "Resolver":
        return replace(self, offers=self.offers | more)

    def number(self, tree: Tree) -> Expression:
        return self.value(tree, Type.NUMBER)

    def condition(self, tree: Tree | None) -> Expression:
        return self.value(tree, Type.TRUTH) if tree else ir.ALWAYS

    def value(self, tree: Tree, wanted: Type | None) -> Expression:
        expression, found = self.typed(tree, wanted)
        if wanted and found and found is not wanted:
            compare = f"Compare it with something: `{tree.span.text} is ...`."
            self.scope.report(
                Code.WRONG_KIND,
                f"`{tree.span.text}` is {_a(found)}, but {_a(wanted)} is needed here.",
                tree.span,
                compare if wanted is Type.TRUTH else "",
            )
        return expression

    def selection(self, tree: Tree, counted: bool = False, skip: int = 0) -> Selection:
        selection = select(self.scope, tree, counted, skip)
        self._check_context(selection.units, tree.span)
        return selection

    def units(self, tree: Tree) -> Units:
        return self.selection(tree).units

    def whole_number(self, tree: Tree, least: int = 0, most: int = MOST_PIECES) -> int:
        match self.typed(tree, Type.NUMBER):
            case Typed(ir.Number(value, False)) if (
                value.denominator == 1 and least <= value <= most
            ):
                return int(value)
            case Typed(_, found) if found:
                written = tree.span.text
                problem = "is negative" if written.startswith("-") else "will not do here"
                hint = f"Give a whole number from {least} to {most:,}."
                self.scope.report(Code.OUT_OF_RANGE, f"`{written}` {problem}.", tree.span, hint)
        return least

    def typed(self, tree: Tree, wanted: Type | None = None) -> Typed:
        faults = self.scope.faults
        expression, found = self._resolve(tree, wanted)
        if self.scope.faults > faults:
            return _FAULTY
        return Typed(replace(expression, span=tree.span), found)

    def _resolve(self, tree: Tree, wanted: Type | None) -> Typed:
        match tree.kind:
            case "number":
                return self._literal(tree)
            case "negative":
                operand = self.number(tree[0])
                if isinstance(operand, ir.Number):
                    return Typed(replace(operand, value=-operand.value), Type.NUMBER)
                return Typed(ir.Arithmetic(ir.Operator.MINUS, ir.ZERO, operand), Type.NUMBER)
            case "arithmetic":
                operator, left = ir.Operator(tree[1].text), self.number(tree[0])
                right, divides = self.number(tree[2]), operator is ir.Operator.DIVIDED_BY
                if divides and right == ir.ZERO and right.span:
                    self.scope.report(Code.OUT_OF_RANGE, "Nothing can be divided by 0.", right.span)
                return Typed(ir.Arithmetic(operator, left, right), Type.NUMBER)
            case "comparison":
                return self._comparison(tree)
            case "in_play":
                fact = ir.Fact("in play", self._symbol(Type.RULE, tree[0].span.text, tree[0].span))
                return Typed(ir.Not(fact) if "not" in tree[1].text else fact, Type.TRUTH)
            case "not":
                return Typed(ir.Not(self.condition(tree[0])), Type.TRUTH)
            case "all_of":
                return Typed(ir.AllOf(tuple(map(self.condition, tree.items))), Type.TRUTH)
            case "any_of":
                return Typed(ir.AnyOf(tuple(map(self.condition, tree.items))), Type.TRUTH)
        words, of = (tree, None) if tree.kind == "words" else (tree[0], tree.parts[1])
        faults = self.scope.faults
        typed = self._phrase_of(words, of) if of else self._phrase(words, wanted)
        if self.scope.faults == faults:
            self._check_context(typed.expression, tree.span)
        return typed

    def _literal(self, tree: Tree) -> Typed:
        digits, percent = tree.text.removesuffix("%"), tree.text.endswith("%")
        if len(digits) > _MOST_DIGITS:
            self.scope.report(Code.OUT_OF_RANGE, "This number has too many digits.", tree.span)
            return _FAULTY
        return Typed(ir.Number(Fraction(digits) / (100 if percent else 1), percent), Type.NUMBER)

    def _comparison(self, tree: Tree) -> Typed:
        relation = ir.Relation(tree[1].text)
        left, found = self.typed(tree[0])
        if found is Type.TRUTH:
            message = f"`{tree[0].span.text}` is a condition already, and cannot be compared."
            self.scope.report(
                Code.WRONG_KIND, message, tree.span, "Write it alone, or after `not`."
            )
        elif found not in (Type.NUMBER, None) and relation not in _EQUALITIES:
            message = f"`{tree[0].span.text}` is not a number, so it only `is` or `is not`."
            self.scope.report(Code.WRONG_KIND, message, tree[1].span)
        elif found:
            return Typed(ir.Comparison(relation, left, self.value(tree[2], found)), Type.TRUTH)
        return _FAULTY

    def _phrase(self, words: Tree, wanted: Type | None) -> Typed:
        text, (first, _, rest) = words.text, words.text.partition(" ")
        if wanted and (symbol := self._known_symbol(wanted, text)):
            return Typed(symbol, wanted)
        if parameter := self.parameters.get(spelt(text)):
            return Typed(parameter, Type.NUMBER)
        if definition := self.scope.definition(text):
            if definition.term is None:
                self.scope.faults += 1
                return _FAULTY
            return Typed(definition.term, definition.type)
        if figure := self._figure(text):
            return figure
        if (fact := _FACTS.get(spelt(text))) and not fact.argument:
            return Typed(ir.Fact(fact.name), fact.type)
        if mark := self._known_symbol(Type.MARK, text):
            return Typed(ir.Fact("marked", mark), Type.TRUTH)
        if rest and (fact := _FACTS.get(first)) and fact.argument and fact.type is Type.TRUTH:
            span = words[1].span.through(words.span)
            return Typed(ir.Fact(fact.name, self._symbol(fact.argument, rest, span)), fact.type)
        return self._unknown(words, wanted)

    def _phrase_of(self, words: Tree, of: Tree) -> Typed:
        fact = _FACTS.get(spelt(words.text))
        if fact and fact.argument is Type.UNITS:
            return Typed(ir.Fact(fact.name, self._counted(of)), fact.type)
        if fact and fact.argument:
            symbol = self._symbol(fact.argument, of.span.text, of.span)
            return Typed(ir.Fact(fact.name, symbol), fact.type)
        typed = self._figure(words.text)
        if typed is None or not isinstance(figure := typed.expression, ir.Figure):
            self.units(of)
            return self._unknown(words, None, before_of=True)
        if figure == ir.Figure("cost") and Needs.QUESTION in self.offers and of[0].parts[0]:
            return Typed(ir.Bill(tuple(map(self._lot, of.items))), Type.NUMBER)
        quantity = self.scope.exactly(Quantity, figure.quantity)
        if quantity and not quantity.per_unit:
            message = f"`{quantity.name}` is the same for all units."
            self.scope.report(Code.WRONG_KIND, message, of.span, "Leave out `of` and the unit.")
        units = self.units(of)
        one_unit(self.scope, units)
        return Typed(replace(figure, of=units), typed.type)

    def _figure(self, text: str) -> Typed | None:
        quantity = self.scope.lookup(Quantity, text.removeprefix("printed "))
        if quantity is None:
            return None
        return Typed(ir.Figure(quantity.name, printed=text.startswith("printed ")), quantity.type)

    def _lot(self, group: Tree) -> ir.Lot:
        if group.kind != "group":
            self.scope.report(Code.SYNTAX, "A purchase has no `except`.", group.span)
            return ir.Lot("", 0)
        unit = one_unit(self.scope, describe(self.scope, group[1].items, group.span))
        return ir.Lot(unit, self.whole_number(group[0]) if group.parts[0] else 1)

    def _counted(self, tree: Tree) -> Units:
        units = self.units(tree)
        by_role = any(isinstance(it, ir.Fact) and FACTS[it.name].role for it in units.traits)
        if not (units.whose or units.nations or by_role or Needs.QUESTION in self.offers):
            text = tree.span.text
            hint = f"Write `count of own {text}` or `count of enemy {text}`."
            self.scope.report(Code.INCOMPLETE, "Whose units are counted?", tree.span, hint)
        return units

    def _known_symbol(self, kind: Type, text: str) -> ir.Symbol | None:
        if kind in _DECLARED and (found := self.scope.lookup(_DECLARED[kind], text)):
            return ir.Symbol(kind, found.name)
        return ir.Symbol(kind, spelt(text)) if spelt(text) in CHOICES.get(kind, ()) else None

    def _symbol(self, kind: Type, text: str, span: Span) -> ir.Symbol:
        text = text.strip('"“”')
        if kind is Type.RULE:
            return ir.Symbol(kind, self.scope.rule(text, span), span=span)
        found = self.scope.find(_DECLARED[kind], text, span)
        return ir.Symbol(kind, found.name if found else "", span=span)

    def _unknown(self, words: Tree, wanted: Type | None, before_of: bool = False) -> Typed:
        text, fact = words.text, _FACTS.get(spelt(words.text))
        if wanted in _DECLARED:
            self._symbol(wanted, text, words.span)
            return _FAULTY
        message = f"The rules know nothing called `{text}`."
        if wanted in CHOICES:
            hint = suggest(spelt(text), CHOICES[wanted])
        elif fact and before_of:
            message, hint = f"`{text}` takes no `of`.", f"Write `{text}` alone."
        elif fact and fact.argument:
            message, hint = f"`{text}` is not complete.", f"Write it like this: `{_model(fact)}`."
        elif unit := self.scope.lookup(Unit, text):
            message = f"`{text}` is a unit, not a number or a condition."
            hint = f"Did you mean `count of own {unit.name}` or `cost of {unit.name}`?"
        else:
            declared = [it.name for kind in _WORDS for it in self.scope.all(kind)]
            known = [*FACTS, *declared, *self.parameters]
            if text.startswith("print"):
                known += [f"printed {it.name}" for it in self.scope.all(Quantity)]
            first, _, rest = text.partition(" ")
            is_figure = self.scope.lookup(Quantity, first) and self.scope.lookup(Unit, rest)
            hint = f"Did you mean `{first} of {rest}`?" if is_figure else suggest(text, known)
        self.scope.report(Code.UNKNOWN_NAME, message, words.span, hint)
        return _FAULTY

    def _check_context(self, node: Expression | Units, span: Span) -> None:
        for lack in self.needs(node) & ~self.offers:
            problem, hint = _OUT_OF_PLACE[lack]
            hint = hint if lack is not Needs.UNIT or isinstance(node, ir.Figure) else ""
            self.scope.report(Code.WRONG_KIND, f"`{span.text}` {problem}.", span, hint)

    def needs(self, node: object) -> Needs:
        match node:
            case Units():
                return self.needs((*node.traits, node.excepted)) & ~Needs.UNIT
            case ir.Figure(name, None):
                quantity = self.scope.exactly(Quantity, name)
                return Needs.UNIT if quantity and quantity.per_unit else Needs.NOTHING
            case ir.Fact(name, argument):
                return FACTS[name].needs | self.needs(argument)
            case tuple():
                return self.needs(node[0]) | self.needs(node[1:]) if node else Needs.NOTHING
            case Node():
                return self.needs(tuple(vars(node).values()))
        return Needs.NOTHING


_EQUALITIES = (ir.Relation.IS, ir.Relation.IS_NOT)
_WORDS = (Quantity, Definition, Mark)


def _model(fact: FactEntry) -> str:
    if fact.argument is Type.UNITS:
        return f"{fact.name} of own UNITS"
    words = fact.name if fact.type is Type.TRUTH else f"{fact.name} of"
    return f"{words} {str(fact.argument).upper()}"


def _a(kind: Type) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"
