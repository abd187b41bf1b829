"""Places in a text, and what is said about them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache

from houserules.record import Record


@dataclass(frozen=True)
class Source:
    """The text of a file, or of a command-line option."""

    name: str
    text: str = field(repr=False)
    is_file: bool = True


@dataclass(frozen=True)
class Span:
    """A stretch of a source, as character offsets. Lines and columns count from 1."""

    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def column(self) -> int:
        return self.start - self.source.text.rfind("\n", 0, self.start)

    @property
    def line_text(self) -> str:
        return self.source.text[self.start - self.column + 1 :].partition("\n")[0]

    def through(self, other: Span) -> Span:
        return Span(self.source, self.start, other.end)

    def holds(self, other: Span) -> bool:
        return self.source == other.source and self.start <= other.start <= self.end


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Code(StrEnum):
    """Every kind of finding, in the order of a report. Each is in report/explanations.yaml."""

    FILE = "file"
    SYNTAX = "syntax"
    UNKNOWN_NAME = "unknown-name"
    AMBIGUOUS_NAME = "ambiguous-name"
    DEFINED_TWICE = "defined-twice"
    WRONG_KIND = "wrong-kind"
    INCOMPLETE = "incomplete"
    OUT_OF_RANGE = "out-of-range"
    CIRCLE = "circle"
    CONFLICT = "conflict"
    ORDER_DEPENDENT = "order-dependent"
    MASKS = "masks"
    DUPLICATE = "duplicate"
    NAME_CLASH = "name-clash"
    UNDECIDED = "undecided"
    UNREACHABLE = "unreachable"
    NO_EFFECT = "no-effect"
    REQUIRES = "requires"
    EXCLUDES = "excludes"
    DOES_NOT_FIT = "does-not-fit"
    UNUSED = "unused"
    EXAMPLE = "example"
    UNPROVEN = "unproven"
    SITUATION = "situation"
    DICE = "dice"
    ILLEGAL = "illegal"
    PRINT = "print"
    INTERNAL = "internal"


class Witness(Record):
    """A situation that shows a finding: in words, and as a command's arguments after `target`."""

    text: str
    arguments: tuple[str, ...]
    command: str = "ask"
    target: str = "RULES"


class Fix(Record):
    """What to write in place of a span."""

    span: Span
    text: str


class Suggestion(str):
    """A hint that an editor can act on: any one of `texts` may replace `span`, or else the span
    of the finding."""

    texts: tuple[str, ...] = ()
    span: Span | None = None

    @classmethod
    def of(cls, hint: str, texts: Iterable[str], span: Span | None = None) -> Suggestion:
        made = cls(hint)
        made.texts, made.span = tuple(texts), span
        return made


class Finding(Record):
    code: Code
    message: str
    span: Span | None = None
    hint: str = ""
    severity: Severity = Severity.ERROR
    rules: tuple[str, ...] = ()
    related: tuple[Span, ...] = ()
    witness: Witness | None = None

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    @property
    def file(self) -> str | None:
        return self.span.source.name if self.span and self.span.source.is_file else None

    @property
    def line(self) -> int | None:
        return self.span.line if self.span and self.file else None

    @property
    def column(self) -> int | None:
        return self.span.column if self.span and self.file else None

    @property
    def fixes(self) -> tuple[Fix, ...]:
        """Other ways to write it, the likeliest first."""
        hint = self.hint
        if isinstance(hint, Suggestion) and (span := hint.span or self.span):
            return tuple(Fix(span, text) for text in hint.texts)
        return ()

    def __str__(self) -> str:
        return f"{self.message} {self.hint}".strip()


class RulesError(Exception):
    """The rules or the request are at fault. The manual says what is public of the `findings`."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("\n".join(map(str, findings)))
        self.findings = findings


def fault(code: Code, message: str, span: Span | None = None, hint: str = "") -> RulesError:
    return RulesError(Finding(code, message, span, hint))


def internal(error: Exception) -> Finding:
    message = f"houserules itself has failed ({type(error).__name__}: {error})."
    hint = "This is a bug. Run it again with HOUSERULES_DEBUG=1 to see where."
    return Finding(Code.INTERNAL, message, hint=hint)


def raise_errors(findings: Iterable[Finding]) -> None:
    if errors := [finding for finding in findings if finding.is_error]:
        raise RulesError(*in_reading_order(errors))


def in_reading_order(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first, then by file and position, and each once."""

    def position(finding: Finding) -> tuple[int, str, int]:
        gravity = list(Severity).index(finding.severity)
        span = finding.span
        return (gravity, span.source.name, span.start) if span else (gravity, "", 0)

    return sorted(dict.fromkeys(findings), key=position)


def nearest(word: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    return _nearest(word, frozenset(known), likeness)


@lru_cache(maxsize=256)
def _nearest(word: str, known: frozenset[str], likeness: float) -> str | None:
    """The search for a faulty line's correction asks the same many times."""
    matches = get_close_matches(word, sorted(known - {opposite(word)}), n=1, cutoff=likeness)
    return matches[0] if matches else None


def opposite(word: str) -> str:
    """What a word such as `unarmed` denies. It is spelt much like that, and never a slip for it."""
    denied = re.fullmatch(r"(?:un|non)[- ]?(.+)", word)
    return denied[1] if denied else ""


def did_you_mean(*meant: str | None, span: Span | None = None) -> str:
    """A hint, or none if nothing is `meant`."""
    texts = [it for it in meant if it]
    hint = f"Did you mean {' or '.join(f'`{it}`' for it in texts)}?"
    return Suggestion.of(hint, texts, span) if texts else ""


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint with the nearest name, or failing that all of them if they are few."""
    names = sorted(set(known))
    longer = [name for name in names if name.endswith(f" {word}")]
    if hint := did_you_mean(*longer[:3]) or did_you_mean(nearest(word, names)):
        return hint
    return f"Choose from: {', '.join(names)}." if 0 < len(names) <= 20 else ""
