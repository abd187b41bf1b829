"""Results kept on disk between calls. A missing, damaged or read-only store changes only speed."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


def digest(*parts: str | bytes) -> str:
    raw = (it if isinstance(it, bytes) else it.encode(errors="replace") for it in parts)
    return hashlib.sha256(b"\0".join(raw)).hexdigest()


class Store(NamedTuple):
    """One entry for each name, so it does not grow as a file is edited.

    An entry is sealed with a digest of its content and of the `key` that it was made from.
    """

    folder: Path | None = None

    def read(self, name: str, key: str) -> bytes | None:
        if self.folder:
            with suppress(OSError):
                seal, _, content = (self.folder / digest(name)).read_bytes().partition(b"\n")
                return content if seal == digest(key, content).encode() else None
        return None

    def write(self, name: str, key: str, content: bytes) -> None:
        if self.folder:
            draft = self.folder / f"{digest(name)}.{os.getpid()}"
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(b"\n".join([digest(key, content).encode(), content]))
                draft.replace(self.folder / digest(name))


NO_STORE = Store()
