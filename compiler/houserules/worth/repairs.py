"""What harm to a space comes to in IPCs: the price that an action asks for undoing it."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from houserules.diagnostics import RulesError
from houserules.ir.clauses import Action
from houserules.ir.effects import CASH, Adjust, Choose, Operation, Price
from houserules.ir.expressions import Figure, Range, Spaces, Value, Variable
from houserules.ir.node import walk
from houserules.referee.view import View
from houserules.referee.world import Key
from houserules.worth.armoury import Armoury


def repair_price(owner: Armoury, key: Key) -> float:
    """The least for one point of a space's counter. It is 0 if no action has a plain one."""
    scene = owner.scene
    view = scene.view_for(owner.nation)._replace(space=key.space)
    held = (it for it in scene.book.live(Action) if scene.standing.copies(owner.nation, it.rule))
    prices = (price for it in held for price in _price(view, it.clause, key) if price > 0)
    return float(min(prices, default=0)) if key.space else 0


def _price(view: View, action: Action, key: Key) -> Iterator[Fraction]:
    """For one who chooses that space, and 1 wherever a number is asked for."""
    lines = action.effects
    paid = [it.amount for it in lines if isinstance(it, Price) and it.purse == CASH]
    undone = [it.value for it in lines if isinstance(it, Adjust) and _lowers(it, key.name)]
    answers: dict[type, Value] = {Range: Fraction(1), Spaces: key.space}
    asked = (it for it in lines if isinstance(it, Choose) and type(it.among) in answers)
    names = {it.name: answers[type(it.among)] for it in asked}
    if undone and all(it.name in names for it in walk((*paid, *undone), Variable)):
        view = view._replace(names=tuple(names.items()))
        with suppress(RulesError, ZeroDivisionError):
            yield sum(map(view.number, paid), Fraction(0)) / sum(map(view.number, undone))


def _lowers(line: Adjust, counter: str) -> bool:
    is_of_it = next(walk(line.target, Figure)).quantity == counter
    return is_of_it and line.operation is Operation.SUBTRACT
