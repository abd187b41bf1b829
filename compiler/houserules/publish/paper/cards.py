"""Rules and units as a deck of cards: sheets in a PDF file, or a folder of pictures."""

from collections.abc import Sequence
from pathlib import Path

from houserules.diagnostics import Code, Finding, Severity, fault
from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.decks import deck_of, require_rules
from houserules.publish.paper.design import USUAL, Design
from houserules.publish.paper.faces import Face
from houserules.publish.paper.pictures import picture_names, with_resolution
from houserules.publish.paper.press import Job, Printed
from houserules.publish.paper.saving import save_file, save_pictures
from houserules.publish.paper.selection import EVERYTHING, Selection, changed_since, withdrawn_since
from houserules.publish.paper.typesetting import typesetter, wrong_answer
from houserules.store import NO_STORE, Store
from houserules.wording.english import listed


def write_cards(
    books: Sequence[Rulebook],
    output: Path,
    templates: Path | None = None,
    *,
    findings: Sequence[Finding] = (),
    design: Design = USUAL,
    selection: Selection = EVERYTHING,
    since: Sequence[tuple[Rulebook, Sequence[Finding]]] = (),
    store: Store = NO_STORE,
) -> Printed:
    """Print the subjects of each book, marking those that `findings` has in conflict.

    `since` has earlier books, each with its own findings. `output` stays as it was if no card has
    changed since those, and on any failure.
    """
    require_rules(books)
    deck = [face for book in books for face in deck_of(book, findings, store)]
    if not (chosen := selection.among(deck, books)):
        hint = "`--nation` takes only a nation's own cards, and a card must fit every option."
        raise fault(Code.PRINT, "No card fits that choice.", hint=hint)
    earlier = [face for book, found in since for face in deck_of(book, found)]
    notes = _notes_on(withdrawn_since(deck, earlier))
    if not (faces := changed_since(chosen, earlier) if since else chosen):
        return Printed(0, notes)

    job = Job("deck.typ", faces, faces, books)
    with typesetter(design, templates) as setter:
        document = setter.document(job.template, job.content)
        made = document.pictures(design.dpi) if design.dpi else [document.pdf()]
        pages, parts = document.count("pages"), document.several("parts", int)
        warnings = job.font_warnings(setter)
    if design.dpi:
        names = list(picture_names(faces, parts, design.backs)) if len(parts) == len(faces) else []
        if len(names) != len(made):
            raise wrong_answer("parts")
        pictures = (with_resolution(it, design.dpi) for it in made)
        save_pictures(dict(zip(names, pictures, strict=True)), output)
    else:
        save_file(made[0], output)
    return Printed(pages, warnings + notes, sum(parts))


def _notes_on(withdrawn: Sequence[Face]) -> tuple[Finding, ...]:
    message = f"Take out of the old deck: {listed(it.title for it in withdrawn)}."
    return (Finding(Code.PRINT, message, severity=Severity.NOTE),) if withdrawn else ()
