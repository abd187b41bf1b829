"""Keeps authors' text as text, in pages and in the theme."""

import html
import re

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def for_theme(text: str) -> str:
    """The theme and its search put titles and tags into the page as they are given."""
    return html.escape(printable(" ".join(text.split())))
