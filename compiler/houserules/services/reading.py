"""Rules in words: as records, and as the outline of a page."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby

from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import SetKind
from houserules.wording.rules import RuleText, word_rule

PARAGRAPH, SET, SECTION, RULE = range(4)


@dataclass(frozen=True, kw_only=True)
class Rule:
    """`id` is the full name. `for_` has the nations and sides that hold it, unless all do."""

    id: str
    title: str
    text: str
    section: str
    for_: tuple[str, ...]
    standing: tuple[str, ...]
    notes: tuple[str, ...]
    readings: tuple[str, ...]


def rule_record(text: RuleText) -> Rule:
    return Rule(
        id=text.rule.name,
        title=text.rule.title,
        text=text.text,
        section=text.rule.section,
        for_=text.rule.holders,
        standing=text.standing,
        notes=text.rule.notes,
        readings=text.rule.readings,
    )


def rule_json(text: RuleText) -> dict[str, object]:
    return {key.removesuffix("_"): it for key, it in asdict(rule_record(text)).items()}


def as_post(book: Rulebook, texts: list[RuleText]) -> str:
    lines = (f"{'#' * level} {as_markdown(text)}".lstrip() for level, text in outline(book, texts))
    return "".join(f"{it}\n\n" for it in lines)


def outline(book: Rulebook, texts: list[RuleText]) -> list[tuple[int, str]]:
    """Headings and paragraphs, each with its level."""
    return [it for it in _outline(book, texts) if it[1]]


def _outline(book: Rulebook, texts: list[RuleText]) -> Iterator[tuple[int, str]]:
    is_whole_set = not book.program.recipe.subjects[0].is_rule
    if is_whole_set:
        yield SET, book.first_set.title
        yield from ((PARAGRAPH, it) for it in (byline(book), *book.first_set.about.splitlines()))
    for (home, section), rules in groupby(texts, lambda text: (text.rule.set, text.rule.section)):
        if is_whole_set:
            yield (
                SECTION,
                section if home == book.first_set.name else f"From {book.sets[home].title}",
            )
        for text in rules:
            yield RULE, f"{text.rule.title} ({text.rule.name})"
            paragraphs = [
                ", ".join(filter(None, (text.holders, *text.standing))),
                *(unit.sentence for unit in text.units),
                *text.paragraphs,
                *(f"Note: {note}" for note in text.rule.notes),
                *(f"Reading: {reading}" for reading in text.rule.readings),
            ]
            yield from ((PARAGRAPH, paragraph) for paragraph in paragraphs)


def worded(book: Rulebook) -> list[RuleText]:
    return [word_rule(book, book.rules[name]) for name in book.subjects]


def byline(book: Rulebook) -> str:
    ruleset = book.first_set
    base = book.program.recipe.base if ruleset.kind is SetKind.HOUSE else ""
    parts = {"by": ruleset.author, "version": ruleset.version, "for": base}
    return ", ".join(f"{label} {text}" for label, text in parts.items() if text)


def as_markdown(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]<>|~#&])", r"\\\1", text.strip())
    return re.sub(r"^(\d*)([-+.)=])(?!\d)", r"\1\\\2", escaped)
