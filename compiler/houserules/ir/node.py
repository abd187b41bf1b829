"""The base of all IR nodes, and the two traversals that work on any of them."""

from collections.abc import Callable, Iterator
from dataclasses import field
from typing import Any, TypeVar, cast

from houserules.diagnostics import Span
from houserules.record import Record


class Node(Record):
    """Nodes are equal when they mean the same, wherever they were written."""

    span: Span | None = field(default=None, kw_only=True)

    def _meaning(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "span"}


N = TypeVar("N", bound=Node)
T = TypeVar("T")


def walk(root: object, kind: type[N]) -> Iterator[N]:
    """Every node of one kind in a node, or in a tuple of nodes, outermost first."""
    stack = [root]
    while stack:
        if isinstance(node := stack.pop(), Node):
            if isinstance(node, kind):
                yield node
            stack += reversed(vars(node).values())
        elif isinstance(node, tuple):
            stack += node[::-1]


def rewrite(root: T, kind: type[N], change: Callable[[N], Node]) -> T:
    """A copy with `change` applied to the outermost nodes of one kind."""
    if isinstance(root, kind):
        return cast(T, change(root))
    if isinstance(root, Node):
        children = {name: rewrite(child, kind, change) for name, child in vars(root).items()}
        return cast(T, type(root)(**children))
    if isinstance(root, tuple):
        return cast(T, tuple(rewrite(child, kind, change) for child in root))
    return root
