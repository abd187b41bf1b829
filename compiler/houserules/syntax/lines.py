"""Text to logical lines, each with its indentation."""

import re
from typing import NamedTuple

from houserules.diagnostics import Source, Span

_TAB_WIDTH = 4
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_LINE = re.compile(rf"^((?:[^\S\n]|[{INVISIBLE}])*+)([^#\n].*)", re.MULTILINE)
_CONTINUATION = re.compile(
    r'["“„]|(?:when|and|or|except|among|where|preferring|usually|but)\s', re.IGNORECASE
)
_ENDS_IN_COMMA = re.compile(r'(?:"[^"]*"|[^"#])*,\s*(?:#.*)?')
_OPENING = re.compile(r"([\w-]+|\S)(?:\s+[\w-]+)?")


class Line(NamedTuple):
    span: Span
    indent: int

    def opening(self, words: int) -> Span:
        """The first word, or the first two."""
        match = _OPENING.match(self.span.text)
        length = match.end(1 if words == 1 else 0) if match else 0
        return Span(self.span.source, self.span.start, self.span.start + length)

    @property
    def reads_as_more(self) -> bool:
        """Whether it begins as only the rest of another line can."""
        return bool(_CONTINUATION.match(self.span.text))

    @property
    def first_word(self) -> str:
        return self.opening(1).text.lower()


def logical_lines(source: Source) -> list[Line]:
    """A deeper line goes on from the one before it if that ends in a comma, or if it begins with
    a quote or with a word that can begin no line."""
    lines: list[Line] = []
    previous = ""
    for match in _LINE.finditer(source.text):
        margin, text = match[1].strip(INVISIBLE), match[2].rstrip()
        line = Line(Span(source, match.start(2), match.start(2) + len(text)), width(margin))
        continues = _CONTINUATION.match(text) or (
            "," in previous and _ENDS_IN_COMMA.fullmatch(previous)
        )
        if continues and lines and lines[-1].first_word == "rule" and text[0].isalpha():
            continues = None  # Only its title can follow, so this is a faulty line of its own.
        if continues and lines and line.indent > lines[-1].indent:
            lines[-1] = lines[-1]._replace(span=lines[-1].span.through(line.span))
        else:
            lines.append(line)
        previous = text
    return lines


def margin_of(line: Span) -> str:
    """The spaces and tabs before a line."""
    return line.source.text[line.start - line.column + 1 : line.start]


def width(margin: str) -> int:
    return len(margin.expandtabs(_TAB_WIDTH))
