"""Rules that share a title, and mean different things."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from houserules.analysis.findings.pairs import is_house_rule
from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.plainness import plain
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie
from houserules.wording.english import singular

# A title of one word is the start of too many others.
_LEAST_WORDS = 2


def name_clashes(book: Rulebook) -> Iterator[Finding]:
    """Of an edition's rules, players name only the technologies and advantages."""
    titled = defaultdict(list)
    for _, rule in sorted(book.rules.items()):
        if is_house_rule(book, rule) or rule.acquired:
            titled[tuple(map(singular, re.findall(r"\w+", rule.title.casefold())))].append(rule)
    for words, rules in titled.items():
        shorter = titled.get(words[:-1], []) if len(words) > _LEAST_WORDS else []
        near = (pair for pair in product(shorter, rules) if pair[0].set != pair[1].set)
        for one, other in (*combinations(rules, 2), *near) if words else ():
            if _can_be_confused(book, one, other):
                yield _finding(*sorted((one, other), key=lambda it: is_house_rule(book, it)))


def _can_be_confused(book: Rulebook, one: Rule, other: Rule) -> bool:
    ties = (Tie.EXCLUDES, Tie.COMBINES_WITH)
    pairs = (one, other), (other, one)
    is_variant = any(a in book.replacements.get(b.name, ()) for a, b in pairs)
    is_gift = any(it.rule == b.name for a, b in pairs for it in a.gifts)
    return (
        (is_house_rule(book, one) or is_house_rule(book, other))
        and not (is_variant or is_gift or any(one.is_tied(it, other) for it in ties))
        and not {*book.nations_among(one.holders)}.isdisjoint(book.nations_among(other.holders))
        and _meaning(one) != _meaning(other)
    )


def _meaning(rule: Rule) -> set[object]:
    return {*map(plain, rule.clauses), *rule.declarations, *rule.gifts}


def _finding(one: Rule, other: Rule) -> Finding:
    a, b = one.name, other.name
    titles = (
        f'are both called "{one.title}"'
        if one.title == other.title
        else f'are called "{one.title}" and "{other.title}"'
    )
    hint = (
        f"Give one of them another title, or add `combine {a} with {b}` to the header to keep both."
    )
    related = tuple(filter(None, [one.span]))
    message = f"{a} and {b} {titles}, but mean different things."
    return Finding(Code.NAME_CLASH, message, other.span, hint, Severity.NOTE, (a, b), related)
