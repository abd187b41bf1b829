"""Faces to sheets, by way of Typst.

Jinja sees only sizes. Authors' text reaches Typst as JSON, so it is never read as markup.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import typst

from houserules.diagnostics import Code, fault
from houserules.publish.paper.faces import Face


@dataclass(frozen=True)
class Sizes:
    """Type is in points, and other lengths are in millimetres."""

    page_width: float
    page_height: float
    card_width: float
    card_height: float
    columns: int
    rows: int
    bleed: float
    smallest_type: float
    largest_type: float


POKER_ON_A4 = Sizes(
    page_width=210,
    page_height=297,
    card_width=63,
    card_height=88,
    columns=3,
    rows=3,
    bleed=1.5,
    smallest_type=7,
    largest_type=12.5,
)


@dataclass(frozen=True)
class Sheets:
    pdf: bytes
    cards: int
    pages: int


def typeset(faces: Sequence[Face]) -> Sheets:
    with _document("deck.typ.jinja", [asdict(face) for face in faces]) as document:
        pdf = document.compile(format="pdf", pdf_tags=False)
        counts = json.loads(document.query("<answer>", field="value", one=True))
    assert isinstance(pdf, bytes)
    return Sheets(pdf, counts["cards"], counts["pages"])


def missing_characters(characters: Iterable[str]) -> set[str]:
    """Those that no font has. Typst prints them as boxes and says nothing."""
    with _document("missing.typ.jinja", sorted(characters)) as document:
        return set(json.loads(document.query("<answer>", field="value", one=True)))


@contextmanager
def _document(template: str, content: object) -> Iterator[typst.Compiler]:
    source = _templates().get_template(template).render(sizes=POKER_ON_A4)
    inputs = {"content": json.dumps(content)}
    try:
        # Typst compiles bytes, but answers queries only about a file.
        with TemporaryDirectory() as folder:
            path = Path(folder, "cards.typ")
            path.write_text(source, encoding="utf-8")
            yield typst.Compiler(path, ignore_system_fonts=True, sys_inputs=inputs)
    except (typst.TypstError, OSError) as error:
        raise fault(Code.PRINT, f"The cards could not be typeset: {error}.") from error


@cache
def _templates() -> jinja2.Environment:
    """Jinja's usual delimiters are everyday Typst."""
    folder = files("houserules.templates") / "cards"
    return jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: (folder / name).read_text(encoding="utf-8")),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
    )
