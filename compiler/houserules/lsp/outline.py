"""A file's lines nested by their indentation alone, which is quick and needs none to be right."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.diagnostics import Source, Span
from houserules.syntax.lines import Line, logical_lines


class Branch(NamedTuple):
    line: Line
    twigs: list[Branch]

    @property
    def start(self) -> int:
        return self.line.span.start

    @property
    def end(self) -> int:
        last = self
        while last.twigs:
            last = last.twigs[-1]
        return last.line.span.end

    @property
    def text(self) -> str:
        return self.line.span.source.text[self.start : self.end]

    def holds(self, span: Span) -> bool:
        return self.start <= span.start <= self.end

    @property
    def is_example(self) -> bool:
        return self.line.first_word == "example"


def outline(source: Source) -> list[Branch]:
    top: list[Branch] = []
    above: list[Branch] = []
    for line in logical_lines(source):
        while above and above[-1].line.indent >= line.indent:
            above.pop()
        branch = Branch(line, [])
        (above[-1].twigs if above else top).append(branch)
        above.append(branch)
    return top


def lines_of(branches: Iterable[Branch]) -> Iterator[Line]:
    waiting = list(branches)[::-1]
    while waiting:
        branch = waiting.pop()
        yield branch.line
        waiting += reversed(branch.twigs)
