"""Where rule files are, and reading them."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path

from houserules.diagnostics import Code, RulesError, Source, fault
from houserules.ir.rules import SetKind
from houserules.ir.spelling import slug
from houserules.syntax.decoding import decode
from houserules.syntax.reader import read_file

SUFFIX = ".rules"
BOARD_SUFFIXES = (".yaml", ".yml")
_MOST_BYTES = 20_000_000
_HEADER = re.compile(
    rf'^\W*?({"|".join(SetKind)})[^\S\n]+(?:["“]([^"”\n]*)|([\w-]+))', re.IGNORECASE | re.MULTILINE
)


def _shipped_folder() -> Path:
    return Path(str(files("houserules.rules")))


@cache
def shipped() -> dict[str, Path]:
    """Editions first, then conventions, then house rules."""
    folders = (_shipped_folder() / name for name in ("editions", "conventions", "house"))
    return {path.stem: path for folder in folders for path in rule_files(folder)}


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


def read(path: Path) -> Source:
    """A shipped file is named from `rules/` on, so no output depends on where it is installed."""
    name = str(path)
    if is_shipped(path):
        name = f"rules/{path.relative_to(_shipped_folder()).as_posix()}"
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise fault(Code.FILE, f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > _MOST_BYTES:
        raise fault(Code.FILE, f"{name} is larger than {_MOST_BYTES // 10**6} MB.")
    return decode(name, data)


def headline(path: Path) -> tuple[SetKind, str] | None:
    """What a file calls itself, without parsing it."""
    try:
        text = re.sub(r"(?m)^\s*#.*", "", read(path).text)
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
    used = {named.get(it) for path in paths for it in _sets_used(path) if named.get(it) != path}
    return [path for path in paths if path not in used] or paths


def _sets_used(path: Path) -> set[str]:
    """The sets that a file's header names as its base or uses."""
    try:
        headers = read_file(read(path))[0].lines("header")
    except RulesError:
        return set()
    names = [line[0] for header in headers for line in header.lines("base")]
    names += [it for header in headers for line in header.lines("use") for it in line[0].items]
    return {slug(name.text).partition("/")[0] for name in names}
