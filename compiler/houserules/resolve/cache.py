"""Compiled sets in the store, each valid for one text and one version of the compiler."""

import io
import pickle
from enum import Enum
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from houserules.diagnostics import Source, Span
from houserules.ir.node import Node
from houserules.ir.rules import RuleSet
from houserules.store import Store, digest
from houserules.syntax.tables import grammar

# What a compilation looked up, and what it found there: a set's name, the folder in which it was
# sought, and a digest of the text.
Inputs: TypeAlias = set[tuple[str, str, str]]

# What this process has compiled or read already.
_AT_HAND: dict[tuple[Store, str], tuple[str, tuple[RuleSet, Inputs]]] = {}


class _OnlyIR(pickle.Unpickler):
    """Reading JSON would take a fifth of a question's time. This can make only inert objects."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("houserules.ir.") or module in ("houserules.diagnostics", "fractions"):
            found = super().find_class(module, name)
            if isinstance(found, type) and issubclass(
                found, Node | Enum | Fraction | Span | Source
            ):
                return found
        raise pickle.UnpicklingError(name)


def recall(store: Store, name: str, source: Source) -> tuple[RuleSet, Inputs] | None:
    key = _key(source)
    if _AT_HAND.get((store, name), ("",))[0] != key:
        try:
            _AT_HAND[store, name] = key, _OnlyIR(io.BytesIO(store.read(name, key) or b"")).load()
        except (EOFError, pickle.UnpicklingError):
            return None
    return _AT_HAND[store, name][1]


def keep(store: Store, name: str, source: Source, ruleset: RuleSet, inputs: Inputs) -> None:
    _AT_HAND[store, name] = _key(source), (ruleset, inputs)
    if store.folder:
        store.write(name, _key(source), pickle.dumps((ruleset, inputs)))


def _key(source: Source) -> str:
    return digest(_compiler(), source.name, source.text)


@cache
def _compiler() -> str:
    package = Path(__file__).parent.parent
    modules = (it for part in ("ir", "syntax", "resolve") for it in package.glob(f"{part}/**/*.py"))
    paths = sorted([*modules, package / "diagnostics.py", package / "record.py"])
    return digest(grammar(), *map(Path.read_bytes, paths))
