"""A game file on disk. It is replaced whole or not at all, by one program at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from houserules.diagnostics import Code, fault
from houserules.resolve.files import read
from houserules.saving import beside, replace_file
from houserules.table.records import Record, read_record, write_record

_PATIENCE = 60


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system lets go of the lock when its holder dies, so none is ever left behind."""
    lock = FileLock(beside(path, "lock"))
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
    content = write_record(record).encode(errors="replace")
    comfort = "Nothing was done, and the game is as it was."
    replace_file(path, content, comfort, is_locked=True)
