"""`list` and `show`: rules in words."""

import re
from collections.abc import Iterator
from itertools import groupby

import click

from houserules.cache import cache
from houserules.cli.loading import each_rule_once, load_each
from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import SetKind
from houserules.resolve.games import Adjustments, load
from houserules.wording.rules import RuleText, word_rule

_PARAGRAPH, _SET, _SECTION, _RULE = range(4)


@command("list")
@click.argument("targets", metavar="[RULES]...", nargs=-1)
def list_rules(targets: tuple[str, ...], out: Output, adjustments: Adjustments) -> None:
    """List rules with their wording, or all the shipped sets."""
    books = each_rule_once(load_each(targets, adjustments))
    worded = [_worded(book) for book in books]
    for book, texts in zip(books, worded, strict=True):
        heading = f"{book.first_set.name}: {book.first_set.title}"
        out.say(f"{heading} ({_byline(book)})" if _byline(book) else heading, bold=True)
        width = max((len(text.rule.name) for text in texts), default=0)
        for text in texts:
            out.say(f"  {text.rule.name:<{width}}  {text.rule.title}", fg="cyan")
            if targets and text.text:
                out.wrap(text.text, " " * 6)
        out.say()
    sets = (book.first_set for book in books)
    out.result(
        sets=[{"id": it.name, "title": it.title, "kind": it.kind} for it in sets],
        rules=[as_json(text) for texts in worded for text in texts],
    )


@command("show")
@rules_argument
@click.option("--forum", is_flag=True, help="Write Markdown, for a forum post.")
def show(target: str, forum: bool, out: Output, adjustments: Adjustments) -> None:
    """Show a set or one rule in full, as on its cards."""
    book = load([target], adjustments, cache())
    texts = _worded(book)
    for index, (level, text) in enumerate(it for it in _outline(book, texts) if it[1]):
        if forum:
            out.say(f"{'#' * level} {as_markdown(text)}\n".lstrip())
        elif level == _PARAGRAPH:
            out.wrap(text, "  ")
        else:
            heading = text.upper() if level == _SECTION else text
            out.say(f"\n{heading}" if index else heading, bold=True)
    ruleset = book.first_set
    out.result(id=ruleset.name, title=ruleset.title, rules=[as_json(text) for text in texts])


def _outline(book: Rulebook, texts: list[RuleText]) -> Iterator[tuple[int, str]]:
    is_whole_set = not book.program.recipe.subjects[0].is_rule
    if is_whole_set:
        yield _SET, book.first_set.title
        yield from ((_PARAGRAPH, it) for it in (_byline(book), *book.first_set.about.splitlines()))
    for (home, section), rules in groupby(texts, lambda text: (text.rule.set, text.rule.section)):
        if is_whole_set:
            yield (
                _SECTION,
                section if home == book.first_set.name else f"From {book.sets[home].title}",
            )
        for text in rules:
            yield _RULE, f"{text.rule.title} ({text.rule.name})"
            paragraphs = [
                ", ".join(filter(None, (text.holders, *text.standing))),
                *(unit.sentence for unit in text.units),
                *text.paragraphs,
                *(f"Note: {note}" for note in text.rule.notes),
                *(f"Reading: {reading}" for reading in text.rule.readings),
            ]
            yield from ((_PARAGRAPH, paragraph) for paragraph in paragraphs)


def _worded(book: Rulebook) -> list[RuleText]:
    return [word_rule(book, book.rules[name]) for name in book.subjects]


def _byline(book: Rulebook) -> str:
    ruleset = book.first_set
    base = book.program.recipe.base if ruleset.kind is SetKind.HOUSE else ""
    parts = {"by": ruleset.author, "version": ruleset.version, "for": base}
    return ", ".join(f"{label} {text}" for label, text in parts.items() if text)


def as_json(text: RuleText) -> dict[str, object]:
    return {
        "id": text.rule.name,
        "title": text.rule.title,
        "text": text.text,
        "section": text.rule.section,
        "for": text.rule.holders,
        "standing": text.standing,
        "notes": text.rule.notes,
        "readings": text.rule.readings,
    }


def as_markdown(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]<>|~#&])", r"\\\1", text.strip())
    return re.sub(r"^(\d*)([-+.)=])(?!\d)", r"\1\\\2", escaped)
