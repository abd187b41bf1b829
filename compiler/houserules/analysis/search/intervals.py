"""Bounds on what a value can come to, which spare many a search."""

import math
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from houserules.analysis.search.cases import Case, Domain
from houserules.analysis.search.demands import Demand, Reach
from houserules.ir import expressions as ir
from houserules.ir.expressions import Expression, Operator
from houserules.ir.plainness import bare
from houserules.ir.vocabulary import FACTS


class Interval(NamedTuple):
    low: float = -math.inf
    high: float = math.inf

    @staticmethod
    def around(numbers: Iterable[float]) -> "Interval":
        each = list(numbers)
        return (
            Interval() if not each or any(map(math.isnan, each)) else Interval(min(each), max(each))
        )

    def by(self, sign: Operator, other: "Interval") -> "Interval":
        if sign is Operator.DIVIDED_BY:
            return Interval()
        # Zero times a number without bound is still zero.
        ends = product(self, other)
        return Interval.around(
            0 if sign is Operator.TIMES and 0 in it else sign.of(*it) for it in ends
        )


def natural(number: Expression) -> Domain:
    """No count or figure is negative, and rounds begin at 1."""
    if isinstance(number, ir.Fact):
        return Domain(low=float(ir.constant(FACTS[number.name].assumed) or 0))
    return Domain(low=0.0) if isinstance(number, ir.Figure) else Domain()


def value_of(line: Demand, case: Case) -> Interval:
    """The case says nothing of what another nation than the subject's reads."""
    assert line.change
    return _interval(line.change.value, case if line.reach is Reach.ITSELF else {})


def _interval(value: Expression, case: Case) -> Interval:
    match value := bare(value):
        case ir.Number(number):
            return Interval(float(number), float(number))
        case ir.Arithmetic(sign, left, right):
            return _interval(left, case).by(sign, _interval(right, case))
    return Interval(*case.get(value, natural(value)).extent)
