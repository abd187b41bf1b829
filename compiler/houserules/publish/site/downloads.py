"""The PDFs that a site offers for each game, and that `build` makes of all games together."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.publish import paper
from houserules.publish.paper.design import Design
from houserules.publish.site.cache import Slot, digest_of_files, slot_for
from houserules.publish.site.games import Game
from houserules.publish.site.workers import Workers
from houserules.store import Store, digest

CARDS, AIDS, BOOKLET = FILES = "cards.pdf", "aids.pdf", "booklet.pdf"


class Pdf(NamedTuple):
    content: bytes
    pages: int
    cards: int
    findings: tuple[Finding, ...] = ()


class Look(NamedTuple):
    """The user's own templates, and fonts for the characters that the PDFs' own lack."""

    templates: Path | None = None
    fonts: tuple[Path, ...] = ()


def downloads_of(game: Game) -> dict[str, str]:
    """A set with no rules has nothing to print."""
    return {Path(it).stem: game.file(it) for it in FILES if game.book.subjects}


class PrintShop:
    """Sets each PDF once, however often it is ordered, and not at all if the store has it."""

    def __init__(
        self, findings: Sequence[Finding], look: Look, store: Store, workers: Workers
    ) -> None:
        self._findings, self._look = findings, look
        self._store, self._workers = store, workers
        self._orders: dict[Slot, Callable[[], Pdf]] = {}
        designs = (Path(str(files("houserules.templates"))), *filter(None, [look.templates]))
        self._inputs = (
            version("typst"),
            digest_of_files(Path(paper.__file__).parent, "*.py"),
            *(digest_of_files(it / "cards") for it in designs),
            # The press says what is wrong with any other.
            *(digest(it.read_bytes()) if it.is_file() else str(it) for it in look.fonts),
        )

    def order(self, file: str, books: Sequence[Rulebook]) -> Callable[[], Pdf]:
        """Returns what waits for it."""
        rules = {name for book in books for name in book.rules}
        own = [it for it in self._findings if not rules.isdisjoint(it.rules)]
        slot = slot_for(self._store, file, books, *self._inputs, *map(str, own))
        if slot not in self._orders:
            if (kept := slot.read()) is None:
                work = partial(_set, file, own, self._look, slot)
                self._orders[slot] = self._workers.start(work, books)
            else:
                pages, cards, content = kept.split(b" ", 2)
                self._orders[slot] = partial(Pdf, content, int(pages), int(cards))
        return self._orders[slot]


def _set(
    file: str,
    findings: Sequence[Finding],
    look: Look,
    slot: Slot,
    books: Sequence[Rulebook],
) -> Pdf:
    writers: dict[str, Callable[..., paper.Printed]] = {
        CARDS: partial(paper.write_cards, store=slot.store),
        AIDS: paper.write_aids,
        BOOKLET: paper.write_booklet,
    }
    with TemporaryDirectory(prefix="houserules-paper-") as folder:
        path, design = Path(folder, file), Design(fonts=look.fonts)
        printed = writers[file](books, path, look.templates, findings=findings, design=design)
        content = path.read_bytes()
    # One with warnings is not kept, so that they are given every time.
    if not printed.findings:
        slot.write(b"%d %d %b" % (printed.pages, printed.cards, content))
    return Pdf(content, printed.pages, printed.cards, printed.findings)
