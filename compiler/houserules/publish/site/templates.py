"""The site's templates and assets: the shipped ones, or a user's own in their place."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from houserules.diagnostics import Code, RulesError, fault, suggest
from houserules.publish.site.escaping import printable
from houserules.publish.site.filters import FILTERS, ROOT

_ASSETS = "assets"


class Templates:
    def __init__(self, folder: Path | None) -> None:
        if folder and not any((folder / it).is_dir() for it in ("site", "cards")):
            hint = "It should hold `site/NAME` or `cards/NAME` for each template that it replaces."
            raise fault(Code.FILE, f"There are no templates in {folder}.", hint=hint)
        self._shipped = _files_in(Path(str(files("houserules.templates"))) / "site")
        self._own = _files_in(folder / "site") if folder else {}
        self._paths = self._shipped | self._own
        self._refuse_strays()
        self._environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=True,
            finalize=_without_controls,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.filters.update(FILTERS)

    def is_own(self, name: str) -> bool:
        return name in self._own

    def assets(self) -> dict[str, bytes]:
        return {it: self._read(it) for it in self._paths if it.startswith(f"{_ASSETS}/")}

    def data(self, name: str) -> Any:
        try:
            return yaml.safe_load(self._text(name))
        except yaml.YAMLError as error:
            raise self.broken(name, " ".join(str(error).split())) from None

    def render(self, name: str, address: str, **subject: object) -> str:
        with self._blaming(name):
            page = self._environment.get_template(name).render(subject)
        return re.sub(r"\n\s+(?=<)", "\n", page).replace(ROOT, "../" * address.count("/"))

    def broken(self, name: str, cause: str) -> RulesError:
        hint = "Mend it, or remove it to use the shipped one."
        message = f"The template {self._paths[name]} is broken: {cause.removesuffix('.')}."
        return fault(Code.FILE, message, hint=hint)

    @contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        """A user's template can fail in any way. With none of those, it is our own bug."""
        try:
            yield
        except RulesError:
            raise
        except Exception as error:
            names = {str(path): it for it, path in self._own.items()}
            frames = [
                it for it in traceback.extract_tb(error.__traceback__) if it.filename in names
            ]
            suspects = [names[it.filename] for it in frames[::-1]]
            suspects += [it for it in self._own if it.endswith(".jinja")]
            if not suspects:
                raise
            cause = error.message if isinstance(error, TemplateSyntaxError) else str(error)
            cause = (
                f"there is no template {cause}" if isinstance(error, TemplateNotFound) else cause
            )
            where = f"line {frames[-1].lineno}" if frames else f"as used by {name}"
            raise self.broken(suspects[0], f"{where}: {cause}") from None

    def _refuse_strays(self) -> None:
        """A misnamed file would be passed over in silence. An editor's backup may be."""
        for name, path in self._own.items():
            if not (name.startswith((f"{_ASSETS}/", *self._shipped)) or name.endswith(".jinja")):
                hint = suggest(name, self._shipped) or f"Other files go under `{_ASSETS}/`."
                raise fault(Code.FILE, f"The site has no template to replace by {path}.", hint=hint)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        return (self._text(name), str(self._paths[name]), None) if name in self._paths else None

    def _text(self, name: str) -> str:
        try:
            return self._read(name).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise self.broken(name, "it is not text in UTF-8") from None

    def _read(self, name: str) -> bytes:
        try:
            return self._paths[name].read_bytes()
        except OSError as error:
            raise self.broken(name, f"it cannot be read ({error.strerror})") from None


def _files_in(folder: Path) -> dict[str, Path]:
    paths = (it for it in sorted(folder.rglob("*")) if it.is_file() and it.name[0] != ".")
    return {it.relative_to(folder).as_posix(): it for it in paths}


def _without_controls(value: object) -> object:
    return value if isinstance(value, Markup) else printable(str(value))
