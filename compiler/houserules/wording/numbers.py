"""The lines that give a name to a number: a choice from a range, a roll, or a sum."""

from collections.abc import Sequence
from fractions import Fraction

from houserules.ir import effects as ir
from houserules.ir.effects import CASH, Statement
from houserules.ir.expressions import (
    ONE,
    Arithmetic,
    Dice,
    Expression,
    Figure,
    Of,
    Range,
    Rounded,
    Type,
    Variable,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.spelling import numeral
from houserules.wording.amounts import whole
from houserules.wording.english import phrase, singular
from houserules.wording.references import fresh, uses
from houserules.wording.sums import is_bounded, unknowns_in, worked_out
from houserules.wording.values import THAT_NUMBER, THE_ROLL, THE_TOTAL, dice_in_words, value
from houserules.wording.voice import Thing, Voice


def number_choice(
    voice: Voice, line: ir.Choose, numbers: Range, rest: Sequence[Statement]
) -> tuple[str, Voice]:
    """What the holder does, and the voice for the lines after it."""
    number = Variable(line.name, Type.NUMBER)
    one, many = _counted(voice, number, rest)
    has_rival = any(isinstance(it, ir.Choose) and isinstance(it.among, Range) for it in rest)
    has_rival |= any(it.counts and it.noun != THAT_NUMBER for _, it in voice.variables)
    label = voice.variable(line.name) if has_rival else fresh(voice, line.name, THAT_NUMBER)
    chosen = label._replace(counts=one)
    low, high = whole(voice, numbers.low), constant(numbers.high)
    if _is_what_cash_allows(numbers.high, number, rest):
        span = "" if low == "0" else f"(at least {low})"
    elif high and high - 1 == constant(numbers.low):
        span = f"({low} or {numeral(high)})"
    else:
        span = f"from {low} up to {whole(voice, numbers.high)}"
    called = "" if chosen.noun == THAT_NUMBER else f"{chosen.noun}:"
    text = phrase("choose", called, "a number", many and f"of {many}", span)
    return text, voice.knowing(line.name, chosen)


def _counted(voice: Voice, number: Variable, rest: Sequence[Statement]) -> tuple[str, str]:
    """What the later lines take a number to be of, in the singular and the plural."""
    lines = tuple(rest)
    if any(it.count == number for it in walk(lines, Dice)):
        return "die", "dice"
    for effect in walk(lines, ir.Effect):
        if effect.count == number and len(effect.units.named) == 1:
            return voice.nouns.unit(effect.units.named[0], many=False), voice.nouns.unit(
                effect.units.named[0]
            )
    for line in walk(lines, ir.Adjust):
        name = next(walk(line.target, Figure)).quantity
        measure = voice.nouns.book.quantities[name].measure
        is_counted = line.value == number and line.operation is not ir.Operation.MULTIPLY
        if is_counted and (measure or singular(name) != name):
            return (measure[0], measure[1]) if measure else (singular(name), name)
    return "", ""


def _is_what_cash_allows(most: Expression, number: Variable, rest: Sequence[Statement]) -> bool:
    """Whether the price on the next line comes to just the holder's cash at the highest number."""
    if not (rest and isinstance(price := rest[0], ir.Price)) or is_bounded(most):
        return False
    if most == CASH:
        return uses(price, number.name) > 0
    others = dict.fromkeys((CASH, *unknowns_in(most), *unknowns_in(price.amount)))
    # Any numbers will do that have nothing to do with each other.
    tried = {it: Fraction(1009 ** (at + 1), 997) for at, it in enumerate(others)}
    return worked_out(price.amount, tried | {number: worked_out(most, tried)}) == tried[CASH]


def naming(voice: Voice, line: ir.Let, rest: Sequence[Statement]) -> tuple[str, Voice]:
    """No words, if the later lines can as well say the thing itself."""
    label = voice.variable(line.name)
    if isinstance(line.value, Dice) and line.value.kept is None:
        rolled = fresh(voice, line.name, THE_ROLL if line.value.count == ONE else THE_TOTAL)
        text = phrase(
            "roll", dice_in_words(voice, line.value), f"for {label.noun}" * (rolled == label)
        )
        return text, voice.knowing(line.name, rolled)
    words = value(voice, line.value)
    if _needs_no_name(line, tuple(rest)):
        return "", voice.knowing(line.name, Thing(words))
    return f"work out {label.noun}: {words}", voice.knowing(line.name, label)


def _needs_no_name(line: ir.Let, rest: tuple[Statement, ...]) -> bool:
    if not rest or isinstance(line.value, Arithmetic | Rounded) or any(walk(line.value, Dice)):
        return False
    if isinstance(line.value, Variable):
        return True
    is_simple = isinstance(rest[0], ir.Adjust | ir.Effect | ir.Call | ir.Guard)
    if is_simple and uses(rest[0], line.name) == uses(rest, line.name) == 1:
        return True
    figure = line.value.value if isinstance(line.value, Of) else line.value
    changed = {it.quantity for each in walk(rest, ir.Adjust) for it in walk(each.target, Figure)}
    is_fixed = isinstance(figure, Figure) and figure.quantity not in {"cash", "income", *changed}
    return is_fixed or constant(figure) is not None
