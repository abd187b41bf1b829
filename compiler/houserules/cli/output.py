"""What a command prints: text for a person, one JSON object, or annotations for GitHub."""

import json
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn, TypeVar

import click

from houserules.diagnostics import Finding, Severity
from houserules.report import layout
from houserules.report.annotations import annotation
from houserules.report.records import findings_json
from houserules.services.listeners import Listener

T = TypeVar("T")

COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_NARROWEST = 40


@dataclass(frozen=True)
class Output:
    as_json: bool = False
    for_github: bool = False

    def __post_init__(self) -> None:
        if self.as_json and self.for_github:
            raise click.UsageError("Give either --json or --github.")

    @property
    def width(self) -> int:
        columns = shutil.get_terminal_size((layout.WIDEST, 0)).columns
        return max(_NARROWEST, min(columns, layout.WIDEST))

    def say(self, text: str = "", aside: bool = False, **style: Any) -> None:
        """Prints for a person. An `aside` goes to standard error, and so survives `--json`."""
        if aside or not self.as_json:
            plain = layout.printable(text)
            click.echo(click.style(plain, **style) if style else plain, err=aside)

    def wrap(self, text: str, indent: str = "", **style: Any) -> None:
        self.say("\n".join(layout.wrapped(text, self.width, indent)), **style)

    def prompt(self, how: str) -> str | None:
        """A typed or piped line. None if the input has ended, or on Ctrl-C."""
        click.echo(f"  {how}: ", nl=False, err=True)
        try:
            reply = sys.stdin.readline() if sys.stdin else ""
        except (KeyboardInterrupt, OSError):
            reply = ""
        if not (reply and sys.stdin.isatty()):
            self.say(reply.strip(), aside=True)
        return reply.strip() if reply else None

    def listener(self, with_steps: bool = False) -> Listener:
        """Steps go to standard error, apart from the results, and are left out with `--json`."""
        warned = Listener(warn=partial(self.report, aside=True))
        tell = partial(self.say, aside=not self.as_json)
        return warned._replace(tell=tell) if with_steps else warned

    def progress(self, items: Sequence[T], label: str) -> AbstractContextManager[Iterable[T]]:
        """The items, with a bar on standard error if a person is watching."""
        return click.progressbar(
            items, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
        )

    def result(self, **document: object) -> None:
        if self.as_json:
            click.echo(json.dumps(document, indent=2))

    def report(self, findings: Iterable[Finding], aside: bool = False) -> None:
        groups = [] if self.as_json else layout.grouped(findings)
        for group in groups:
            if self.for_github:
                click.echo("\n".join(map(annotation, group)))
            else:
                self._report_group(group, aside, is_titled=len(groups) > 1)

    def _report_group(self, group: list[Finding], aside: bool, is_titled: bool) -> None:
        color, width = COLORS[group[0].severity], self.width
        if is_titled:
            title = f"== {group[0].code}: {layout.tally(group)} "
            self.say(f"{title:=<{width}}\n", aside, fg=color)
        for finding in layout.folded(group):
            self.say("\n".join(layout.heading(finding, width)), aside, fg=color, bold=True)
            self.say("\n".join([*layout.details(finding, width), ""]), aside)

    def fail(self, findings: Sequence[Finding], **document: object) -> NoReturn:
        self.report(findings, aside=True)
        self.result(**document, findings=findings_json(findings))
        raise SystemExit(1)
