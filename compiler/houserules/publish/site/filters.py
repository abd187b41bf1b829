"""What templates can do to a value."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from math import sqrt
from textwrap import dedent
from typing import Any

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter

from houserules.diagnostics import Span
from houserules.publish.lexer import RulesLexer
from houserules.publish.site.conflicts import by_code
from houserules.publish.site.escaping import printable
from houserules.wording.english import capitalized, counted
from houserules.wording.outlines import Item, as_item

# Stands for the way up to the site's root until a page is finished. No author's text can hold it.
ROOT = "\x01"

_BRIGHTEST = 125
_LEXER, _FORMATTER = RulesLexer(), HtmlFormatter[str](nowrap=True)


def _href(address: str) -> Markup:
    return Markup(ROOT) + address


def _color(color: str) -> str:
    """Made dark enough for white text. It goes into a style, and a compiled file may hold any."""
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", color):
        return ""
    red, green, blue = channels = bytes.fromhex(color[1:])
    brightness = sqrt(0.21 * red**2 + 0.72 * green**2 + 0.07 * blue**2)
    scale = _BRIGHTEST / max(brightness, _BRIGHTEST)
    return f"#{bytes(round(it * scale) for it in channels).hex()}"


def _blocks(paragraphs: Iterable[str]) -> list[tuple[str, list[Item]]]:
    """Runs of `text`, of numbered `steps`, and of a table's `rows`."""

    def kind(item: Item) -> str:
        return {".": "steps", ":": "rows"}.get(item.label[-1:], "text")

    items = (as_item(it) or Item("", it) for it in paragraphs)
    return [(name, list(run)) for name, run in groupby(items, kind)]


def _seconds(row: Item) -> list[tuple[str, str]]:
    """The faces of a second die with their results, if the row has any."""
    before, *parts = re.split(r"(?:^|, )\((\d+)\) ", row.text.removesuffix("."))
    return [] if before else list(zip(parts[::2], parts[1::2], strict=True))


def _highlighted(span: Span) -> Markup:
    indentation = span.line_text[: span.column - 1]
    source = printable(dedent((indentation + span.text).replace("\r\n", "\n")))
    html = highlight(source, _LEXER, _FORMATTER).rstrip()
    # Plain names and blanks need no element, and the line breaks must outlast the page's tidying.
    return Markup(re.sub(r'<span class="[wnp]">([^<]*)</span>', r"\1", html).replace("\n", "&#10;"))


def _lines(text: str) -> Markup:
    return escape(printable(text)).replace("\n", Markup("&#10;"))


FILTERS: dict[str, Callable[..., Any]] = {
    "blocks": _blocks,
    "by_code": by_code,
    "capitalized": capitalized,
    "color": _color,
    "counted": counted,
    "highlighted": _highlighted,
    "href": _href,
    "lines": _lines,
    "seconds": _seconds,
}
