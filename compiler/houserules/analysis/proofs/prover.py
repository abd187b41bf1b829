"""Tries each small change to a rule on the examples, until one of them notices it."""

from collections.abc import Iterable, Iterator
from functools import cache

from houserules.analysis.examples import home_game
from houserules.analysis.proofs.cases import Case, Suite, shortest_first
from houserules.analysis.proofs.mutations import Mutation, lines_of, mutations_of
from houserules.diagnostics import Code, Finding, Span
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Example


class Prover:
    """Proves the rules of one set by its examples, and by those of the `heirs` built on it.

    An edition's lines are only left out. Its figures are facts, which tests would just repeat.
    """

    def __init__(self, book: Rulebook, name: str, heirs: Iterable[Rulebook] = ()) -> None:
        self._is_edition = book.sets[name].kind.is_game
        self._suites = [Suite(home_game(book, name), name)]
        self._heirs = (Suite(it, it.first_set.name) for it in heirs)
        self.tried: list[Mutation] = []

    def failing(self, rule: Rule) -> list[Example]:
        """A proof has to play every example as it stands, which is a test of it too."""
        return [it.example for it in self._cases_of(rule) if not it.is_sound]

    def unproven(self, rule: Rule) -> Iterator[Finding]:
        """One finding for each line or number. The lines under an unproven one are passed over."""
        if not (any(lines_of(rule)) or rule.links):
            message, hint = f"{rule.name} does nothing.", "A `note` is never carried out."
            yield Finding(Code.UNPROVEN, message, rule.span, hint, rules=(rule.name,))
        unnoticed: list[Span] = []
        proofs: list[Case] = []
        for mutation in mutations_of(rule):
            is_moot = any(it.holds(mutation.span) for it in unnoticed)
            if is_moot or (self._is_edition and not mutation.is_omission):
                continue
            self.tried.append(mutation)
            if case := self._noticing(rule, mutation, proofs):
                proofs = [case, *(it for it in proofs if it is not case)]
                continue
            unnoticed += [mutation.span] if mutation.edit(mutation.node) is None else []
            message = f"No example fails {mutation.what}, so {rule.name} is not proven."
            yield Finding(Code.UNPROVEN, message, mutation.span, rules=(rule.name,))

    def _noticing(self, rule: Rule, mutation: Mutation, proofs: list[Case]) -> Case | None:
        changed = cache(lambda suite: suite.with_change(mutation))
        candidates = self._candidates(rule, mutation, proofs)
        return next((it for it in candidates if it.notices(changed(it.suite))), None)

    def _candidates(self, rule: Rule, mutation: Mutation, proofs: list[Case]) -> Iterator[Case]:
        """All that may notice a change. Their order decides only how soon one does.

        Nearest are the `proofs`, which noticed the last changes, and the rule's own examples.
        """
        near = dict.fromkeys([*proofs[:1], *shortest_first(self._cases_of(rule)), *proofs[1:]])
        likely, put_off = self._suites[0].by_promise(mutation, near)
        yield from likely
        for suite in self._every_suite():
            others = (it for it in suite.reaching(mutation) if it not in near)
            likely, unlikely = suite.by_promise(mutation, others)
            yield from (*likely, *put_off, *unlikely)
            put_off = []

    def _cases_of(self, rule: Rule) -> Iterator[Case]:
        return (it for it in self._suites[0].cases if it.rule.name == rule.name)

    def _every_suite(self) -> Iterator[Suite]:
        """An heir is loaded only when it is needed."""
        yield from self._suites
        for suite in self._heirs:
            self._suites.append(suite)
            yield suite
