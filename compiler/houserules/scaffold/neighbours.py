"""A set finds others only beside it, so those that are not shipped must be copied to a new one."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from houserules.diagnostics import Code, Source, fault
from houserules.ir.rulebook import Rulebook
from houserules.resolve import files
from houserules.syntax.reader import read_file


def own_files(book: Rulebook) -> dict[str, Source]:
    """Each keeps its file's name, by which others may know it, unless two have the same."""
    found: dict[str, Source] = {}
    for name, source in _own_sets(book).items():
        file = Path(source.name).name
        is_free = file.lower().endswith(files.SUFFIX) and file.lower() not in map(str.lower, found)
        found[file if is_free else f"{name}{files.SUFFIX}"] = source
        found.update(_boards(source) if book.sets[name].board else ())
    return found


def bystanders(book: Rulebook) -> dict[str, Path]:
    """Files that a borrowed one speaks of, as in `overrides`, and that have no rule in the game.

    They must be copied too. A mix uses and drops them, or its folder would count them as played.
    """
    recipe, own = book.program.recipe, _own_sets(book)
    present = {it.set for it in (*recipe.subjects, *recipe.added, *recipe.dropped)}
    present |= {it.set for it in book.rules.values()}
    return {
        headline[1]: path
        for source in own.values()
        for name, path in files.sets_in(Path(source.name).parent).items()
        if re.search(rf"(?i)(?<![\w-]){re.escape(name)}/", source.text)
        if (headline := files.headline(path)) and headline[1] not in present
    }


def _own_sets(book: Rulebook) -> dict[str, Source]:
    sources = {name: it.span.source for name, it in book.sets.items() if it.span}
    shipped = files.shipped()
    return {
        name: source
        for name, source in sources.items()
        if name not in shipped or files.read(shipped[name]) != source
    }


def _boards(edition: Source) -> Iterator[tuple[str, Source]]:
    for line in read_file(edition)[0].lines("header")[0].lines("board"):
        name = line[0].text
        if Path(name).is_absolute() or ".." in PurePosixPath(name.replace("\\", "/")).parts:
            message = "This board lies outside its edition's folder, so it cannot be copied along."
            raise fault(Code.FILE, message, line.span, "Move it into that folder.")
        yield name, files.read(files.board_path(name, Path(edition.name).parent))
