"""Which conditions the referee comes to while it plays an example, and how they come out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from houserules.diagnostics import Span
from houserules.ir.clauses import Border, Conditional, Sequence
from houserules.ir.effects import Choose, ForEach, If, Require
from houserules.ir.expressions import AllOf, Expression
from houserules.ir.node import Node, rewrite
from houserules.ir.rulebook import Rulebook

# These are built into a game before play, and their conditions are compared and not only read.
UNWATCHED = (Sequence, Border)
_BLOCKS = {"effects", "body", "otherwise"}
# A line with a condition.
Gate: TypeAlias = Conditional | If | ForEach | Choose | Require


class Coverage(NamedTuple):
    """How often the condition of the line at each place was `read`, and how often it `held`."""

    read: Counter[Span | None]
    held: Counter[Span | None]

    def has_failed(self, place: Span | None) -> bool:
        return self.read[place] > self.held[place]


class _Tripwire(tuple[Expression, ...]):
    """No conditions at all, which note a place when they are gone through.

    So the referee needs no hooks of its own.
    """

    notes: Counter[Span | None]
    place: Span | None

    def __iter__(self) -> Iterator[Expression]:
        self.notes[self.place] += 1
        return super().__iter__()


def _noting(notes: Counter[Span | None], place: Span | None) -> AllOf:
    wire = _Tripwire()
    wire.notes, wire.place = notes, place
    return AllOf(wire)


def watched(book: Rulebook, coverage: Coverage) -> Rulebook:
    """The same game, which adds to the coverage as it is played."""

    def wired(line: Node) -> Node:
        blocks = {it: rewrite(getattr(line, it), Node, wired) for it in _BLOCKS & vars(line).keys()}
        if not isinstance(line, Gate) or isinstance(line, UNWATCHED):
            return replace(line, **blocks) if blocks else line
        before, after = (_noting(it, line.span) for it in coverage)
        return replace(line, condition=AllOf((before, line.condition, after)), **blocks)

    rules = book.rules.items()
    return replace(
        book,
        rules={name: replace(it, clauses=rewrite(it.clauses, Node, wired)) for name, it in rules},
    )
