"""The base of all IR nodes, and the traversals that work on any of them."""

from collections.abc import Callable, Iterator
from dataclasses import field
from itertools import chain
from typing import Any, TypeVar, cast

from houserules.diagnostics import Span
from houserules.record import Record


class _Searched:
    """Where a node keeps its hash, and what `walk` has found in it. Slots are not in `vars`."""

    __slots__ = ("_found", "_hash")
    _found: dict[type, tuple[Any, ...]]
    _hash: int

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)


class Node(Record, _Searched):
    """Nodes are equal when they mean the same, wherever they were written."""

    span: Span | None = field(default=None, kw_only=True)

    def _meaning(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "span"}

    def __eq__(self, other: object) -> bool:
        if other is self or type(other) is not type(self):
            return other is self
        return hash(self) == hash(other) and super().__eq__(other)

    def __hash__(self) -> int:
        if not hasattr(self, "_hash"):
            object.__setattr__(self, "_hash", super().__hash__())
        return self._hash


N = TypeVar("N", bound=Node)
T = TypeVar("T")


def walk(root: object, kind: type[N]) -> Iterator[N]:
    """Every node of one kind in a node, or in a tuple of nodes, outermost first."""
    if isinstance(root, tuple):
        return chain.from_iterable(walk(it, kind) for it in root)
    if not isinstance(root, Node):
        return iter(())
    if not hasattr(root, "_found"):
        object.__setattr__(root, "_found", {Node: tuple(_nodes(root))})
    if kind not in root._found:
        root._found[kind] = tuple(it for it in root._found[Node] if isinstance(it, kind))
    return iter(root._found[kind])


def _nodes(root: Node) -> Iterator[Node]:
    stack: list[object] = [root]
    while stack:
        if not (node := stack.pop()):
            continue  # Most fields are empty.
        if isinstance(node, Node):
            yield node
            stack += reversed(vars(node).values())
        elif isinstance(node, tuple):
            stack += node[::-1]


def children(node: Node) -> Iterator[Node]:
    for part in vars(node).values():
        yield from (
            it for it in (part if isinstance(part, tuple) else [part]) if isinstance(it, Node)
        )


def rewrite(root: T, kind: type[N], change: Callable[[N], Node]) -> T:
    """A copy with `change` applied to the outermost nodes of one kind."""
    if isinstance(root, kind):
        return cast(T, change(root))
    if isinstance(root, Node):
        parts = {name: rewrite(part, kind, change) for name, part in vars(root).items()}
        return cast(T, type(root)(**parts))
    if isinstance(root, tuple):
        return cast(T, tuple(rewrite(child, kind, change) for child in root))
    return root
