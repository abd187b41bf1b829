"""Everything that is wrong with a game, in and between its rules."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from houserules.analysis.findings.conflicts import conflicts
from houserules.analysis.findings.duplicates import duplicates
from houserules.analysis.findings.idleness import idle_lines
from houserules.analysis.findings.masks import masks
from houserules.analysis.findings.orders import order_dependence
from houserules.analysis.findings.ranges import out_of_range
from houserules.analysis.findings.structure import structure
from houserules.analysis.findings.titles import name_clashes
from houserules.analysis.findings.triggers import unordered_triggers
from houserules.analysis.lints import lint
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding, Severity, Span, in_reading_order
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import SetKind
from houserules.record import replace

_BETWEEN_RULES = (Code.CONFLICT, Code.REQUIRES, Code.EXCLUDES)


class Search(NamedTuple):
    """`allowance` is how many situations it may try in all."""

    sought: str
    allowance: int
    find: Callable[[Workshop], Iterator[Finding]]


SEARCHES = [
    Search("conflicts", 5000, conflicts),
    Search("changes whose order matters", 1500, order_dependence),
    Search("triggers whose order matters", 1500, unordered_triggers),
    Search("masked technologies", 1000, masks),
    Search("duplicates", 1000, duplicates),
    Search("idle lines", 1500, idle_lines),
    Search("values out of range", 500, out_of_range),
]


def check(book: Rulebook, from_loading: list[Finding], thorough: bool = True) -> list[Finding]:
    """A faulty line is missing from the book, and might have been the one to settle a conflict.

    So a rule with an error is not searched, nor any rule if the error is elsewhere. Unless
    `thorough`, the only search is for conflicts.
    """
    flawed: set[str] = set()
    doubtful: set[str] = set()
    for finding in (it for it in from_loading if it.code not in _BETWEEN_RULES):
        hosts = [name for name, rule in book.rules.items() if _holds(rule.span, finding.span)]
        if finding.is_error and (not hosts or finding.code is Code.CIRCLE):
            return from_loading
        (flawed if finding.is_error else doubtful).update(hosts)
    searched = (
        it for it in _searched(book, flawed | doubtful, thorough) if flawed.isdisjoint(it.rules)
    )
    plain = [*structure(book), *(() if flawed else lint(book))]
    witnessed = {replace(it, witness=None) for it in plain if it.witness}
    return in_reading_order(
        [*(it for it in from_loading if it not in witnessed), *plain, *searched]
    )


def _searched(book: Rulebook, remarked_on: set[str], thorough: bool) -> Iterator[Finding]:
    # What an edition inherits may well have no use in it.
    inherited = {
        *book.editions[:-1],
        *(it.name for it in book.sets.values() if it.kind is SetKind.FOUNDATION),
    }
    own = {it for it in book.subjects if book.rules[it].set not in inherited}
    shop = Workshop(book, frozenset(own - remarked_on))
    for sought, allowance, find in SEARCHES if thorough else SEARCHES[:1]:
        shop.effort.allow(allowance)
        yield from find(shop)
        if shop.effort.was_cut_short:
            message = f"So many lines meet that the search for {sought} was not finished."
            hint = "Settle what it has found and check again, or check fewer rules at a time."
            yield Finding(Code.UNDECIDED, message, None, hint, Severity.WARNING)
    yield from name_clashes(book) if thorough else ()


def _holds(outer: Span | None, inner: Span | None) -> bool:
    return bool(outer and inner and outer.holds(inner))
