"""The parts of a list of changes, for a terminal or as Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import Any, NamedTuple, TypeAlias

import click

from houserules.analysis.diff.outcomes import Passage
from houserules.cli.revisions import Line, stretches
from houserules.report.layout import printable, wrapped
from houserules.services.reading import as_markdown
from houserules.wording.english import capitalized, phrase


class Cell(NamedTuple):
    text: str
    is_marked: bool = False


def _joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Sentences run on. Steps and rows keep their own lines."""
    for is_item, run in groupby(lines, lambda it: bool(it.label)):
        if is_item:
            yield from run
            continue
        words, marked = list[str](), set[int]()
        for line in run:
            marked |= {len(words) + at for at in line.marked}
            words += line.words
        yield Line("", tuple(words), frozenset(marked))


class TerminalPost:
    def __init__(self, width: int) -> None:
        self._width = width

    def title(self, text: str) -> None:
        self._say(text, bold=True)

    def section(self, text: str) -> None:
        click.echo()
        self._say(text.upper(), bold=True)

    def rule(self, title: str, standing: str, name: str) -> None:
        click.echo()
        self._say(", ".join(filter(None, (f"{title} ({name})", standing))), bold=True)

    def paragraph(self, text: str) -> None:
        self._say(text)

    def remark(self, text: str) -> None:
        self._say(text, "  ")

    def wording(self, lines: Sequence[str]) -> None:
        self._lines(map(Line.of, lines), "  ")

    def revision(self, passage: Passage) -> None:
        for old, new, is_same in stretches(passage):
            if is_same:
                self._lines(new, "    ")
            else:
                self._lines(old, "  - ", "red")
                self._lines(new, "  + ", "green")

    def items(self, texts: Iterable[str]) -> None:
        for text in texts:
            self._say(text, "  ", "  ")

    def sublist(self, heading: str, texts: Iterable[str]) -> None:
        self.items([heading])
        for text in texts:
            self._say(text, "    ", "  ")

    def table(self, rows: Sequence[Sequence[Cell]]) -> None:
        texts = [[printable(it.text) for it in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
        for row, plain in zip(rows, texts, strict=True):
            cells = (
                (click.style(text, bold=True) if cell.is_marked and text else text)
                + " " * (width - len(text))
                for cell, text, width in zip(row, plain, widths, strict=True)
            )
            click.echo(f"  {'  '.join(cells)}".rstrip())

    def _say(self, text: str, indent: str = "", hang: str = "", **style: Any) -> None:
        for line in wrapped(text, self._width, indent, hang):
            click.echo(click.style(line, **style) if style else line)

    def _lines(self, lines: Iterable[Line], margin: str, color: str | None = None) -> None:
        for line in _joined(lines):
            lead = f"{margin}{'  ' * line.depth}{line.label}{' ' * bool(line.label)}"
            places = count()
            for row in wrapped(" ".join(line.words), max(self._width - len(lead), 20)):
                words = (
                    click.style(it, bold=True, reset=False)
                    + click.style("", bold=False, reset=False)
                    if next(places) in line.marked
                    else it
                    for it in row.split()
                )
                text = lead + " ".join(words)
                click.echo(click.style(text, fg=color) if color else text)
                lead = " " * len(lead)


class ForumPost:
    """Whatever an author wrote stays text."""

    def __init__(self) -> None:
        self._last: str | None = None

    def title(self, text: str) -> None:
        self._block([f"# {_escaped(text)}"])

    def section(self, text: str) -> None:
        self._block([f"## {_escaped(text)}"])

    def rule(self, title: str, standing: str, name: str) -> None:
        """A reader of the forum has no use for the rule's name in a file."""
        self._block([f"### {_escaped(title)}"])
        self._block([f"*{_escaped(capitalized(standing))}*"] if standing else [])

    def paragraph(self, text: str) -> None:
        self._block([_escaped(text)])

    remark = paragraph

    def wording(self, lines: Sequence[str]) -> None:
        self._block(map(_markdown, _joined(map(Line.of, lines))))

    def revision(self, passage: Passage) -> None:
        was, now, is_paired = list[Line](), list[Line](), passage.old and passage.new
        parts = list(stretches(passage))
        has_context = any(it.is_same for it in parts)
        for old, new, is_same in parts:
            # Among lines that stay, one that has no counterpart stands out as a whole.
            is_whole = has_context and not is_same and not any(it.marked for it in (*old, *new))
            was += map(_all_marked, old) if is_whole else old
            now += map(_all_marked, new) if is_whole else new
        labels = ("Was", "Now") if is_paired else ("Gone", "New")
        for label, lines in zip(labels, (was, now), strict=True):
            if lines:
                first, *rest = map(_markdown, _joined(lines))
                self._block([f"- *{label}:* {first}", *(f"  {it}" for it in rest)], "list")

    def items(self, texts: Iterable[str]) -> None:
        self._block((f"- {_escaped(it)}" for it in texts), "list")

    def sublist(self, heading: str, texts: Iterable[str]) -> None:
        self.items([heading])
        self._block((f"  - {_escaped(it)}" for it in texts), "list")

    def table(self, rows: Sequence[Sequence[Cell]]) -> None:
        header, *body = ([_strong(it.text, it.is_marked) for it in row] for row in rows)
        self._block(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))

    def _block(self, lines: Iterable[str], kind: str = "") -> None:
        """Blocks of one `kind` run on, and others have a blank line between them."""
        if text := "\n".join(lines):
            is_apart = self._last is not None and not (kind and kind == self._last)
            click.echo(f"\n{text}" if is_apart else text)
            self._last = kind


Post: TypeAlias = TerminalPost | ForumPost


def _all_marked(line: Line) -> Line:
    return line._replace(marked=frozenset(range(len(line.words))))


def _markdown(line: Line) -> str:
    runs = groupby(enumerate(line.words), lambda it: it[0] in line.marked)
    text = " ".join(_strong(" ".join(it for _, it in run), is_marked) for is_marked, run in runs)
    if line.label.endswith("."):
        return f"{'    ' * (line.depth - 1)}{line.label.split('.')[-2]}. {text}"
    return phrase(line.label and f"- {line.label}", text)


def _strong(text: str, is_marked: bool) -> str:
    return f"**{_escaped(text)}**" if is_marked and text else _escaped(text)


def _escaped(text: str) -> str:
    return as_markdown(" ".join(printable(text).split()))
