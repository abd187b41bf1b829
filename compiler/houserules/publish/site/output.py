"""Puts a built site in the user's folder, and touches no file there that is not ours."""

import os
import shutil
from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from houserules.diagnostics import Code, fault

MARKER = ".houserules-site"
_MARKER_HEADING = "# houserules wrote these files, and replaces them when it builds the site again."

# What a fresh branch for GitHub Pages holds, or a folder that a file manager has shown.
_FURNITURE = {".git", "CNAME", ".DS_Store"}


@dataclass(frozen=True)
class OutputFolder:
    """`ours` are the files that an earlier build listed in the marker."""

    root: Path
    ours: frozenset[str] = frozenset()

    @classmethod
    def claim(cls, root: Path) -> Self:
        """Refuses anything but a missing folder, an empty one or an earlier site."""
        hint = "Choose a new or empty folder."
        if root.exists() and not root.is_dir():
            raise fault(Code.FILE, f"{root} is a file, and a site needs a folder.", hint=hint)
        if not root.exists() or {it.name for it in root.iterdir()} <= _FURNITURE:
            return cls(root)
        marker = root / MARKER
        text = marker.read_text(encoding="utf-8", errors="replace") if marker.is_file() else ""
        heading, _, names = text.partition("\n")
        if heading != _MARKER_HEADING:
            message = f"The folder {root} holds files, and is not a site that houserules made."
            raise fault(Code.FILE, message, hint=hint)
        return cls(root, frozenset(it for it in names.splitlines() if _is_inside(root, it)))

    def fill(self, site: Path) -> None:
        fresh = {it.relative_to(site).as_posix() for it in site.rglob("*") if it.is_file()}
        for name in sorted(fresh):
            self._refuse_obstacles(name)
        self.root.mkdir(parents=True, exist_ok=True)
        self._mark(self.ours)
        # All is copied before anything is replaced, so a full disk leaves the old site whole.
        with TemporaryDirectory(dir=self.root, prefix=f"{MARKER}-") as landing:
            copy = shutil.copytree(site, Path(landing, "site"), copy_function=shutil.copyfile)
            # Both builds' files are listed, so that the next build can mend an interrupted one.
            self._mark(fresh | self.ours)
            for name in fresh:
                (self.root / name).parent.mkdir(parents=True, exist_ok=True)
                (copy / name).replace(self.root / name)
        for name in self.ours - fresh:
            self._remove(name)
        self._mark(fresh)

    def _refuse_obstacles(self, name: str) -> None:
        target = self.root / name
        folders = [self.root / it for it in Path(name).parents[:-1]]
        obstacles = [it for it in folders if it.is_symlink() or it.is_file()]
        if os.path.lexists(target) and not (name in self.ours and target.is_file()):
            obstacles.append(target)
        if obstacles:
            message = f"The site would overwrite {obstacles[0]}, which houserules did not write."
            raise fault(Code.FILE, message, hint="Move it away, or choose another folder.")

    def _mark(self, names: Set[str]) -> None:
        lines = [_MARKER_HEADING, *sorted(names), ""]
        draft = self.root / f"{MARKER}.new"
        draft.unlink(missing_ok=True)
        draft.write_text("\n".join(lines), encoding="utf-8")
        draft.replace(self.root / MARKER)

    def _remove(self, name: str) -> None:
        if (self.root / name).is_file():
            (self.root / name).unlink()
        # A folder that still holds anything refuses to go.
        with suppress(OSError):
            for folder in Path(name).parents[:-1]:
                (self.root / folder).rmdir()


def _is_inside(root: Path, name: str) -> bool:
    """We write no links and nothing outside the folder, whatever the marker has come to say."""
    if not name or not name.isprintable() or Path(name).anchor:
        return False
    return Path(os.path.realpath(root / name)) == root.resolve() / name
