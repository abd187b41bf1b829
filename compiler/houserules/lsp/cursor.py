"""Where in the language a place in a file is, however little of its line has been typed."""

import re
from collections.abc import Iterator
from functools import cached_property

from houserules.diagnostics import Source
from houserules.ir.expressions import Parameter
from houserules.lsp.documents import Document
from houserules.lsp.outline import Branch, lines_of, outline
from houserules.lsp.sorts import Sort
from houserules.lsp.words import Word
from houserules.store import Store
from houserules.syntax.blocks import BLOCKS, FILE
from houserules.syntax.foresight import Beginning
from houserules.syntax.reader import read_lines
from houserules.syntax.tree import Tree

WORD = r"\w[\w/-]*"
_PIECE = re.compile(rf'(?P<comment>#.*)|(?P<quote>["“„](?:\\.|[^"”\\\n])*(?P<shut>["”])?)|{WORD}')
_STAND_IN = "x"
# The lines that give a name to a value, and which of their parts that is.
_BINDERS = {
    **dict.fromkeys(
        ("parameter", "let", "draw", "deal", "choose_half", "choose_number", "bid", "for_each"), 0
    ),
    **dict.fromkeys(("choose", "slot"), 1),
}


class Cursor:
    """It is in the word or the quotation from `start` to `end`, which may be empty."""

    def __init__(self, document: Document, offset: int, store: Store) -> None:
        self.document, self._store = document, store
        text = self._text = document.source.text
        self.offset = offset = min(offset, len(text))
        self.row_start = text.rfind("\n", 0, offset) + 1
        self.row_end = f"{text}\n".index("\n", offset)
        pieces = _PIECE.finditer(text, self.row_start, self.row_end)
        piece = next((it for it in pieces if it.start() <= offset <= it.end()), None)
        self.start, self.end = piece.span() if piece else (offset, offset)
        self.is_in_comment = bool(piece and piece["comment"])
        self.is_quoted = bool(piece and piece["quote"])
        self.is_shut = bool(piece and piece["shut"])

    @cached_property
    def _lineage(self) -> list[Branch]:
        """The line as far as a stand-in for this word, after the lines that it stands under."""
        top = [it for it in self.document.branches if it.start < self.row_start][-1:]
        first = self._text.rfind("\n", 0, top[0].start) + 1 if top else 0
        found = outline(Source("", self._text[first : self.start] + _STAND_IN))[-1:]
        while found and found[-1].twigs:
            found.append(found[-1].twigs[-1])
        return found

    @cached_property
    def block(self) -> str:
        """The start symbol of its line."""
        above = [it.line for it in self._lineage[:-1]]
        start = FILE
        if above:
            tree = read_lines(above[0].span.source, above, self._store)[0]
            while tree.body:
                tree = tree.body[-1]
                start = BLOCKS[start].opens.get(tree.kind, start)
        return start

    @cached_property
    def beginning(self) -> str:
        """Its line before this word."""
        return self._lineage[-1].line.span.text.removesuffix(_STAND_IN) if self._lineage else ""

    @property
    def typed(self) -> str:
        return self._text[self.start : self.offset]

    @cached_property
    def so_far(self) -> Beginning:
        return Beginning(self.beginning, self.block, self._store)

    @cached_property
    def path(self) -> list[tuple[Tree, int]]:
        """If a name stood here: each node around it, the innermost first, and in which part."""
        found: list[tuple[Tree, int]] = []
        word = '"x"' if self.is_quoted else _STAND_IN
        tree = Beginning(self.beginning + word, self.block, self._store).finished()
        at = len(self.beginning)
        while tree:
            parts = enumerate(tree.parts)
            index = next((i for i, it in parts if it and it.span.start <= at < it.span.end), None)
            if index is None:
                break
            found.insert(0, (tree, index))
            tree = tree[index]
        return found

    @cached_property
    def rule(self) -> Tree | None:
        """The rule that it is in, as far as that can be read."""
        top = [it for it in self.document.branches if it.start <= self.offset][-1:]
        file = read_lines(self.document.source, list(lines_of(top)), self._store)[0]
        return next(iter(file.lines("rule")), None)

    @cached_property
    def variables(self) -> list[Word]:
        """The rule's parameters, and what the lines above have named. The nearest comes first."""
        if self.rule is None:
            return []
        lines = self.rule.lines("parameter")
        lines += [it for it in self.rule.body if it.span.start <= self.offset][-1:]
        lines = [it for it in lines if it.kind != "example"]  # There, `choose` is an answer.
        binders = (it for it in dict.fromkeys(_descendants(lines)) if it.kind in _BINDERS)
        known = [it for it in binders if it.kind == "parameter" or it.span.start < self.start]
        return [_variable(it) for it in reversed(known)]


def _variable(line: Tree) -> Word:
    """Only the resolver could tell what it stands for, so it fits wherever a variable may."""
    name, sort, noun = line[_BINDERS[line.kind]], Sort.VARIABLE, "variable"
    if line.kind == "parameter":
        sort, noun = Sort.NUMBER | Sort.GIVEN, "parameter"
    return Word(name.text, sort, noun, node=Parameter(name.text, span=line.span))


def _descendants(trees: list[Tree]) -> Iterator[Tree]:
    for tree in trees:
        yield tree
        yield from _descendants([*tree.items, *tree.body])
