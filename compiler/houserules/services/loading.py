"""Loading a game to play, or several at once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from houserules.cache import cache
from houserules.diagnostics import Code, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.resolve import files
from houserules.resolve.games import AS_WRITTEN, Adjustments, load, load_leniently, separately


def load_to_play(target: str, adjustments: Adjustments, ignore_errors: bool = False) -> Rulebook:
    """Without its examples. A circle cannot be ignored: the referee would go round it for ever."""
    book, findings = load_leniently([target], adjustments, cache(), with_examples=False)
    raise_errors(it for it in findings if not ignore_errors or it.code is Code.CIRCLE)
    return book


def load_each(targets: Sequence[str], adjustments: Adjustments) -> list[Rulebook]:
    return [load([target], adjustments, cache()) for target in separately(targets)]


def rules_at_hand() -> list[str]:
    """This folder if it has rules. No targets stand for the shipped sets."""
    return ["."] if files.rule_files(Path()) else []


def heirs_of(book: Rulebook, name: str) -> Iterator[Rulebook]:
    """The shipped sets that are built on an edition, and so play its rules in their examples."""
    is_built_on = book.sets[name].kind.is_game and name in files.shipped()
    for other in (it for it in files.usual_sets() if is_built_on and it != name):
        heir = load([other], AS_WRITTEN, cache())
        if name in heir.editions:
            yield heir


def each_rule_once(books: list[Rulebook]) -> list[Rulebook]:
    """A rule that several games share goes with its own set, or else with the first of them."""
    owners: dict[str, Rulebook] = {}
    for book in books:
        for name in book.subjects:
            if name not in owners or book.rules[name].set == book.first_set.name:
                owners[name] = book
    return [
        replace(book, subjects=tuple(it for it in book.subjects if owners[it] is book))
        for book in books
    ]
