"""Writing a new folder. No file that was there is ever changed."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from houserules.diagnostics import Code, RulesError, fault
from houserules.resolve import files


def refuse_taken(folder: Path, borrowed: Collection[Path]) -> None:
    """Other rules in it would be checked and built along with the new ones."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise fault(Code.FILE, f"{folder} is a file.", hint="Choose another name for the folder.")
    for path in (it for it in files.rule_files(folder) if it.resolve() not in borrowed):
        message = f"{folder} already has rules, in {path.name}. Nothing was changed."
        raise fault(Code.FILE, message, hint="Choose another name for the folder.")


def fill(folder: Path, texts: Mapping[str, str]) -> list[str]:
    """Writes those that are not there yet and names them. If one fails, none is left behind."""
    fresh = [name for name in texts if not os.path.lexists(folder / name)]
    made: list[Path] = []
    try:
        for name in fresh:
            _create(folder / name, texts[name], made)
    except (OSError, ValueError) as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise _unwritable(folder, error) from None
    return fresh


def _create(file: Path, text: str, made: list[Path]) -> None:
    for parent in (it for it in reversed(file.parents) if not os.path.isdir(it)):
        parent.mkdir()
        made.append(parent)
    with file.open("x", encoding="utf-8") as stream:
        made.append(file)
        stream.write(text)


def _unwritable(folder: Path, error: Exception) -> RulesError:
    is_in_the_way = isinstance(error, FileExistsError)
    cause = getattr(error, "strerror", error)
    cause = f"{getattr(error, 'filename', '')} is in the way" if is_in_the_way else cause
    message = f"The folder {folder} cannot be written: {cause}."
    return fault(Code.FILE, message, hint="Choose a folder that you can write to.")
