"""The site's contents as Markdown, through the templates."""

import math
import re
from collections.abc import Sequence
from importlib.resources import files
from textwrap import dedent

import yaml
from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from houserules.diagnostics import Span
from houserules.publish.site_addresses import CARDS, HOME, relative
from houserules.publish.site_contents import Contents
from houserules.publish.site_escaping import for_markdown, for_theme, verbatim
from houserules.wording.english import counted
from houserules.wording.outlines import as_item
from houserules.wording.rules import UnitText


def markdown_pages(contents: Contents, has_cards: bool) -> dict[str, str]:
    """The text of each page, by its address."""
    environment = _environment()

    def render(template: str, address: str, meta: dict[str, object], **subject: object) -> str:
        body = environment.get_template(f"{template}.md.jinja").render(
            contents=contents,
            href=lambda target: Markup(relative(target, address)),
            cards=CARDS if has_cards and address == HOME else None,
            **subject,
        )
        return f"---\n{yaml.safe_dump(meta, width=math.inf)}---\n\n{body}"

    pages = {}
    if not contents.only_overview:
        pages[HOME] = render("home", HOME, {"hide": ["toc"], "search": {"exclude": True}})
    for overview in contents.overviews:
        # The home page goes by the site's name.
        meta: dict[str, object] = {}
        if overview.address != HOME:
            meta["title"] = for_theme(overview.title)
        pages[overview.address] = render("overview", overview.address, meta, overview=overview)
    for page in contents.rules.values():
        # Search results always show the first tag, which tells rules of one title apart.
        tags = [for_theme(it) for it in (page.home.title, *page.search_words)]
        meta = {"title": for_theme(page.text.rule.title), "tags": tags, "hide": ["toc"]}
        pages[page.address] = render("rule", page.address, meta, page=page)
    return pages


def _environment() -> Environment:
    """Whatever a template prints is escaped, so that no template can forget to."""
    folder = files("houserules.templates") / "site"
    environment = Environment(
        loader=FunctionLoader(lambda name: (folder / name).read_text(encoding="utf-8")),
        autoescape=True,
        finalize=for_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        as_item=as_item,
        color=_color,
        counted=counted,
        shared_figures=_shared_figures,
        source=_source,
        verbatim=verbatim,
    )
    return environment


def _color(color: str) -> str:
    """It goes into a style, and a compiled file may hold any text for it."""
    return color if re.fullmatch(r"#[0-9a-fA-F]{6}", color) else ""


def _shared_figures(units: Sequence[UnitText]) -> list[str]:
    """Only these get a column: an empty cell would read as none, where it means the default."""
    return [label for label, _ in units[0].figures if all(label in dict(u.figures) for u in units)]


def _source(span: Span) -> Markup:
    indentation = span.line_text[: span.column - 1]
    return verbatim(dedent((indentation + span.text).replace("\r\n", "\n")).rstrip())
