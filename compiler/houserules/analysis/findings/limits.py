"""Limits that a figure can plainly never reach."""

import math

from houserules.analysis.search.cases import Case
from houserules.analysis.search.demands import Demand
from houserules.analysis.search.intervals import Interval, value_of
from houserules.analysis.search.splitting import UNIT
from houserules.ir.clauses import Change
from houserules.ir.effects import LIMITS, Operation
from houserules.ir.expressions import constant
from houserules.ir.rulebook import Rulebook


def is_idle_limit(
    book: Rulebook, limit: Demand, line: Demand, rivals: list[Demand], cases: list[Case]
) -> bool:
    """Whether what a line makes of a figure, with any of its rivals, is always within a limit."""
    operation = _change(limit).operation
    for case in cases if operation in LIMITS else ():
        is_set = _change(line).operation is Operation.SET
        reach = value_of(line, case) if is_set else _reach(book, [line, *rivals], case)
        bound = value_of(limit, case)
        if reach.high > bound.low if operation is Operation.AT_MOST else reach.low < bound.high:
            return False
    return operation in LIMITS


def _reach(book: Rulebook, lines: list[Demand], case: Case) -> Interval:
    quantity = book.quantities[_change(lines[0]).quantity]
    units = [it for it in book.units.values() if UNIT in case and case[UNIT].admits(it.name)]
    printed = (constant(it.printed(quantity.name) or quantity.default) for it in units)
    reach = Interval.around(math.nan if it is None else float(it) for it in printed)
    for line in sorted(lines, key=lambda it: list(Operation).index(_change(it).operation)):
        change = _change(line)
        value = Interval() if line.rule.repeatable else value_of(line, case)
        if sign := change.operation.operator:
            value = reach.by(sign, value)
        if change.rounding:
            value = Interval(value.low - 1, value.high + 1)
        reach = reach if change.operation in LIMITS else Interval.around([*reach, *value])
    return reach


def _change(line: Demand) -> Change:
    assert line.change
    return line.change
