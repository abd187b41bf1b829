"""Telling authors how to write the very line that they got wrong."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, Source, Span, Suggestion, did_you_mean
from houserules.record import replace
from houserules.resolve.rewording import Rewording, Search
from houserules.resolve.trials import Bench, start_under
from houserules.syntax.blocks import FILE
from houserules.syntax.lines import Line, logical_lines, margin_of
from houserules.syntax.mistakes import as_prose, is_prose
from houserules.syntax.reader import read_block
from houserules.syntax.tree import Tree

_CURABLE = (Code.SYNTAX, Code.UNKNOWN_NAME, Code.WRONG_KIND, Code.INCOMPLETE)
_MOST_LINES, _LONGEST_LINE = 200, 2000
_BEFORE_A_COMMENT = re.compile(r'(?:["“][^"“”\n]*["”]|[^#])*')


class _FaultyLine(NamedTuple):
    """`span` leaves out its comment, and `heads` are the lines that it is indented under."""

    span: Span
    heads: list[Tree]
    errors: list[Finding]


def corrected(findings: list[Finding], file: Tree, bench: Bench) -> list[Finding]:
    """The errors of a line that can be put right become one, which says how. So do those of a
    paragraph of English."""
    search, kept = Search(bench), dict.fromkeys(findings)
    told: list[Finding] = []
    prose: list[Span] = []
    for line in islice(_faulty_lines(list(kept), file), _MOST_LINES):
        if found := _correction(search, line):
            told.append(replace(line.errors[0], hint=_hint(found, line.span)))
        elif _is_unreadable(line):
            told.append(line.errors[0])  # The others come of reading only a part of it.
        elif not is_prose(line.span, line.errors[0]):
            continue
        elif prose and line.span.source.text[prose[-1].end : line.span.start].isspace():
            prose[-1] = prose[-1].through(line.span)
        else:
            prose.append(line.span)
        for error in line.errors:
            del kept[error]
    return [*kept, *told, *map(as_prose, prose)]


def _is_unreadable(line: _FaultyLine) -> bool:
    first = line.errors[0]
    return first.code is Code.SYNTAX and bool(first.span and first.span.start > line.span.start)


def _correction(search: Search, line: _FaultyLine) -> Rewording | None:
    if len(text := _on_one_line(line.span)) > _LONGEST_LINE:
        return None
    found = search.reword(text, line.heads, line.span.start, is_moved=text != line.span.text)
    if found or line.heads:
        return found
    # At the left margin, it may be a line of a rule that was never begun.
    head = f"rule my-rule-{line.span.line}"
    found = search.reword(text, list(read_block(Source("", head), FILE) or ()), 0, is_moved=True)
    return found and found._replace(text="\n  ".join([head, *found.text.splitlines()]))


def _hint(found: Rewording, span: Span) -> Suggestion:
    text, left = found
    shown = "".join(f"\n  {it}" for it in text.splitlines())
    hint = f"Did you mean this?{shown}" if "\n" in text else did_you_mean(text)
    hint += f"\n{left}" if left else ""
    return Suggestion.of(hint, [text.replace("\n", f"\n{margin_of(span)}")], span)


def _faulty_lines(findings: list[Finding], file: Tree) -> Iterator[_FaultyLine]:
    errors = defaultdict(list)
    for it in findings:
        if it.is_error and it.span and it.span.source == file.span.source:
            errors[it.span.start].append(it)
    waiting = sorted(errors, reverse=True)
    trees = {it.span.start: it for it in _all_lines(file)}
    lines, above = logical_lines(file.span.source), list[Line]()
    for line, following in zip_longest(lines, lines[1:]):
        above = [*(it for it in above if it.indent < line.indent), line]
        own: list[Finding] = []
        while waiting and waiting[-1] <= line.span.end:
            own += errors[waiting.pop()]
        if not _is_curable(own):
            continue
        heads = [trees.get(it.span.start) for it in above[:-1]]
        if not (start := _start_under(heads)):
            continue
        span = line.span
        if following and following.indent > line.indent:
            span = _with_its_end(span, following.span, start)
        if code := _without_comment(span):
            own.sort(key=lambda it: it.code is not Code.SYNTAX)
            yield _FaultyLine(code, list(filter(None, heads)), own)


def _with_its_end(line: Span, below: Span, start: str) -> Span:
    """A line may have been broken where it cannot be."""
    whole = line.through(below)
    is_one = read_block(Source("", _on_one_line(whole)), start)
    return whole if is_one and not read_block(Source("", _on_one_line(line)), start) else line


def _on_one_line(span: Span) -> str:
    return " ".join(it.strip() for it in span.text.split("\n"))


def _is_curable(errors: list[Finding]) -> bool:
    """A line that is only out of place has been told where to go."""
    is_told = all(isinstance(it.hint, Suggestion) and it.hint.span for it in errors)
    return not is_told and any(it.code in _CURABLE for it in errors)


def _all_lines(block: Tree) -> Iterator[Tree]:
    for line in block.body:
        yield line
        yield from _all_lines(line)


def _start_under(heads: list[Tree | None]) -> str | None:
    """None unless each of these lines opens a block, which holds the next."""
    try:
        return start_under(list(filter(None, heads))) if all(heads) else None
    except KeyError:
        return None


def _without_comment(line: Span) -> Span | None:
    """None if there is a comment in the middle, which a correction would lose."""
    code = _BEFORE_A_COMMENT.match(line.text)
    assert code
    if "\n" in line.text[code.end() :]:
        return None
    return Span(line.source, line.start, line.start + len(code[0].rstrip()))
