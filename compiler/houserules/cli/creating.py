"""`new`: a folder of rules to begin with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from houserules.cache import cache
from houserules.cli.options import command
from houserules.cli.output import Output
from houserules.diagnostics import RulesError, Severity
from houserules.ir.spelling import slug
from houserules.record import replace
from houserules.report.layout import quoted, wrapped
from houserules.resolve import files
from houserules.resolve.games import Adjustments
from houserules.scaffold.mixing import Clash, Unsettled
from houserules.scaffold.projects import Project, create
from houserules.wording.english import counted, listed
from houserules.wording.rules import word_rule

_MOST_LINES = _MOST_FINDINGS = 4


@command("new")
@click.argument("folder", type=Path)
@click.option("--use", "chosen", metavar="REF", multiple=True, help="Take a set, or one rule.")
def new(folder: Path, chosen: tuple[str, ...], out: Output, adjustments: Adjustments) -> None:
    """Make a folder of rules, ready to build and to publish.

    With --base it has two small rules to begin from. With --use it is a mix of other people's
    rules, and you are asked who wins each conflict that --prefer has not settled.
    """
    if not (chosen or adjustments.base):
        adjustments = replace(adjustments, base=_ask_for_edition(out))
    table = _Table(out)
    try:
        project = create(folder, chosen, adjustments, cache(), table.decide)
    except (RulesError, KeyboardInterrupt) as error:
        if isinstance(error, Unsettled):
            out.say("Not every conflict is settled, so nothing was written.\n", aside=True)
        table.hand_back()
        raise
    _announce(project, out)
    out.result(**asdict(project))
    if any(it.severity == Severity.ERROR for it in project.findings):
        raise SystemExit(1)


def _ask_for_edition(out: Output) -> str:
    editions = files.shipped_editions()
    out.say("? Which edition do you play?", aside=True, fg="cyan")
    for number, name in enumerate(editions, 1):
        out.say(f"  {number}  {name}", aside=True)
    return _pick(out, editions, "Type its number") or ""


def _pick(out: Output, names: Sequence[str], how: str, usual: str = "") -> str | None:
    """By number or by name. Enter alone takes the `usual` answer, if there is one."""
    answers = {str(number): it for number, it in enumerate(names, 1)} | {it: it for it in names}
    while (reply := out.prompt(how)) is not None:
        if picked := answers.get(slug(reply.rstrip(".")) or usual):
            return picked
        out.say(f"  Type a number from 1 to {len(names)}.", aside=True, fg="yellow")
    return None


class _Table:
    """The players, who decide the clashes. Their answers are kept in case they break off."""

    def __init__(self, out: Output) -> None:
        self._out = out
        self._answers: list[str] = []

    def decide(self, clash: Clash, others: int) -> str | None:
        for finding in clash.findings:
            self._show(f"? {finding.message}", hang="  ", fg="cyan")
            self._show(f"When: {finding.witness.text}" if finding.witness else "", "  ", "  ")
        for number, name in enumerate(clash.rivals, 1):
            text = word_rule(clash.book, clash.book.rules[name])
            self._show(f"{number}  {text.rule.title} ({name})", "  ", bold=True)
            self._show(text.text, "     ")
        question = "Which stays in the game" if clash.is_exclusion else "Which wins"
        rest = f" ({others} more to settle)" if others else ""
        winner = _pick(self._out, clash.rivals, f"{question}{rest}? Type 2, or Enter for 1", "1")
        if winner:
            self._answers.append(f"{winner}:{clash.rival_of(winner)}")
        self._out.say(aside=True)
        return winner

    def hand_back(self) -> None:
        if options := " ".join(f"--prefer {quoted(it)}" for it in self._answers):
            self._out.say(f"To keep your answers, add this next time: {options}\n", aside=True)

    def _show(self, text: str, indent: str = "", hang: str = "", **style: object) -> None:
        lines = wrapped(text, self._out.width - len(" ..."), indent, hang)
        more = " ..." * (len(lines) > _MOST_LINES)
        if lines:
            self._out.say("\n".join(lines[:_MOST_LINES]) + more, aside=True, **style)


def _announce(project: Project, out: Output) -> None:
    if project.added:
        out.wrap(f"Added what the chosen rules need: {listed(project.added)}.")
    out.say(f"Made {project.folder}, with:", bold=True)
    for name in project.written:
        out.say(f"  {name}")
    if project.kept:
        out.wrap(f"Left as they were: {listed(project.kept)}.")
    folder = quoted(project.folder)
    if counts := Counter(it.severity for it in project.findings):
        tally = listed(counted(count, severity) for severity, count in counts.items())
        out.wrap(f"`houserules check {folder}` has {tally} about these rules.", fg="yellow")
    for finding in project.findings if len(project.findings) <= _MOST_FINDINGS else ():
        out.wrap(finding.message, "  ", fg="yellow")
    out.wrap(f"Write your rules in {Path(project.file).name}.")
    out.wrap(f"Then `houserules build {folder}` makes the cards and the site.")
