"""Runs MkDocs, in this process and in silence."""

import logging
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import yaml
from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config import load_config

from houserules.publish.site_escaping import for_theme
from houserules.publish.site_navigation import Menu

# Every page holds all of a menu that is spread out, so a long one is folded.
_MOST_PAGES_SPREAD_OUT = 120


def build_site(workshop: Path, title: str, menu: Menu, documents: Mapping[str, bytes]) -> Path:
    """Lays out an MkDocs project in an empty folder, and returns the site that it builds there."""
    templates = files("houserules.templates") / "site"
    assets = {f"assets/{it.name}": it.read_bytes() for it in (templates / "assets").iterdir()}
    for address, content in {**assets, **documents}.items():
        path = workshop / "docs" / address
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    settings = yaml.safe_load((templates / "mkdocs.yml").read_bytes())
    settings |= {"site_name": for_theme(title), "nav": menu}
    if len(documents) <= _MOST_PAGES_SPREAD_OUT:
        settings["theme"]["features"].append("navigation.sections")
    project = workshop / "mkdocs.yml"
    project.write_text(yaml.safe_dump(settings), encoding="utf-8")
    with _silence():
        config = load_config(str(project))
        # The theme escapes the name in some places and not in others.
        config.site_name = Markup(config.site_name)
        # The sitemap and the 404 page work only when the site's address is known.
        config.theme.static_templates.clear()
        build(config)
    return Path(config.site_dir)


@contextmanager
def _silence() -> Iterator[None]:
    logger = logging.getLogger("mkdocs")
    before = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logger.handlers, logger.propagate = before
