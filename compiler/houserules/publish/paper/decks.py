"""All the faces of a game, numbered, credited, and marked where rules are in conflict."""

from collections.abc import Sequence
from dataclasses import replace

from houserules.diagnostics import Code, Finding, fault
from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.cache import keep, recall
from houserules.publish.paper.faces import Face, Style, one_line, running
from houserules.publish.paper.rule_faces import rule_face
from houserules.publish.paper.unit_faces import unit_faces
from houserules.store import NO_STORE, Store
from houserules.wording.english import listed
from houserules.wording.nouns import Nouns


def deck_of(
    book: Rulebook, findings: Sequence[Finding] = (), store: Store = NO_STORE
) -> list[Face]:
    """A card's number is its place among all of these, whichever of them are printed."""
    if (faces := recall(store, book)) is None:
        keep(store, book, faces := _worded(book))
    return [marked(book, it, findings) for it in faces]


def require_rules(books: Sequence[Rulebook]) -> None:
    if not any(it.subjects for it in books):
        raise fault(Code.PRINT, "There are no rules to print.")


def _worded(book: Rulebook) -> list[Face]:
    faces = [rule_face(book, it) for it in book.subjects]
    faces += unit_faces(book)
    return [
        _credited(book, face, f"{number}/{len(faces)}")
        for number, face in enumerate(faces, start=1)
    ]


def _credited(book: Rulebook, face: Face, number: str) -> Face:
    ruleset = book.sets[face.name.partition("/")[0]]
    title, version, author = map(one_line, (ruleset.title, ruleset.version, ruleset.author))
    return replace(face, set=title, version=version, author=author, number=number)


def marked(book: Rulebook, face: Face, findings: Sequence[Finding]) -> Face:
    """A rule is marked by any conflict that it is in, and a unit by one over itself."""
    disputes = [it.rules for it in findings if it.code is Code.CONFLICT and it.rules]
    is_about = set(face.rules).issuperset if face.is_unit else set(face.rules).intersection
    parties = [name for rules in disputes if is_about(rules) for name in rules]
    if not parties:
        return face
    others = [it for it in parties if face.is_unit or it != face.name]
    titles = listed(map(Nouns(book).rule, others)) or "itself"
    text = f"Unsettled conflict {'between' if face.is_unit else 'with'} {titles}"
    return replace(face, passages=(*running(Style.WARNING, text, label="warning"), *face.passages))
