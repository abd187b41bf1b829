"""The templates, shipped or the user's own, rendered by Jinja into Typst files.

Jinja sees only the design. Authors' text reaches Typst as JSON, so it is never read as code.
"""

import shutil
import traceback
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from houserules.diagnostics import Code, fault, suggest

FOLDER = "cards"
_SUFFIX = ".typ"


def shipped_templates() -> dict[str, Path]:
    return _files_in(Path(str(files("houserules.templates"))))


def own_templates(overrides: Path) -> dict[str, Path]:
    """A user's folder may add files too, such as pictures, but only its templates can use them."""
    if not overrides.is_dir():
        raise fault(Code.FILE, f"There is no folder of templates at {overrides}.")
    own, shipped = _files_in(overrides), shipped_templates()
    if own and own.keys().isdisjoint(shipped):
        message = f"No file in {overrides / FOLDER} has the name of a template."
        raise fault(Code.FILE, message, hint=suggest(min(own), shipped))
    return own


def _files_in(templates: Path) -> dict[str, Path]:
    return {it.name: it for it in sorted((templates / FOLDER).glob("[!.]*")) if it.is_file()}


def render(templates: Mapping[str, Path], values: Mapping[str, object], folder: Path) -> None:
    def source(name: str) -> tuple[str, str, None] | None:
        path = templates.get(name)
        return (path.read_text(encoding="utf-8-sig"), str(path), None) if path else None

    # Jinja's usual delimiters are everyday Typst.
    environment = ImmutableSandboxedEnvironment(
        loader=jinja2.FunctionLoader(source),
        undefined=jinja2.StrictUndefined,
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
    )
    for name, path in templates.items():
        if path.suffix != _SUFFIX:
            shutil.copyfile(path, folder / name)
            continue
        try:
            text = environment.get_template(name).render(values)
        except Exception as error:  # A template can raise whatever Python can.
            reason = f"{type(error).__name__}: {error}".removesuffix(".")
            message = f"The template {path} is broken{_line_of(error, path)}. {reason}."
            raise fault(Code.PRINT, message) from error
        (folder / name).write_text(text, encoding="utf-8")


def _line_of(error: Exception, template: Path) -> str:
    frames = [
        it for it in traceback.extract_tb(error.__traceback__) if it.filename == str(template)
    ]
    return f" at line {frames[-1].lineno}" if frames else ""
