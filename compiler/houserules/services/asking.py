"""A figure or a bill, with its reasons."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from houserules.cache import cache
from houserules.ir.effects import CASH
from houserules.ir.expressions import Role, Value
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import numeral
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
class Charge:
    rule: str
    counter: str
    amount: float


@dataclass(frozen=True, kw_only=True)
class Bill:
    """`total` includes the `charges` in cash. `legal` and `left` need cash to judge it by."""

    total: int
    lines: tuple[BillLine, ...]
    charges: tuple[Charge, ...]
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
    due = purchase.charges(scene, receipt.nation, troops)
    charges = tuple(
        Charge(rule=rule, counter=counter, amount=_plain(it)) for (counter, rule), it in due.items()
    )
    in_cash = (it for (counter, _), it in due.items() if counter == CASH.quantity)
    total = receipt.total + math.ceil(sum(in_cash))
    left = None if cash is None or cash < total else cash - total
    legal = None if cash is None else left is not None
    bill = Bill(
        total=total, lines=lines, charges=charges, nation=receipt.nation, legal=legal, left=left
    )
    items = [line for it in receipt.items for line in itemized(scene.book, it)]
    items += (f"{rule} charges {numeral(it)} {counter}" for (counter, rule), it in due.items())
    return bill, items


def _plain(value: Value) -> Any:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value
