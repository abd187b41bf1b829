"""The PDFs that a site offers for each game."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.publish import paper
from houserules.publish.site.cache import digest_of_files, kept
from houserules.publish.site.games import Game
from houserules.store import Store

CARDS, AIDS, BOOKLET = FILES = "cards.pdf", "aids.pdf", "booklet.pdf"


class Printing(NamedTuple):
    """`pages` has the length of each file."""

    cards: int
    pages: dict[str, int]
    findings: list[Finding]


class _RemarkedOn(Exception):
    """A printing with warnings is not kept, so that they are given every time."""


def downloads_of(game: Game) -> dict[str, str]:
    """A set with no rules has nothing to print."""
    return {Path(it).stem: game.file(it) for it in FILES if game.book.subjects}


def print_all(
    books: Sequence[Rulebook], folder: Path, findings: Sequence[Finding], templates: Path | None
) -> Printing:
    cards = paper.write_cards(books, folder / CARDS, findings=findings, templates=templates)
    aids = paper.write_aids(books, folder / AIDS, findings=findings, templates=templates)
    booklet = paper.write_booklet(books, folder / BOOKLET, findings=findings, templates=templates)
    return Printing(
        cards.cards,
        {CARDS: cards.pages, AIDS: aids.pages, BOOKLET: booklet.pages},
        list(dict.fromkeys([*cards.findings, *aids.findings, *booklet.findings])),
    )


def print_game(
    game: Game, root: Path, findings: Sequence[Finding], templates: Path | None, store: Store
) -> list[Finding]:
    """Puts its PDFs at their addresses under `root`, and returns the press's warnings."""
    folder = root / game.file("")
    folder.mkdir(parents=True, exist_ok=True)
    if not downloads_of(game):
        return []
    own = [it for it in findings if not game.book.rules.keys().isdisjoint(it.rules)]

    def archive() -> bytes:
        if remarks := print_all([game.book], folder, own, templates).findings:
            raise _RemarkedOn(*remarks)
        with ZipFile(content := BytesIO(), "w") as zipped:
            for name in FILES:
                zipped.writestr(name, (folder / name).read_bytes())
        return content.getvalue()

    designs = (Path(str(files("houserules.templates"))), *filter(None, [templates]))
    inputs = [version("typst"), *map(str, own), *(digest_of_files(it / "cards") for it in designs)]
    inputs.append(digest_of_files(Path(paper.__file__).parent, "*.py"))
    try:
        content = kept(store, "PDFs", game.book, json.dumps(inputs), archive)
    except _RemarkedOn as printing:
        return list(printing.args)
    with ZipFile(BytesIO(content)) as zipped:
        zipped.extractall(folder, FILES)
    return []
