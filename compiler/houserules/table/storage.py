"""A game file on disk. It is replaced whole or not at all, by one program at a time."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from houserules.diagnostics import Code, fault
from houserules.resolve.files import read
from houserules.table.records import Record, read_record, write_record

_PATIENCE = 60


def _beside(path: Path, suffix: str) -> Path:
    real = path.resolve()
    return real.with_name(f".{real.name}.{suffix}")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system lets go of the lock when its holder dies, so none is ever left behind."""
    lock = FileLock(_beside(path, "lock"))
    try:
        path.resolve().parent.stat()  # The lock would make a folder that is not there.
        lock.acquire(_PATIENCE)
    except Timeout:
        message = f"Another program has been changing {path} for {_PATIENCE} seconds."
        raise fault(Code.FILE, message, hint="Nothing was done. Try again when it ends.") from None
    except OSError as error:
        raise fault(Code.FILE, f"{path} cannot be written: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def load_record(path: Path) -> Record:
    return read_record(read(path))


def save_record(path: Path, record: Record) -> None:
    """Call this while the file is locked."""
    real, draft = path.resolve(), _beside(path, "draft")
    try:
        if real.exists() and not os.access(real, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(write_record(record).encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        message = f"{path} cannot be written: {error.strerror}."
        raise fault(
            Code.FILE, message, hint="Nothing was done, and the game is as it was."
        ) from None
    _make_lasting(real.parent)


def _make_lasting(folder: Path) -> None:
    """So that the new name survives a power cut. Some systems cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
