"""A whole file to a tree, with every mistake in it reported once."""

import re
from dataclasses import replace
from itertools import pairwise

from houserules.diagnostics import Finding, RulesError, Source, Span, nearest
from houserules.syntax import mistakes
from houserules.syntax.blocks import BLOCKS, FILE, PHRASE_MODELS
from houserules.syntax.outline import Line, outline
from houserules.syntax.parser import Unexpected, parse
from houserules.syntax.tree import BROKEN, Tree

_FIRST_WORDS = re.compile(r"([\w-]+|\S)(\s+[\w-]+)?")


def read_file(source: Source) -> tuple[Tree, list[Finding]]:
    reader = _Reader()
    body = reader.block(outline(source), [FILE])[FILE]
    return Tree("file", Span(source, 0, 0), body=tuple(body)), reader.findings


def read_phrase(source: Source, start: str) -> Tree:
    """Reads text that was typed on the command line or at a prompt."""
    try:
        return parse(Span(source, 0, len(source.text)), start)
    except Unexpected as error:
        raise RulesError(mistakes.stumbled(error, [PHRASE_MODELS[start]])) from None


class _Reader:
    def __init__(self) -> None:
        self.findings: list[Finding] = []

    def block(self, lines: list[Line], starts: list[str]) -> dict[str, list[Tree]]:
        """Reads lines for the innermost of the open blocks `starts`.

        A line at the wrong depth is reported and then handed to the block it belongs in, since
        leaving it out would make errors of the lines that rely on it.
        """
        found: dict[str, list[Tree]] = {start: [] for start in starts}
        here = found[starts[-1]]
        pending = list(reversed(lines))
        astray = False
        for above, line in pairwise(lines):
            if line.indent < above.indent:
                self.findings.append(mistakes.out_of_line(line.span))
        while pending:
            line = pending.pop()
            word = _first_word(line).text.lower()
            inner = BLOCKS[starts[-1]].opens.get(here[-1].kind) if here else None
            home = _home(word, starts, inner)
            if home != starts[-1] and not astray:
                self.findings.append(mistakes.misplaced(_first_word(line), BLOCKS[home]))
            astray = home != starts[-1]
            tree = self._line(line, home)
            if opened := BLOCKS[home].opens.get(tree.kind):
                outer = starts[: starts.index(home) + 1] if home in starts else [*starts, home]
                nested = self.block(line.children, [*outer, opened])
                tree = replace(tree, body=tuple(nested.pop(opened)))
            else:
                nested = {}
                if line.children and tree.kind != BROKEN:
                    # Rules may be indented under their section, as in a table of contents.
                    if tree.kind != "section":
                        self.findings.append(mistakes.indented_too_far(line.children[0].span))
                    pending += reversed(line.children)
            if home in found:
                found[home].append(tree)
            else:
                here[-1] = replace(here[-1], body=(*here[-1].body, tree))
            for start, strays in nested.items():
                found.get(start, []).extend(strays)
        return found

    def _line(self, line: Line, start: str) -> Tree:
        block, word = BLOCKS[start], _first_word(line)
        meant = word.text.lower()
        try:
            return parse(line.span, start)
        except RulesError as error:
            self.findings += error.findings
        except Unexpected as error:
            if error.span.start > word.start:
                self.findings.append(mistakes.stumbled(error, block.models_for(meant)))
            else:
                guess = nearest(meant, block.first_words, likeness=0.7)
                self.findings.append(mistakes.bad_first_word(word, block, guess))
                meant = guess or meant
        return _salvage(line, start, meant)


def _first_word(line: Line) -> Span:
    return _opening(line, words=1)


def _opening(line: Line, words: int) -> Span:
    match = _FIRST_WORDS.match(line.span.text)
    assert match
    return replace(line.span, end=line.span.start + match.end(1 if words == 1 else 0))


def _home(word: str, starts: list[str], inner: str | None) -> str:
    """The block that takes lines with this first word: the current one if in doubt."""
    nearby = [starts[-1], *filter(None, [inner]), *reversed(starts[:-1])]
    return next((start for start in nearby if word in BLOCKS[start].first_words), starts[-1])


def _salvage(line: Line, start: str, first_word: str) -> Tree:
    """Keeps the name of a block whose first line is faulty, so that its body is still checked."""
    for span in (line.span, _opening(line, words=2), _opening(line, words=1)):
        try:
            tree = parse(span, start, first_word)
        except (Unexpected, RulesError):
            continue
        if span == line.span or tree.kind in BLOCKS[start].opens:
            return tree
    return Tree(BROKEN, line.span, text=first_word)
