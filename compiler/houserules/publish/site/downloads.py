"""The PDFs that a site offers for each game."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.publish import paper
from houserules.publish.site.games import Game

CARDS, AIDS, BOOKLET = "cards.pdf", "aids.pdf", "booklet.pdf"


class Printing(NamedTuple):
    """`pages` has the length of each file."""

    cards: int
    pages: dict[str, int]
    findings: list[Finding]


def downloads_of(game: Game) -> dict[str, str]:
    return {Path(it).stem: game.file(it) for it in (CARDS, AIDS, BOOKLET)}


def print_all(
    books: Sequence[Rulebook], folder: Path, findings: Sequence[Finding], templates: Path | None
) -> Printing:
    cards = paper.write_cards(books, folder / CARDS, findings=findings, templates=templates)
    aids = paper.write_aids(books, folder / AIDS, templates=templates)
    booklet = paper.write_booklet(books, folder / BOOKLET, templates=templates)
    return Printing(
        cards.cards,
        {CARDS: cards.pages, AIDS: aids.pages, BOOKLET: booklet.pages},
        list(dict.fromkeys([*cards.findings, *aids.findings, *booklet.findings])),
    )
