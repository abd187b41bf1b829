"""`balance`: what a unit, a rule or research is worth."""

from dataclasses import asdict
from functools import partial

import click

from houserules.cache import cache
from houserules.cli.charts import bar
from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description
from houserules.services.balancing import LEAST_BUDGET, MOST_BUDGET, MOST_SPEND, Inquiry, weigh
from houserules.worth.reach import Reach
from houserules.worth.research import SPEND
from houserules.worth.sheets.parts import BAD, GOOD, Chart, Sheet

_COLORS = {GOOD: "green", BAD: "red"}
_MARK = "|"
_SHORTEST_BAR, _LONGEST_BAR = 12, 40


@command("balance")
@rules_argument
@click.argument("subject", metavar="[UNIT | RULE | research]", default="")
@click.option("--unit", default="", metavar="UNIT", help="Weigh this unit.")
@click.option("--rule", default="", metavar="RULE", help="Weigh this rule.")
@click.option("--research", is_flag=True, help="The turns and cost to each technology.")
@click.option(
    "--budget",
    "budgets",
    type=click.IntRange(LEAST_BUDGET, MOST_BUDGET),
    multiple=True,
    metavar="IPCS",
    help="The price of a whole force, in place of the usual three.",
)
@click.option(
    "--spend",
    type=click.IntRange(1, MOST_SPEND),
    metavar="IPCS",
    help=f"What goes to research in each turn, in place of {SPEND}.",
)
@click.option("--nation", default="", metavar="NATION", help="Whose unit, rule or research it is.")
@click.option(
    "--has", multiple=True, metavar="NATION:RULE", help="Gives it that technology or advantage."
)
@click.option("--given", multiple=True, metavar="FACT", help="Any `given` line of an example.")
def balance(
    target: str,
    subject: str,
    unit: str,
    rule: str,
    research: bool,
    budgets: tuple[int, ...],
    spend: int | None,
    nation: str,
    has: tuple[str, ...],
    given: tuple[str, ...],
    out: Output,
    adjustments: Adjustments,
) -> None:
    """What a unit, a rule or research is worth. With none of them, all that RULES bring."""
    book = load([target], adjustments, cache(), with_examples=True)
    reach = Reach(tuple(sorted({*budgets})), progress=partial(out.progress, label="Weighing"))
    inquiry = Inquiry(subject, unit, rule, research, spend)
    found = weigh(book, inquiry, Description(nation=nation, has=has, given=given), reach)
    for at, sheet in enumerate(found.sheets):
        out.say("\n" * bool(at) + sheet.title, bold=True)
        _draw(out, sheet)
    if found.is_brief:
        out.say()
        out.wrap(f"For more battles and the reasons, name one: `balance {target} UNIT`, or RULE.")
    out.result(**asdict(found.balance))


def _draw(out: Output, sheet: Sheet) -> None:
    for finding in sheet.findings:
        out.wrap(finding, "  ")
    for chart in (it for it in sheet.charts if it.bars):
        out.say()
        out.wrap(chart.title)
        _plot(out, chart)
        if chart.key:
            out.wrap(f"{_MARK} is {chart.key}.", "  ", dim=True)
    if sheet.notes:
        out.say()
    for note in sheet.notes:
        out.wrap(note, dim=True)


def _plot(out: Output, chart: Chart) -> None:
    """Where there is no room beside its label, a bar goes under it."""
    labels = max(len(it.label) for it in chart.bars)
    texts = max(len(it.text) for it in chart.bars)
    room = min(out.width - labels - texts - 7, _LONGEST_BAR)
    is_beside = room >= _SHORTEST_BAR
    room = room if is_beside else min(out.width - 5, _LONGEST_BAR)
    for row in chart.bars:
        drawn, color = bar(row.length / chart.scale, room) + " ", _COLORS.get(row.tone)
        if row.mark is not None:
            at = round(row.mark / chart.scale * room)
            drawn = drawn[:at] + _MARK + drawn[at + 1 :]
        if is_beside:
            out.say(f"  {row.label:{labels}}  {drawn} {row.text}", fg=color)
        else:
            out.wrap(f"{row.label}: {row.text}", "  ", fg=color)
            out.say(f"    {drawn.rstrip()}", fg=color)
