"""An earlier version of some rules, to compare with what would be printed now."""

from contextlib import suppress

from houserules.analysis.check import check
from houserules.cache import cache
from houserules.diagnostics import Code, Finding, RulesError, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.record import replace
from houserules.resolve.games import Adjustments, load_leniently

_REPEATED_OPTIONS = ("added", "dropped", "preferred", "tuned")


def earlier_version(target: str, adjustments: Adjustments) -> tuple[Rulebook, list[Finding]]:
    """With its conflicts, under those of the options that make sense for it."""
    try:
        book, findings = _load(target, adjustments)
    except RulesError:
        book, findings = _load(target, _understood(target, adjustments))
    return book, list(check(book, findings, thorough=False))


def _understood(target: str, adjustments: Adjustments) -> Adjustments:
    """An option may name a rule or a parameter that only the new version has."""
    kept = Adjustments(base=adjustments.base, setup=adjustments.setup)
    for option in _REPEATED_OPTIONS:
        for value in getattr(adjustments, option):
            trial = replace(kept, **{option: (*getattr(kept, option), value)})
            with suppress(RulesError):
                _load(target, trial)
                kept = trial
    return kept


def _load(target: str, adjustments: Adjustments) -> tuple[Rulebook, list[Finding]]:
    """Its conflicts may be the very reason for the new version."""
    book, findings = load_leniently([target], adjustments, cache(), with_examples=False)
    raise_errors(it for it in findings if it.code is not Code.CONFLICT)
    return book, findings
