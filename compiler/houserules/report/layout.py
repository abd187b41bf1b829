"""Findings as text for a person."""

import re
import shlex
import textwrap
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from houserules.diagnostics import Code, Finding, Severity, Span, Witness
from houserules.record import replace
from houserules.wording.english import counted, listed

WIDEST = 100
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("", text)


def wrapped(text: str, width: int, indent: str = "", hang: str = "") -> list[str]:
    """What stands in backticks is there to be copied, so it stays on one line."""
    glued = re.sub(r"`[^`]*`", lambda it: it[0].replace(" ", "\0"), printable(text))
    lines = textwrap.wrap(
        glued,
        width,
        initial_indent=indent,
        subsequent_indent=indent + hang,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.replace("\0", " ") for line in lines]


def grouped(findings: Iterable[Finding]) -> list[list[Finding]]:
    """By severity and then by code, worst first. Each group keeps the order that it came in."""
    groups = defaultdict(list)
    for it in findings:
        groups[list(Severity).index(it.severity), list(Code).index(it.code)].append(it)
    return [groups[rank] for rank in sorted(groups)]


def folded(group: Iterable[Finding]) -> list[Finding]:
    """What is said of several lines in the same words is said once, with all of the lines."""
    alike = defaultdict(list)
    for it in group:
        alike[it if it.related or it.witness else (it.message, it.hint)].append(it)
    return [
        replace(first, related=(*first.related, *(it.span for it in others if it.span)))
        for first, *others in alike.values()
    ]


def tally(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return listed(counted(counts[it], it) for it in Severity if counts[it]) or "No faults found"


def heading(finding: Finding, width: int) -> list[str]:
    return wrapped(f"{finding.severity} [{finding.code}]: {finding.message}", width, hang="    ")


def details(finding: Finding, width: int) -> Iterator[str]:
    for span in filter(None, dict.fromkeys((finding.span, *finding.related))):
        yield from _excerpt(span)
    if witness := finding.witness:
        yield from wrapped(f"When: {witness.text}", width, "  ", hang="  ")
        yield f"  See it: {_command(witness)}"  # Never wrapped: shells differ on how lines go on.
    for line in finding.hint.splitlines():
        yield from wrapped(line, width, "  ", hang="  ")


def _command(witness: Witness) -> str:
    words = ("houserules", witness.command, witness.target, *witness.arguments)
    return " ".join(map(quoted, words))


def quoted(word: str) -> str:
    """Double quotes where they will do, since Windows knows no others."""
    if re.fullmatch(r"[\w./:=-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]|\\(\\|$)', word) else f'"{word}"'


def _excerpt(span: Span) -> Iterator[str]:
    """The line, with carets unless all of it is meant. A long one is cut down around the span."""
    source, text, start = span.source, span.line_text, span.column - 1
    if not source.text.strip():
        return
    is_whole_line = span.text.partition("\n")[0].strip() == text.strip()
    cut = max(0, start - WIDEST // 2) if len(text) > WIDEST else 0
    text, start = text[cut : cut + 2 * WIDEST].replace("\t", " "), start - cut
    number = f"{span.line if source.is_file else '':>4}"
    yield f"  {source.name}:{span.line}:{span.column}" if source.is_file else f"  in {source.name}:"
    yield f"  {number} | {text}"
    if not is_whole_line:
        carets = "^" * max(1, _width(text[start : start + span.end - span.start]))
        yield f"  {' ' * len(number)} | {' ' * _width(text[:start])}{carets}"


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))
