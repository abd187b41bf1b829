"""One of the two games that are compared, reduced to the rules that can matter in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from houserules.ir.clauses import Sequence
from houserules.ir.declarations import Declaration, Engagement, Quantity, Region, Stage, Table
from houserules.ir.expressions import Symbol, Type
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Link, Rule, Tie

SUCCESSIONS = (Tie.BASED_ON, Tie.REPLACES)
_DEMANDS = (Tie.REQUIRES, Tie.EXCLUDES)


@dataclass(frozen=True, eq=False)
class Version:
    book: Rulebook

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Optional ones too, but none that is only words or that nobody can have."""
        found = {name: it for name, it in self._unreplaced.items() if self._does_something(it)}
        for rule in self.book.rules.values():
            if heir := self.heir(rule):
                heir = found.get(heir.name, heir)
                declarations = (*heir.declarations, *self._legacy(rule))
                clauses = (*heir.clauses, *self._engagements(rule))
                found[heir.name] = replace(heir, declarations=declarations, clauses=clauses)
        return found

    @cached_property
    def _unreplaced(self) -> dict[str, Rule]:
        return {name: it for name, it in self.book.rules.items() if not self.heir(it)}

    def _legacy(self, rule: Rule) -> Iterator[Declaration]:
        """What a replaced rule declares still counts wherever other rules speak of it."""
        for it in rule.declarations:
            is_kept = isinstance(it, Quantity | Region | Table | Stage | Engagement)
            if is_kept and self.book.declarer(it) is rule and it.name in self._spoken_of:
                yield it

    def _engagements(self, rule: Rule) -> Iterator[Sequence]:
        """So do the steps of a kind of fight that it declares, until another rule lists them."""
        for kind in (it for it in self._legacy(rule) if isinstance(it, Engagement)):
            yield from (it.clause for it in self.book.sequences[kind.name] if it.rule is rule)

    @cached_property
    def _spoken_of(self) -> set[str]:
        lines = tuple((it.clauses, it.declarations) for it in self._unreplaced.values())
        parts = (it for node in walk(lines, Node) for it in vars(node).values())
        each = (it for part in parts for it in (part if isinstance(part, tuple) else (part,)))
        return {it for it in each if isinstance(it, str)}

    @cached_property
    def unranked(self) -> Rulebook:
        """For wording a rule without the header's preferences."""
        return replace(self.book, preferences=())

    def heir(self, rule: Rule) -> Rule | None:
        """The rule that takes this one's place for everyone, and keeps it."""
        heirs = self._heirs(rule)
        return next((it for it in heirs if not self._heirs(it)), None)

    def _heirs(self, rule: Rule) -> list[Rule]:
        return [
            it
            for it in self.book.replacements.get(rule.name, ())
            if it.name in self.book.in_play and self.holders(it) >= self.holders(rule)
            if rule.acquired or not it.acquired
        ]

    def holders(self, rule: Rule) -> frozenset[str]:
        return frozenset(self.book.nations_among(rule.holders))

    def is_on(self, rule: Rule) -> bool:
        return rule.name in self.book.in_play

    def standing(self, rule: Rule) -> tuple[object, ...]:
        """How a rule comes into play. An option that is switched on is like any other rule."""
        return self.is_on(rule), rule.acquired, rule.repeatable

    def links(self, rule: Rule) -> list[Link]:
        """Those that decide whether a rule is played. An heir's are told by what is missing."""
        return [
            Link(Tie.REPLACES, it.rule) if it.tie in SUCCESSIONS else it
            for it in rule.links
            if (it.tie in SUCCESSIONS and it.rule in self.rules)
            or (it.tie in _DEMANDS and not self.is_met_anyway(it))
        ]

    def is_met_anyway(self, link: Link) -> bool:
        other = self.book.rules.get(link.rule)
        return link.tie is Tie.REQUIRES and bool(other and not (other.optional or other.acquired))

    def _does_something(self, rule: Rule) -> bool:
        has_lines = rule.clauses or rule.declarations or rule.gifts or rule.acquired
        return bool(has_lines or rule.linked(*SUCCESSIONS, *_DEMANDS) or rule.name in self._read)

    @cached_property
    def _read(self) -> set[str]:
        """A rule with no lines may be a switch that others read."""
        clauses = tuple(it.clause for it in self.book.all_provisions)
        return {it.name for it in walk(clauses, Symbol) if it.type is Type.RULE}
