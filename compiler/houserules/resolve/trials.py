"""Trying other text in the place of one line, without compiling the whole file again."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from houserules.diagnostics import Code, Finding, RulesError, Source, Span
from houserules.ir.declarations import Named, Nation, Phase, Quantity, Side
from houserules.ir.spelling import slug
from houserules.resolve.rules import Draft, RuleCompiler
from houserules.resolve.scope import Scope
from houserules.resolve.selections import recognized
from houserules.syntax.blocks import BLOCKS, FILE
from houserules.syntax.reader import read_block
from houserules.syntax.tree import Tree

# The lines of a rule on which the meaning of its other lines depends.
_SURROUNDINGS = ("parameter", "link", "flag")
_DECLARED: dict[str, type[Named]] = {
    it.__name__.lower(): it for it in (Quantity, Nation, Side, Phase)
}


@dataclass(frozen=True)
class Bench:
    """`scope` is that of the whole file, and `compile_header` gives the findings of a header."""

    scope: Scope
    compile_header: Callable[[Tree], list[Finding]]

    def is_a(self, sort: str, text: str) -> bool:
        """Whether the game has such a name, for a slot of the phrasebook."""
        match sort:
            case "space":
                return bool(self.scope.atlas.find(text))
            case "rule":
                return self.scope.knows_rule(text)
            case "pieces":
                nowhere = Span(Source("", ""), 0, 0)
                words = [Tree("word", nowhere, text=it) for it in text.lower().split()]
                return bool(recognized(self.scope, words))
        return bool(self.scope.lookup(_DECLARED[sort], text))

    def faults(self, text: str, heads: list[Tree], position: int) -> list[Finding] | None:
        """The errors in `text` at a position under some heads, or None if it cannot be parsed."""
        source, start = Source("", text), start_under(heads)
        lines = read_block(source, start)
        if lines is None:
            return None
        # A head is tried without the lines under it, and is not to blame for what they would say.
        is_bare_head = any(it.kind in BLOCKS[start].opens and not it.body for it in lines)
        for head in reversed(heads):
            lines = (_with_lines(head, lines, position),)
        found = [finding for line in lines for finding in self._compile(line, bool(heads))]
        return [
            it
            for it in found
            if it.is_error and it.span and it.span.source is source
            if not (is_bare_head and it.code is Code.INCOMPLETE)
        ]

    def _compile(self, block: Tree, is_inside: bool) -> list[Finding]:
        if block.kind == "header" and is_inside:
            try:
                return self.compile_header(block)
            except RulesError as error:
                return list(error.findings)
        if block.kind != "rule":
            return []
        scope = self.scope.fork()
        RuleCompiler(scope, [Draft(f"{scope.own_set}/{slug(block[0].text)}", "", block)]).compile()
        return scope.findings


def start_under(heads: list[Tree]) -> str:
    start = FILE
    for head in heads:
        start = BLOCKS[start].opens[head.kind]
    return start


def _with_lines(head: Tree, lines: tuple[Tree, ...], position: int) -> Tree:
    """The block with `lines` in place of its line that holds the position."""
    before = [it for it in head.body if it.span.start <= position][:-1]
    after = [it for it in head.body if it.span.start > position]
    if head.kind == "rule":
        before, after = [it for it in (*before, *after) if it.kind in _SURROUNDINGS], []
    elif head.kind == "example":
        before, after = [], []
    return replace(head, body=(*before, *lines, *after))
