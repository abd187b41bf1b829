"""What a rule's card says, and in what order. The templates decide where it goes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, RuleSet
from houserules.wording.english import capitalized
from houserules.wording.outlines import as_item
from houserules.wording.rules import UnitText, word_rule

_SEPARATOR = " · "

# A row cannot be split between cards, so what exceeds these is set as running text.
_LONGEST_CELL = 40
_LONGEST_ROSTER_HEADING = 14
_LONGEST_ROSTER_FIGURE = 3
_MOST_ROSTER_FIGURES = 6
_MOST_FIGURES_IN_A_ROW = 4
_DEEPEST_INDENT = 2

Row = tuple[str, ...]


class Style(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    NOTE = "note"
    READING = "reading"
    FIGURES = "figures"
    ROSTER = "roster"


@dataclass(frozen=True)
class Passage:
    """Running `text`, or a table of `rows` under `headings`. An item has a `label`."""

    style: Style
    text: str = ""
    headings: Row = ()
    rows: tuple[Row, ...] = ()
    label: str = ""
    depth: int = 0


@dataclass(frozen=True)
class Face:
    """One rule. It takes several cards if its passages do not fit on one."""

    title: str
    overline: str
    standing: str
    credit: str
    color: str
    emblem: str
    passages: tuple[Passage, ...]

    @property
    def characters(self) -> list[str]:
        """Each character once, in reading order."""
        texts = [self.overline, self.title, self.standing]
        for passage in self.passages:
            texts += [
                passage.label,
                passage.text,
                *passage.headings,
                *(it for row in passage.rows for it in row),
            ]
        return list(dict.fromkeys("".join([*texts, self.credit])))


def face_of(book: Rulebook, rule: Rule) -> Face:
    words, ruleset = word_rule(book, rule), book.sets[rule.set]
    holders = words.holders or "All nations"
    passages = (
        *_units(words.units, is_edition=ruleset.kind.is_game),
        *map(_listed, _running(Style.PARAGRAPH, *words.paragraphs)),
        *_running(Style.NOTE, *rule.notes),
        *_running(Style.READING, *rule.readings),
    )
    return Face(
        title=_one_line(rule.title),
        overline=_joined(holders, "" if holders in rule.section else rule.section),
        standing=_joined(*words.standing),
        credit=_credit(ruleset),
        color=words.color,
        emblem=rule.acquired or "rule",
        passages=passages,
    )


def _credit(ruleset: RuleSet) -> str:
    return _joined(
        ruleset.title,
        ruleset.author and f"by {ruleset.author}",
        ruleset.version and f"version {ruleset.version}",
    )


def _units(units: Sequence[UnitText], is_edition: bool) -> Iterator[Passage]:
    if is_edition and len(units) > 1 and (roster := _roster(units)):
        yield roster
        return
    for unit in units:
        yield from _running(Style.HEADING, unit.title)
        yield from _figures(unit)
        yield from _running(Style.PARAGRAPH, unit.sentence)


def _figures(unit: UnitText) -> Iterator[Passage]:
    """A figure too long for a cell is left to the unit's sentence, which has them all."""
    figures = [it for it in unit.figures if max(map(len, it)) <= _LONGEST_CELL]
    for start in range(0, len(figures), _MOST_FIGURES_IN_A_ROW):
        headings, values = zip(*figures[start : start + _MOST_FIGURES_IN_A_ROW], strict=True)
        yield Passage(Style.FIGURES, headings=headings, rows=(values,))


def _roster(units: Sequence[UnitText]) -> Passage | None:
    """All the units in one table, unless that would be too wide for a card."""
    headings = tuple(dict.fromkeys(name for unit in units for name, _ in unit.figures))
    is_narrow = (
        len(headings) <= _MOST_ROSTER_FIGURES
        and all(len(it) <= _LONGEST_ROSTER_HEADING for it in headings)
        and all(len(unit.title) <= _LONGEST_CELL for unit in units)
        and all(len(it) <= _LONGEST_ROSTER_FIGURE for unit in units for _, it in unit.figures)
    )
    if not is_narrow:
        return None
    rows = tuple(
        (
            _one_line(it.title),
            capitalized(it.kind),
            *(dict(it.figures).get(h, "") for h in headings),
        )
        for it in units
    )
    return Passage(Style.ROSTER, headings=("Unit", "Kind", *headings), rows=rows)


def _listed(paragraph: Passage) -> Passage:
    item = as_item(paragraph.text)
    if item is None:
        return paragraph
    return Passage(Style.ITEM, item.text, label=item.label, depth=min(item.depth, _DEEPEST_INDENT))


def _running(style: Style, *texts: str) -> list[Passage]:
    return [Passage(style, line) for line in map(_one_line, texts) if line]


def _joined(*parts: str) -> str:
    return _SEPARATOR.join(filter(None, map(_one_line, parts)))


def _one_line(text: str) -> str:
    """Single spaces only. A no-break space is the author's choice, and stays."""
    return re.sub(r"[^\S\xa0]+", " ", text).strip()
