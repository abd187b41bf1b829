"""What a unit's card says: the figures that most nations have, and those of the others."""

from collections.abc import Iterator
from statistics import mode

from houserules.analysis.diff.units import MAIN_FIGURES
from houserules.ir.declarations import Unit
from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.faces import LONGEST_CELL, Face, Passage, Style, one_line, running
from houserules.publish.paper.rule_faces import EVERYONE, stripes_of, unit_motifs
from houserules.publish.paper.unit_figures import Cell, Cells, UnitFigures, usual_cell
from houserules.wording.english import capitalized, listed, sentence

_SECTION = "Units"
_LONGEST_FIGURE = 16


def unit_faces(book: Rulebook) -> Iterator[Face]:
    """All the units of an edition, or those that house rules bring in or change."""
    figures, subjects = UnitFigures(book), book.program.recipe.subjects
    is_edition = book.first_set.kind.is_game and not subjects[0].is_rule
    for unit in book.units.values() if book.subjects else ():
        if is_edition or book.declarer(unit).name in book.subjects or figures.changed_for(unit):
            yield _face(figures, unit)


def _face(figures: UnitFigures, unit: Unit) -> Face:
    book, words, declarer = figures.book, figures.words(unit), figures.book.declarer(unit)
    owned = {it: cells for it in book.nations if (cells := figures.of(unit, it))}
    usual = _commonest(list(owned.values())) if owned else figures.as_declared(unit)
    owners = list(owned) or book.nations_among(declarer.holders)
    is_everyones = len(owners) == len(book.nations)
    changed = figures.changed_for(unit)
    rivals = [it for cells in owned.values() for cell in cells.values() for it in cell.rivals]
    see_also = listed(it.title for it in figures.changers(unit) if owned or it is not declarer)
    says_only_its_kind = words.caption.endswith(f"{words.kind}.")
    passages = (
        *_figures(usual),
        *running(Style.BADGE, "" if owned else f"Comes with {declarer.title}", label="star"),
        *_exceptions(book, usual, owned),
        *running(Style.PARAGRAPH, "" if says_only_its_kind else words.caption),
        *running(Style.NOTE, see_also and sentence("see", see_also)),
    )
    state = "new " if figures.is_new(unit) else "changed " if changed else ""
    return Face(
        name=f"{book.first_set.name}/{unit.name}",
        title=one_line(unit.title),
        holder=EVERYONE if is_everyones else _named(book, owners),
        section=_SECTION,
        standing=capitalized(state + words.kind),
        color=book.nations[owners[0]].color if len(owners) == 1 else "",
        emblem=unit.kind,
        motifs=unit_motifs(unit),
        passages=passages,
        nations=tuple(changed or owners),
        rules=tuple(dict.fromkeys((declarer.name, *rivals))),
        stripes=stripes_of(book, owners),
        aliases=(unit.plural, *unit.aliases),
        is_unit=True,
    )


def _commonest(all_cells: list[Cells]) -> Cells:
    shared = [it for it in all_cells[0] if all(it in cells for cells in all_cells)]
    return {name: mode(cells[name] for cells in all_cells) for name in shared}


def _figures(cells: Cells) -> Iterator[Passage]:
    """The main figures go in boxes. Any other, and any too long for a box, goes in a sentence."""
    cells = {name: it for name, it in cells.items() if not _goes_without_saying(name, it)}
    boxed = [it for it in MAIN_FIGURES if it in cells and len(cells[it].value) <= _LONGEST_FIGURE]
    if boxed:
        rows = tuple((capitalized(it), cells[it].value, cells[it].remark) for it in boxed)
        yield Passage(Style.FIGURES, rows=rows)
    if others := {name: it for name, it in cells.items() if name not in boxed}:
        yield from running(Style.PARAGRAPH, sentence(in_words(others)))


def _goes_without_saying(name: str, cell: Cell) -> bool:
    return name in MAIN_FIGURES and cell == usual_cell(name)


def _exceptions(book: Rulebook, usual: Cells, owned: dict[str, Cells]) -> Iterator[Passage]:
    groups: dict[str, list[str]] = {}
    for nation, cells in owned.items():
        if own := {name: it for name, it in cells.items() if it != usual.get(name)}:
            groups.setdefault(in_words(own), []).append(nation)
    rows = [(_named(book, nations), capitalized(text)) for text, nations in groups.items()]
    if any(len(it) > LONGEST_CELL for row in rows for it in row):
        yield from running(Style.PARAGRAPH, *(f"{who}: {what}." for who, what in rows))
    elif rows:
        yield Passage(Style.TABLE, rows=(("Except for", "Figures"), *rows))


def in_words(cells: Cells) -> str:
    return one_line(", ".join(f"{name} {cell}" for name, cell in cells.items()))


def _named(book: Rulebook, nations: list[str]) -> str:
    return one_line(", ".join(book.nations[it].called.removeprefix("the ") for it in nations))
