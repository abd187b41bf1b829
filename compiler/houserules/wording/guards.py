"""The lines that stop a block: conditions, limits and prices."""

from collections.abc import Sequence
from itertools import takewhile

from houserules.ir import effects as ir
from houserules.ir.effects import Period, Statement
from houserules.ir.expressions import (
    ALWAYS,
    AllOf,
    Expression,
    constant,
)
from houserules.wording.adverbials import leading, role_as_clause
from houserules.wording.amounts import priced, whole
from houserules.wording.conditions import adverbials, only_when
from houserules.wording.english import phrase
from houserules.wording.outlines import Instruction, under
from houserules.wording.voice import Voice


def opening_guards(
    voice: Voice, lines: Sequence[Statement], condition: Expression = ALWAYS
) -> tuple[list[str], Sequence[Statement]]:
    """How often and when something is on offer, and the lines that are left."""
    guards = list(takewhile(lambda it: isinstance(it, ir.Limit | ir.Require), lines))
    conditions = (it.condition for it in guards if isinstance(it, ir.Require))
    provisos = [
        *(_how_often(voice, it) for it in guards if isinstance(it, ir.Limit)),
        leading(map(role_as_clause, adverbials(voice, AllOf((condition, *conditions))))),
    ]
    return list(filter(None, provisos)), lines[len(guards) :]


def _how_often(voice: Voice, limit: ir.Limit) -> str:
    number, period = constant(limit.times), voice.nouns.period(limit.period, voice.owners)
    if number is None:
        return f"no more times per {period} than {whole(voice, limit.times)}"
    times = {1: "once", 2: "up to twice"}.get(int(number), f"up to {int(number)} times")
    return f"{times} per {period}"


def price_of(voice: Voice, price: ir.Price) -> str:
    return priced(voice, voice.nouns.book.quantities[price.purse.quantity], price.amount)


def guard_instruction(voice: Voice, guard: ir.Guard, is_action: bool, is_late: bool) -> Instruction:
    """One that `is_late` is about what the lines before it have brought about."""
    if isinstance(guard, ir.Price):
        price = price_of(voice, guard)
        return Instruction(phrase("pay", price, "" if is_action else "if possible"), voice.nation)
    if isinstance(guard, ir.Limit):
        return Instruction(f"this can be done {_how_often(voice, guard)}")
    proviso = only_when(voice, guard.condition)
    if is_action and is_late and proviso.startswith("only if "):
        test = proviso.removeprefix("only if ")
        return Instruction(f"check that {test}; if not, this action is not allowed", voice.nation)
    return Instruction(phrase("this is allowed", proviso))


def guarded(voice: Voice, guard: ir.Guard, rest: tuple[Instruction, ...]) -> list[Instruction]:
    if isinstance(guard, ir.Require):
        return under(leading(adverbials(voice, guard.condition)), rest)
    if isinstance(guard, ir.Limit):
        often = _how_often(voice, guard)
        is_first = constant(guard.times) == 1 and guard.period == Period.GAME
        return under(
            "the first time only" if is_first else often.replace("once", "only once"), rest
        )
    lead = f"if {voice.does('can pay')} {price_of(voice, guard)}"
    return under(lead, (Instruction("pay that price", voice.nation), *rest))
