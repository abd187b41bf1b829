"""Runs MkDocs, in this process and in silence."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config import load_config

from houserules.publish.site.escaping import for_theme
from houserules.publish.site.pages import Pages
from houserules.publish.site.templates import Templates

_SETTINGS = "mkdocs.yml"
# Others, such as `hooks` and `plugins`, would let a folder of templates run code or read files.
_OPEN_SETTINGS = ("copyright", "extra", "extra_css", "extra_javascript", "search", "theme")
_OPEN_IN_THEME = ("favicon", "features", "icon", "logo", "palette")
_LAYOUT = """{% extends "base.html" %}
{% block content %}{{ page.meta.body }}{% endblock %}
"""


def settings_of(templates: Templates) -> dict[str, Any]:
    settings = templates.data(_SETTINGS)
    if not isinstance(settings, dict) or not isinstance(settings.get("theme", {}), dict):
        raise templates.broken(_SETTINGS, "it should hold settings, as the shipped one does")
    theme = settings.get("theme", {})
    for given, known in ((settings, _OPEN_SETTINGS), (theme, _OPEN_IN_THEME)):
        if closed := [it for it in given if it not in known]:
            cause = f"`{closed[0]}` cannot be set, only {', '.join(known)}"
            raise templates.broken(_SETTINGS, cause)
    search = settings.pop("search", {})
    return settings | {
        "theme": theme | {"name": "material", "font": False, "custom_dir": "theme"},
        "plugins": [{"search": search}, "offline"],
        # Source maps, and search in other languages.
        "exclude_docs": "*.map\n/assets/javascripts/lunr/\n",
    }


def build_site(workshop: Path, title: str, pages: Pages, templates: Templates) -> Path:
    """Lays out an MkDocs project in a folder, and returns the site that it builds there."""
    settings = settings_of(templates) | {"site_name": for_theme(title), "nav": pages.menu}
    documents = templates.assets() | {name: it.encode() for name, it in pages.markdown.items()}
    project = {f"docs/{name}": it for name, it in documents.items()}
    project |= {"theme/main.html": _LAYOUT.encode(), _SETTINGS: yaml.safe_dump(settings).encode()}
    for name, content in project.items():
        (workshop / name).parent.mkdir(parents=True, exist_ok=True)
        (workshop / name).write_bytes(content)
    with _complaints() as complaints:
        try:
            config = load_config(str(workshop / _SETTINGS))
            # The theme escapes the name in some places and not in others.
            config.site_name = Markup(config.site_name)
            # The sitemap and the 404 page work only when the site's address is known.
            config.theme.static_templates.clear()
            build(config)
        except Exception as error:
            if isinstance(error, OSError) or not templates.is_own(_SETTINGS):
                raise
            raise templates.broken(_SETTINGS, " ".join([*complaints, str(error)])) from None
    # Or GitHub Pages would put the site through Jekyll.
    Path(config.site_dir, ".nojekyll").touch()
    return Path(config.site_dir)


@contextmanager
def _complaints() -> Iterator[list[str]]:
    said: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            said.append(record.getMessage())

    logger = logging.getLogger("mkdocs")
    before = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [Listener(logging.ERROR)], False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield said
    finally:
        logger.handlers, logger.propagate = before
