"""Which sorts of word fit at a cursor, from the nodes of the grammar around it."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from houserules.ir.clauses import ROUND, TURN
from houserules.lsp import fillers
from houserules.lsp.cursor import Cursor
from houserules.lsp.glossary import Glossary
from houserules.lsp.sorts import (
    CONDITIONS,
    LISTS,
    NOTHING,
    QUALIFIERS,
    SPACES,
    UNITS,
    Sort,
)
from houserules.lsp.words import Word
from houserules.syntax.tree import Tree

# The nodes around a word, the innermost first, each with the part that holds it.
_Path = list[tuple[Tree, int]]

_WRAPPERS = ("name", "names", "words")
_QUALIFIED = Sort.UNIT | Sort.SPACE_GROUP | Sort.EVENT | Sort.CONDITION | Sort.NAMES


class Slot(NamedTuple):
    """`fresh` may begin at the cursor. `begun` may have begun in the `run` of words before it."""

    fresh: Sort
    begun: Sort
    run: list[str]


def slot_at(cursor: Cursor, glossary: Glossary) -> Slot:
    path, reader = cursor.path, _Reader(glossary, cursor.block)
    is_run = path and path[0][0].kind in ("words", "place")
    run = [it.text for it in path[0][0].items[: path[0][1]]] if is_run else []
    begun = fresh = reader.opening(path)
    left = run
    while left and fresh:
        fresh, left = reader.after(fresh, left)
        begun |= fresh
    return Slot(fresh, begun, run)


class _Reader:
    def __init__(self, glossary: Glossary, block: str) -> None:
        self._glossary, self._block = glossary, block

    def after(self, wanted: Sort, run: list[str]) -> tuple[Sort, list[str]]:
        """What may follow the first name in a run of words, and the words after that name."""
        for cut in range(len(run), 0, -1):
            words = [it for it in self._glossary.meanings(" ".join(run[:cut])) if it.sort & wanted]
            if takes := _union(it.takes for it in words):
                return takes, run[cut:]
            if wanted & _QUALIFIED and any(it.sort & wanted & QUALIFIERS for it in words):
                return wanted & ~(Sort.OWNER | Sort.SPACE | Sort.RULE), run[cut:]
        return NOTHING, []

    def opening(self, path: _Path) -> Sort:
        """What the run of words that holds the cursor may begin with."""
        while path and path[0][0].kind in _WRAPPERS:
            path = path[1:]
        if not path:
            return NOTHING
        (node, index), outer = path[0], path[1:]
        match node.kind:
            case "group":
                return self._in_list(outer[1:])
            case "phrase":
                return self._in_phrase(outer)
            case "place":
                return self._in_place(*outer[0])
            case "mentions":
                return Sort.SPACE | Sort.UNIT | Sort.NATION | Sort.RULE
            case "turns":
                return {ROUND: Sort.NATION, TURN: Sort.PHASE}.get(outer[0][0][0].text, Sort.STEP)
            case "troop" if outer[1][0].kind == "has" and not node.parts[0]:
                return fillers.PIECES | Sort.RULE
            case "advance":
                is_skip = "skip" in node.span.text.lower().split()
                return Sort.PHASE | Sort.NATION if is_skip else Sort.ENDING
            case "tags" | "during":
                index = 0  # Each part is one more of the same.
        parts = (*fillers.OF_NAMES.get(node.kind, ())[index:], NOTHING)
        return fillers.IN_BLOCKS.get(self._block, {}).get(node.kind, parts[0])

    def _in_list(self, path: _Path) -> Sort:
        """`path` goes outwards from a list, to a link of its chain or to what holds the chain."""
        node, index = path[0]
        if node.kind == "within":
            return SPACES
        if node.kind == "link":
            outer = self._in_list(path[2:])
            if outer is Sort.DEADLINE:
                return Sort.PERIOD | Sort.PHASE
            return fillers.AFTER_JOINTS.get(node[0].text, UNITS if outer is UNITS else LISTS)
        if node.kind == "phrase":
            if self._in_phrase(path[1:]) is NOTHING:
                return Sort.SUBJECT
            return self._about(node[0].text, lambda it: it.subjects) or LISTS
        return fillers.OF_LISTS.get((node.kind, index), UNITS)

    def _in_phrase(self, path: _Path) -> Sort:
        node, index = path[0]
        if (node.kind, index) in (("comparison", 2), ("set", 1)) and node[0].kind == "phrase":
            return self._about(node[0][0].text, lambda it: it.values) or CONDITIONS
        # A condition may also be `NATION has RULE`, or `RULE is in play`.
        return fillers.OF_PHRASES.get((node.kind, index), CONDITIONS | Sort.NATION | Sort.RULE)

    def _in_place(self, node: Tree, index: int) -> Sort:
        if node.kind != "setting":
            return Sort.SPACE
        if index == 1:
            return self._about(node[0].text, lambda it: it.subjects) or Sort.RULE
        return self._about(node[0].text, lambda it: it.values) & ~CONDITIONS

    def _about(self, text: str, aspect: Callable[[Word], Sort]) -> Sort:
        return _union(map(aspect, self._glossary.meanings(text)))


def _union(sorts: Iterable[Sort]) -> Sort:
    return reduce(or_, sorts, NOTHING)
