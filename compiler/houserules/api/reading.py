"""Rules as text: listed, shown, found, compared and laid out."""

import builtins
from pathlib import Path

from houserules.analysis.diff.outcomes import Changes
from houserules.analysis.diff.requests import between, from_edition
from houserules.api.arguments import Name, Rules, request, rulebook
from houserules.cache import cache
from houserules.publish.lookup import look_up
from houserules.resolve.formatting import formatted
from houserules.services.loading import each_rule_once, load_each
from houserules.services.reading import Rule, as_post, outline, rule_record, worded
from houserules.syntax.decoding import decode


def list(*rules: Rules | Name) -> builtins.list[Rule]:
    """With no `rules`, those of the shipped sets."""
    asked = request(*rules)
    books = each_rule_once(load_each(asked.targets, asked.adjustments))
    return [rule_record(it) for book in books for it in worded(book)]


def show(rules: Rules | Name, *, forum: bool = False) -> str:
    """A set or a rule in full: a paragraph on each line, or Markdown for a `forum`."""
    book = rulebook(rules)
    if forum:
        return as_post(book, worded(book))
    return "".join(f"{text}\n" for _, text in outline(book, worded(book)))


def find(rules: Rules | Name, words: str) -> builtins.list[Rule]:
    """The rules that speak of something, best first."""
    return [rule_record(it.text) for it in look_up(rulebook(rules), words).hits]


def diff(rules: Rules | Name, new: Rules | Name | None = None, /) -> Changes:
    """What changes in play from `rules` to `new`. With no `new`, from their edition to `rules`."""
    requests = (request(it) for it in (rules, new) if it is not None)
    first, *second = ((it.targets[0], it.adjustments) for it in requests)
    return between(first, second[0], cache()) if second else from_edition(first, cache())


def fmt(text: str) -> str:
    """The text of a rule file in the standard layout. What it uses is sought in this folder."""
    source = decode("the text", text.encode(errors="replace"))
    return formatted(source, Path("-"), cache())
