"""A rule as it stands with its present settings: sums worked out, and idle lines left out."""

import operator
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile
from typing import TypeVar, cast

from houserules.ir import clauses, effects
from houserules.ir import expressions as ir
from houserules.ir.expressions import (
    ALWAYS,
    NEVER,
    ZERO,
    Expression,
    Operator,
    Relation,
    constant,
)
from houserules.ir.node import Node
from houserules.wording.sums import calculated

T = TypeVar("T")

_NEUTRAL = {Operator.PLUS: 0, Operator.MINUS: 0, Operator.TIMES: 1, Operator.DIVIDED_BY: 1}
_BARRED = effects.Require(NEVER)


def folded(root: T, usual: Mapping[str, Expression], spelt_out: Collection[str] = ()) -> T:
    """`usual` has the quantities that are to be told as plain numbers.

    The terms that are `spelt_out` give way to their meanings.
    """
    if isinstance(root, tuple):
        lines = _lines(tuple(folded(it, usual, spelt_out) for it in root)) if root else root
        return root if _are_the_same(lines, root) else cast(T, lines)
    if isinstance(root, ir.Figure) and root.quantity in usual:
        return cast(T, usual[root.quantity])
    if isinstance(root, ir.Term) and root.name in spelt_out:
        return cast(T, folded(root.meaning, usual, spelt_out))
    if not isinstance(root, Node):
        return root
    # A trait is told by its name, whatever it comes to.
    parts = {
        name: part if name == "traits" else folded(part, usual, spelt_out)
        for name, part in vars(root).items()
    }
    is_kept = _are_the_same(parts.values(), vars(root).values())
    return cast(T, _simplest(root if is_kept else type(root)(**parts)))


def _are_the_same(these: Collection[object], those: Collection[object]) -> bool:
    """A node that is not made anew keeps its hash, and what has been found in it."""
    return len(these) == len(those) and all(map(operator.is_, these, those))


def _simplest(node: Node) -> Node:
    """Of a node whose parts have been folded."""
    match node:
        case ir.Parameter(value=given) if given:
            return given
        case ir.Term(meaning=inner) | ir.Of(value=inner) if inner in (ALWAYS, NEVER, ZERO):
            return inner
        case ir.Of(ir.Number() as number):
            return number
        case ir.Not(ir.Not(operand)):
            return operand
        case ir.AllOf(operands) | ir.AnyOf(operands) if operands:
            idle, decisive = (ALWAYS, NEVER) if isinstance(node, ir.AllOf) else (NEVER, ALWAYS)
            left = tuple(it for it in operands if it != idle)
            if decisive in left or not left:
                return decisive if left else idle
            return replace(node, operands=left) if left[1:] else left[0]
        case ir.Comparison():
            return _compared(node)
        case ir.Arithmetic():
            return _worked_out(node)
        case ir.Rounded(ir.Number(exact), rounding):
            return ir.Number(rounding.of(exact))
        case ir.Dice(count, kept=kept) if kept == count:
            return replace(node, kept=None)
        case effects.Limit(times) if times == ZERO:
            return _BARRED
        case effects.If(condition, body, otherwise) if condition == NEVER or not body:
            return effects.If(negated(condition), otherwise, span=node.span)
        case effects.If(condition) if condition == ALWAYS:
            return replace(node, otherwise=())
        case effects.May(_, body, otherwise) if _BARRED in _opening(body):
            return effects.If(ALWAYS, otherwise)
    return node


def negated(condition: Expression) -> Expression:
    """With the negation carried down to the single facts."""
    match condition:
        case ir.Not(operand):
            return operand
        case ir.AllOf(operands) | ir.AnyOf(operands) if operands:
            other = ir.AnyOf if isinstance(condition, ir.AllOf) else ir.AllOf
            return other(tuple(map(negated, operands)))
    return ir.Not(condition)


def _compared(comparison: ir.Comparison) -> Expression:
    relation, left, right = comparison.relation, comparison.left, comparison.right
    if isinstance(left, ir.Number) and isinstance(right, ir.Number):
        return ALWAYS if relation.holds(left.value, right.value) else NEVER
    if isinstance(left, ir.Symbol) and isinstance(right, ir.Symbol):
        return ALWAYS if relation.holds(left.name, right.name) else NEVER
    is_count, number = isinstance(left, ir.Fact) and left.name == "count", constant(right)
    is_bound = relation not in (Relation.IS, Relation.IS_NOT)
    if is_count and is_bound and number is not None and number <= 0:
        at_none, at_one = (relation.holds(Fraction(it), number) for it in (0, 1))
        if at_none == at_one:
            return ALWAYS if at_none else NEVER
    return comparison


def _worked_out(sum: ir.Arithmetic) -> Expression:
    left, right = constant(sum.left), constant(sum.right)
    if left is not None and right is not None:
        return ir.Number(calculated(sum.operator, left, right))
    if sum.operator is Operator.TIMES and 0 in (left, right):
        return ZERO
    if right is not None and right == _NEUTRAL.get(sum.operator):
        return sum.left
    inner, is_added = sum.left, sum.operator in (Operator.PLUS, Operator.MINUS)
    if is_added and isinstance(inner, ir.Arithmetic) and inner.operator is Operator.PLUS:
        first = constant(inner.left)
        if first and right and (gathered := sum.operator.of(first, right)) >= 0:
            return _worked_out(replace(inner, left=ir.Number(gathered)))
    is_either_way = sum.operator in (Operator.PLUS, Operator.TIMES)
    return sum.right if is_either_way and left == _NEUTRAL[sum.operator] else sum


def _opening(lines: tuple[effects.Statement, ...]) -> Iterator[effects.Statement]:
    return takewhile(lambda it: isinstance(it, effects.Guard), lines)


def _lines(lines: tuple[object, ...]) -> tuple[object, ...]:
    """A guard that cannot pass is kept as the last of its block, for that block's owner to see."""
    if _BARRED in lines:
        lines = lines[: lines.index(_BARRED) + 1]
    return tuple(it for it in lines if not _is_needless(it))


def _does_nothing(lines: tuple[effects.Statement, ...]) -> bool:
    preparing = effects.Require | effects.Limit | effects.Let | effects.Choose
    return all(isinstance(it, preparing) for it in lines)


def _is_needless(line: object) -> bool:
    match line:
        case clauses.Conditional(condition=condition) if condition == NEVER:
            return True
        case clauses.Change(operation, value=amount) | effects.Adjust(operation, value=amount):
            return operation.is_idle_at(constant(amount))
        case clauses.Support(capacity=capacity, change=change):
            return capacity == ZERO or _is_needless(change)
        case clauses.Reroll(battles=battles) if battles == ZERO:
            return True
        case clauses.Reroll(count=size) | effects.Effect(count=size) | effects.Price(size):
            return size == ZERO
        case clauses.Muster(capacity=size) | clauses.Volley(dice=size):
            return size == ZERO
        case clauses.Action(effects=lines):
            return _BARRED in lines
        case clauses.Trigger(effects=lines) | effects.As(body=lines):
            return _does_nothing(lines)
        case effects.ForEach(among=ir.Range(high=high)) if high == ZERO:
            return True
        case effects.ForEach(body=lines, condition=condition):
            return condition == NEVER or _does_nothing(lines)
        case effects.If(body=lines, otherwise=otherwise):
            return not lines and not otherwise
        case effects.Require(condition):
            return condition == ALWAYS
    return False
