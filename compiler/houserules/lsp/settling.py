"""Which rules an edit cannot have touched, judged by the names in their text.

A wrong guess costs only time, or a finding that comes a moment late with the full review.
"""

import re
from collections import Counter
from collections.abc import Iterator

from houserules.diagnostics import Span
from houserules.ir.clauses import Action
from houserules.ir.declarations import Named
from houserules.ir.rules import Rule, Tie
from houserules.lsp.outline import Branch
from houserules.resolve.sketches import DECLARATIONS
from houserules.syntax.tree import unquoted

# The lines of a header on which the names in all its rules depend.
_FOUNDING = ("base", "use", "drop", "board")
_DECLARING = (*DECLARATIONS, "define", "rule")
_SILENT = ("example", "note", "reading")


def settled_rules(
    old: list[Branch], new: list[Branch], rules: tuple[Rule, ...], errors: list[Span]
) -> dict[str, Rule]:
    """Of the `rules` that the old text made, those that the new one would make again."""
    if _founding(old) != _founding(new):
        return {}
    by_start = {it.span.start: it for it in rules if it.span}
    blocks = [(by_start[it.start], it) for it in old if it.start in by_start]
    unedited = {it.text for it in new}
    stale = {
        rule.name
        for rule, block in blocks
        if block.text not in unedited or any(map(block.holds, errors))
    }
    stale |= _speakers(blocks, _changed_names(blocks, old, new))
    while heirs := {it.name for it in rules if stale & {*it.linked(Tie.BASED_ON)}} - stale:
        stale |= heirs
    return {rule.name: rule for rule, _ in blocks if rule.name not in stale}


def _founding(top: list[Branch]) -> list[str]:
    lines = (it.line for head in top[:1] for it in head.twigs if it.line.first_word in _FOUNDING)
    return [*(it.line.opening(2).text for it in top[:1]), *(it.span.text for it in lines)]


def _changed_names(
    blocks: list[tuple[Rule, Branch]], old: list[Branch], new: list[Branch]
) -> set[str]:
    """Those that were declared by a line which is gone, and those of new lines."""
    before, after = (Counter(_parts(it)) for it in (old, new))
    gone, added = before - after, after - before
    names = {rule.short_name for rule, block in blocks if block.line.span.text in gone}
    for rule, block in blocks:
        for twig in (it for it in block.twigs if it.text in gone):
            names.update(_declared(rule, twig))
    openings = (it.lower().split()[:2] for it in added)
    return names | {it[1] for it in openings if it[1:] and it[0] in _DECLARING}


def _parts(top: list[Branch]) -> Iterator[str]:
    for block in top:
        yield from (block.line.span.text, *(it.text for it in block.twigs))


def _speakers(blocks: list[tuple[Rule, Branch]], names: set[str]) -> set[str]:
    """The rules with a line that has one of the names, or a name that such a line declares."""
    found: set[str] = set()
    lines = [
        (rule, it)
        for rule, block in (blocks if names else ())
        for it in (Branch(block.line, []), *block.twigs)
        if it.line.first_word not in _SILENT
    ]
    seen: set[str] = set()
    while names := names - seen:
        seen |= names
        pattern = re.compile(rf"\b(?:{'|'.join(map(_pattern, names))})")
        speaking = [(rule, it) for rule, it in lines if pattern.search(it.text.lower())]
        found |= {rule.name for rule, _ in speaking}
        names = {name for each in speaking for name in _declared(*each)}
    return found


def _declared(rule: Rule, twig: Branch) -> Iterator[str]:
    for it in (*rule.declarations, *rule.clauses):
        if isinstance(it, Named | Action) and it.span and twig.holds(it.span):
            yield from filter(None, (it.name, it.title, *it.aliases))


def _pattern(name: str) -> str:
    """It errs towards a match: a plural may end differently, and a hyphen may be a space."""
    stem = unquoted(name.lower()).removesuffix("y")
    return r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", stem)))
