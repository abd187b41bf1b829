"""Worded decks in the store, each valid for one game and one version of the program."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.faces import Face, Passage
from houserules.store import Store, digest


def recall(store: Store, book: Rulebook) -> list[Face] | None:
    kept = store.read(_name(book), _key(book)) if store.folder else None
    return json.loads(kept, object_hook=_revived) if kept else None


def keep(store: Store, book: Rulebook, faces: list[Face]) -> None:
    if store.folder:
        store.write(_name(book), _key(book), json.dumps(faces, default=vars).encode())


def _name(book: Rulebook) -> str:
    return f"deck of {book.first_set.name}"


def _key(book: Rulebook) -> str:
    texts = (it.span.source.text if it.span else repr(it) for it in book.program.sets)
    return digest(_program(), repr((book.program.recipe, book.subjects, book.board)), *texts)


@cache
def _program() -> str:
    modules = Path(__file__).parents[2].rglob("*.py")
    return digest(*(module.read_bytes() for module in sorted(modules)))


def _revived(fields: dict[str, Any]) -> Face | Passage:
    values = {name: _frozen(it) for name, it in fields.items()}
    return Face(**values) if "passages" in values else Passage(**values)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
