"""The slow parts of a site, kept in the store until their game or the program changes."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from houserules.ir.codec import to_json
from houserules.ir.rulebook import Rulebook
from houserules.store import Store, digest


def kept(store: Store, what: str, book: Rulebook, inputs: str, make: Callable[[], bytes]) -> bytes:
    """`inputs` stands for all that `make` reads, besides the game and the compiler."""
    if store.folder is None:
        return make()
    recipe = book.program.recipe
    name = f"site: {what} of {' '.join(it.name for it in recipe.subjects)} on {recipe.base}"
    key = digest(_program(), _fingerprint(book), inputs)
    if (content := store.read(name, key)) is None:
        store.write(name, key, content := make())
    return content


def digest_of_files(folder: Path, pattern: str = "*") -> str:
    return digest(*_texts(folder.rglob(pattern)))


@lru_cache(maxsize=16)
def _fingerprint(book: Rulebook) -> str:
    return digest(json.dumps(to_json(book.program)))


@cache
def _program() -> str:
    """Without the code that publishes, of which each kept part reads only some."""
    package = Path(__file__).parents[2]
    parts = (it for it in sorted(package.iterdir()) if it.name not in ("cli", "publish"))
    return digest(*(digest_of_files(it, "*.py") for it in parts), *_texts(package.glob("*.py")))


def _texts(paths: Iterable[Path]) -> Iterator[str | bytes]:
    return (part for it in sorted(paths) if it.is_file() for part in (it.name, it.read_bytes()))
