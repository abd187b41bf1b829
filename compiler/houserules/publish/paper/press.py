"""What all prints share: the report on them, and the warning about missing characters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path

from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.rulebook import Rulebook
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
            pdf, pages = document.pdf(), document.count("pages")
            warnings = self.font_warnings(setter)
        save_file(pdf, output)
        return Printed(pages, warnings)

    def font_warnings(self, setter: Typesetter) -> tuple[Finding, ...]:
        missing = setter.missing(set("".join(_texts(self.content))))
        return tuple(dict.fromkeys(self._blame(missing))) if missing else ()

    def _blame(self, missing: set[str]) -> Iterator[Finding]:
        """What many faces share, such as the title of their set, is quoted once instead."""
        rules = {name: it for book in self.books for name, it in book.rules.items()}
        unplaced = set(missing)
        for face in self.faces:
            # The passages of a unit only repeat the titles of rules and nations.
            own = "".join(_texts((face.title, () if face.is_unit else face.passages)))
            if lacking := [it for it in dict.fromkeys(own) if it in missing]:
                rule = rules[face.rules[0]]
                unplaced.difference_update(lacking)
                yield replace(_warning(lacking, rule.name), span=rule.span, rules=(rule.name,))
        for text in _texts(self.content):
            if lacking := [it for it in dict.fromkeys(text) if it in unplaced]:
                unplaced.difference_update(lacking)
                yield _warning(lacking, f'"{text}"')


def _texts(content: object) -> Iterator[str]:
    if isinstance(content, str):
        yield content
    elif isinstance(content, list | tuple):
        for part in content:
            yield from _texts(part)
    elif isinstance(content, dict):
        yield from _texts(list(content.values()))
    elif is_dataclass(content):
        yield from _texts(vars(content))


def _warning(characters: Sequence[str], place: str) -> Finding:
    names = [
        f"`{it}` (U+{ord(it):04X})" if it.isprintable() else f"U+{ord(it):04X}"
        for it in characters[:_MOST_CHARACTERS_NAMED]
    ]
    others = len(characters) - len(names)
    named = ", ".join(names) + (f" and {others} more" if others else "")
    return Finding(
        Code.PRINT,
        f"No font has {named}, used in {place}.",
        hint="A box is printed instead. Supply a font with `--font FILE`, or use other characters.",
        severity=Severity.WARNING,
    )
