"""How low and how high a roll can come out."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from houserules.analysis.lints.inventory import Inventory
from houserules.ir.effects import SUMS, Operation
from houserules.ir.expressions import (
    ALWAYS,
    Arithmetic,
    Dice,
    Expression,
    Figure,
    Operator,
    Term,
    Variable,
    constant,
)


class Extremes(NamedTuple):
    """Two values that can occur. Unless it `is_whole`, there may be others beyond them."""

    low: int
    high: int
    is_whole: bool = True


class Estimator:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._figures: dict[str, Extremes | None] = {}

    def of(self, value: Expression, names: Mapping[str, Extremes | None]) -> Extremes | None:
        """None if it cannot be told."""
        if (number := _whole(value)) is not None:
            return Extremes(number, number)
        match value:
            case Variable(name):
                return names.get(name)
            case Term(meaning=meaning):
                return self.of(meaning, names)
            case Figure(quantity, None, printed=False, base=False):
                if quantity not in self._figures:
                    self._figures[quantity] = self._figure(quantity)
                return self._figures[quantity]
            case Dice(count, sides, kept):
                dice, die = _whole(kept or count), self.of(sides or Figure("die sides"), names)
                return Extremes(dice, dice * die.high, die.is_whole) if dice and die else None
            case Arithmetic(operator, left, right) if operator is not Operator.DIVIDED_BY:
                one, other = self.of(left, names), self.of(right, names)
                if one and other:
                    ends = [operator.of(a, b) for a, b in product(one[:2], other[:2])]
                    return Extremes(min(ends), max(ends), one.is_whole and other.is_whole)
        return None

    def _figure(self, name: str) -> Extremes | None:
        """Each line is taken by itself, since two of them may never hold together."""
        inventory = self._inventory
        quantity, changes = inventory.book.quantities.get(name), inventory.changes[name]
        sets = [it for it in changes if it.operation is Operation.SET]
        is_general = any(it.condition == ALWAYS and not (it.units or it.subjects) for it in sets)
        if is_general:
            # Which of several lines stands is for the referee to say.
            usual = _whole(sets[0].value) if len(sets) == 1 else None
        else:
            usual = _whole(quantity.default) if quantity else None
        if usual is None or name in inventory.adjusted:
            return None
        values = [usual]
        for change in changes:
            amount, sign = _whole(change.value), change.operation.operator
            if amount is None or change.operation not in (Operation.SET, *SUMS):
                return None
            values.append(max(sign.of(usual, amount), 0) if sign else amount)
        return Extremes(min(values), max(values), len(changes) <= is_general)


def _whole(value: Expression | None) -> int | None:
    number = constant(value)
    return int(number) if number is not None and number.denominator == 1 else None
