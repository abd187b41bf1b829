"""Where rule files are, and reading them."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from houserules.diagnostics import Code, RulesError, Source, fault
from houserules.ir.rules import SetKind
from houserules.ir.spelling import slug
from houserules.syntax.decoding import decode
from houserules.syntax.reader import read_file
from houserules.syntax.tree import Tree

SUFFIX = ".rules"
BOARD_SUFFIXES = (".yaml", ".yml")
_FORUMS = "forums"
_MOST_BYTES = 20_000_000
_UNSAVED: ContextVar[Mapping[Path, bytes]] = ContextVar("unsaved")
_HEADER = re.compile(
    rf'^[^\w\n]*({"|".join(SetKind)})[^\S\n]+(?:["“]([^"”\n]*)|([\w-]+))',
    re.IGNORECASE | re.MULTILINE,
)


def _shipped_folder() -> Path:
    return Path(str(files("houserules.rules")))


@cache
def shipped() -> dict[str, Path]:
    """Editions first, then conventions, then house sets, then single rules from forums."""
    kinds = ("editions", "conventions", "house", _FORUMS)
    return {path.stem: path for kind in kinds for path in rule_files(_shipped_folder() / kind)}


def usual_sets() -> list[str]:
    """Those that a command takes if none is named. The forums' rules make no game together."""
    return [name for name, path in shipped().items() if path.parent.name != _FORUMS]


def shipped_editions() -> list[str]:
    headlines = filter(None, map(headline, shipped().values()))
    return [name for kind, name in headlines if kind is SetKind.EDITION]


def rule_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    # Names that begin with a dot are editors' lock files and macOS resource forks.
    return [it for it in paths if it.suffix.lower() == SUFFIX and not it.name.startswith(".")]


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(_shipped_folder())


def board_path(name: str, folder: Path | None) -> Path:
    """With no folder, that of the shipped editions."""
    return (folder or _shipped_folder() / "editions") / name


def name_of(path: Path) -> str:
    """A shipped file is named from `rules/` on, so no output depends on where it is installed."""
    if is_shipped(path):
        return f"rules/{path.relative_to(_shipped_folder()).as_posix()}"
    return str(path)


def path_of(source: Source) -> Path:
    """Where a file is that was read by its full path, or is shipped."""
    path = Path(source.name)
    return path if path.is_absolute() else _shipped_folder().joinpath(*path.parts[1:])


@contextmanager
def unsaved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Meanwhile these files, by their real paths, are read as an editor holds them."""
    token = _UNSAVED.set(contents)
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def read(path: Path) -> Source:
    return decode(name_of(path), read_bytes(path))


def read_bytes(path: Path) -> bytes:
    name, held = name_of(path), _UNSAVED.get({})
    try:
        content = held.get(Path(os.path.realpath(path))) if held else None
        with path.open("rb") if content is None else BytesIO(content) as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise fault(Code.FILE, f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > _MOST_BYTES:
        raise fault(Code.FILE, f"{name} is larger than {_MOST_BYTES // 10**6} MB.")
    return data


def headline(path: Path) -> tuple[SetKind, str] | None:
    """What a file calls itself, without parsing it."""
    try:
        text = re.sub(r"(?m)^[^\S\n]*#.*", "", read(path).text)
    except RulesError:
        return None
    match = _HEADER.search(text)
    return (SetKind(match[1].lower()), slug(match[2] or match[3] or "")) if match else None


def sets_in(folder: Path) -> dict[str, Path]:
    """A folder's sets, under the names in their headers and also those of their files."""
    paths = rule_files(folder)
    by_header = {found[1]: path for path in paths if (found := headline(path))}
    return {slug(path.stem): path for path in paths} | by_header


def main_files(folder: Path) -> list[Path]:
    """A folder's files, without those that are there only for the others to use."""
    paths, named = rule_files(folder), sets_in(folder)
    used = {
        named.get(it)
        for path in paths
        for it in _sets_used(_headers(path))
        if named.get(it) != path
    }
    return [path for path in paths if path not in used] or paths


def lent_base(file: Tree, path: Path) -> str:
    """For a file with no `base` line, that of the nearest neighbour that comes to use it."""
    if _bases(file.lines("header")):
        return ""
    named, wanted = sets_in(path.parent), [path]
    headers = {it: _headers(it) for it in rule_files(path.parent)}
    for used in wanted:
        for other in (it for it in headers if it not in wanted):
            if used in map(named.get, _sets_used(headers[other])):
                if bases := _bases(headers[other]):
                    return slug(bases[0].text)
                wanted.append(other)
    return ""


def rules_in(path: Path) -> list[str]:
    """The short names of a file's rules, without compiling it."""
    return [slug(rule[0].text) for rule in _blocks(path, "rule")]


def _headers(path: Path) -> list[Tree]:
    return _blocks(path, "header")


def _blocks(path: Path, kind: str) -> list[Tree]:
    try:
        return read_file(read(path), with_examples=False)[0].lines(kind)
    except RulesError:
        return []


def _bases(headers: list[Tree]) -> list[Tree]:
    return [line[0] for header in headers for line in header.lines("base")]


def _sets_used(headers: list[Tree]) -> set[str]:
    """The sets that a file's header names as its base or uses."""
    names = _bases(headers)
    names += [it for header in headers for line in header.lines("use") for it in line[0].items]
    return {slug(name.text).partition("/")[0] for name in names}
