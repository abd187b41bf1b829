"""Checking rules before anything is made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from houserules.cache import cache
from houserules.diagnostics import Code, Finding, Severity, in_reading_order, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.record import replace
from houserules.report.checking import checked
from houserules.resolve.games import Adjustments, separately
from houserules.services.listeners import NOBODY, Listener


class Proofread(NamedTuple):
    """The games, and their warnings and notes."""

    books: list[Rulebook]
    findings: list[Finding]


def proofread(
    targets: Sequence[str],
    adjustments: Adjustments,
    listener: Listener = NOBODY,
    strict: bool = False,
    thorough: bool = True,
) -> Proofread:
    """Each target is a game of its own. Unless `strict`, a conflict is only a warning."""
    games = []
    for target in separately(targets):
        listener.tell(f"Checking {target}...")
        games.append(checked([target], adjustments, cache(), thorough))
    findings = in_reading_order(
        replace(it, severity=Severity.WARNING) if it.code is Code.CONFLICT and not strict else it
        for _, found in games
        for it in found
    )
    raise_errors(findings)
    listener.warn(findings)
    return Proofread([book for book, _ in games], findings)
