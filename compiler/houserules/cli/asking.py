"""`ask` and `buy`: figures, with their reasons."""

from dataclasses import asdict

import click

from houserules.cli.options import command, ignore_errors_option, rules_argument
from houserules.cli.output import Output
from houserules.diagnostics import Code, Finding
from houserules.ir.spelling import shown
from houserules.narration.traces import indented
from houserules.resolve.games import Adjustments
from houserules.resolve.questions import Description
from houserules.services.asking import answered, billed
from houserules.services.loading import load_to_play
from houserules.wording.english import capitalized
from houserules.wording.nouns import Nouns


@command("ask", with_situation=True)
@rules_argument
@click.argument("text", metavar="QUESTION")
@ignore_errors_option
def ask(
    target: str,
    text: str,
    ignore_errors: bool,
    out: Output,
    adjustments: Adjustments,
    description: Description,
) -> None:
    """Give any value, such as "cost of UNIT", and the reasons."""
    book = load_to_play(target, adjustments, ignore_errors)
    answer, value = answered(book, text, description)
    out.say(f"{capitalized(text.strip('? '))}: {shown(value)}", bold=True)
    for line in indented(answer.trace):
        out.say(line)
    for note in answer.notes:
        out.wrap(note, dim=True)
    out.result(**asdict(answer))


@command("buy", with_situation=True)
@rules_argument
@click.argument("text", metavar="UNITS")
@click.option("--cash", type=int, metavar="N", help="Refuse a bill that is above this.")
def buy(
    target: str,
    text: str,
    cash: int | None,
    out: Output,
    adjustments: Adjustments,
    description: Description,
) -> None:
    """Add up a purchase, such as "3 UNIT, 1 UNIT"."""
    book = load_to_play(target, adjustments)
    bill, items = billed(book, text, description, cash)
    buyer, total = capitalized(Nouns(book).nation(bill.nation)), bill.total
    out.say(f"{buyer} pays {total}", bold=True)
    for line in indented(items):
        out.say(line)
    result = {key: it for key, it in asdict(bill).items() if it is not None}
    if cash is not None and not bill.legal:
        message = f"{buyer} cannot pay {total} with {cash}: that is {total - cash} short."
        out.fail([Finding(Code.ILLEGAL, message)], **result)
    if bill.legal:
        out.say(f"That leaves {bill.left} of {cash}.")
    out.result(**result)
