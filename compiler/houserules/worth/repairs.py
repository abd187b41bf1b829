"""What harm to a space comes to in IPCs: the price that an action asks for undoing it."""

from fractions import Fraction

from houserules.ir.clauses import Action
from houserules.ir.effects import CASH, Adjust, Choose, Operation, Price
from houserules.ir.expressions import Dice, Figure, Range, Variable
from houserules.ir.node import walk
from houserules.referee.world import Key
from houserules.worth.armoury import Armoury


def repair_price(owner: Armoury, key: Key) -> float:
    """The least for one point of a space's counter, or 0 if no action takes points off it."""
    scene, prices = owner.scene, list[float]()
    for action in scene.book.live(Action) if key.space else ():
        lines = action.clause.effects
        paid = [it.amount for it in lines if isinstance(it, Price) and it.purse == CASH]
        undone = [it.value for it in lines if isinstance(it, Adjust) and _lowers(it, key.name)]
        if not (paid and undone and scene.standing.copies(owner.nation, action.rule)):
            continue
        asked = [it for it in lines if isinstance(it, Choose)]
        names = {it.name: Fraction(1) if isinstance(it.among, Range) else key.space for it in asked}
        amounts = *paid, *undone
        if any(walk(amounts, Dice)) or any(it.name not in names for it in walk(amounts, Variable)):
            continue
        view = scene.view_for(owner.nation)._replace(space=key.space, names=tuple(names.items()))
        if points := sum(map(view.number, undone)):
            prices.append(float(sum(map(view.number, paid)) / points))
    return min(prices, default=0.0)


def _lowers(line: Adjust, counter: str) -> bool:
    is_of_it = next(walk(line.target, Figure)).quantity == counter
    return is_of_it and line.operation is Operation.SUBTRACT
