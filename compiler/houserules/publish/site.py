"""The website: rulebooks in, a folder of static pages with search out."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from houserules.diagnostics import Code, Finding, fault
from houserules.ir.rulebook import Rulebook
from houserules.publish.site_addresses import CARDS
from houserules.publish.site_building import build_site
from houserules.publish.site_contents import gather_contents
from houserules.publish.site_navigation import navigation
from houserules.publish.site_output import OutputFolder
from houserules.publish.site_pages import markdown_pages


def write_site(
    books: Sequence[Rulebook],
    output: Path,
    findings: Sequence[Finding] = (),
    cards: Path | None = None,
) -> int:
    """Returns the number of pages. `cards` is a PDF to offer for download."""
    try:
        folder = OutputFolder.claim(output)
        downloads = {CARDS: _read_cards(cards)} if cards else {}
        contents = gather_contents(books, findings)
        pages = markdown_pages(contents, has_cards=bool(downloads))
        documents = {address: text.encode() for address, text in pages.items()} | downloads
        with TemporaryDirectory(prefix="houserules-site-") as workshop:
            folder.fill(build_site(Path(workshop), contents.title, navigation(contents), documents))
    except OSError as error:
        message = f"The site cannot be written to {output}: {error.strerror or error}."
        raise fault(Code.FILE, message, hint="Choose a folder that you can write to.") from None
    return len(pages)


def _read_cards(cards: Path) -> bytes:
    try:
        return cards.read_bytes()
    except OSError as error:
        raise fault(Code.FILE, f"The cards in {cards} cannot be read: {error.strerror}.") from None
