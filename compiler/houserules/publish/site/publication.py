"""The making of one site, step by step. Examples, figures and PDFs are made aside meanwhile."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, Severity, fault
from houserules.ir.rulebook import Rulebook
from houserules.publish.site.assays import Assay
from houserules.publish.site.building import build_site
from houserules.publish.site.conflicts import JointCheck, Report
from houserules.publish.site.contents import Contents
from houserules.publish.site.downloads import FILES, Look, Pdf, PrintShop, downloads_of
from houserules.publish.site.games import Game
from houserules.publish.site.output import OutputFolder
from houserules.publish.site.pages import Pages
from houserules.publish.site.rehearsals import Rehearsal
from houserules.publish.site.stories import Line
from houserules.publish.site.templates import Templates
from houserules.publish.site.workers import Workers
from houserules.record import replace
from houserules.store import Store
from houserules.wording.english import counted


class Site(NamedTuple):
    """`findings` are warnings of its examples and PDFs. `together` has the PDFs of all games."""

    pages: int
    findings: list[Finding]
    together: dict[str, Pdf]


class Publication:
    """It is to be closed. `tell` is given a line for each step."""

    def __init__(
        self,
        books: Sequence[Rulebook],
        output: Path,
        findings: Sequence[Finding],
        look: Look,
        store: Store,
        tell: Callable[[str], None],
    ) -> None:
        self._output, self._findings, self._store, self._tell = output, findings, store, tell
        self._contents, self._workers = Contents(books), Workers(len(books))
        # Before the slow work, so that a wrong folder is refused at once.
        with self._writing():
            self._folder, self._designs = OutputFolder.claim(output), Templates(look.templates)
            self._shop = PrintShop(findings, look, store, self._workers)

    def close(self) -> None:
        self._workers.close()

    def tested(self) -> tuple[int, list[Finding]]:
        """How many examples pass, and why the others fail."""
        verdicts = []
        for game, rehearsal in self._rehearsals.items():
            self._tell(f"Playing the examples of {game.title}...")
            verdicts += rehearsal.verdicts()
        return verdicts.count(None), list(filter(None, verdicts))

    def write(
        self, check_together: Callable[[], JointCheck | None], together: Sequence[Rulebook] = ()
    ) -> Site:
        """Nothing is written to the folder until all is made."""
        contents, rehearsals = self._contents, self._rehearsals

        def stories(game: Game) -> dict[str, list[list[Line]]]:
            self._tell(f"Writing the pages of {game.title}...")
            return {it: rehearsals[game].stories[it] for it in contents.at_home(game)}

        with self._writing(), TemporaryDirectory(prefix="houserules-site-") as workshop:
            assays = {
                it: Assay(it.book, contents.at_home(it), self._store, self._workers)
                for it in contents.games
            }
            # The longest come first, so that the workers end together.
            joined = {it: self._shop.order(it, together) for it in FILES if together}
            orders = {
                game: {it: self._shop.order(it, [game.book]) for it in FILES}
                for game in filter(downloads_of, contents.games)
            }
            report = Report(contents, self._findings, check_together())
            pages = Pages(contents, report, self._designs, stories, assays)
            self._tell(f"Laying out {counted(len(pages.markdown), 'page')}, with their search...")
            site = build_site(Path(workshop), contents.title, pages, self._designs)
            pdfs: dict[str, Pdf] = {}
            for game, ordered in orders.items():
                self._tell(f"Setting the cards, aids and booklet of {game.title}...")
                pdfs |= {game.file(name): wait() for name, wait in ordered.items()}
            for address, pdf in pdfs.items():
                (site / address).write_bytes(pdf.content)
            whole = {name: wait() for name, wait in joined.items()}
            self._folder.fill(site)
        remarks = (it for pdf in (*whole.values(), *pdfs.values()) for it in pdf.findings)
        news = [it for it in dict.fromkeys(remarks) if it not in self._findings]
        failures = filter(None, (it for each in rehearsals.values() for it in each.verdicts()))
        warnings = [replace(it, severity=Severity.WARNING) for it in failures]
        return Site(len(pages.markdown), warnings + news, whole)

    @cached_property
    def _rehearsals(self) -> dict[Game, Rehearsal]:
        return {
            it: Rehearsal(it.book, self._contents.at_home(it), self._store, self._workers)
            for it in self._contents.games
        }

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"The site cannot be written to {self._output}: {error.strerror or error}."
            raise fault(Code.FILE, message, hint="Choose a folder that you can write to.") from None
