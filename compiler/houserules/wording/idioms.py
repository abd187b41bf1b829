"""Lines that a player would say as one thing, and how to know them."""

from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.effects import Operation, Statement, Verb
from houserules.ir.expressions import (
    ONE,
    Arithmetic,
    Comparison,
    Fact,
    Operator,
    Relation,
    Type,
    Variable,
)

DIFFERENCE = Variable("the difference", Type.NUMBER)


def is_spending(guard: Statement, following: Statement) -> bool:
    """Whether a guard only sees to it that there is enough for the next line to take."""
    match guard, following:
        case ir.Require(test), ir.Adjust(Operation.SUBTRACT, target=purse, value=price):
            return test in (
                Comparison(Relation.AT_MOST, price, purse),
                Comparison(Relation.AT_LEAST, purse, price),
            )
    return False


def takes_the_withdrawn_too(effect: ir.Effect, following: Statement) -> bool:
    """Whether the next line does the same to those of the units that have left the battle."""
    gone = replace(effect.units, traits=(Fact("withdrawn"), *effect.units.traits))
    is_of_all = effect.count is None and effect.verb in (Verb.REMOVE, Verb.DESTROY)
    return is_of_all and following == replace(effect, units=gone)


def is_a_fallback(line: ir.If) -> bool:
    """Whether its test is just that there is somewhere for its one line to put units."""
    match line.body:
        case (ir.Effect(destination=spaces),) if spaces and line.otherwise:
            return line.condition == Comparison(Relation.AT_LEAST, Fact("count", spaces), ONE)
    return False


def by_the_difference(line: ir.If) -> ir.If:
    """With `DIFFERENCE` for an amount that is the gap which the test has just found."""
    match line.condition, line.body:
        case Comparison(Relation.MORE_THAN, more, less), (ir.Adjust() as change,) if (
            change.value == Arithmetic(Operator.MINUS, more, less)
        ):
            return replace(line, body=(replace(change, value=DIFFERENCE),))
    return line
