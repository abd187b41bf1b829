"""The one layout of a rule file. Where lines break, and what comments say, is the author's."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from houserules.diagnostics import Code, Source, fault
from houserules.syntax.lines import Line, logical_lines, width
from houserules.syntax.spacing import Row, rows
from houserules.syntax.tree import Tree

_STEP = "  "
_COMMENT = re.compile(r"([^#]*)(#.*\S|#)")


class _Placed(NamedTuple):
    line: Line
    tree: Tree
    depth: int


def laid_out(file: Tree) -> str:
    """The text of a file that was read without a mistake."""
    source = file.span.source
    lines, trees = logical_lines(source), list(_outline(file))
    if len(trees) < len(lines):
        deepest = max(trees, key=lambda it: it[1])[0]
        raise fault(Code.OUT_OF_RANGE, "The lines under this are nested too deeply.", deepest.span)
    placed = [_Placed(line, *it) for line, it in zip(lines, trees, strict=True)]
    written: list[str] = []
    for above, below in pairwise([None, *placed, None]):
        written += _between(source, above, below)
        written += _indented(rows(below.line.span, below.tree), below) if below else []
    return re.sub(r"\n{3,}", "\n\n", "\n".join(written).strip("\n")) + "\n"


def _outline(block: Tree, depth: int = 0) -> Iterator[tuple[Tree, int]]:
    for line in block.body:
        yield line, depth
        yield from _outline(line, depth + 1)


def _indented(parts: list[Row], placed: _Placed) -> Iterator[str]:
    """What goes on from a line stands clear of its block, and a list hangs from its own row."""
    hanging = placed.depth + (2 if placed.tree.body else 1)
    depth, is_listing = placed.depth, False
    for number, row in enumerate(parts):
        if number and not is_listing:
            depth = hanging
        own = max(depth + 1, hanging) if is_listing else depth
        yield _STEP * own + "  ".join(filter(None, row))
        is_listing = row.code.endswith(",") if row.code else is_listing


def _between(source: Source, above: _Placed | None, below: _Placed | None) -> list[str]:
    """The comments and blank lines between two lines.

    A comment goes with the line below, unless it is indented further and so ends the block above.
    """
    start = above.line.span.end if above else 0
    gap = source.text[start : below.line.span.start if below else None].split("\n")
    depth, indent = (below.depth, below.line.indent) if below else (0, 0)
    closing: list[str] = []
    opening: list[str] = []
    for text in gap[bool(above) : -1 if below else None]:
        if not (comment := _COMMENT.match(text)):
            (opening or closing).append("")
        elif above and not opening and width(comment[1]) > indent:
            closing.append(_STEP * max(above.depth, depth, 1) + comment[2])
        else:
            opening.append(_STEP * depth + comment[2])
    return [*closing, *([""] if below and not depth else []), *opening]
