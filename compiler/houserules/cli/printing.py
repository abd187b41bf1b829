"""`cards`, `aid` and `booklet`: things to print."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from houserules.cli.options import Callback, Decorator, command, several_rules
from houserules.cli.output import Output
from houserules.diagnostics import Code, fault
from houserules.publish.paper import Printed
from houserules.publish.paper.design import (
    CARD_SIZES,
    DPI_RANGE,
    LARGEST_BLEED,
    LARGEST_OFFSET,
    PAPERS,
    STYLES,
    USUAL,
    USUAL_DPI,
    Design,
)
from houserules.publish.paper.selection import Selection
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments
from houserules.services.printing import PrintOrder
from houserules.wording.english import counted


def _choice(name: str, choices: Sequence[str], text: str) -> Decorator:
    kind, default = click.Choice(choices, case_sensitive=False), getattr(USUAL, name)
    return click.option(f"--{name}", type=kind, default=default, show_default=True, help=text)


def _several(name: str, metavar: str, text: str, kind: type = str) -> Decorator:
    return click.option(
        f"--{name}", f"{name}s", type=kind, metavar=metavar, multiple=True, help=text
    )


def _output(default: str) -> Decorator:
    return click.option(
        "-o", "--output", type=Path, default=default, metavar="FILE", show_default=True
    )


def _look(function: Callback) -> Callback:
    options = [
        _choice("paper", list(PAPERS), "The size of the sheets."),
        _choice("style", STYLES, "`ink` is black on white, with no filled areas."),
        _several("font", "FILE", "A font for characters that the usual ones lack.", Path),
        click.option("--templates", type=Path, metavar="FOLDER", help="Use those in FOLDER/cards."),
    ]
    for option in reversed(options):
        function = option(function)
    return function


def _millimetres(text: str, least: float, most: float) -> float:
    try:
        length = float(text)
    except ValueError:
        length = math.nan
    if not least <= length <= most:
        raise click.BadParameter(f"`{text.strip()}` is not from {least} to {most} millimetres.")
    return length


def _offset(_: click.Context, __: click.Parameter, text: str | None) -> tuple[float, ...] | None:
    if text is not None and text.count(",") != 1:
        raise click.BadParameter("Give two lengths in millimetres, as in 1,-0.5.")
    parts = text.split(",") if text else ()
    return tuple(_millimetres(it, -LARGEST_OFFSET, LARGEST_OFFSET) for it in parts) or None


def _bleed(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    return None if text is None else _millimetres(text, 0, LARGEST_BLEED)


@command("cards")
@several_rules
@click.option("-o", "--output", type=Path, metavar="FILE", help="Or a folder. [out/cards.pdf]")
@_choice("size", list(CARD_SIZES), "The size of the cards.")
@_look
@click.option("--crop-marks/--no-crop-marks", default=True, help="Marks to cut by.")
@click.option("--backs", is_flag=True, help="Add backs, for duplex with a long-edge flip.")
@click.option("--offset", metavar="X,Y", callback=_offset, help="Move backs right and down, in mm.")
@_several("nation", "NATION", "Only the cards of this nation or side.")
@_several("section", "SECTION", "Only the cards of this section.")
@_several("rule", "RULE", "Only the card of this rule or unit.")
@click.option("--since", metavar="OLD_RULES", multiple=True, help="Only cards that have changed.")
@click.option("--png", is_flag=True, help="Write a picture of each card into a folder.")
@click.option("--bleed", metavar="MM", callback=_bleed, help="A margin round each picture.")
@click.option("--dpi", type=click.IntRange(*DPI_RANGE), help=f"Of the pictures. [{USUAL_DPI}]")
def cards(
    targets: tuple[str, ...],
    output: Path | None,
    out: Output,
    adjustments: Adjustments,
    templates: Path | None,
    nations: tuple[str, ...],
    sections: tuple[str, ...],
    rules: tuple[str, ...],
    since: tuple[str, ...],
    png: bool,
    **look: Any,
) -> None:
    """Make a card for each rule and unit, as a PDF or as pictures."""
    output = output or Path("out/cards" if png else "out/cards.pdf")
    design = _card_design(output, png, {key: it for key, it in look.items() if it is not None})
    order = PrintOrder(targets, adjustments, output, design, templates, out.listener())
    deck = order.cards(Selection(nations, sections, rules), since)
    if deck.cards:
        where = f"as {counted(deck.pages, 'picture')}" if design.dpi else f"on {_pages(deck)}"
        out.say(f"Wrote {counted(deck.cards, 'card')} {where} to {output}")
    else:
        out.say(f"No card is new or changed since {' and '.join(since)}, so nothing was written.")
    made = {"file": str(output), "cards": deck.cards, "pages": deck.pages}
    out.result(cards=made, findings=findings_json(deck.findings))


@command("aid")
@several_rules
@_output("out/aids.pdf")
@_several("nation", "NATION", "Only the page of this nation, or those of this side.")
@_look
def aid(
    targets: tuple[str, ...],
    output: Path,
    out: Output,
    adjustments: Adjustments,
    templates: Path | None,
    nations: tuple[str, ...],
    **look: Any,
) -> None:
    """Make a one-page aid for each nation: its units, the sequences and its rules."""
    order = PrintOrder(targets, adjustments, output, Design(**look), templates, out.listener())
    _finish(out, "aid", output, order.aids(nations))


@command("booklet")
@several_rules
@_output("out/booklet.pdf")
@_look
def booklet(
    targets: tuple[str, ...],
    output: Path,
    out: Output,
    adjustments: Adjustments,
    templates: Path | None,
    **look: Any,
) -> None:
    """Make a booklet of all the rules, with contents and page numbers."""
    order = PrintOrder(targets, adjustments, output, Design(**look), templates, out.listener())
    _finish(out, "booklet", output, order.booklet())


def _card_design(output: Path, png: bool, given: dict[str, Any]) -> Design:
    is_pdf = output.suffix.lower() == ".pdf"
    if "offset" in given and not (given["backs"] and is_pdf):
        raise click.UsageError("--offset moves the backs in a PDF, so it needs one, and --backs.")
    if is_pdf and (png or given.keys() & {"bleed", "dpi"}):
        raise click.UsageError("--png, --bleed and --dpi are for pictures. Give -o a folder.")
    if not (is_pdf or png or not output.suffix or output.is_dir()):
        hint = "End it in `.pdf`, or add `--png` for a folder of pictures."
        raise fault(Code.FILE, f"{output} is no name for the cards.", hint=hint)
    return Design(**(given if is_pdf else {"dpi": USUAL_DPI} | given))


def _pages(printed: Printed) -> str:
    return counted(printed.pages, "page")


def _finish(out: Output, key: str, output: Path, printed: Printed) -> None:
    out.say(f"Wrote {_pages(printed)} to {output}")
    made = {key: {"file": str(output), "pages": printed.pages}}
    out.result(**made, findings=findings_json(printed.findings))
