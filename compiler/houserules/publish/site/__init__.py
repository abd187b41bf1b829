"""The website: rulebooks in, a folder of static pages with search out."""

import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, fault
from houserules.ir.rulebook import Rulebook
from houserules.publish.site.building import build_site
from houserules.publish.site.conflicts import JointCheck, Report
from houserules.publish.site.contents import Contents
from houserules.publish.site.downloads import print_game
from houserules.publish.site.output import OutputFolder
from houserules.publish.site.pages import Pages
from houserules.publish.site.templates import Templates
from houserules.store import NO_STORE, Store

__all__ = ["JointCheck", "Site", "write_site"]


class Site(NamedTuple):
    """`findings` are those of its PDFs."""

    pages: int
    findings: list[Finding]


def write_site(
    books: Sequence[Rulebook],
    output: Path,
    findings: Sequence[Finding] = (),
    joint: JointCheck | None = None,
    templates: Path | None = None,
    store: Store = NO_STORE,
    printed: Path | None = None,
) -> Site:
    """`printed` is a folder that holds the PDFs of the only book, if they are made already."""
    try:
        folder, designs = OutputFolder.claim(output), Templates(templates)
        contents = Contents(books)
        pages = Pages(contents, Report(contents, findings, joint), designs, store)
        with TemporaryDirectory(prefix="houserules-site-") as name, ThreadPoolExecutor(1) as press:
            workshop, paper = Path(name, "project"), printed or Path(name, "paper")
            # Typst needs no Python while it sets a PDF, and MkDocs needs no rulebook.
            printings = [
                press.submit(print_game, it, paper, findings, templates, store)
                for it in (() if printed else contents.games)
            ]
            site = build_site(workshop, contents.title, pages, designs)
            remarks = [finding for it in printings for finding in it.result()]
            shutil.copytree(paper, site, dirs_exist_ok=True)
            folder.fill(site)
    except OSError as error:
        message = f"The site cannot be written to {output}: {error.strerror or error}."
        raise fault(Code.FILE, message, hint="Choose a folder that you can write to.") from None
    return Site(len(pages.markdown), [it for it in dict.fromkeys(remarks) if it not in findings])
