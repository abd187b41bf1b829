"""A set's examples, and which of them may notice a change to its rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from houserules.analysis.examples import passes
from houserules.analysis.proofs.coverage import UNWATCHED, Coverage, Gate, watched
from houserules.analysis.proofs.mutations import Mutation, lines_of, mutated
from houserules.analysis.proofs.visibility import blind_to, unseen
from houserules.diagnostics import Span
from houserules.ir.clauses import Conditional
from houserules.ir.effects import If, Require
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Example


@dataclass(frozen=True, eq=False)
class Case:
    """An example, in the game in which it is played."""

    suite: "Suite"
    rule: Rule
    example: Example

    @cached_property
    def _first_play(self) -> tuple[bool, Coverage]:
        book, seen = self.suite.watched
        seen.read.clear()
        seen.held.clear()
        # A fresh game has remembered nothing that was read before.
        return passes(replace(book), self.rule, self.example), Coverage(*map(Counter, seen))

    @property
    def is_sound(self) -> bool:
        """One that fails as the rules stand shows nothing."""
        return self._first_play[0]

    @property
    def coverage(self) -> Coverage:
        return self._first_play[1]

    def notices(self, changed: Rulebook) -> bool:
        return not passes(changed, self.rule, blind_to(self.suite.unseen, self.example))


class Suite:
    """The examples of one set, in its own game."""

    def __init__(self, book: Rulebook, name: str) -> None:
        self.book, self.unseen = book, unseen(book)
        rules = (rule for rule in book.rules.values() if rule.set == name)
        self.cases = [Case(self, rule, it) for rule in rules for it in rule.examples]

    @cached_property
    def watched(self) -> tuple[Rulebook, Coverage]:
        seen = Coverage(Counter(), Counter())
        return watched(self.book, seen), seen

    @cached_property
    def _uses(self) -> dict[Span | None, list[tuple[Rule, Node]]]:
        """For each stretch of text, the lines that hold a copy of what it says."""
        found = defaultdict(list)
        for rule in self.book.rules.values():
            for line in (it for lines in lines_of(rule) for it in lines):
                for span in {it.span for it in walk(line, Node)}:
                    found[span].append((rule, line))
        return found

    def with_change(self, mutation: Mutation) -> Rulebook:
        changed = {it.name: it for it, _ in self._uses[mutation.span]}
        rules = {name: mutated(it, mutation) for name, it in changed.items()}
        return replace(self.book, rules={**self.book.rules, **rules})

    def reaching(self, mutation: Mutation) -> list[Case]:
        """The examples that come to the changed line, or may."""
        lines = [line for _, line in self._uses[mutation.span]]
        spans = {it.span for it in lines}
        is_watched = all(
            isinstance(it, Conditional) and not isinstance(it, UNWATCHED) for it in lines
        )

        def reaches(seen: Coverage) -> bool:
            return not (
                is_watched and spans.isdisjoint(seen.held if mutation.is_omission else seen.read)
            )

        return shortest_first(it for it in self.cases if lines and reaches(it.coverage))

    def by_promise(
        self, mutation: Mutation, cases: Iterable[Case]
    ) -> tuple[list[Case], list[Case]]:
        """Those in which the conditions around a change let it show, and the others."""
        ways = [
            [it for it in walk(line, Node) if isinstance(it, Gate) and mutation.is_within(it)]
            for _, line in self._uses[mutation.span]
        ]
        likely, unlikely = list[Case](), list[Case]()
        for case in cases:
            shows = any(all(_is_open(case.coverage, it, mutation) for it in way) for way in ways)
            (likely if shows else unlikely).append(case)
        return likely, unlikely


def shortest_first(cases: Iterable[Case]) -> list[Case]:
    """Only the sound ones. The more conditions an example reads, the longer it takes."""
    return sorted((it for it in cases if it.is_sound), key=lambda it: it.coverage.read.total())


def _is_open(seen: Coverage, gate: Gate, mutation: Mutation) -> bool:
    """Whether a line's condition came out so that a change in or under that line can show."""
    otherwise = gate.otherwise if isinstance(gate, If) else ()
    is_lifted = gate.span == mutation.span and (
        mutation.drops_condition or isinstance(gate, Require)
    )
    if is_lifted or mutation.is_within(otherwise):
        return seen.has_failed(gate.span)
    is_either_way = otherwise or mutation.is_within(gate.condition)
    return gate.span in (seen.read if is_either_way else seen.held)
