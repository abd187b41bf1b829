"""Which clauses the referee comes to while it plays an example."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from houserules.diagnostics import Span
from houserules.ir.clauses import Border, Clause, Sequence
from houserules.ir.expressions import AllOf
from houserules.ir.rulebook import Rulebook

# These are built into a game before play, and their conditions are compared and not only read.
UNWATCHED = (Sequence, Border)


class Coverage(NamedTuple):
    """The clauses whose conditions were `read`, and those of them that `held`."""

    read: set[Span | None]
    held: set[Span | None]


class _Tripwire(AllOf):
    """A condition that always holds, and tells of being read. So the referee needs no hooks."""

    trip: Callable[[], None] = lambda: None

    def __getattribute__(self, name: str) -> Any:
        if name == "operands":
            self.trip()
        return super().__getattribute__(name)


def watched(book: Rulebook, coverage: Coverage) -> Rulebook:
    """The same game, which adds to the coverage as it is played."""

    def wired(clause: Clause) -> Clause:
        if isinstance(clause, UNWATCHED):
            return clause
        before, after = (_Tripwire(trip=partial(it.add, clause.span)) for it in coverage)
        return replace(clause, condition=AllOf((before, clause.condition, after)))

    rules = book.rules.items()
    return replace(
        book, rules={name: replace(it, clauses=tuple(map(wired, it.clauses))) for name, it in rules}
    )
