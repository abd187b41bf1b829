"""What a rule's card says, and in what order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from houserules.ir.clauses import Change
from houserules.ir.declarations import Table, Unit
from houserules.ir.expressions import Dice, Figure, Units
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.publish.paper.badges import Badges, roll_of
from houserules.publish.paper.faces import LONGEST_CELL, Face, Passage, Style, one_line, running
from houserules.wording.english import capitalized
from houserules.wording.nouns import Nouns
from houserules.wording.outlines import as_item
from houserules.wording.rules import word_rule
from houserules.wording.tables import table_paragraphs
from houserules.wording.values import value
from houserules.wording.voice import Voice

EVERYONE = "All nations"
_DEEPEST_INDENT = 3
_MOST_WORDS_BEFORE_A_BADGE = 3

_badges_of = lru_cache(maxsize=4)(Badges)


@lru_cache(maxsize=256)
def rule_face(book: Rulebook, name: str) -> Face:
    """Cards, aids and a booklet of one game share their faces."""
    rule, badges = book.rules[name], _badges_of(book)
    words = word_rule(book, rule)
    headline = 2 if rule.optional and rule.acquired else 1
    owners = rule.holders or [it.nation for it in book.gifts if it.rule == name]
    body = list(_body(book, rule, words.paragraphs))
    shown = [_absorbing(it, body) for it in badges.of(rule)]
    passages = (
        *running(Style.BADGE, *words.standing[headline:], label="star"),
        *shown,
        *running(Style.PARAGRAPH, *(it.sentence for it in words.units)),
        *body,
        *badges.boxes(rule),
        *running(Style.NOTE, *rule.notes),
        *running(Style.READING, *rule.readings),
    )
    return Face(
        name=rule.name,
        title=one_line(rule.title),
        holder=one_line(words.holders) or EVERYONE,
        section=one_line(rule.section),
        standing=" · ".join(words.standing[:headline]),
        color=words.color,
        emblem=str(rule.acquired or ("optional" if rule.optional else "rule")),
        motifs=tuple(dict.fromkeys(_motifs(book, rule))),
        passages=passages,
        nations=tuple(book.nations_among(owners)) if owners else (),
        rules=(rule.name,),
        stripes=stripes_of(book, book.nations_among(rule.holders)),
    )


def stripes_of(book: Rulebook, nations: Sequence[str]) -> tuple[str, ...]:
    is_shared = 1 < len(nations) < len(book.nations)
    return tuple(filter(None, (book.nations[it].color for it in nations))) if is_shared else ()


def _absorbing(badge: Passage, body: list[Passage]) -> Passage:
    """A short opening sentence that says what a badge says is taken out, and becomes the badge."""
    opening = body[0].text if body and body[0].style is Style.PARAGRAPH else ""
    subject, said, rest = opening.lower().partition(badge.text.lower())
    if said and rest == "." and len(subject.split()) <= _MOST_WORDS_BEFORE_A_BADGE:
        return replace(badge, text=body.pop(0).text)
    return badge


def unit_motifs(unit: Unit) -> tuple[str, ...]:
    return unit.name, *reversed(unit.name.split("-")), *unit.tags, unit.kind


def _motifs(book: Rulebook, rule: Rule) -> Iterator[str]:
    """What the rule is about, the most telling first."""
    for declared in rule.declarations:
        yield from unit_motifs(declared) if isinstance(declared, Unit) else ()
    yield from (rule.short_name, *reversed(rule.short_name.split("-")))
    selections = list(walk(rule.clauses, Units))
    for name, _ in Counter(name for it in selections for name in it.named).most_common(1):
        yield from unit_motifs(book.units[name]) if name in book.units else ()
    yield from (group for it in selections for group in it.groups)
    yield from (it.quantity for it in walk(rule.clauses, Change))
    yield from (it.quantity for it in walk(rule.clauses, Figure))
    yield from ("die" for _ in walk(rule.clauses, Dice))


def _body(book: Rulebook, rule: Rule, paragraphs: Sequence[str]) -> Iterator[Passage]:
    """The wording gives a table as a heading and a list. Here the list becomes a table again."""
    voice = Voice.of_rule(Nouns(book), rule)
    rolled_on = (it for it in walk(rule.declarations, Table) if it.name not in book.decks)
    tables = {next(table_paragraphs(voice, it)): it for it in rolled_on}
    left = list(paragraphs)
    while left:
        paragraph = left.pop(0)
        yield from map(_listed, running(Style.PARAGRAPH, paragraph))
        if paragraph in tables and (table := _table(voice, tables[paragraph])):
            del left[: len(list(takewhile(_is_a_row, left)))]
            yield table


def _table(voice: Voice, table: Table) -> Passage | None:
    ordered = sorted(table.rows, key=lambda row: (row.low, row.second))
    rows = [(roll_of(it), capitalized(one_line(value(voice, it.result)))) for it in ordered]
    if any(len(result) > LONGEST_CELL for _, result in rows):
        return None
    return Passage(Style.TABLE, rows=(("Roll", "Result"), *rows))


def _is_a_row(paragraph: str) -> bool:
    item = as_item(paragraph)
    return item is not None and item.label.endswith(":")


def _listed(paragraph: Passage) -> Passage:
    item = as_item(paragraph.text)
    if item is None:
        return paragraph
    return Passage(Style.ITEM, item.text, item.label, min(item.depth, _DEEPEST_INDENT))
