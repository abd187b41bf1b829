"""What is wrong with rules, and what they compile to."""

from dataclasses import dataclass
from typing import Any

from houserules.api.arguments import Name, Rules, request, rulebook
from houserules.cache import cache
from houserules.diagnostics import RulesError
from houserules.report.checking import checked
from houserules.report.explanations import Explanation, explanation_of
from houserules.report.records import Finding, as_record
from houserules.resolve.compiled import compiled
from houserules.services.loading import load_each, rules_at_hand
from houserules.services.testing import Examination, Proof


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """`findings` are the examples that failed, and then what is `unproven`."""

    passed: int
    failed: int
    clauses: int
    changes: int
    unproven: tuple[Finding, ...]
    findings: tuple[Finding, ...]


def check(rules: Rules | Name, *more: Rules | Name) -> list[Finding]:
    """The faults in and between rules, taken as one game. One that stops loading is among them."""
    asked = request(rules, *more)
    try:
        _, findings = checked(asked.targets, asked.adjustments, cache())
    except RulesError as error:
        findings = list(error.findings)
    return [as_record(it) for it in findings]


def test(*rules: Rules | Name, prove: bool = False) -> Verdict:  # noqa: PT028
    """Plays the examples. With no `rules`, those in this folder, or else the shipped ones."""
    asked = request(*rules)
    books = load_each(asked.targets or rules_at_hand(), asked.adjustments)
    examination = Examination(books, prove)
    passed, failures = examination.tested()
    clauses, changes, gaps = examination.proved() if prove else Proof(0, 0, [])
    return Verdict(
        passed=passed,
        failed=len(failures),
        clauses=clauses,
        changes=changes,
        unproven=tuple(map(as_record, gaps)),
        findings=tuple(map(as_record, [*failures, *gaps])),
    )


vars(test)["__test__"] = False  # Or pytest would run it in every module that imports it.


def explain(code: str) -> Explanation:
    return explanation_of(code)


def compile(rules: Rules | Name) -> Any:
    """The compiled rules, ready for `json.dump`."""
    return compiled(rulebook(rules, with_examples=True).program)
