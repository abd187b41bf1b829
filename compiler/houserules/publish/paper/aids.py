"""A page for each nation, with all that its player looks up during a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from houserules.analysis.diff.figures import IN_CONFLICT
from houserules.analysis.diff.units import MAIN_FIGURES
from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Nation
from houserules.ir.rulebook import Rulebook
from houserules.publish.paper.decks import marked
from houserules.publish.paper.design import USUAL, Design
from houserules.publish.paper.faces import Face, Row, Style, one_line
from houserules.publish.paper.press import Job, Printed
from houserules.publish.paper.rule_faces import rule_face, unit_motifs
from houserules.publish.paper.selection import nations_called
from houserules.publish.paper.unit_faces import in_words
from houserules.publish.paper.unit_figures import UnitFigures
from houserules.referee.order import phases_of_turn, sequence_of, turns_of_round
from houserules.referee.scene import Scene
from houserules.referee.start import bare_scene
from houserules.wording.english import capitalized, listed


@dataclass(frozen=True)
class UnitRow:
    """`figures` are pairs of a value and a remark."""

    title: str
    remark: str
    motifs: tuple[str, ...]
    figures: tuple[Row, ...]


@dataclass(frozen=True)
class Aid:
    """The `shared` rules are everyone's. They get whatever room the nation's `own` leave."""

    nation: str
    side: str
    color: str
    set: str
    version: str
    edition: str
    headings: Row
    units: tuple[UnitRow, ...]
    sequences: dict[str, Row]
    own: tuple[Face, ...]
    shared: tuple[Face, ...]


def write_aids(
    books: Sequence[Rulebook],
    output: Path,
    templates: Path | None = None,
    *,
    findings: Sequence[Finding] = (),
    design: Design = USUAL,
    nations: Sequence[str] = (),
) -> Printed:
    """For the `nations` that are named, or for all. On any failure, `output` stays as it was."""
    wanted = nations_called(nations, books)
    aids = [aid for book in books for aid in _aids(book, wanted, findings)]
    if not aids:
        raise fault(Code.PRINT, "There is no nation to make an aid for.")
    faces = [face for aid in aids for face in (*aid.own, *aid.shared)]
    return Job("aid.typ", aids, faces, books).write_pdf(output, design, templates)


def _aids(book: Rulebook, wanted: set[str], findings: Sequence[Finding]) -> Iterator[Aid]:
    figures, scene = UnitFigures(book), bare_scene(book)
    # Players know the base game, but not their nation's part in it, nor what they may acquire.
    rules = [
        rule
        for rule in book.rules.values()
        if rule.name in book.subjects or rule.name in book.in_play
        if rule.holders or not book.layer(rule).is_base_game
    ]
    rules.sort(key=lambda it: it.name not in book.subjects)
    faces = {it.name: marked(book, _bare(rule_face(book, it.name)), findings) for it in rules}
    for nation in (it for it in book.nations.values() if not wanted or it.name in wanted):
        theirs = [faces[it.name] for it in rules if _is_open(scene, nation, it.name)]
        yield Aid(
            nation=one_line(nation.title),
            side=one_line(book.sides[nation.side].title) if nation.side in book.sides else "",
            color=nation.color,
            set=one_line(book.first_set.title),
            version=one_line(book.first_set.version),
            edition=one_line(book.sets[book.program.recipe.base].title),
            headings=tuple(map(capitalized, MAIN_FIGURES)),
            units=tuple(_unit_rows(figures, nation.name)),
            sequences=_sequences(scene, nation.name),
            own=tuple(it for it in theirs if nation.name in it.nations),
            shared=tuple(it for it in theirs if nation.name not in it.nations),
        )


def _bare(face: Face) -> Face:
    kept = (it for it in face.passages if it.style not in (Style.NOTE, Style.READING))
    return replace(face, passages=tuple(kept))


def _is_open(scene: Scene, nation: Nation, name: str) -> bool:
    """Whether the nation has the rule, or could come to."""
    rule = scene.book.rules[name]
    is_for_it = nation.name in scene.book.nations_among(rule.holders)
    rivals = scene.book.replacements.get(name, ()) if rule.acquired else ()
    has_variant = any(scene.standing.is_open_to(nation.name, it) for it in rivals)
    return is_for_it and not (has_variant or scene.standing.replacer(nation.name, rule))


def _unit_rows(figures: UnitFigures, nation: str) -> Iterator[UnitRow]:
    book = figures.book
    for unit in book.units.values():
        declarer = book.declarer(unit)
        if cells := figures.of(unit, nation):
            remark = in_words({name: it for name, it in cells.items() if name not in MAIN_FIGURES})
        elif nation in book.nations_among(declarer.holders):
            cells, remark = figures.as_declared(unit), one_line(f"with {declarer.title}")
        else:
            continue
        main = tuple(cells[it][:2] for it in MAIN_FIGURES)
        yield UnitRow(one_line(unit.title), remark, unit_motifs(unit), main)


def _sequences(scene: Scene, nation: str) -> dict[str, Row]:
    book = scene.book

    def turn() -> list[str]:
        return [book.phases[it].title for it in phases_of_turn(scene, nation)]

    def battle() -> list[str]:
        steps = sequence_of(scene, BATTLE, [nation]).clause.steps
        return [it.title for it in book.arranged(steps, book.steps)]

    def order() -> list[str]:
        return [listed(book.nations[it].title for it in each) for each in turns_of_round(scene)]

    sequences = {}
    for title, steps in (("Your turn", turn), ("Battle round", battle), ("Order of play", order)):
        try:
            sequences[title] = tuple(map(one_line, steps()))
        except RulesError as error:
            if any(it.code is Code.CONFLICT for it in error.findings):
                sequences[title] = (capitalized(IN_CONFLICT),)
    return sequences
