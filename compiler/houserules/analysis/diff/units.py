"""The unit table: a row for each unit whose figures differ, and for each group of nations."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from houserules.analysis.diff.figures import Roster, UnitFigure
from houserules.analysis.diff.outcomes import Fate, FigureChange, Plain, UnitChange
from houserules.ir.expressions import Value
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import REQUIRED_FIGURES
from houserules.wording.english import listed

MAIN_FIGURES = (*REQUIRED_FIGURES, "hits")

_Figures: TypeAlias = dict[str, UnitFigure] | None


class _Cell(NamedTuple):
    """A value is None in the game that lacks the unit, or the quantity."""

    quantity: str
    was: Value | None
    now: Value | None
    rivals: tuple[str, ...] = ()

    def as_change(self) -> FigureChange:
        values = [shown(it) for it in dict.fromkeys((self.now, self.was)) if it is not None]
        text = "{} (was {})".format(*values) if values[1:] else values[0]
        return FigureChange(_plain(self.was), _plain(self.now), text, self.rivals)


def _plain(value: Value | None) -> Plain:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value


def unit_changes(old: Rulebook, new: Rulebook) -> Iterator[UnitChange]:
    before, after = Roster(old), Roster(new)
    for name, unit in (new.units | old.units | new.units).items():
        earlier = {it: before.figures(name, it) for it in old.nations}
        groups: dict[tuple[_Cell, ...], list[str]] = {}
        for nation in new.nations:
            was = earlier[nation] if nation in earlier else _commonest(list(earlier.values()))
            groups.setdefault(tuple(_cells(was, after.figures(name, nation))), []).append(nation)
        for cells, nations in sorted(groups.items(), key=lambda it: -len(it[1])):
            if any(it.was != it.now for it in cells):
                figures, whose = (
                    {it.quantity: it.as_change() for it in cells},
                    nations_in_short(new, nations),
                )
                yield UnitChange(name, unit.title, _fate(cells[0]), tuple(nations), whose, figures)


def _fate(main: _Cell) -> Fate:
    return Fate.ADDED if main.was is None else Fate.REMOVED if main.now is None else Fate.CHANGED


def _commonest(choices: list[_Figures]) -> _Figures:
    """A new nation's units are compared with those that most nations had."""
    return max(choices, key=choices.count, default=None)


def _cells(old: _Figures, new: _Figures) -> Iterator[_Cell]:
    was, now = old or {}, new or {}
    # The words tell of a quantity that only the old game has.
    for name in dict.fromkeys((*MAIN_FIGURES, *(now or was))) if old or new else ():
        before, after = was.get(name), now.get(name)
        cell = _Cell(name, _value(before), _value(after), after.rivals if after else ())
        known = [it for it in (before, after) if it]
        is_telling = not (all(it.is_usual for it in known) or any(it.is_fallback for it in known))
        if name in MAIN_FIGURES or (is_telling and cell.was != cell.now):
            yield cell


def _value(figure: UnitFigure | None) -> Value | None:
    return figure.value if figure else None


def nations_in_short(book: Rulebook, nations: list[str]) -> str:
    """Nothing, if they are all."""
    others = [it for it in book.nations if it not in nations]
    sides = (it.title for it in book.sides.values() if book.nations_among([it.name]) == nations)
    if not others:
        return ""
    if nations[1:] and (side := next(sides, "")):
        return side
    is_most = len(nations) > len(others) + 1
    names = listed(_short_name(book, it) for it in (others if is_most else nations))
    return f"all but {names}" if is_most else names


def _short_name(book: Rulebook, nation: str) -> str:
    return book.nations[nation].called.removeprefix("the ")
