"""The lines that let the rest of their block happen, or not."""

import math
from fractions import Fraction

from houserules.ir import effects as ir
from houserules.ir.effects import Operation, Period
from houserules.ir.expressions import Number
from houserules.referee import ledger
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, State
from houserules.referee.refusals import Refusal, called
from houserules.referee.view import View
from houserules.referee.world import Key


def _uses(view: View, frame: Frame, limit: ir.Limit) -> tuple[Key, int]:
    key = Key.private(limit.period, frame.nation, frame.block, frame.rule)
    used = view.scene.world.figures.get(key, Fraction(0))
    assert isinstance(used, Fraction)
    return key, int(used)


def obstacle(view: View, frame: Frame, guard: ir.Guard) -> Refusal | None:
    book, who = view.scene.book, called(view.scene.book, frame.nation)
    match guard:
        case ir.Require(condition) if not view.holds(condition):
            return Refusal(f"{who} cannot do that now", frame.rule, ground=guard)
        case ir.Limit(times, period):
            copies = max(view.scene.standing.copies(frame.nation, book.rules[frame.rule]), 1)
            if _uses(view, frame, guard)[1] >= view.count(times) * copies:
                span = "" if period == Period.GAME else f" for this {period.removeprefix('next ')}"
                return Refusal(f"{who} has used this up{span}", frame.rule)
        case ir.Price(amount, purse):
            price, held = math.ceil(view.number(amount)), view.count(purse)
            if price > held:
                coin = "" if purse == ir.CASH else f" {purse.quantity}"
                return Refusal(f"that costs {price}{coin}, and {who} has {held}", frame.rule)
    return None


def spend(now: Moment, view: View, frame: Frame, guard: ir.Guard) -> State:
    if isinstance(guard, ir.Price):
        price = Number(max(view.number(guard.amount), Fraction(0)))
        return ledger.adjust(
            now, view, frame.rule, ir.Adjust(Operation.SUBTRACT, guard.purse, price)
        )
    if isinstance(guard, ir.Limit):
        key, used = _uses(view, frame, guard)
        return now.state.within(now.scene.world.keeping(key, Fraction(used + 1)))
    return now.state
