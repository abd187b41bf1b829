"""A game's units: their figures for each nation, and every rule that affects them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from houserules.analysis.diff.figures import Roster
from houserules.analysis.diff.outcomes import Fate
from houserules.analysis.diff.units import nations_in_short
from houserules.ir.declarations import Unit
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import REQUIRED_FIGURES
from houserules.publish.gists import units_named
from houserules.publish.site.assays import Assay
from houserules.publish.site.games import Game
from houserules.publish.site.touches import Touches
from houserules.wording.english import capitalized
from houserules.wording.units import UnitText
from houserules.worth.sheets.parts import Sheet

FIGURES = tuple(REQUIRED_FIGURES)


class Cell(NamedTuple):
    """`was` is the edition's figure, where that differs."""

    value: str
    was: str = ""


class Figures(NamedTuple):
    """A `cell` for each of `FIGURES`. `needs` is the rule that the unit waits for, if any."""

    cells: tuple[Cell, ...]
    others: tuple[str, ...] = ()
    is_new: bool = False
    needs: str = ""


class Row(NamedTuple):
    """`whose` names the `nations`, unless they are all."""

    unit: Unit
    address: str
    nations: list[str]
    whose: str
    figures: Figures

    @property
    def differs(self) -> bool:
        figures = self.figures
        return bool(figures.is_new or figures.others or any(it.was for it in figures.cells))


@dataclass(frozen=True)
class UnitPage:
    """Its rules are those that declare it, change it, speak of it, or hold for all units."""

    unit: Unit
    address: str
    text: UnitText | None
    rows: list[Row]
    declaring: list[str]
    changing: list[str]
    mentioning: list[str]
    general: list[str]
    worth: list[Sheet]


def unit_pages(game: Game, touches: Touches, assay: Assay) -> Iterator[UnitPage]:
    book, roster = game.book, Roster(game.book)
    named = {name: units_named(book, rule) for name, rule in book.rules.items()}
    changed = {name: touches.units_changed_by(name) for name in book.rules}
    for name, unit in book.units.items():
        declaring = [rule.name for rule, _ in book.declarations[Unit, name]]
        others = [it for it in book.rules if it not in declaring]
        # A rule for a few units tells more about this one than a rule for all of its kind.
        others.sort(key=lambda it: len(named[it]))
        text = next((it for it in game.text(declaring[0]).units if it.name == name), None)
        yield UnitPage(
            unit,
            game.chapter("units", name),
            text,
            list(_rows(game, roster, unit, text)),
            declaring,
            changing=[it for it in others if name in named[it] and name in changed[it]],
            mentioning=[it for it in others if name in named[it] and name not in changed[it]],
            general=[it for it in others if name not in named[it] and name in changed[it]],
            worth=assay.of_unit(name),
        )


def _rows(game: Game, roster: Roster, unit: Unit, text: UnitText | None) -> Iterator[Row]:
    groups: dict[Figures, list[str]] = defaultdict(list)
    for nation in game.book.nations:
        if figures := _figures(game, roster, unit, nation) or _printed(game, unit, text, nation):
            groups[figures].append(nation)
    for figures, nations in sorted(groups.items(), key=lambda it: -len(it[1])):
        whose = capitalized(nations_in_short(game.book, nations))
        yield Row(unit, game.chapter("units", unit.name), nations, whose, figures)


def _figures(game: Game, roster: Roster, unit: Unit, nation: str) -> Figures | None:
    if (figures := roster.figures(unit.name, nation)) is None:
        return None
    rows = game.changes.units if game.changes else ()
    change = next((it for it in rows if it.unit == unit.name and nation in it.nations), None)
    differing = {q: it for q, it in change.figures.items() if it.old != it.new} if change else {}
    was = {q: str(it.old) for q, it in differing.items() if it.old is not None}
    is_new = bool(change and change.change is Fate.ADDED)
    others = (
        f"{quantity} {it.text}"
        for quantity, it in differing.items()
        if quantity not in FIGURES and (it.old, it.new) != (None, 1)
    )
    cells = (Cell(shown(figures[it].value), was.get(it, "")) for it in FIGURES)
    return Figures(tuple(cells), tuple(others), is_new)


def _printed(game: Game, unit: Unit, text: UnitText | None, nation: str) -> Figures | None:
    """A unit that has to be switched on or earned is shown as its rule prints it."""
    rule = game.book.declarer(unit)
    if text is None or nation not in game.book.nations_among(rule.holders):
        return None
    cells = (Cell(dict(text.figures).get(capitalized(it), "–")) for it in FIGURES)
    is_new = not game.book.sets[rule.set].kind.is_game
    return Figures(tuple(cells), is_new=is_new, needs=rule.acquired or "optional")
