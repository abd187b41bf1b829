"""A whole file to a tree, with every mistake in it reported once."""

from dataclasses import dataclass, field, replace

from houserules.diagnostics import Finding, RulesError, Source, Span, nearest
from houserules.pauses import pause
from houserules.store import NO_STORE, Store
from houserules.syntax import mistakes
from houserules.syntax.blocks import BLOCKS, FILE, PHRASE_MODELS, Block
from houserules.syntax.lines import Line, logical_lines, margin_of
from houserules.syntax.parser import Unexpected, parse
from houserules.syntax.tree import BROKEN, Tree

_MOST_MISTAKES = 200
_DEEPEST = 30


def read_file(
    source: Source, store: Store = NO_STORE, with_examples: bool = True
) -> tuple[Tree, list[Finding]]:
    return read_lines(source, logical_lines(source), store, with_examples)


def read_lines(
    source: Source, lines: list[Line], store: Store, with_examples: bool = True
) -> tuple[Tree, list[Finding]]:
    """As if the file had no others."""
    reader = _Reader(Tree("file", Span(source, 0, 0)), store)
    for line in lines:
        pause()
        if len(reader.findings) >= _MOST_MISTAKES:
            reader.findings.append(mistakes.too_many(line.span, _MOST_MISTAKES))
            break
        reader.read(line, with_examples)
    return reader.finish(), reader.findings


def read_block(source: Source, start: str) -> tuple[Tree, ...] | None:
    """Some lines of one kind of block, or None if there is any mistake in them."""
    reader = _Reader(Tree("file", Span(source, 0, 0)), NO_STORE, start)
    lines = logical_lines(source)
    if not all(_attempt(it.span, start) for it in lines if not it.indent):
        return None  # This is much quicker than finding out what to say about it.
    for line in lines:
        reader.read(line, with_examples=True)
    return None if reader.findings else reader.finish().body


def read_phrase(source: Source, start: str, store: Store) -> Tree:
    """Reads text that was typed on the command line or at a prompt."""
    try:
        return parse(Span(source, 0, len(source.text)), start, store=store)
    except Unexpected as error:
        models, first = PHRASE_MODELS[start], source.text.lower().partition(" ")[0]
        alike = [model for model in models if model.split()[0] == first]
        raise RulesError(mistakes.stumbled(error, alike or list(models[:2]))) from None


@dataclass
class _OpenBlock:
    """`margin` is the indentation of its head, and `first` the first line under it."""

    head: Tree
    start: str
    margin: int
    first: Line | None = None
    body: list[Tree] = field(default_factory=list)

    @property
    def indentation(self) -> str:
        """What a line of this block should have before it."""
        if self.first:
            return margin_of(self.first.span)
        return f"{margin_of(self.head.span)}  " if self.margin >= 0 else ""


class _Reader:
    def __init__(self, file: Tree, store: Store, start: str = FILE) -> None:
        self._store = store
        self.findings: list[Finding] = []
        self._open = [_OpenBlock(file, start, margin=-1)]
        self._last_slip: tuple[int, int] | None = None
        self._broken_at: int | None = None

    def read(self, line: Line, with_examples: bool) -> None:
        if self._broken_at is not None and line.indent > self._broken_at:
            return  # What stands under a line that makes no sense cannot be read either.
        if not with_examples and line.first_word == "example":
            self._broken_at = line.indent
            return
        block = self._place(line)
        tree = self._parse(line, block.start)
        # The resolver refuses blocks long before this depth, so the rest need not be read.
        is_the_last = tree.kind == BROKEN or len(self._open) > _DEEPEST
        self._broken_at = line.indent if is_the_last else None
        if inner := BLOCKS[block.start].opens.get(tree.kind):
            self._open.append(_OpenBlock(tree, inner, line.indent))
        else:
            block.body.append(tree)

    def finish(self) -> Tree:
        self._close_down_to(0)
        return replace(self._open[0].head, body=tuple(self._open[0].body))

    def _close_down_to(self, depth: int) -> None:
        while len(self._open) > depth + 1:
            block = self._open.pop()
            self._open[-1].body.append(replace(block.head, body=tuple(block.body)))

    def _place(self, line: Line) -> _OpenBlock:
        """The block that a line belongs in.

        A line at the wrong depth is reported and still taken in, since leaving it out would make
        errors of the lines that rely on it. A run of such lines is one mistake.
        """
        depth = max(at for at, block in enumerate(self._open) if block.margin < line.indent)
        home = self._home(line, depth)
        block, slip = self._open[home], None
        if home != depth:
            slip = mistakes.misplaced(line.opening(1), BLOCKS[block.start], block.indentation)
        elif block.first is None:
            block.first = line
        elif line.indent != block.first.indent and block.start != FILE:
            slip = mistakes.out_of_line(
                line.span, line.indent > block.first.indent, block.indentation
            )
        if slip and self._last_slip != (home, line.indent):
            self.findings.append(slip)
        self._last_slip = (home, line.indent) if slip else None
        self._close_down_to(home)
        return block

    def _home(self, line: Line, depth: int) -> int:
        """The nearest open block that takes such a line: the one at its depth if in doubt."""
        takers = [
            at
            for at, block in enumerate(self._open)
            if line.first_word in BLOCKS[block.start].first_words
        ]
        if depth in takers or not takers or _attempt(line.span, self._open[depth].start):
            return depth
        return takers[-1]

    def _parse(self, line: Line, start: str) -> Tree:
        block, meant = BLOCKS[start], line.first_word
        try:
            return parse(line.span, start, store=self._store)
        except RulesError as error:
            self.findings += error.findings
        except Unexpected as error:
            if error.span.start > line.span.start:
                self.findings.append(mistakes.stumbled(error, block.models_for(meant)))
            elif line.reads_as_more and self._takes_more(line, start):
                self.findings.append(mistakes.cut_off(line.opening(1)))
            elif home := _other_home(line):
                self.findings.append(mistakes.misplaced(line.opening(1), home))
            else:
                guess = nearest(meant, block.first_words)
                self.findings.append(mistakes.bad_first_word(line.opening(1), block, guess))
                meant = guess or meant
        return _salvage(line, start, meant)

    def _takes_more(self, line: Line, start: str) -> bool:
        """Whether the line before would read well with this one as its end."""
        before = self._open[-1].body[-1:]
        return any(_attempt(it.span.through(line.span), start) for it in before)


def _other_home(line: Line) -> Block | None:
    """The kind of block in which a line would be right."""
    takers = (start for start, it in BLOCKS.items() if line.first_word in it.first_words)
    return next((BLOCKS[start] for start in takers if _attempt(line.span, start)), None)


def _salvage(line: Line, start: str, first_word: str) -> Tree:
    """Reads a line as it was probably meant, or keeps at least the name of the block it opens."""
    if whole := _attempt(line.span, start, first_word):
        return whole
    heads = (_attempt(line.opening(words), start, first_word) for words in (2, 1))
    openers = (tree for tree in heads if tree and tree.kind in BLOCKS[start].opens)
    return next(openers, Tree(BROKEN, line.span))


def _attempt(span: Span, start: str, first_word: str = "") -> Tree | None:
    try:
        return parse(span, start, first_word)
    except (Unexpected, RulesError):
        return None
