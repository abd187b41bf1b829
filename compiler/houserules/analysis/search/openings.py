"""The house rules' set-up takes long to play, so searches do without it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from houserules.analysis.footprints import Footprints, Touch, changes_between, interference
from houserules.analysis.search.demands import Demand
from houserules.diagnostics import RulesError
from houserules.ir.clauses import Trigger
from houserules.ir.effects import Call
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.ir.vocabulary.events import SETUP
from houserules.referee.setup import set_up


class Opening:
    """`events` are those that happen in the set-up."""

    def __init__(self, book: Rulebook, footprints: Footprints) -> None:
        self._book, self._footprints = book, footprints
        triggers = (it for it in book.provisions(Trigger) if not it.layer.is_base_game)
        self._triggers = [it for it in triggers if it.clause.event == SETUP]
        self.events = {
            SETUP,
            *(it.event for line in self._triggers for it in walk(line.clause, Call)),
        }

    @cached_property
    def bare_book(self) -> Rulebook:
        """Each trigger is still there, for an event that never comes, so all keep their numbers."""
        rules = dict(self._book.rules)
        for provision in self._triggers:
            rule = rules[provision.rule.name]
            line = provision.clause
            idle = (replace(line, event="") if it == line else it for it in rule.clauses)
            rules[rule.name] = replace(rule, clauses=tuple(idle))
        return replace(self._book, rules=rules) if self._triggers else self._book

    def book_for(self, demands: Sequence[Demand]) -> Rulebook:
        """The game in which a witness is replayed: with the set-up, if that could matter."""
        if not self._triggers:
            return self._book
        lines = tuple(it for demand in demands for it in demand.lines)
        switched_on = {it.rule.name for it in demands} - self._book.in_play
        is_own = any(it.rule.name in switched_on for it in self._triggers)
        is_read = interference(self._footprints.reading(lines), self._left_behind)
        return self._book if is_own or is_read else self.bare_book

    @cached_property
    def _left_behind(self) -> list[Touch]:
        with suppress(RulesError):
            worlds = (set_up(it, Situation()).world for it in (self.bare_book, self._book))
            return list(changes_between(*worlds))
        return []
