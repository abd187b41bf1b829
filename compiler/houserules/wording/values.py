"""Values in words."""

from houserules.ir import expressions as ir
from houserules.ir.declarations import Quantity
from houserules.ir.expressions import Expression, Units, Whose, constant
from houserules.ir.spelling import numeral
from houserules.wording.english import listed, phrase, with_article
from houserules.wording.voice import Voice

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def value(voice: Voice, expression: Expression, nested: bool = False) -> str:
    """A `nested` sum is put in brackets."""
    nouns = voice.nouns
    match expression:
        case ir.Number(number, percent):
            return f"{numeral(number * 100)}%" if percent else numeral(number)
        case ir.Symbol():
            return nouns.symbol(expression)
        case ir.Parameter(value=inner):
            return value(voice, inner, nested)
        case ir.Term(meaning=meaning, says=says):
            return says or value(voice, meaning, nested)
        case ir.Figure():
            return _figure(voice, expression)
        case ir.Fact(argument=Units() as units):
            return nouns.fact(expression).replace("{}", counted_units(voice, units))
        case ir.Fact():
            return nouns.fact(expression)
        case ir.Arithmetic(operator, left, right):
            text = f"{value(voice, left, True)} {_OPERATORS[operator]} {value(voice, right, True)}"
            return f"({text})" if nested else text
        case ir.Bill(lots):
            return f"the cost of {listed(nouns.counted(it.count, it.unit) for it in lots)}"
    raise TypeError(f"{expression} is a condition")


def _figure(voice: Voice, figure: ir.Figure) -> str:
    quantity = voice.nouns.book.quantities[figure.quantity]
    name = f"{quantity.name} value" if quantity.arms and not quantity.measure else quantity.name
    name = f"printed {name}" if figure.printed else name
    if figure.of:
        return f"the {name} of {with_article(voice.nouns.any_unit(figure.of))}"
    return f"their {name}" if quantity.per_unit else f"the {name}"


def counted_units(voice: Voice, units: Units, many: bool = True) -> str:
    nouns = voice.nouns.units(units) if many else voice.nouns.any_unit(units)
    if units.whose is Whose.OWN and not voice.is_side:
        return f"{nouns} on {voice.owners or 'their'} side"
    if units.whose in (Whose.OWN, Whose.YOUR):
        return f"{nouns} that {voice.does('have')} in the battle"
    return f"{nouns} in the battle"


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
        return quantity.at_zero
    return saying(quantity, phrase(qualifier, measured(voice, quantity, amount)))


def saying(quantity: Quantity, amount: str) -> str:
    generic = f"have {quantity.name} {{}}" if quantity.per_unit else f"the {quantity.name} is {{}}"
    return (quantity.says or generic).replace("{}", amount)
