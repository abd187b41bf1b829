"""The figures of units that no rule changes. Most are such, and need no working out."""

from functools import lru_cache

from houserules.ir.declarations import Unit
from houserules.ir.expressions import Figure, Symbol, constant
from houserules.ir.rulebook import Rulebook
from houserules.referee.combining import Reckoning


class Constants(dict[tuple[str, str], Reckoning | None]):
    """By unit and quantity. Support is left aside."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book

    def __missing__(self, key: tuple[str, str]) -> Reckoning | None:
        found = self[key] = self._of(*key)
        return found

    def _of(self, unit: str, name: str) -> Reckoning | None:
        book, quantity = self._book, self._book.quantities[name]
        if not quantity.per_unit or book.changes(name, unit) or book.declarations[Unit, unit][1:]:
            return None
        printed = book.units[unit].printed(name) or quantity.default
        if isinstance(printed, Symbol):
            return Reckoning(printed.name, printed.name)
        if isinstance(printed, Figure) and printed == Figure(printed.quantity):
            self[unit, name] = None  # In case it depends on itself.
            other = self[unit, printed.quantity]
            return other and Reckoning(other.value, other.value)
        number = constant(printed)
        return None if number is None or number < 0 else Reckoning(number, number)


constants_of = lru_cache(maxsize=16)(Constants)
