"""Amounts with what they count: "3 IPCs", "1 infantry for each territory"."""

import re
from fractions import Fraction

from houserules.ir import expressions as ir
from houserules.ir.declarations import Quantity
from houserules.ir.expressions import Expression, Operator, constant
from houserules.ir.node import walk
from houserules.ir.spelling import numeral
from houserules.wording.english import phrase
from houserules.wording.selections import members
from houserules.wording.values import value, with_normal
from houserules.wording.voice import Voice


def rate(voice: Voice, amount: Expression, is_whole: bool = False) -> tuple[Fraction, str] | None:
    """A number, and "for each" of what. An amount that `is_whole` drops its fraction."""
    match amount:
        case ir.Fact("count", ir.Units() | ir.Spaces() | ir.Names() as counted):
            return Fraction(1), f"for each {members(voice, counted, many=False)}"
        case ir.Rounded(inner, ir.Rounding.DOWN) if isinstance(inner, ir.Arithmetic):
            return rate(voice, inner, True) if inner.operator is Operator.DIVIDED_BY else None
        case ir.Arithmetic(Operator.TIMES, left, right):
            for factor, other in ((left, right), (right, left)):
                if (number := constant(factor)) and (found := rate(voice, other)):
                    return number * found[0], found[1]
        case ir.Arithmetic(Operator.DIVIDED_BY, ir.Fact("count", counted), right) if is_whole:
            if constant(right) and isinstance(counted, ir.Units | ir.Spaces | ir.Names):
                group = members(voice, counted)
                is_owned = voice.owners and group.startswith(voice.owners)
                return Fraction(1), phrase(
                    "for every", value(voice, right), "of" * bool(is_owned), group
                )
    return None


def whole(voice: Voice, amount: Expression, rounding: ir.Rounding = ir.Rounding.DOWN) -> str:
    """For where the referee takes only a whole number."""
    divides = any(it.operator is Operator.DIVIDED_BY for it in walk(amount, ir.Arithmetic))
    has_fraction = divides or any(it.value.denominator > 1 for it in walk(amount, ir.Number))
    text = (
        value(voice, amount)
        if isinstance(amount, ir.Arithmetic | ir.Rounded)
        else with_normal(voice, amount)
    )
    is_rounded = isinstance(amount, ir.Rounded)
    return f"{text} (rounded {rounding})" if has_fraction and not is_rounded else text


def money(voice: Voice, amount: Expression, rounding: ir.Rounding = ir.Rounding.DOWN) -> str:
    one, many = voice.nouns.book.quantities["cash"].measure
    number = constant(amount)
    if (
        found := (number, "")
        if number is not None
        else rate(voice, amount, rounding is ir.Rounding.DOWN)
    ):
        return phrase(numeral(found[0]), one if found[0] == 1 else many, found[1])
    inner = amount.value if isinstance(amount, ir.Of) else amount
    if isinstance(inner, ir.Figure) and inner.quantity in ("cash", "income"):
        return phrase("all of" * (inner.quantity == "cash"), value(voice, amount))
    return f"{many} equal to {whole(voice, amount, rounding)}"


def measured(voice: Voice, quantity: Quantity, amount: Expression) -> str:
    """A value with what it counts: "3", "1 die", "15 IPCs"."""
    text, number = value(voice, amount), constant(amount)
    if not quantity.measure:
        return text
    one, many = quantity.measure
    if number is None:
        return f"a number of {many} equal to {text}"
    return phrase(text, one if number == 1 else many)


def predicate(voice: Voice, quantity: Quantity, amount: Expression, qualifier: str = "") -> str:
    """What units do at some value of a quantity. For one of the whole game, a whole clause."""
    if quantity.at_zero and constant(amount) == 0 and not qualifier:
        return quantity.at_zero.replace("{here}", voice.here)
    return saying(voice, quantity, phrase(qualifier, measured(voice, quantity, amount)))


def saying(voice: Voice, quantity: Quantity, amount: str) -> str:
    generic = f"have {quantity.name} {{}}" if quantity.per_unit else f"the {quantity.name} is {{}}"
    says = (quantity.says or generic).replace("{here}", voice.here)
    says = says if quantity.per_unit else voice.retold(says)
    if re.fullmatch(r"1( \(.*\))?", amount):
        says = re.sub(r"\{\} (IPC|space)s\b", r"{} \1", says).replace("{} dice", "{} die")
    # A remark on a number follows what the number counts.
    return re.sub(
        r"( \(normally [^)]*\))( (IPC|space|die|dice)s?\b)", r"\2\1", says.replace("{}", amount)
    )
