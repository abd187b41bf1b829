"""Compiled sets kept on disk. A missing, damaged or read-only cache changes only the speed."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from houserules.diagnostics import RulesError
from houserules.ir.codec import from_json, to_json
from houserules.ir.rules import RuleSet
from houserules.syntax.parser import grammar

# What a compilation looked up, and what it found there: a set's name, the folder in which it was
# sought, and a digest of the text.
Inputs = set[tuple[str, str, str]]


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()


@cache
def _compiler_digest() -> str:
    package = Path(__file__).parent.parent
    files = sorted(
        it for part in ("ir", "syntax", "resolve") for it in package.glob(f"{part}/*.py")
    )
    return digest(grammar(), *(file.read_text(encoding="utf-8") for file in files))


@dataclass(frozen=True)
class Cache:
    """One entry for each file, so the cache does not grow as a file is edited."""

    folder: Path | None = None

    def read(self, path: Path, key: str) -> tuple[RuleSet, Inputs] | None:
        if self.folder is None:
            return None
        with suppress(OSError, ValueError, TypeError, LookupError, RulesError):
            seal, _, body = self._entry(self.folder, path).read_text("utf-8").partition("\n")
            if seal == digest(_compiler_digest(), key, body):
                entry = json.loads(body)
                return from_json(entry["ir"], RuleSet), set(map(tuple, entry["inputs"]))
        return None

    def write(self, path: Path, key: str, ruleset: RuleSet, inputs: Inputs) -> None:
        if self.folder is None:
            return
        body = json.dumps({"inputs": sorted(inputs), "ir": to_json(ruleset)})
        entry = self._entry(self.folder, path)
        draft = entry.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_text(f"{digest(_compiler_digest(), key, body)}\n{body}", "utf-8")
            draft.replace(entry)

    @staticmethod
    def _entry(folder: Path, path: Path) -> Path:
        return folder / f"{digest(str(path.resolve()))[:32]}.ir"
