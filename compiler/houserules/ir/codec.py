"""The IR as JSON, and back. Reading is led by the nodes' type hints, so it checks what it reads.

A node is an object with its class under `node`; fields at their default are left out. A fraction
is a string. A span is `[source, start, end]`, with an index into the document's `sources`.
"""

from collections.abc import Callable, Hashable
from dataclasses import MISSING, fields
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from houserules.diagnostics import Code, Source, Span, fault
from houserules.ir.node import Node

FORMAT = 1
NOT_COMPILED = "This is not a file that `houserules compile` wrote"
_ENVELOPE = ("format", "sources", "digest")
_MISREADINGS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)

N = TypeVar("N", bound=Node)
Json: TypeAlias = Any
_Reader: TypeAlias = Callable[[Json, list[Source]], Any]


class _Misfit(Exception):
    """Says what is wrong with the innermost node that cannot be read."""


def to_json(root: Node, with_spans: bool = True) -> dict[str, Json]:
    sources: dict[Source, int] = {}

    def write(value: object) -> Json:
        match value:
            case Node():
                kept = (it for it in fields(value) if with_spans or it.name != "span")
                values = ((it, getattr(value, it.name)) for it in kept)
                stated = {it.name: write(held) for it, held in values if held != it.default}
                return {"node": type(value).__name__, **stated}
            case Span(source, start, end):
                return [sources.setdefault(source, len(sources)), start, end]
            case tuple():
                return [write(item) for item in value]
            case Fraction() | Enum():
                return str(value)
        return value

    body = write(root)
    return {
        "format": FORMAT,
        **body,
        "sources": [{"name": it.name, "text": it.text} for it in sources],
    }


def from_json(document: Json, kind: type[N]) -> N:
    try:
        if _exactly(int, document["format"]) != FORMAT:
            raise fault(
                Code.FILE,
                f"This file has format {document['format']}, and this program reads {FORMAT}.",
                hint="Upgrade houserules, or compile the rules again.",
            )
        sources = [Source(str(it["name"]), str(it["text"])) for it in document["sources"]]
        body = {key: it for key, it in document.items() if key not in _ENVELOPE}
        root: N = _reader(cast(Hashable, kind))(body, sources)
    except _Misfit as misfit:
        raise fault(Code.FILE, f"{NOT_COMPILED}: {misfit}.") from None
    except _MISREADINGS as error:
        raise fault(Code.FILE, f"{NOT_COMPILED}.") from error
    return root


@cache
def _reader(hint: object) -> _Reader:
    if get_origin(hint) is tuple:
        item = _reader(get_args(hint)[0])
        return lambda data, sources: tuple(item(it, sources) for it in _exactly(list, data))
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    read = _reader_of([it for it in options if it is not NoneType])
    if NoneType in options:
        return lambda data, sources: None if data is None else read(data, sources)
    return read


def _reader_of(options: list[Any]) -> _Reader:
    kind = options[0]
    if issubclass(kind, Node):
        classes = {it.__name__: it for it in options}
        return lambda data, sources: _read_node(classes[data["node"]], data, sources)
    if kind is Span:
        return _read_span
    if kind is Fraction:
        # Not `Fraction(data)`, which would work out 1e999999999.
        return lambda data, _: Fraction(*map(int, _exactly(str, data).split("/")))
    if issubclass(kind, Enum):
        return lambda data, _: kind(_exactly(str, data))
    return lambda data, _: _exactly(kind, data)


def _read_span(data: Json, sources: list[Source]) -> Span:
    index, start, end = (_exactly(int, it) for it in data)
    if not (index >= 0 and 0 <= start <= end <= len(sources[index].text)):
        raise ValueError("a span outside its source")
    return Span(sources[index], start, end)


def _read_node(kind: type[Node], data: Json, sources: list[Source]) -> Node:
    readers, values = _field_readers(cast(Hashable, kind)), {}
    for key in (it for it in data if it != "node"):
        try:
            values[key] = readers[key](data[key], sources)
        except _MISREADINGS:
            problem = "has a value that does not fit" if key in readers else "is no field"
            raise _Misfit(f"`{kind.__name__}.{key}` {problem}") from None
    try:
        return kind(**values)
    except TypeError:
        lacking = next(it for it in fields(kind) if it.default is MISSING and it.name not in values)
        raise _Misfit(f"`{kind.__name__}.{lacking.name}` is missing") from None


@cache
def _field_readers(kind: Any) -> dict[str, _Reader]:
    hints = get_type_hints(kind)
    return {it.name: _reader(hints[it.name]) for it in fields(kind)}


def _exactly(kind: type, data: Json) -> Json:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return data
