"""What the rules of a game do, indexed once for all the lints."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar

from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.clauses import Action, Change, Trigger, purses_in
from houserules.ir.declarations import Engagement, Phase, Procedure, Step, Table, Withdrawal
from houserules.ir.effects import CASH, Adjust, Call
from houserules.ir.expressions import ZERO, Figure
from houserules.ir.node import Node, walk
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule

N = TypeVar("N", bound=Node)


def warning(code: Code, rule: Rule, line: Node, message: str, hint: str) -> Finding:
    return Finding(code, message, line.span, hint, Severity.WARNING, (rule.name,))


class Inventory:
    """`subjects` are the rules to report on, and `company` all whose lines may serve them."""

    def __init__(self, book: Rulebook, is_whole_game: bool = False) -> None:
        self.book = book
        self.subjects = [book.rules[name] for name in book.subjects]
        self.tables, self.procedures = book.declared(Table), book.declared(Procedure)
        # A rule that is asked about by itself is not blamed for the absence of the rest of its set.
        recipe = book.program.recipe
        asked = () if is_whole_game else (*recipe.subjects, *recipe.added)
        self.sampled = {it.set for it in asked if it.is_rule} - {it.name for it in asked}
        self.sampled |= {it.set for it in self.subjects if self.sampled and self._is_on_loan(it)}
        absent = (it for name, it in book.known_rules.items() if name not in book.rules)
        self.company = [*book.rules.values(), *(it for it in absent if it.set in self.sampled)]

    def _is_on_loan(self, rule: Rule) -> bool:
        return self.book.sets[rule.set].kind.is_game and rule.set not in self.book.editions

    def is_foreign(self, rule: Rule) -> bool:
        return self.book.sets[rule.set].home not in self.book.editions

    def everywhere(self, kind: type[N]) -> Iterator[N]:
        return (it for rule in self.company for it in walk(rule.clauses, kind))

    @cached_property
    def changes(self) -> dict[str, list[Change]]:
        """Under each quantity, the lines that change it while they hold."""
        found = defaultdict(list)
        for change in self.everywhere(Change):
            found[change.quantity].append(change)
        return found

    @cached_property
    def adjusted(self) -> set[str]:
        """The quantities that some effect changes, or that are paid from and so run down."""
        purses = {it.quantity for rule in self.company for it in purses_in(rule.clauses)}
        counters = (it for it in self.book.quantities.values() if it.name != CASH.quantity)
        empty = {it.name for it in counters if it.default in (None, ZERO)}
        return (purses - empty) | {
            next(walk(it.target, Figure)).quantity for it in self.everywhere(Adjust)
        }

    @cached_property
    def scripts(self) -> list[Trigger | Action]:
        """All that can run: not the lines of a replaced rule, nor of an uncalled procedure."""
        running = {"", *self.called}
        return [it for it in self._all_scripts if self._procedure_of(it) in running]

    @cached_property
    def _all_scripts(self) -> list[Trigger | Action]:
        rules = (it for it in self.company if not self.is_superseded(it))
        return [it for rule in rules for it in rule.clauses if isinstance(it, Trigger | Action)]

    @cached_property
    def called(self) -> set[str]:
        calls: dict[str, list[str]] = defaultdict(list)
        for script in self._all_scripts:
            calls[self._procedure_of(script)] += [it.event for it in walk(script, Call)]
        return reachable(calls, "")

    def _procedure_of(self, script: Trigger | Action) -> str:
        event = script.event if isinstance(script, Trigger) else ""
        return event if event in self._callable else ""

    @cached_property
    def _callable(self) -> set[str]:
        """Also the procedures that have stayed behind in another edition."""
        book = self.book
        gone = (it for name, it in book.known_rules.items() if name not in book.rules)
        names = {it.name for rule in gone for it in rule.declarations if isinstance(it, Procedure)}
        stages = (Step, Phase, Engagement, Withdrawal)
        lost = {it for it in names if not any((kind, it) in book.declarations for kind in stages)}
        return lost | self.procedures.keys()

    def is_superseded(self, rule: Rule) -> bool:
        """Whether another rule takes its place always, and for everyone."""
        return any(
            not (it.holders or it.acquired or it.optional)
            for it in self.book.replacements.get(rule.name, ())
        )
