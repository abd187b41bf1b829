"""Keeps authors' text as text, in Markdown and in the theme."""

import html
import re
import string

from markupsafe import Markup

# Character references mean nothing to Markdown or its extensions, and work in raw HTML too.
_REFERENCES = {ord(it): f"&#{ord(it)};" for it in f"{string.punctuation}\n\t"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def for_markdown(value: object) -> Markup:
    """Text for one line of a page. What is already markup stays so."""
    return value if isinstance(value, Markup) else verbatim(_one_line(str(value)))


def verbatim(text: str) -> Markup:
    """Text with its spaces and line breaks, for a `<pre>`."""
    return Markup(_CONTROLS.sub("", text).translate(_REFERENCES))


def for_theme(text: str) -> str:
    """The theme and its search put titles and tags into the page as they are given."""
    return html.escape(_one_line(text))


def _one_line(text: str) -> str:
    return _CONTROLS.sub("", " ".join(text.split()))
