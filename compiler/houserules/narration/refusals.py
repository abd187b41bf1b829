"""A refusal, with the words of the line that stands in the way."""

from dataclasses import replace

from houserules.diagnostics import Finding, RulesError
from houserules.ir.rulebook import Rulebook
from houserules.referee.refusals import Refusal
from houserules.wording.grounds import word_ground


def explained(book: Rulebook, error: RulesError) -> list[Finding]:
    finding, *others = error.findings
    if isinstance(error, Refusal) and error.ground and error.rules:
        rule = book.rules[error.rules[0]]
        words = f"{rule.title}: {word_ground(book, rule, error.ground)}"
        finding = replace(finding, hint="\n".join(filter(None, [words, finding.hint])))
    return [finding, *others]
