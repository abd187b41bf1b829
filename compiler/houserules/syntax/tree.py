"""The syntax tree. A node's kind and parts are those of its rule in the grammar."""

from __future__ import annotations

from dataclasses import dataclass

from houserules.diagnostics import Source, Span

BROKEN = "broken"


def unquoted(text: str) -> str:
    return text.strip('"“”„')


@dataclass(frozen=True)
class Tree:
    """A leaf has `text` and no parts. A line that opens a block has the block as its `body`.

    A line that could not be parsed stays in the tree as `BROKEN`, so that what it was meant to
    say is not also reported as missing.
    """

    kind: str
    span: Span
    parts: tuple[Tree | None, ...] = ()
    text: str = ""
    body: tuple[Tree, ...] = ()

    def __getitem__(self, index: int) -> Tree:
        """A part that the grammar does not make optional."""
        part = self.parts[index]
        assert part is not None
        return part

    @property
    def items(self) -> list[Tree]:
        """The parts that are present."""
        return [part for part in self.parts if part is not None]

    def moved(self, source: Source, by: int) -> Tree:
        """The same line, without its block, in another place."""
        span = Span(source, self.span.start + by, self.span.end + by)
        parts = [it and it.moved(source, by) for it in self.parts]
        return Tree(self.kind, span, tuple(parts), self.text)

    def lines(self, *kinds: str) -> list[Tree]:
        return [line for line in self.body if line.kind in kinds]

    @property
    def is_whole(self) -> bool:
        return not self.lines(BROKEN)
