"""Rules as a deck of cards in a PDF file."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from houserules.diagnostics import Code, Finding, Severity, fault
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.publish.paper.faces import Face, face_of
from houserules.publish.paper.typesetting import missing_characters, typeset

_MOST_CHARACTERS_NAMED = 12


@dataclass(frozen=True)
class Deck:
    """What was printed. `cards` includes continuation cards, and `findings` are warnings."""

    cards: int
    pages: int
    findings: tuple[Finding, ...]


def write_cards(
    books: Sequence[Rulebook],
    output: Path,
    findings: Sequence[Finding] = (),
    templates: Path | None = None,
) -> Deck:
    """Print the subjects of each book. On any failure, `output` stays as it was."""
    subjects = [(book, book.rules[name]) for book in books for name in book.subjects]
    if not subjects:
        raise fault(Code.PRINT, "There are no rules to print.")
    faces = [face_of(book, rule) for book, rule in subjects]
    sheets = typeset(faces)
    warnings = tuple(dict.fromkeys(_font_warnings([rule for _, rule in subjects], faces)))
    try:
        _save(sheets.pdf, output)
    except OSError as error:
        raise fault(Code.FILE, f"Cannot write {output}: {error.strerror}.") from error
    return Deck(sheets.cards, sheets.pages, warnings)


def _font_warnings(rules: Sequence[Rule], faces: Sequence[Face]) -> Iterator[Finding]:
    missing = missing_characters({it for face in faces for it in face.characters})
    for rule, face in zip(rules, faces, strict=True):
        if lacking := [it for it in face.characters if it in missing]:
            yield Finding(
                Code.PRINT,
                f"No card font has {_named(lacking)}, used on the card of {rule.name}.",
                rule.span,
                hint="A box is printed instead. Write it with other characters.",
                severity=Severity.WARNING,
                rules=(rule.name,),
            )


def _named(characters: Sequence[str]) -> str:
    names = [
        f"`{it}` (U+{ord(it):04X})" if it.isprintable() else f"U+{ord(it):04X}"
        for it in characters[:_MOST_CHARACTERS_NAMED]
    ]
    others = len(characters) - len(names)
    return ", ".join(names) + (f" and {others} more" if others else "")


def _save(pdf: bytes, output: Path) -> None:
    """Write beside the target and rename, so that it is either the old file or the new."""
    target = Path(os.path.realpath(output))
    if target.is_dir():
        raise fault(Code.FILE, f"{output} is a folder.", hint="Name a file, such as cards.pdf.")
    # A rename would replace even a device or a read-only file.
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise fault(Code.FILE, f"Cannot write {output}: it is read-only, or not an ordinary file.")
    if not target.parent.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        draft.write_bytes(pdf)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
