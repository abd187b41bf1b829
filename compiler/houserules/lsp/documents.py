"""A file as an editor holds it, and the editor's way of counting places in it."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from lsprotocol import types

from houserules.diagnostics import Source, Span
from houserules.lsp.outline import Branch, outline
from houserules.resolve import files
from houserules.syntax.decoding import decode

_LINE_END = re.compile(r"\r\n|\r|\n")
# The codec of each way to count columns, and how many of its bytes make one.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@dataclass(frozen=True, eq=False)
class Document:
    """`typed` is the editor's text. Offsets are into `text`, which is what the compiler reads."""

    uri: str
    path: Path
    typed: str
    version: int | None = None
    counting: str = "utf-16"

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.typed)

    @cached_property
    def text(self) -> str:
        return _composed("\n".join(self.lines))

    @cached_property
    def content(self) -> bytes:
        """With a byte-order mark, so that one in the text stays there and moves no offset."""
        return self.text.encode("utf-8-sig", errors="replace")

    @cached_property
    def source(self) -> Source:
        """Raises `RulesError` if this is not text."""
        return decode(files.name_of(self.path), self.content)

    @cached_property
    def branches(self) -> list[Branch]:
        return outline(self.source)

    @property
    def line_end(self) -> str:
        first = _LINE_END.search(self.typed)
        return first[0] if first else "\n"

    def holds(self, span: Span | None) -> bool:
        return span is not None and span.source.name == files.name_of(self.path)

    def changed(self, change: types.TextDocumentContentChangeEvent, version: int) -> Document:
        typed = change.text
        if isinstance(change, types.TextDocumentContentChangePartial):
            starts = [0, *(it.end() for it in _LINE_END.finditer(self.typed))]
            places = map(self._place, (change.range.start, change.range.end))
            start, end = (starts[row] + column for row, column in places)
            typed = self.typed[:start] + typed + self.typed[end:]
        return replace(self, typed=typed, version=version)

    def offset(self, position: types.Position) -> int:
        row, column = self._place(position)
        return self._starts[row] + len(_composed(self.lines[row][:column]))

    def position(self, offset: int) -> types.Position:
        row = bisect_right(self._starts, offset) - 1
        line, column = self.lines[row], offset - self._starts[row]
        if not unicodedata.is_normalized("NFC", line):
            ends = range(len(line) + 1)
            column = bisect_right(ends, column, key=lambda it: len(_composed(line[:it]))) - 1
        return types.Position(row, self._width(line[:column]))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(it) + 1 for it in self.text.split("\n")[:-1])]

    def _place(self, position: types.Position) -> tuple[int, int]:
        """The row, and the characters before it there. A position past an end is at that end."""
        if position.line >= len(self.lines):
            return len(self.lines) - 1, len(self.lines[-1])
        widths = list(accumulate(map(self._width, self.lines[position.line])))
        return position.line, bisect_right(widths, position.character)

    def _width(self, text: str) -> int:
        codec, size = _UNITS[self.counting]
        return len(text.encode(codec, errors="surrogatepass")) // size


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
