"""Amounts with what they count: "3 IPCs", "1 infantry for each territory"."""

from fractions import Fraction

from houserules.ir import expressions as ir
from houserules.ir.declarations import Quantity
from houserules.ir.expressions import Expression, Operator, Type, constant
from houserules.ir.node import walk
from houserules.ir.spelling import numeral
from houserules.wording.blanks import filled
from houserules.wording.english import denied, phrase
from houserules.wording.selections import members
from houserules.wording.sums import is_bounded, unknowns_in, worked_out
from houserules.wording.values import THAT_NUMBER, value, with_normal
from houserules.wording.voice import Voice


def rate(voice: Voice, amount: Expression, is_whole: bool = False) -> tuple[Fraction, str] | None:
    """A number, and "for each" of what. An amount that `is_whole` drops its fraction."""
    match amount:
        case ir.Fact("count", ir.Units() | ir.Spaces() | ir.Names() as counted):
            return Fraction(1), f"for each {members(voice, counted, many=False)}"
        case ir.Variable(name) if voice.variable(name).counts:
            return Fraction(1), f"for each {voice.variable(name).counts}"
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
    if isinstance(amount, ir.Variable) and (named := voice.variable(amount.name)).counts in (
        "",
        one,
    ):
        return f"that many {many}" if named.noun == THAT_NUMBER else f"{many} equal to {named.noun}"
    if scale := _sliding_scale(voice, amount):
        each, first, further = scale
        opening = f"{numeral(first)} {one if first == 1 else many} for the first {each}"
        return f"{opening} and {numeral(further)} for each one after it"
    match amount:
        case ir.Arithmetic(Operator.PLUS, ir.Figure() as price, rest) if (
            scale := _sliding_scale(voice, rest)
        ) and not scale[1]:
            opening = f"{value(voice, price)} for the first {scale[0]}"
            return f"{opening} and {numeral(scale[2])} {many} for each one after it"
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


def priced(voice: Voice, purse: Quantity, amount: Expression) -> str:
    """An amount of cash, or of another counter that pays for things."""
    if purse.name == "cash":
        return money(voice, amount, ir.Rounding.UP)
    if constant(amount) is None:
        return f"{purse.name} equal to {value(voice, amount)}"
    return filled(f"{{}} {purse.name}", value(voice, amount))


def _sliding_scale(voice: Voice, amount: Expression) -> tuple[str, Fraction, Fraction] | None:
    """What a price counts, and its rates, if the first of them costs more or less than the rest."""
    unknowns = list(dict.fromkeys(unknowns_in(amount)))
    if len(unknowns) != 1 or not isinstance(unknowns[0], ir.Variable):
        return None
    each = voice.variable(unknowns[0].name).counts
    one, two, many = (worked_out(amount, {unknowns[0]: Fraction(it)}) for it in (1, 2, 101))
    is_even = many == one + 100 * (two - one) and not is_bounded(amount)
    return (each, one, two - one) if each and is_even and 0 <= one != two - one > 0 else None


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
    if quantity.type is Type.TRUTH and quantity.says and amount in ir.ANSWERS.values():
        says = quantity.says if amount == ir.ALWAYS else quantity.at_zero or denied(quantity.says)
        if says:
            return says if quantity.per_unit else voice.retold(says)
    if quantity.at_zero and constant(amount) == 0 and not qualifier:
        return quantity.at_zero.replace("{here}", voice.here)
    return saying(voice, quantity, phrase(qualifier, measured(voice, quantity, amount)))


def saying(voice: Voice, quantity: Quantity, amount: str) -> str:
    generic = f"have {quantity.name} {{}}" if quantity.per_unit else f"the {quantity.name} is {{}}"
    says = (quantity.says or generic).replace("{here}", voice.here)
    says = says if quantity.per_unit else voice.retold(says)
    return filled(says, amount)
