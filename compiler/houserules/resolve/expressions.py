"""Values and conditions: their types and their contexts are checked.

A faulty expression is reported and resolves to `FAULTY`, whose type fits everywhere. So each
mistake in a line is reported, and none twice.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from houserules.diagnostics import Code, Span
from houserules.ir import expressions as ir
from houserules.ir.declarations import Side
from houserules.ir.expressions import Expression, Type, Units
from houserules.ir.node import Node
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary import Needs
from houserules.ir.vocabulary.choices import SEA
from houserules.record import replace
from houserules.resolve.chains import Chain
from houserules.resolve.contexts import AT_HAND, check_context, needs_of
from houserules.resolve.lexicon import FAULTY, SPATIAL, Lexicon, Typed, read_of
from houserules.resolve.phrases import phrase_with_of, plain_phrase
from houserules.syntax.tree import Tree

N = TypeVar("N", bound=Node)

_MOST_DIGITS = 12
_EQUALITIES = (ir.Relation.IS, ir.Relation.IS_NOT)


@dataclass(frozen=True)
class Resolver(Lexicon):
    """Resolves the expressions of one place, which `offers` what some words need.

    A space is at hand, unless the place `lacks` it.
    """

    offers: Needs = Needs.NOTHING
    rule: str = ""
    lacks: Needs = Needs.NOTHING

    def knowing(self, name: str, kind: Type) -> "Resolver":
        return replace(self, variables={**self.variables, name: kind})

    def offering(self, more: Needs) -> "Resolver":
        return replace(self, offers=self.offers | more, lacks=self.lacks & ~more)

    def number(self, tree: Tree) -> Expression:
        return self.value(tree, Type.NUMBER)

    def condition(self, tree: Tree | None) -> Expression:
        return self.value(tree, Type.TRUTH) if tree else ir.ALWAYS

    def value(self, tree: Tree, wanted: Type | None) -> Expression:
        expression, found = self.typed(tree, wanted)
        if wanted and found and found is not wanted and {found, wanted} != SPATIAL:
            compare = f"Compare it with something: `{tree.span.text} is ...`."
            self.scope.report(
                Code.WRONG_KIND,
                f"`{tree.span.text}` is {_a(found)}, but {_a(wanted)} is needed here.",
                tree.span,
                compare if wanted is Type.TRUTH else "",
            )
        return expression

    def is_a_side(self, value: Expression) -> bool:
        match value:
            case ir.Symbol(Type.NATION, name):
                return self.scope.exactly(Side, name) is not None
        return False

    def checked(self, node: N, span: Span | None = None) -> N:
        offers = (self.offers | Needs.SPACE | Needs.RULE) & ~self.lacks
        check_context(self.scope, offers, node, span or node.span)
        return node

    def units(self, tree: Tree) -> Units:
        return self.checked(Chain(self, tree).uncounted().units())

    def counted_units(self, tree: Tree) -> tuple[Expression | None, Units]:
        chain = Chain(self, tree)
        return self.count(chain.count), self.checked(chain.units())

    def spaces(self, tree: Tree) -> ir.Spaces:
        return self.checked(Chain(self, tree).uncounted().spaces())

    def names(self, tree: Tree, kind: Type) -> ir.Names:
        return self.checked(Chain(self, tree).uncounted().names(kind))

    def collection(self, tree: Tree) -> ir.Collection:
        return self.checked(Chain(self, tree).collection())

    def among(self, collection: ir.Collection, name: str = "") -> "Resolver":
        """For lines that are read with each member of a collection at hand, under a name."""
        given = {Units: Needs.UNIT | Needs.SPACE, ir.Spaces: Needs.SPACE}
        inner = self.offering(given.get(type(collection), Needs.NOTHING))
        return inner.knowing(name, member_type(collection)) if name else inner

    def count(self, tree: Tree | None) -> Expression | None:
        count = self.number(tree) if tree else None
        if tree and isinstance(count, ir.Number) and count.span:
            self.whole_number(tree, least=1)
        return count

    def purse(self, words: Tree) -> ir.Figure:
        purse = self.scope.quantity(words)
        if purse and not (purse.is_counter and purse.type is Type.NUMBER):
            message = f"`{purse.name}` is not a counter, so nothing can be paid from it."
            self.scope.report(Code.WRONG_KIND, message, words.span)
        return ir.Figure(purse.name if purse else "")

    def for_each(self, amount: Expression, tree: Tree | None) -> Expression:
        """The amount times a count: of the holder's own, unless the list says whose."""
        if tree is None:
            return amount
        match counted := self.collection(tree):
            case Units(whose=None, nations=(), chosen=""):
                counted = replace(counted, whose=ir.Whose.YOUR)
            case ir.Spaces(whose=None, nations=(), holding=(), traits=()) if counted.kind != SEA:
                counted = replace(counted, whose=ir.Whose.YOUR)
            case ir.Dice() | ir.Range():
                self.scope.report(Code.WRONG_KIND, "Dice cannot be counted here.", tree.span)
                return amount
        return ir.Arithmetic(ir.Operator.TIMES, amount, ir.Fact("count", counted))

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
            return FAULTY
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
            case "rounded":
                return Typed(
                    ir.Rounded(self.number(tree[0]), ir.Rounding(tree[1].text)), Type.NUMBER
                )
            case "dice":
                return self._dice(ir.Dice(self.number(tree[0]), span=tree.span))
            case "best_dice":
                kept = self.number(tree[0]) if tree.parts[0] else ir.ONE
                return self._dice(ir.Dice(self.number(tree[1]), kept=kept, span=tree.span))
            case "located":
                return Typed(ir.Member(ir.HERE, self.spaces(tree[0])), Type.TRUTH)
            case "member":
                member = self._member(tree[0], tree[2])
                return Typed(ir.Not(member) if "not" in tree[1].text else member, Type.TRUTH)
            case "comparison":
                return self._comparison(tree)
            case "divisible":
                test = ir.divisible(self.number(tree[0]), self.count(tree[2]) or ir.ONE)
                return Typed(ir.Not(test) if "not" in tree[1].text else test, Type.TRUTH)
            case "in_play":
                fact = ir.Fact("in play", self.symbol(Type.RULE, tree[0].span.text, tree[0].span))
                return Typed(ir.Not(fact) if "not" in tree[1].text else fact, Type.TRUTH)
            case "not":
                return Typed(ir.Not(self.condition(tree[0])), Type.TRUTH)
            case "all_of":
                return Typed(ir.AllOf(tuple(map(self.condition, tree.items))), Type.TRUTH)
            case "any_of":
                return Typed(ir.AnyOf(tuple(map(self.condition, tree.items))), Type.TRUTH)
        words, of = (tree[0], tree.parts[1]) if tree.kind == "phrase" else (tree, None)
        faults = self.scope.faults
        typed = phrase_with_of(self, words, of) if of else plain_phrase(self, words, wanted)
        if self.scope.faults == faults:
            self.checked(typed.expression, tree.span)
        return typed

    def _dice(self, dice: ir.Dice) -> Typed:
        return Typed(self.checked(dice), Type.NUMBER)

    def _member(self, left: Tree, right: Tree) -> Expression:
        """The list tells what a name that could be a nation or a space is."""
        named = left.kind == "phrase" and self.thing(left[0].items, Type.SPACE)
        is_space = named and not isinstance(Chain(self, right).collection(), ir.Names)
        item, found = self.typed(left, Type.SPACE if is_space else None)
        if found in (Type.NATION, Type.RULE):
            return ir.Member(item, self.names(right, found))
        if found and found not in (*SPATIAL, Type.UNITS):
            message = f"`{left.span.text}` is {_a(found)}, which cannot be in a list."
            self.scope.report(Code.WRONG_KIND, message, left.span)
        return ir.Member(item, self.spaces(right)) if found else ir.ALWAYS

    def _literal(self, tree: Tree) -> Typed:
        digits, percent = tree.text.removesuffix("%"), tree.text.endswith("%")
        if len(digits) > _MOST_DIGITS:
            self.scope.report(
                Code.OUT_OF_RANGE, f"This number is over {_MOST_DIGITS} characters long.", tree.span
            )
            return FAULTY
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
        elif found is Type.NUMBER and relation in _EQUALITIES and (parity := _parity(tree[2])):
            is_even = (parity == "even") == (relation is ir.Relation.IS)
            test = ir.divisible(left, ir.Number.of(2))
            return Typed(test if is_even else ir.Not(test), Type.TRUTH)
        elif found in AT_HAND and (trait := self._trait_of(tree, Typed(left, found))):
            return Typed(ir.Not(trait) if relation is ir.Relation.IS_NOT else trait, Type.TRUTH)
        elif found:
            right = self.value(tree[2], found)
            if self.is_a_side(right) and left != ir.Fact("winner"):
                among = ir.Member(left, ir.Names(Type.NATION, (right,)))
                return Typed(ir.Not(among) if relation is ir.Relation.IS_NOT else among, Type.TRUTH)
            return Typed(ir.Comparison(relation, left, right), Type.TRUTH)
        return FAULTY

    def _trait_of(self, comparison: Tree, left: Typed) -> Expression | None:
        """`destination is hostile`: a condition, read with the thing on the left at hand."""
        right = comparison[2]
        is_word = right.kind == "phrase" and not right.parts[1]
        found = self.word(right[0].text) if is_word else None
        if not (found and left.type and found.type is Type.TRUTH):
            return None
        if Needs.SPACE in needs_of(self.scope, found.expression) and comparison[0].kind == "phrase":
            left = self.thing(comparison[0][0].items, Type.SPACE) or left
        return self.checked(read_of(replace(found.expression, span=right.span), left))


def member_type(collection: ir.Collection) -> Type:
    if isinstance(collection, ir.Names):
        return collection.type
    kinds: dict[type, Type] = {Units: Type.UNITS, ir.Spaces: Type.SPACE}
    return kinds.get(type(collection), Type.NUMBER)


def _parity(tree: Tree) -> str:
    word = tree.span.text.lower()
    return word if word in ("even", "odd") else ""


def _a(kind: Type) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"
