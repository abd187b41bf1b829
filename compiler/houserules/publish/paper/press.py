"""What all prints share: the report on them, and the warning about missing characters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, is_dataclass
from pathlib import Path

from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.publish.paper.design import Design
from houserules.publish.paper.faces import Face
from houserules.publish.paper.saving import save_file
from houserules.publish.paper.typesetting import Typesetter, typesetter

_MOST_CHARACTERS_NAMED = 12


@dataclass(frozen=True)
class Printed:
    """`pages` are a PDF's, or the number of pictures. `cards` includes continuation cards."""

    pages: int
    findings: tuple[Finding, ...] = ()
    cards: int = 0


@dataclass(frozen=True)
class Job:
    """A template, its `content`, and the `faces` in that, which can be blamed for a character."""

    template: str
    content: object
    faces: Sequence[Face]
    books: Sequence[Rulebook]

    def write_pdf(self, output: Path, design: Design, templates: Path | None) -> Printed:
        with typesetter(design, templates) as setter:
            document = setter.document(self.template, self.content)
            pdf, (pages,) = document.pdf(), document.answer("pages")
            warnings = self.font_warnings(setter)
        save_file(pdf, output)
        return Printed(pages, warnings)

    def font_warnings(self, setter: Typesetter) -> tuple[Finding, ...]:
        missing = setter.missing(set(_spelt(self.content)))
        return tuple(dict.fromkeys(self._blame(missing))) if missing else ()

    def _blame(self, missing: set[str]) -> Iterator[Finding]:
        rules = {name: it for book in self.books for name, it in book.rules.items()}
        unplaced = set(missing)
        for face in self.faces:
            if lacking := [it for it in dict.fromkeys(_spelt(face)) if it in missing]:
                rule = rules[face.rules[0]]
                unplaced.difference_update(lacking)
                yield _warning(lacking, rule)
        if unplaced:
            yield _warning(sorted(unplaced), None)


def _spelt(content: object) -> str:
    """Every string in it, end to end."""
    if isinstance(content, list | tuple):
        return "".join(map(_spelt, content))
    if isinstance(content, dict):
        return "".join(map(_spelt, content.values()))
    if isinstance(content, str):
        return content
    return _spelt(vars(content)) if is_dataclass(content) else ""


def _warning(characters: Sequence[str], rule: Rule | None) -> Finding:
    names = [
        f"`{it}` (U+{ord(it):04X})" if it.isprintable() else f"U+{ord(it):04X}"
        for it in characters[:_MOST_CHARACTERS_NAMED]
    ]
    others = len(characters) - len(names)
    named = ", ".join(names) + (f" and {others} more" if others else "")
    return Finding(
        Code.PRINT,
        f"No font has {named}, used in {rule.name if rule else 'a heading or a table'}.",
        rule.span if rule else None,
        hint="A box is printed instead. Supply a font with `--font FILE`, or use other characters.",
        severity=Severity.WARNING,
        rules=(rule.name,) if rule else (),
    )
