"""The slow parts of a site, kept in the store until their games or the program change."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from houserules.ir.codec import to_json
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Program
from houserules.store import Store, digest


class Slot(NamedTuple):
    """The place of one part in the store."""

    store: Store
    name: str
    key: str

    def read(self) -> bytes | None:
        return self.store.read(self.name, self.key)

    def write(self, content: bytes) -> None:
        self.store.write(self.name, self.key, content)


def slot_for(store: Store, what: str, books: Sequence[Rulebook], *inputs: str | bytes) -> Slot:
    """`inputs` stand for all that the part is made from, besides the games and the compiler."""
    recipes = (it.program.recipe for it in books)
    names = (f"{' '.join(it.name for it in each.subjects)} on {each.base}" for each in recipes)
    games = (part for it in books for part in (as_text(it.program), repr(it.subjects)))
    return Slot(store, f"site: {what} of {', '.join(names)}", digest(_compiler(), *games, *inputs))


def digest_of_files(folder: Path, pattern: str = "*") -> str:
    return digest(*_texts(folder.rglob(pattern)))


def as_text(program: Program) -> str:
    return _as_text(program, id(program))


@lru_cache(maxsize=32)
def _as_text(program: Program, _identity: int) -> str:
    """Programs that differ only in their places in the source are equal, yet not the same."""
    return json.dumps(to_json(program))


@cache
def _compiler() -> str:
    """Without the code that publishes, of which each kept part reads only some."""
    package = Path(__file__).parents[2]
    parts = (it for it in sorted(package.iterdir()) if it.name not in ("cli", "publish"))
    return digest(*(digest_of_files(it, "*.py") for it in parts), *_texts(package.glob("*.py")))


def _texts(paths: Iterable[Path]) -> Iterator[str | bytes]:
    return (part for it in sorted(paths) if it.is_file() for part in (it.name, it.read_bytes()))
