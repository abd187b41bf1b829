"""`list` and `show`: rules in words."""

import click

from houserules.cache import cache
from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.resolve.games import Adjustments, load
from houserules.services.loading import each_rule_once, load_each
from houserules.services.reading import (
    PARAGRAPH,
    SECTION,
    as_post,
    byline,
    outline,
    rule_json,
    worded,
)


@command("list")
@click.argument("targets", metavar="[RULES]...", nargs=-1)
def list_rules(targets: tuple[str, ...], out: Output, adjustments: Adjustments) -> None:
    """List rules with their wording, or all the shipped sets."""
    books = each_rule_once(load_each(targets, adjustments))
    wordings = [worded(book) for book in books]
    for book, texts in zip(books, wordings, strict=True):
        heading = f"{book.first_set.name}: {book.first_set.title}"
        out.say(f"{heading} ({byline(book)})" if byline(book) else heading, bold=True)
        width = max((len(text.rule.name) for text in texts), default=0)
        for text in texts:
            out.say(f"  {text.rule.name:<{width}}  {text.rule.title}", fg="cyan")
            if targets and text.text:
                out.wrap(text.text, " " * 6)
        out.say()
    sets = (book.first_set for book in books)
    out.result(
        sets=[{"id": it.name, "title": it.title, "kind": it.kind} for it in sets],
        rules=[rule_json(text) for texts in wordings for text in texts],
    )


@command("show")
@rules_argument
@click.option("--forum", is_flag=True, help="Write Markdown, for a forum post.")
def show(target: str, forum: bool, out: Output, adjustments: Adjustments) -> None:
    """Show a set or one rule in full, as on its cards."""
    book = load([target], adjustments, cache())
    texts = worded(book)
    if forum:
        out.say(as_post(book, texts).removesuffix("\n"))
    for index, (level, text) in enumerate([] if forum else outline(book, texts)):
        if level == PARAGRAPH:
            out.wrap(text, "  ")
        else:
            heading = text.upper() if level == SECTION else text
            out.say(f"\n{heading}" if index else heading, bold=True)
    ruleset = book.first_set
    out.result(id=ruleset.name, title=ruleset.title, rules=[rule_json(text) for text in texts])
