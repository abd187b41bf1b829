"""A line that one rule has twice."""

from collections.abc import Iterator
from itertools import pairwise

from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding
from houserules.ir import effects as ir
from houserules.ir.clauses import Change, Clause, Muster, Support, Toll, Trigger
from houserules.ir.effects import Operation
from houserules.ir.expressions import Dice, Type
from houserules.ir.node import Node, walk
from houserules.ir.rules import Rule
from houserules.record import replace

_CUMULATIVE = (Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY)


def repeated_lines(inventory: Inventory) -> Iterator[Finding]:
    for name in inventory.book.subjects:
        # As it was written: on another board, two lines may have come to say the same.
        rule = inventory.book.known_rules[name]
        seen: dict[Clause, Clause] = {}
        for clause in (it for it in rule.clauses if not it.generation):
            if (first := seen.setdefault(clause, clause)) is not clause:
                yield _repeat(rule, first, clause)
            for first_line, line in _stutters(getattr(clause, "effects", ())):
                yield _repeat(rule, first_line, line)


def _stutters(lines: tuple[ir.Statement, ...]) -> Iterator[tuple[Node, Node]]:
    """Effects may recur after others. So may a roll, a call, or the picking of some pieces."""
    for one, other in pairwise(lines):
        is_plain = isinstance(one, ir.Adjust | ir.Cede | ir.Guard) or (
            isinstance(one, ir.Effect) and one.verb is ir.Verb.PLACE
        )
        is_picked = isinstance(one, ir.Effect) and one.destination and not _is_one_space(one)
        if is_plain and not is_picked and one == other and not any(walk(one, Dice)):
            yield one, other
    for line in lines:
        for block in ("body", "otherwise"):
            yield from _stutters(getattr(line, block, ()))


def _is_one_space(line: ir.Effect) -> bool:
    named = line.destination.named if line.destination else ()
    return len(named) == 1 and getattr(named[0], "type", None) is Type.SPACE


def _repeat(rule: Rule, first: Node, second: Node) -> Finding:
    where = f"Line {first.span.line}" if first.span else "An earlier line"
    if _counts_twice(second):
        message = f"{where} says this already, so it counts twice."
        hint = "Remove one of the two. If both are meant, write the whole amount in one."
    else:
        message, hint = f"{where} says this already.", "Remove one of the two."
    finding = warning(Code.DUPLICATE, rule, second, message, hint)
    return replace(finding, related=(first.span,) if first.span else ())


def _counts_twice(line: Node) -> bool:
    match line:
        case Change() | ir.Adjust():
            return line.operation in _CUMULATIVE
        case Support():
            return line.stacking
        case Muster():
            return line.capacity is not None
    return isinstance(line, Trigger | Toll | ir.Effect | ir.Price)
