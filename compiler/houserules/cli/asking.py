"""`ask` and `buy`: figures, with their reasons."""

import click

from houserules.cache import cache
from houserules.cli.loading import load_to_play
from houserules.cli.options import command, ignore_errors_option, rules_argument
from houserules.cli.output import Output, value_json
from houserules.diagnostics import Code, Finding
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import shown
from houserules.narration.assumptions import about_answer
from houserules.narration.traces import indented, itemized, trace, working
from houserules.referee import answers
from houserules.referee.purchase import Item, bill
from houserules.referee.setup import set_up
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions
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
    questions = Questions(book, cache())
    situation, question = questions.situation(description), questions.expression(text)
    answer = answers.ask(book, situation, question)
    reasons, notes = trace(answer), list(about_answer(situation, question, answer))
    out.say(f"{capitalized(text.strip('? '))}: {shown(answer.value)}", bold=True)
    for line in indented(reasons):
        out.say(line)
    for note in notes:
        out.wrap(note, dim=True)
    out.result(value=value_json(answer.value), trace=reasons, notes=notes)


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
    book = load([target], adjustments, cache(), with_examples=False)
    questions = Questions(book, cache())
    situation, troops = questions.situation(description), questions.troops("the purchase", text)
    scene = set_up(book, situation)
    receipt = bill(scene, scene.view(Role.ATTACKER, situation.nation).nation, troops)
    buyer, total = capitalized(Nouns(book).nation(receipt.nation)), receipt.total
    out.say(f"{buyer} pays {total}", bold=True)
    for item in receipt.items:
        out.say("\n".join(indented(itemized(scene.book, item))))
    lines = [_as_json(scene.book, item) for item in receipt.items]
    result = {"total": total, "lines": lines, "nation": receipt.nation}
    if cash is None:
        out.result(**result)
    elif cash < total:
        message = f"{buyer} cannot pay {total} with {cash}: that is {total - cash} short."
        out.fail([Finding(Code.ILLEGAL, message)], **result, legal=False)
    else:
        out.say(f"That leaves {cash - total} of {cash}.")
        out.result(**result, legal=True, left=cash - total)


def _as_json(book: Rulebook, item: Item) -> dict[str, object]:
    return {
        "unit": item.unit,
        "count": item.count,
        "price": value_json(item.price),
        "subtotal": item.subtotal,
        "trace": list(working(book, item.ruling)),
    }
