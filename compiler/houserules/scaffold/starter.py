"""The units and figures for a starter set, taken from the game that it is to change."""

from fractions import Fraction
from typing import NamedTuple

from houserules.diagnostics import Code, fault
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import numeral
from houserules.referee.answers import ask
from houserules.resolve.questions import Description, Questions
from houserules.store import Store


class Step(NamedTuple):
    """A unit whose figure a rule moves by one."""

    unit: str
    old: str
    new: str


class Starter(NamedTuple):
    """The cheapest defender fights better, and the dearest unit is cheaper for one nation."""

    defense: Step
    cost: Step
    buyer: str


def starter_for(book: Rulebook, store: Store) -> Starter:
    questions = Questions(book, store)
    buyer = next(iter(book.nations))
    situation = questions.situation(Description(nation=buyer))

    def figure(quantity: str, unit: str) -> Fraction:
        value = ask(book, situation, questions.expression(f'{quantity} of "{unit}"')).value
        assert isinstance(value, Fraction)
        return value

    def step(quantity: str, unit: str, by: int) -> Step:
        old = figure(quantity, unit)
        return Step(unit, numeral(old), numeral(old + by))

    defenders = sorted((figure("cost", it), it) for it in book.units if figure("defense", it))
    if not defenders:
        message = f"{book.program.recipe.base} has no units that a first rule could change."
        raise fault(Code.WRONG_KIND, message, hint="Name a whole edition as the base.")
    (_, cheapest), (_, dearest) = defenders[0], defenders[-1]
    return Starter(step("defense", cheapest, 1), step("cost", dearest, -1), buyer)
