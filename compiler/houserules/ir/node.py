"""The base of all IR nodes, and the two traversals that work on any of them."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

from houserules.diagnostics import Span


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Record:
    """Makes a frozen dataclass of each subclass.

    The methods are written once and not generated for each, which would be felt at start-up.
    """

    _blank: ClassVar[dict[str, Any]]
    _required: ClassVar[list[str]]
    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        made: Any = dataclass(init=False, eq=False, repr=False)(cls)
        cls._blank = {it.name: it.default for it in fields(made)}
        cls._required = [name for name, default in cls._blank.items() if default is MISSING]

    def __init__(self, *ordered: Any, **named: Any) -> None:
        values, names = vars(self), self.__match_args__[: len(ordered)]
        values.update(self._blank)
        values.update(zip(names, ordered, strict=True), **named)
        if len(values) > len(self._blank) or any(values[it] is MISSING for it in self._required):
            raise TypeError(f"{type(self).__name__} has the fields {', '.join(self._blank)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)


class Node(_Record):
    """Nodes are equal when they mean the same, wherever they were written."""

    span: Span | None = field(default=None, kw_only=True)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _fields(self) == _fields(other)

    def __hash__(self) -> int:
        return hash((type(self), *_fields(self).values()))

    def __repr__(self) -> str:
        stated = ", ".join(f"{name}={value!r}" for name, value in _fields(self).items())
        return f"{type(self).__name__}({stated})"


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


def _fields(node: object) -> dict[str, Any]:
    return {name: value for name, value in vars(node).items() if name != "span"}
