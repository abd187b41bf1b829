"""Templates and data to pages, by way of Typst."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from houserules.diagnostics import Code, RulesError, fault
from houserules.publish.paper.design import Design
from houserules.publish.paper.fonts import gather_fonts
from houserules.publish.paper.templating import render, template_files


@dataclass(frozen=True)
class Document:
    _compiler: typst.Compiler

    def pdf(self) -> bytes:
        pdf = self._compiler.compile(format="pdf", pdf_tags=False)
        assert isinstance(pdf, bytes)
        return pdf

    def pictures(self, dpi: int) -> list[bytes]:
        pages = self._compiler.compile(format="png", ppi=dpi)
        assert pages is not None
        return [pages] if isinstance(pages, bytes) else pages

    def answer(self, *keys: str) -> list[Any]:
        """What the template says of its work, in the metadata that it labels `<answer>`."""
        answers = json.loads(self._compiler.query("<answer>", field="value"))
        try:
            return [answers[0][key] for key in keys]
        except (LookupError, TypeError) as error:
            message = f"The template has no <answer> that gives {' and '.join(keys)}."
            raise fault(
                Code.PRINT, message, hint="Begin from a copy of the shipped one."
            ) from error


@dataclass(frozen=True)
class Typesetter:
    _folder: Path
    _fonts: typst.Fonts
    _families: list[str]

    def document(self, template: str, content: object) -> Document:
        inputs = {"content": json.dumps(content, default=vars), "fonts": json.dumps(self._families)}
        path = self._folder / template
        return Document(
            typst.Compiler(path, root=self._folder, font_paths=self._fonts, sys_inputs=inputs)
        )

    def missing(self, characters: set[str]) -> set[str]:
        """Those that no font has. Typst prints them as boxes and says nothing."""
        doubtful = sorted(it for it in characters if not " " <= it <= "~")
        return set(*self.document("missing.typ", doubtful).answer("missing")) if doubtful else set()


@contextmanager
def typesetter(design: Design, overrides: Path | None) -> Iterator[Typesetter]:
    """Typst can read only the folder that is made here."""
    templates = template_files(overrides)
    try:
        with TemporaryDirectory() as name:
            folder = Path(name)
            render(templates, {"design": design}, folder)
            yield Typesetter(folder, *gather_fonts(design.fonts, folder / ".fonts"))
    except typst.TypstError as error:
        raise _broken(error, templates) from error
    except (OSError, RuntimeError) as error:
        raise fault(Code.PRINT, f"The pages could not be set: {error}.") from error


def _broken(error: typst.TypstError, templates: Mapping[str, Path]) -> RulesError:
    place = re.search(r"([^\s/\\]+\.typ):(\d+):\d+", error.diagnostic)
    reason, hint = error.message.removesuffix("."), " ".join(error.hints)
    if place is None or place[1] not in templates:
        return fault(Code.PRINT, f"The pages could not be set: {reason}.", hint=hint)
    message = f"The template {templates[place[1]]} is broken at line {place[2]}: {reason}."
    return fault(Code.PRINT, message, hint=hint)
