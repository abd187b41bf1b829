"""Replacing a file whole or not at all."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from houserules.diagnostics import Code, fault


def replace_file(path: Path, content: bytes, comfort: str = "", is_locked: bool = False) -> None:
    """A link is followed, and permissions are kept.

    `comfort` is the hint if writing fails. A file that `is_locked` always has its draft under one
    name, so that what a crash leaves behind is cleared away.
    """
    real, draft = path.resolve(), beside(path, "draft" if is_locked else f"{os.getpid()}.draft")
    try:
        if real.exists() and not os.access(real, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}."
        raise fault(Code.FILE, message, hint=comfort) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    _make_lasting(real.parent)


def beside(path: Path, suffix: str) -> Path:
    """A hidden name next to the file itself, and not to a link to it."""
    real = path.resolve()
    return real.with_name(f".{real.name}.{suffix}")


def _make_lasting(folder: Path) -> None:
    """So that the new name survives a power cut. Some systems cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
