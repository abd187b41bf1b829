"""Templates and data to pages, by way of Typst."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import typst

from houserules.diagnostics import Code, RulesError, fault
from houserules.publish.paper.design import Design
from houserules.publish.paper.fonts import gather_fonts
from houserules.publish.paper.templating import own_templates, render, shipped_templates
from houserules.wording.english import listed

T = TypeVar("T")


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

    def count(self, key: str) -> int:
        if not isinstance(count := self._answer(key), int):
            raise wrong_answer(key)
        return count

    def several(self, key: str, kind: type[T]) -> list[T]:
        items = self._answer(key)
        if not (isinstance(items, list) and all(isinstance(it, kind) for it in items)):
            raise wrong_answer(key)
        return items

    def _answer(self, key: str) -> object:
        """What the template says of its work, in the metadata that it labels `<answer>`."""
        answers = self._answers
        return answers[0].get(key) if answers and isinstance(answers[0], dict) else None

    @cached_property
    def _answers(self) -> Any:
        return json.loads(self._compiler.query("<answer>", field="value"))


def wrong_answer(key: str) -> RulesError:
    message = f"The template has no <answer> that gives the right `{key}`."
    return fault(Code.PRINT, message, hint="Begin from a copy of the shipped one.")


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
        if not doubtful:
            return set()
        return set(self.document("missing.typ", doubtful).several("missing", str))


@contextmanager
def typesetter(design: Design, overrides: Path | None) -> Iterator[Typesetter]:
    """Typst can read only the folder that is made here."""
    own = own_templates(overrides) if overrides else {}
    try:
        with TemporaryDirectory() as name:
            folder = Path(name)
            render(shipped_templates() | own, {"design": design}, folder)
            yield Typesetter(folder, *gather_fonts(design.fonts, folder / ".fonts"))
    except typst.TypstError as error:
        raise _broken(error, own) from error
    except (OSError, RuntimeError) as error:
        raise fault(Code.PRINT, f"The pages could not be set: {error}.") from error


def _broken(error: typst.TypstError, own: Mapping[str, Path]) -> RulesError:
    place = re.search(r"([^\s/\\]+\.typ):(\d+):\d+", error.diagnostic)
    reason, hint = error.message.removesuffix("."), " ".join(error.hints)
    if place and place[1] in own:
        message = f"The template {own[place[1]]} is broken at line {place[2]}: {reason}."
        return fault(Code.PRINT, message, hint=hint)
    # A shipped template fails on what the user's own files give it, or fail to.
    using = f" with {listed(map(str, own.values()))}" if own else ""
    where = f", in the shipped {place[1]} at line {place[2]}" if place else ""
    return fault(Code.PRINT, f"The pages could not be set{using}: {reason}{where}.", hint=hint)
