"""Things to print: cards, player aids and a booklet."""

from collections.abc import Sequence
from pathlib import Path

from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.cards import Deck, write_cards

__all__ = ["write_aids", "write_booklet", "write_cards"]


def write_aids(books: Sequence[Rulebook], output: Path, templates: Path | None = None) -> Deck:
    return write_cards(books, output, templates=templates)


def write_booklet(books: Sequence[Rulebook], output: Path, templates: Path | None = None) -> Deck:
    return write_cards(books, output, templates=templates)
