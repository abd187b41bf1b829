"""Trying a sum on some numbers, to find out what sort of sum it is."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from houserules.ir.expressions import Arithmetic, Expression, Number, Operator
from houserules.ir.node import walk


def calculated(sign: Operator, left: Fraction, right: Fraction) -> Fraction:
    """A rule that divides by 0 has a card all the same."""
    return Fraction(0) if sign is Operator.DIVIDED_BY and not right else sign.of(left, right)


def unknowns_in(sum: Expression) -> Iterator[Expression]:
    if isinstance(sum, Arithmetic):
        yield from (*unknowns_in(sum.left), *unknowns_in(sum.right))
    elif not isinstance(sum, Number):
        yield sum


def worked_out(sum: Expression, unknowns: Mapping[Expression, Fraction]) -> Fraction:
    if isinstance(sum, Arithmetic):
        left, right = worked_out(sum.left, unknowns), worked_out(sum.right, unknowns)
        return calculated(sum.operator, left, right)
    return sum.value if isinstance(sum, Number) else unknowns[sum]


def is_bounded(sum: Expression) -> bool:
    return any(it.operator in (Operator.AT_MOST, Operator.AT_LEAST) for it in walk(sum, Arithmetic))
