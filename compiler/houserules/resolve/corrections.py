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
from houserules.syntax.blocks import BLOCKS, FILE
from houserules.syntax.lines import Line, logical_lines, margin_of
from houserules.syntax.mistakes import as_prose, is_prose
from houserules.syntax.reader import read_block
from houserules.syntax.topics import model_for, model_of
from houserules.syntax.tree import Tree

_CURABLE = (Code.SYNTAX, Code.UNKNOWN_NAME, Code.WRONG_KIND, Code.INCOMPLETE)
_MOST_LINES, _LONGEST_LINE = 200, 2000
_BEFORE_A_COMMENT = re.compile(r'(?:["“][^"“”\n]*["”]|[^#])*')


class _FaultyLine(NamedTuple):
    """`span` leaves out its comment, and `heads` are the lines that it is indented under."""

    span: Span
    heads: list[Tree]
    errors: list[Finding]
    has_body: bool


class _Paragraph(NamedTuple):
    span: Span
    model: str


def corrected(findings: list[Finding], file: Tree, bench: Bench) -> list[Finding]:
    """The errors of a line that can be put right become one, which says how. So do those of a
    paragraph of English. A line that cannot be is shown a right one on its topic."""
    search, kept = Search(bench), dict.fromkeys(findings)
    told: list[Finding] = []
    prose: list[_Paragraph] = []
    for line in islice(_faulty_lines(list(kept), file), _MOST_LINES):
        first = line.errors[0]
        if found := _correction(search, line):
            told.append(replace(first, hint=_hint(found, line.span)))
        elif is_prose(line.span, first):
            _add(prose, _Paragraph(line.span, _model(search, line)))
        elif first.code is Code.SYNTAX:  # The others come of reading only a part of it.
            told.append(_taught(search, line, first))
        else:
            told += (_taught(search, line, it) if it is first else it for it in line.errors)
        for error in line.errors:
            del kept[error]
    return [*kept, *told, *(as_prose(*it) for it in prose)]


def _add(prose: list[_Paragraph], line: _Paragraph) -> None:
    """A sentence that needs a model of its own begins a paragraph."""
    span, last = line.span, prose[-1] if prose else None
    is_fresh = last and last.model and line.model and not span.text[0].islower()
    if last and not is_fresh and span.source.text[last.span.end : span.start].isspace():
        prose[-1] = _Paragraph(last.span.through(span), last.model or line.model)
    else:
        prose.append(line)


def _taught(search: Search, line: _FaultyLine, error: Finding) -> Finding:
    """With a right line of its kind, if it has no better advice."""
    if error.fixes or not error.span or not _is_of_a_rule(line):
        return error
    before = line.span.text[: error.span.start - line.span.start].lower().split()
    if error.code is Code.UNKNOWN_NAME and not error.hint:
        model = model_of("conditions") if {"when", "if"} & set(before) else _model(search, line)
        return replace(error, hint=model)
    model = _model(search, line) if error.code is Code.SYNTAX else ""
    # The usual hint shows the lines that begin with the same word.
    is_told = before and f"  {before[0]} " in model
    return replace(error, hint=model) if model and not is_told else error


def _is_of_a_rule(line: _FaultyLine) -> bool:
    return not {it.kind for it in line.heads} & {"example", "table"}


def _model(search: Search, line: _FaultyLine) -> str:
    text = _on_one_line(line.span)[:_LONGEST_LINE]
    return model_for(search.wording(text)) if _is_of_a_rule(line) else ""


def _correction(search: Search, line: _FaultyLine) -> Rewording | None:
    if len(text := _on_one_line(line.span)) > _LONGEST_LINE:
        return None
    found = search.reword(text, line.heads, line.span.start, is_moved=text != line.span.text)
    if found and is_prose(line.span, line.errors[0]) and _opens_nothing(found.text, line):
        return None
    if found or line.heads:
        return found
    # At the left margin, it may be a line of a rule that was never begun.
    head = f"rule my-rule-{line.span.line}"
    found = search.reword(text, list(read_block(Source("", head), FILE) or ()), 0, is_moved=True)
    return found and found._replace(text="\n  ".join([head, *found.text.splitlines()]))


def _opens_nothing(text: str, line: _FaultyLine) -> bool:
    """Any sentence can be made the title of a block, but then it would have lines under it."""
    start = start_under(line.heads)
    heads = [it for it in read_block(Source("", text), start) or () if not it.body]
    return not line.has_body and any(it.kind in BLOCKS[start].opens for it in heads)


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
        has_body = following is not None and following.indent > line.indent
        if following and has_body:
            span = _with_its_end(span, following.span, start)
        if code := _without_comment(span):
            own.sort(key=lambda it: it.code is not Code.SYNTAX)
            yield _FaultyLine(code, list(filter(None, heads)), own, has_body)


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
