"""Each nation's figures for each unit, beside those of the edition."""

from functools import cached_property
from typing import NamedTuple, TypeAlias

from houserules.analysis.diff.figures import Roster
from houserules.analysis.diff.outcomes import Fate, FigureChange, UnitChange
from houserules.analysis.diff.requests import edition_alone
from houserules.analysis.diff.units import MAIN_FIGURES, unit_changes
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ALWAYS, constant
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Recipe, Reference, Rule
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import QUANTITIES
from houserules.wording.nouns import Nouns
from houserules.wording.units import UnitText, word_unit
from houserules.wording.voice import Voice


class Cell(NamedTuple):
    """A `remark` reads "(was 3)". A value that is in conflict has its `rivals`."""

    value: str
    remark: str = ""
    rivals: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.value} {self.remark}".strip()


Cells: TypeAlias = dict[str, Cell]


class UnitFigures:
    def __init__(self, book: Rulebook) -> None:
        self.book = book

    def of(self, unit: Unit, nation: str) -> Cells | None:
        """The main figures, and any other that has changed. None if the nation lacks the unit."""
        for change in self._changes:
            if change.unit == unit.name and nation in change.nations:
                cells = {name: _cell(it) for name, it in change.figures.items()}
                return None if change.change is Fate.REMOVED else cells
        figures = self._roster.figures(unit.name, nation)
        if figures is None:
            return None
        return {it: Cell(shown(figures[it].value), "", figures[it].rivals) for it in MAIN_FIGURES}

    def as_declared(self, unit: Unit) -> Cells:
        """For a unit that nobody has until its rule comes into play."""
        stated = {name.lower(): Cell(value) for name, value in self.words(unit).figures}
        return {it: stated.get(it) or usual_cell(it) for it in MAIN_FIGURES}

    def words(self, unit: Unit) -> UnitText:
        voice = Voice.of_rule(Nouns(self.book), self.book.declarer(unit))
        return word_unit(voice, unit, self.is_new(unit))

    def is_new(self, unit: Unit) -> bool:
        return not any(self.book.sets[it.set].kind.is_game for it in self._declarers(unit))

    def changed_for(self, unit: Unit) -> list[str]:
        return [it for change in self._changes if change.unit == unit.name for it in change.nations]

    def changers(self, unit: Unit) -> list[Rule]:
        """The rules beyond the base game that declare the unit or change a main figure.

        One that speaks of many units counts only if it does so in every situation.
        """
        rules = self._declarers(unit)
        for change in (it for name in MAIN_FIGURES for it in self.book.changes(name, unit.name)):
            is_by_name = change.clause.units and unit.name in change.clause.units.named
            is_sure = change.clause.condition == ALWAYS and not change.rule.acquired
            rules += [change.rule] if is_by_name or is_sure else []
        beyond = {it.name: it for it in rules if not self.book.layer(it).is_base_game}
        return list(beyond.values())

    def _declarers(self, unit: Unit) -> list[Rule]:
        return [rule for rule, _ in self.book.declarations[Unit, unit.name]]

    @cached_property
    def _roster(self) -> Roster:
        return Roster(self.book)

    @cached_property
    def _changes(self) -> list[UnitChange]:
        recipe = self.book.program.recipe
        if recipe == Recipe((Reference(recipe.base),), recipe.base):
            return []
        return list(unit_changes(edition_alone(self.book, recipe.base), self.book))


def usual_cell(name: str) -> Cell:
    """What a unit has that does not state the figure."""
    default = QUANTITIES[name].default
    number = constant(default) if default else None
    return Cell("–" if number is None else shown(number))


def _cell(change: FigureChange) -> Cell:
    value, opening, rest = change.text.partition(" (was ")
    return Cell(value, (opening + rest).strip(), change.conflict)
