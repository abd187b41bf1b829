"""A figure or a bill, with its reasons."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from houserules.cache import cache
from houserules.ir.expressions import Role, Value
from houserules.ir.rulebook import Rulebook
from houserules.narration.assumptions import about_answer
from houserules.narration.traces import itemized, trace, working
from houserules.referee import answers, purchase
from houserules.referee.setup import set_up
from houserules.resolve.questions import Description, Questions


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`notes` say what was assumed."""

    value: Any
    trace: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class BillLine:
    unit: str
    count: int
    price: float
    subtotal: int
    trace: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Bill:
    """`legal` and `left` are None unless there is cash to judge it by."""

    total: int
    lines: tuple[BillLine, ...]
    nation: str
    legal: bool | None
    left: int | None


def answered(book: Rulebook, text: str, description: Description) -> tuple[Answer, Value]:
    """Also the exact value, which the record may have rounded."""
    questions = Questions(book, cache())
    situation, question = questions.situation(description), questions.expression(text)
    answer = answers.ask(book, situation, question)
    notes = tuple(about_answer(situation, question, answer))
    return Answer(value=_plain(answer.value), trace=tuple(trace(answer)), notes=notes), answer.value


def billed(
    book: Rulebook, text: str, description: Description, cash: int | None
) -> tuple[Bill, list[str]]:
    """Also its items, in words."""
    questions = Questions(book, cache())
    situation, troops = questions.situation(description), questions.troops("the purchase", text)
    scene = set_up(book, situation)
    receipt = purchase.bill(scene, scene.view(Role.ATTACKER, situation.nation).nation, troops)
    lines = tuple(
        BillLine(
            unit=it.unit,
            count=it.count,
            price=_plain(it.price),
            subtotal=it.subtotal,
            trace=tuple(working(scene.book, it.ruling)),
        )
        for it in receipt.items
    )
    left = None if cash is None or cash < receipt.total else cash - receipt.total
    legal = None if cash is None else left is not None
    bill = Bill(total=receipt.total, lines=lines, nation=receipt.nation, legal=legal, left=left)
    return bill, [line for it in receipt.items for line in itemized(scene.book, it)]


def _plain(value: Value) -> Any:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value
