"""What `judge` and `game` share: acts as arguments, and a ruling as output."""

from collections.abc import Callable, Sequence

import click

from houserules.cli.options import Decorator
from houserules.cli.output import Output
from houserules.report.records import findings_json
from houserules.syntax.blocks import PHRASE_MODELS
from houserules.table.outcomes import Ruling
from houserules.table.speech import Refused

acts_argument: Decorator = click.argument("words", metavar="ACT...", nargs=-1, required=True)
dice_option: Decorator = click.option(
    "--dice", metavar="1,4,6", help="The dice that the table rolled."
)


def spoken(words: Sequence[str], dice: str | None = None) -> list[str]:
    """Each argument is an act, unless they are the words of one, with perhaps a quoted name."""
    openings = {it.split()[0] for it in PHRASE_MODELS["typed_deed"]} | {"choose", "roll", "end"}
    phrases = [it.split() for it in words if it.split()[1:]]
    are_acts = " " in words[0].strip() or any(it[0] in openings for it in phrases)
    texts = list(words) if are_acts else [" ".join(words)]
    return [*texts, f"roll {dice}"] if dice else texts


def rule_on(out: Output, ruling: Callable[[], Ruling], heading: str = "", prompt: str = "") -> None:
    """`prompt` follows what play is waiting for."""
    try:
        result = ruling()
    except Refused as refused:
        out.report(refused.findings, aside=True)
        for note in () if out.as_json else refused.ruling.notes:
            out.wrap(note, aside=True, dim=True)
        out.result(**vars(refused.ruling), findings=findings_json(refused.findings))
        raise SystemExit(1) from None
    if heading:
        out.say(heading, bold=True, fg="green")
    for line in result.log:
        out.say(line, bold=not line.startswith(" "))
    if result.waiting:
        out.say(f"? {result.waiting}{prompt}", fg="cyan")
    for note in result.notes:
        out.wrap(note, dim=True)
    out.result(**vars(result))
