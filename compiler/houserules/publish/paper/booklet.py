"""Whole sets as a booklet, with a cover and contents."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.decks import deck_of, require_rules
from houserules.publish.paper.design import USUAL, Design
from houserules.publish.paper.faces import Face, one_line
from houserules.publish.paper.press import Job, Printed


@dataclass(frozen=True)
class Section:
    title: str
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Chapter:
    title: str
    version: str
    author: str
    edition: str
    about: tuple[str, ...]
    sections: tuple[Section, ...]


def write_booklet(
    books: Sequence[Rulebook],
    output: Path,
    templates: Path | None = None,
    *,
    findings: Sequence[Finding] = (),
    design: Design = USUAL,
) -> Printed:
    """A chapter for each book. On any failure, `output` stays as it was."""
    require_rules(books)
    chapters = [_chapter(book, findings) for book in books if book.subjects]
    faces = [face for chapter in chapters for it in chapter.sections for face in it.faces]
    return Job("booklet.typ", chapters, faces, books).write_pdf(output, design, templates)


def _chapter(book: Rulebook, findings: Sequence[Finding]) -> Chapter:
    ruleset, edition = book.first_set, book.sets[book.program.recipe.base]
    runs = groupby(deck_of(book, findings), lambda face: face.section)
    return Chapter(
        title=one_line(ruleset.title),
        version=one_line(ruleset.version),
        author=one_line(ruleset.author),
        edition="" if ruleset is edition else one_line(edition.title),
        about=tuple(filter(None, map(one_line, ruleset.about.splitlines()))),
        sections=tuple(Section(title or "Rules", tuple(faces)) for title, faces in runs),
    )
