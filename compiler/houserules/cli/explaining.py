"""`explain`: what the code of a finding means."""

from collections.abc import Iterable
from dataclasses import asdict

import click

from houserules.cli.options import command
from houserules.cli.output import COLORS, Output
from houserules.diagnostics import Code
from houserules.report.explanations import (
    EXAMPLE_FILE,
    Example,
    Explanation,
    explanation_of,
    explanations,
)


@command("explain", with_rules=False)
@click.argument("code", required=False)
def explain(code: str | None, out: Output) -> None:
    """Explain a finding's code, with an example and its repair.

    Without CODE it lists them all.
    """
    if code is None:
        entries = explanations().values()
        _list(entries, out)
        out.result(codes=[asdict(it) for it in entries])
    else:
        entry = explanation_of(code)
        _describe(entry, out)
        out.result(**asdict(entry))


def _list(entries: Iterable[Explanation], out: Output) -> None:
    width = max(map(len, Code))
    for it in entries:
        out.say(f"{it.code:<{width}}  {it.severity:<7}  {it.summary}")
    out.say("\nFor an example and its repair, run `houserules explain CODE`.")


def _describe(entry: Explanation, out: Output) -> None:
    out.wrap(f"{entry.severity} [{entry.code}]: {entry.summary}", fg=COLORS[entry.severity])
    out.say()
    out.wrap(entry.meaning)
    out.say("\nExample", bold=True)
    _show(entry.bad, out)
    out.say("\nRepair", bold=True)
    out.wrap(entry.advice, "  ")
    out.say()
    _show(entry.repaired, out)


def _show(example: Example, out: Output) -> None:
    lines = [f"# {EXAMPLE_FILE}", *example.rules.splitlines(), ""] if example.rules else []
    for line in (*lines, f"$ {example.command}"):
        out.say(f"    {line}".rstrip())
