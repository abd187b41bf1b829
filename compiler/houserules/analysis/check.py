"""Everything that is wrong with a game, in and between its rules."""

from houserules.analysis.conflicts import find_conflicts
from houserules.analysis.lints import lint
from houserules.analysis.prohibitions import find_prohibitions
from houserules.diagnostics import Code, Finding, Span, in_reading_order
from houserules.ir.clashes import clashes, rival_declarations
from houserules.ir.rulebook import Rulebook
from houserules.referee.standing import standing_of


def check(book: Rulebook, from_loading: list[Finding]) -> list[Finding]:
    """A faulty line is missing from the book, and might have been the one to settle a conflict.

    So a rule with an error is not searched for conflicts, nor any rule if the error is elsewhere.
    """
    flawed: set[str] = set()
    for error in (it for it in from_loading if it.is_error and it.code not in _BETWEEN_RULES):
        hosts = [name for name, rule in book.rules.items() if _holds(rule.span, error.span)]
        if not hosts or error.code is Code.CIRCLE:
            return from_loading
        flawed.update(hosts)
    found = [
        *from_loading,
        *clashes(book, standing_of(book, ()).held_together),
        *rival_declarations(book.switching_on(book.rules)),
        *find_conflicts(book, frozenset(flawed)),
        *find_prohibitions(book, frozenset(flawed)),
        *(() if flawed else lint(book)),
    ]
    return in_reading_order(found)


_BETWEEN_RULES = (Code.CONFLICT, Code.REQUIRES, Code.EXCLUDES)


def _holds(outer: Span | None, inner: Span | None) -> bool:
    return bool(outer and inner and outer.holds(inner))
