"""Writing output so that a failure leaves the last good one, and nobody else's file is lost."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from houserules.diagnostics import Code, fault

_MANIFEST = ".houserules-cards"


def save_file(content: bytes, output: Path) -> None:
    with _explained(output):
        target = Path(os.path.realpath(output))
        if target.is_dir():
            raise fault(
                Code.FILE, f"{output} is a folder.", hint="Name a file that ends in `.pdf`."
            )
        # A rename would replace even a device or a read-only file.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            message = f"Cannot write {output}: it is read-only, or not an ordinary file."
            raise fault(Code.FILE, message)
        _put({target.name: content}, target.parent)


def save_pictures(pictures: Mapping[str, bytes], folder: Path) -> None:
    """They take the place of those written here last time, which the manifest lists."""
    with _explained(folder):
        present = {it.name for it in folder.iterdir()} if folder.exists() else set()
        listing = (folder / _MANIFEST).read_bytes() if _MANIFEST in present else b""
        lines = listing.decode(errors="replace").splitlines()
        ours = present.intersection(it for it in lines if it.endswith(".png"))
        for name in sorted((present - ours).intersection(pictures)):
            message = f"{folder / name} is in the way, and houserules did not write it."
            raise fault(Code.FILE, message, hint="Move it, or name another folder.")
        _put({**pictures, _MANIFEST: "\n".join([*pictures, ""]).encode()}, folder)
        for name in ours.difference(pictures):
            with suppress(OSError):
                (folder / name).unlink()


def _put(files: Mapping[str, bytes], folder: Path) -> None:
    """All are written in full before any is moved into place."""
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".") as drafts:
        for name, content in files.items():
            Path(drafts, name).write_bytes(content)
        for name in files:
            Path(drafts, name).replace(folder / name)


@contextmanager
def _explained(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise fault(Code.FILE, f"Cannot write {output}: {error.strerror}.") from error
