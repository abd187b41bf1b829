"""Text to an outline: logical lines, nested by their indentation."""

import re
from dataclasses import dataclass, field

from houserules.diagnostics import Source, Span

_TAB_WIDTH = 4
_BLANK = r"(?:[^\S\n]|[\ufeff\u200b])"
_LINE = re.compile(rf"^({_BLANK}*+)([^#\n].*?){_BLANK}*$", re.MULTILINE)
_CONTINUATION = re.compile(r'["“„]|(?:when|and|or|except)\s', re.IGNORECASE)
_ENDS_IN_COMMA = re.compile(r'(?:"[^"]*"|[^"#])*,\s*(?:#.*)?')


@dataclass
class Line:
    span: Span
    indent: int
    children: list["Line"] = field(default_factory=list)


def outline(source: Source) -> list[Line]:
    """Each line belongs to the nearest line above it that is indented less.

    A deeper line goes on from the one before it if that ends in a comma, or if it begins with a
    quote or with a word that can begin no line.
    """
    root = Line(Span(source, 0, 0), -1)
    path = [root]
    previous = ""
    for match in _LINE.finditer(source.text):
        indent = len(re.sub("[\ufeff\u200b]", "", match[1]).expandtabs(_TAB_WIDTH))
        span, last = Span(source, *match.span(2)), path[-1]
        continues = _CONTINUATION.match(match[2]) or _ENDS_IN_COMMA.fullmatch(previous)
        if continues and indent > last.indent >= 0:
            last.span = last.span.through(span)
        else:
            while path[-1].indent >= indent:
                path.pop()
            path[-1].children.append(line := Line(span, indent))
            path.append(line)
        previous = match[2]
    return root.children
