"""Playing examples, and proving rules by them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, TypeAlias

from houserules.analysis.examples import named_rules, run_example
from houserules.analysis.proofs.prover import Prover
from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.services.loading import heirs_of

Watcher: TypeAlias = Callable[[Sequence[Rule]], AbstractContextManager[Iterable[Rule]]]


class Proof(NamedTuple):
    """`unproven` are the changes that no example noticed."""

    clauses: int
    changes: int
    unproven: list[Finding]


class Examination:
    """One that is to `prove` the rules plays their examples once for both purposes."""

    def __init__(self, books: list[Rulebook], prove: bool) -> None:
        self._rules = [(book, rule) for book in books for rule in named_rules(book)]
        homes = dict.fromkeys((book, rule.set) for book, rule in self._rules if prove)
        self._provers = {it: Prover(*it, heirs_of(*it)) for it in homes}

    def tested(self) -> tuple[int, list[Finding]]:
        """How many examples pass, and why the others fail."""
        failures: list[Finding] = []
        for book, rule in self._rules:
            prover = self._provers.get((book, rule.set))
            suspects = prover.failing(rule) if prover else rule.examples
            failures += filter(None, (run_example(book, rule, it) for it in suspects))
        return sum(len(rule.examples) for _, rule in self._rules) - len(failures), failures

    def proved(self, watched: Watcher = nullcontext) -> Proof:
        provers = (self._provers[book, rule.set] for book, rule in self._rules)
        with watched([rule for _, rule in self._rules]) as rules:
            each = zip(rules, provers, strict=True)
            gaps = [it for rule, prover in each for it in prover.unproven(rule)]
        tried = [mutation for it in self._provers.values() for mutation in it.tried]
        return Proof(sum(it.is_omission for it in tried), len(tried), gaps)
