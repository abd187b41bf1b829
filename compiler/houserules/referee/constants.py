"""The figures of units that are the same for everyone, always. Most are such."""

from functools import lru_cache

from houserules.ir.clauses import Change
from houserules.ir.declarations import Unit
from houserules.ir.effects import Operation
from houserules.ir.expressions import ALWAYS, Expression, Figure, Symbol, Units, Value, constant
from houserules.ir.rulebook import Provision, Rulebook
from houserules.referee.combining import Claim, Reckoning


class Constants(dict[tuple[str, str], Reckoning | None]):
    """By unit and quantity. Support is left aside."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book

    def __missing__(self, key: tuple[str, str]) -> Reckoning | None:
        self[key] = None  # In case it depends on itself.
        found = self[key] = self._of(*key)
        return found

    def _of(self, unit: str, name: str) -> Reckoning | None:
        book, quantity = self._book, self._book.quantities[name]
        if not quantity.per_unit or book.declarations[Unit, unit][1:]:
            return None
        stated = book.units[unit].printed(name) or quantity.default
        printed = self._value(unit, stated)
        if not self._lines(name, unit):
            return None if printed is None else Reckoning(printed, printed)
        # Not every line can arm a unit that is printed with no die.
        is_simple = not stated or (printed is not None and not quantity.arms)
        claim = self._set_for_all(unit, name) if is_simple else None
        return Reckoning(claim.value, printed, (claim,)) if claim else None

    def _value(self, unit: str, expression: Expression | None) -> Value | None:
        if not (isinstance(expression, Figure) and expression == Figure(expression.quantity)):
            return _literal(expression)
        quantity = self._book.quantities[expression.quantity]
        if quantity.per_unit:
            other = self[unit, quantity.name]
            return other.value if other else None
        is_simple = not quantity.default or _literal(quantity.default) is not None
        claim = self._set_for_all("", quantity.name) if is_simple else None
        return claim.value if claim else None

    def _lines(self, name: str, unit: str) -> list[Provision[Change]]:
        return [it for it in self._book.changes(name, unit) if it.rule.name in self._book.in_play]

    def _set_for_all(self, unit: str, name: str) -> Claim[Change] | None:
        """The one line on a figure, if it is a `set` that asks nothing but a piece's type."""
        if len(lines := self._lines(name, unit)) != 1:
            return None
        rule, change, units = lines[0].rule, lines[0].clause, lines[0].clause.units or Units()
        if rule.holders or rule.acquired or rule.name in self._book.replacements:
            return None
        is_plain = change.condition == ALWAYS and units == Units(units.named, units.groups)
        if not is_plain or change.subjects or change.operation is not Operation.SET:
            return None
        value = _literal(change.value)
        return None if value is None else Claim(lines[0], value)


def _literal(expression: Expression | None) -> Value | None:
    if isinstance(expression, Symbol):
        return expression.name
    number = constant(expression)
    return None if number is None or number < 0 else number


constants_of = lru_cache(maxsize=16)(Constants)
