"""A mapping that cannot change, and so can be hashed."""

from collections.abc import Iterable, Mapping
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Frozen(dict[K, V]):
    _hash: int | None = None

    def __hash__(self) -> int:  # type: ignore[override]
        if self._hash is None:
            self._hash = hash(frozenset(self.items()))
        return self._hash

    def updated(self, entries: Mapping[K, V], without: Iterable[K] = ()) -> "Frozen[K, V]":
        copy = {**self, **entries}
        for key in without:
            copy.pop(key, None)
        return Frozen(copy)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("a position cannot be changed")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse
