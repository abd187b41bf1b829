"""One line in the standard spelling: plain signs, small keywords and single spaces."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from houserules.diagnostics import Span
from houserules.syntax.parser import LOOKALIKES
from houserules.syntax.tree import Tree

# What the tree leaves out: comments, line ends, and the keywords and signs that only give it shape.
_LEFT_OUT = re.compile(r"#.*|\n|\w+|\S")
_NO_SPACE_BEFORE, _NO_SPACE_AFTER = frozenset(",:)}"), frozenset("({")


class Row(NamedTuple):
    """As much of a line as stands on one line of the file. Either part may be empty."""

    code: str
    comment: str = ""


class _Token(NamedTuple):
    text: str
    clings_left: bool = False
    clings_right: bool = False


def rows(line: Span, tree: Tree) -> list[Row]:
    found, is_joined = [Row("")], True
    for text, clings_left, clings_right in _tokens(tree, line):
        code = found[-1].code
        if text == "\n":
            found.append(Row(""))
        elif text.startswith("#"):
            found[-1] = Row(code, text.rstrip())
        else:
            is_joined |= not code or clings_left or text in _NO_SPACE_BEFORE
            found[-1] = Row(f"{code}{'' if is_joined else ' '}{text}")
            is_joined = clings_right or text in _NO_SPACE_AFTER
    return [it for it in found if any(it)]


def _tokens(tree: Tree, extent: Span) -> Iterator[_Token]:
    reached = extent.start
    for part in tree.items:
        yield from _left_out(Span(extent.source, reached, part.span.start), tree)
        if part.kind in ("word", "quoted"):
            text = part.text if tree.kind in ("keywords", "number") else as_written(part)
            yield _Token(text, clings_right=text == "-" and tree.kind != "keywords")
        else:
            is_tight = part.kind == "keywords" and _is_fraction(tree)
            tokens = _tokens(part, part.span)
            yield from (_Token(it.text, True, True) if is_tight else it for it in tokens)
        reached = part.span.end
    yield from _left_out(Span(extent.source, reached, extent.end), tree)


def _left_out(gap: Span, around: Tree) -> Iterator[_Token]:
    """A dash that is not a subtraction belongs to a range, a name or a negative number.

    A times sign that is not a product follows a count, and goes, lest it be read as one.
    """
    text = gap.text
    for match in _LEFT_OUT.finditer(text.translate(LOOKALIKES)):
        if match[0].startswith("#"):
            yield _Token(text[match.start() : match.end()])
        elif match[0] != "*":
            is_dash = match[0] == "-"
            yield _Token(match[0].lower(), is_dash and around.kind != "negative", is_dash)


def as_written(leaf: Tree) -> str:
    """Its capitals are kept, since a title may be made of them."""
    text = leaf.span.text
    return f'"{text[1:-1]}"' if leaf.kind == "quoted" else text.translate(LOOKALIKES)


def _is_fraction(tree: Tree) -> bool:
    kinds = [it.kind for it in tree.items]
    return kinds == ["number", "keywords", "number"] and tree[1].text == "/"
