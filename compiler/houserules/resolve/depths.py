"""How far the words, rules and loops of a file may build on one another.

Everything after the resolver follows such chains by recursion, and reads a word in full wherever
it is used, so that a few lines could otherwise ask for years of work.
"""

from fractions import Fraction

from houserules.diagnostics import Code, Span
from houserules.ir.effects import ForEach
from houserules.ir.expressions import Number, Range
from houserules.ir.node import Node, children
from houserules.ir.situation import MOST_PIECES
from houserules.resolve.scope import Scope

LONGEST_CHAIN = 30
_MOST_LEVELS, _MOST_PARTS = 100, 2000


def is_bearable(scope: Scope, meaning: Node | None, line: Span) -> bool:
    """Reports a definition or a parameter that is too large with the words in it written out."""
    level, parts = [meaning] if meaning else [], 0
    for _ in range(_MOST_LEVELS):
        parts += len(level)
        if parts > _MOST_PARTS:
            break
        if not (level := [child for node in level for child in children(node)]):
            return True
    message = f"Written out in full, this has over {_MOST_PARTS:,} parts or {_MOST_LEVELS} levels."
    scope.report(Code.OUT_OF_RANGE, message, line, "Build it from fewer definitions or parameters.")
    return False


def report_long_chain(scope: Scope, line: Span) -> None:
    message = f"Over {LONGEST_CHAIN} rules or definitions build on one another to get here."
    scope.report(Code.OUT_OF_RANGE, message, line, "Make the chain shorter.")


def check_repeats(scope: Scope, loop: ForEach, line: Span) -> None:
    """The referee would stop these too, but only after a long while."""
    if _repeats(loop) > MOST_PIECES:
        message = f"With the repeats inside it, this runs over {MOST_PIECES:,} times."
        scope.report(Code.OUT_OF_RANGE, message, line)


def _repeats(node: Node) -> Fraction:
    inside = max(map(_repeats, children(node)), default=Fraction(1))
    match node:
        case ForEach(_, Range(high=Number(times))):
            return times * inside
    return inside
