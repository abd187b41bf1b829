"""Which clauses the referee comes to while it plays an example."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from houserules.diagnostics import Span
from houserules.ir.clauses import Border, Clause, Sequence
from houserules.ir.expressions import AllOf, Expression
from houserules.ir.rulebook import Rulebook

# These are built into a game before play, and their conditions are compared and not only read.
UNWATCHED = (Sequence, Border)


class Coverage(NamedTuple):
    """The clauses whose conditions were `read`, and those of them that `held`."""

    read: set[Span | None]
    held: set[Span | None]


class _Tripwire(tuple[Expression, ...]):
    """No conditions at all, which note a place when they are gone through.

    So the referee needs no hooks of its own.
    """

    notes: set[Span | None]
    place: Span | None

    def __iter__(self) -> Iterator[Expression]:
        self.notes.add(self.place)
        return super().__iter__()


def _noting(notes: set[Span | None], place: Span | None) -> AllOf:
    wire = _Tripwire()
    wire.notes, wire.place = notes, place
    return AllOf(wire)


def watched(book: Rulebook, coverage: Coverage) -> Rulebook:
    """The same game, which adds to the coverage as it is played."""

    def wired(clause: Clause) -> Clause:
        if isinstance(clause, UNWATCHED):
            return clause
        before, after = (_noting(it, clause.span) for it in coverage)
        return replace(clause, condition=AllOf((before, clause.condition, after)))

    rules = book.rules.items()
    return replace(
        book, rules={name: replace(it, clauses=tuple(map(wired, it.clauses))) for name, it in rules}
    )
