"""Compiled sets in the store, each valid for one text and one version of the compiler."""

import json
from functools import cache
from pathlib import Path
from typing import TypeAlias

from houserules.diagnostics import Source
from houserules.ir.codec import from_json, to_json
from houserules.ir.rules import RuleSet
from houserules.store import Store, digest
from houserules.syntax.tables import grammar

# What a compilation looked up, and what it found there: a set's name, the folder in which it was
# sought, and a digest of the text.
Inputs: TypeAlias = set[tuple[str, str, str]]


def recall(store: Store, path: Path, source: Source) -> tuple[RuleSet, Inputs] | None:
    content = store.read(str(path.resolve()), _key(source))
    if content is None:
        return None
    entry = json.loads(content)
    return from_json(entry["ir"], RuleSet), set(map(tuple, entry["inputs"]))


def keep(store: Store, path: Path, source: Source, ruleset: RuleSet, inputs: Inputs) -> None:
    if store.folder:
        entry = {"inputs": sorted(inputs), "ir": to_json(ruleset)}
        store.write(str(path.resolve()), _key(source), json.dumps(entry).encode())


def _key(source: Source) -> str:
    return digest(_compiler(), source.name, source.text)


@cache
def _compiler() -> str:
    package = Path(__file__).parent.parent
    modules = (it for part in ("ir", "syntax", "resolve") for it in package.glob(f"{part}/*.py"))
    return digest(grammar(), *(module.read_bytes() for module in sorted(modules)))
