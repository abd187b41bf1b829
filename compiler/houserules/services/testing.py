"""Playing examples, and proving rules by them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, TypeAlias

from houserules.analysis.examples import named_rules, run_examples
from houserules.analysis.proofs import Prover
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


def tested(books: list[Rulebook]) -> tuple[int, list[Finding]]:
    """How many examples pass, and why the others fail."""
    trials = [trial for book in books for trial in run_examples(book)]
    failures = [trial.failure for trial in trials if trial.failure]
    return len(trials) - len(failures), failures


def proved(books: list[Rulebook], watched: Watcher = nullcontext) -> Proof:
    rules = [(book, rule) for book in books for rule in named_rules(book)]
    homes = {rule.set: book for book, rule in rules}
    provers = {name: Prover(book, name, heirs_of(book, name)) for name, book in homes.items()}
    with watched([rule for _, rule in rules]) as each:
        gaps = [it for rule in each for it in provers[rule.set].unproven(rule)]
    tried = [mutation for it in provers.values() for mutation in it.tried]
    return Proof(sum(it.is_omission for it in tried), len(tried), gaps)
