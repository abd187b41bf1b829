"""What a command prints: text for a person, or one JSON object."""

import json
import re
import shlex
import shutil
import sys
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NoReturn, TypeVar

import click

from houserules.diagnostics import Finding, Severity, Span, Witness
from houserules.ir.expressions import Value
from houserules.wording.english import counted, listed

T = TypeVar("T")

_COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST = 100


@dataclass(frozen=True)
class Output:
    as_json: bool = False

    def say(self, text: str = "", aside: bool = False, **style: Any) -> None:
        """Prints for a person. An `aside` goes to standard error, and so survives `--json`."""
        if aside or not self.as_json:
            plain = _CONTROL_CHARACTERS.sub("", text)
            click.echo(click.style(plain, **style) if style else plain, err=aside)

    def wrap(self, text: str, indent: str = "", **style: Any) -> None:
        width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
        lines = textwrap.wrap(
            text,
            max(width, 40),
            initial_indent=indent,
            subsequent_indent=indent,
            break_long_words=False,
            break_on_hyphens=False,
        )
        self.say("\n".join(lines), **style)

    def progress(self, items: Sequence[T], label: str) -> AbstractContextManager[Iterable[T]]:
        """The items, with a bar on standard error if a person is watching."""
        return click.progressbar(
            items, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
        )

    def result(self, **document: object) -> None:
        if self.as_json:
            click.echo(json.dumps(document, indent=2))

    def report(
        self, findings: Iterable[Finding], aside: bool = False, target: str = "RULES"
    ) -> None:
        for finding in () if self.as_json else findings:
            heading = f"{finding.severity} [{finding.code}]: {finding.message}"
            self.say(heading, aside, fg=_COLORS[finding.severity], bold=True)
            self.say("\n".join([*_details(finding, target), ""]), aside)

    def fail(self, findings: Sequence[Finding], **document: object) -> NoReturn:
        self.report(findings, aside=True)
        self.result(**document, findings=findings_json(findings))
        raise SystemExit(1)


def _details(finding: Finding, target: str) -> Iterator[str]:
    for span in filter(None, (finding.span, *finding.related)):
        yield from _excerpt(span)
    if witness := finding.witness:
        yield f"  When: {witness.text}"
        yield f"  See it: houserules {witness.command} {shlex.join([target, *witness.arguments])}"
    yield from (f"  {line}" for line in finding.hint.splitlines())


def _excerpt(span: Span) -> Iterator[str]:
    """The line with a caret under the span. A long line is cut down to the part around it."""
    source, text, start = span.source, span.line_text, span.column - 1
    if not source.text.strip():
        return
    cut = max(0, start - _WIDEST // 2) if len(text) > _WIDEST else 0
    text, start = text[cut : cut + 2 * _WIDEST].replace("\t", " "), start - cut
    carets = "^" * max(1, _width(text[start : start + span.end - span.start]))
    number = f"{span.line if source.is_file else '':>4}"
    yield f"  {source.name}:{span.line}:{span.column}" if source.is_file else f"  in {source.name}:"
    yield f"  {number} | {text}"
    yield f"  {' ' * len(number)} | {' ' * _width(text[:start])}{carets}"


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))


def findings_json(findings: Iterable[Finding]) -> list[dict[str, object]]:
    return [
        {
            "code": finding.code,
            "severity": finding.severity,
            "message": str(finding),
            "rules": finding.rules,
            **_place(finding.span),
            "related": [_place(span) for span in finding.related],
            "witness": finding.witness and _witness(finding.witness),
        }
        for finding in findings
    ]


def _witness(witness: Witness) -> dict[str, object]:
    return {"text": witness.text, witness.command: witness.arguments}


def _place(span: Span | None) -> dict[str, object]:
    if span is None or not span.source.is_file:
        return dict.fromkeys(("file", "line", "column"))
    return {"file": span.source.name, "line": span.line, "column": span.column}


def value_json(value: Value) -> object:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value


def tally(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return listed(counted(counts[it], it) for it in Severity if counts[it]) or "No faults found"
