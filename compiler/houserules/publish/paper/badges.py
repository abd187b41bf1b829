"""How a rule comes into play, at a glance: its roll, its price, its limits, and boxes to tick."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from houserules.diagnostics import RulesError
from houserules.ir.clauses import Action, Trigger
from houserules.ir.declarations import Quantity, Row, Subject, Table
from houserules.ir.effects import Draw, Limit, May, Period, Price, Statement
from houserules.ir.expressions import Comparison, Figure, Relation, Symbol, Type, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.spelling import numeral
from houserules.publish.paper.faces import Passage, Style, one_line, running
from houserules.referee.start import bare_scene
from houserules.wording.blanks import filled
from houserules.wording.english import capitalized, phrase
from houserules.wording.guards import price_of
from houserules.wording.nouns import Nouns, table_name
from houserules.wording.tables import cards_of, deck_name, faces_of
from houserules.wording.voice import Voice

_MOST_BOXES = 60
_NONE = Fraction(0)


def roll_of(row: Row) -> str:
    return f"{faces_of(row)}, {row.second}" if row.second else faces_of(row)


class Badges:
    """Those of the rules of one game."""

    def __init__(self, book: Rulebook) -> None:
        self._book, self._nouns, self._scene = book, Nouns(book), bare_scene(book)

    def of(self, rule: Rule) -> Iterator[Passage]:
        for table, row in self._rows_yielding(rule):
            if table.name in self._book.decks:
                yield from _badge("star", f"{cards_of(row)} in {deck_name(table)}")
            else:
                yield from _badge("die", f"roll {roll_of(row)} on {table_name(table)}")
        for quantity, value in self._own_figures(rule):
            icon = "goal" if quantity.name in self._tracks else _icon_for(quantity)
            yield from _badge(icon, filled(quantity.says, numeral(value)).removeprefix("is "))
        yield from dict.fromkeys(self._guards(rule))

    def boxes(self, rule: Rule) -> Iterator[Passage]:
        """For points toward a target, for uses in a game, and for a stock that is spent."""
        counts = [
            (self._tracks[it.name], value)
            for it, value in self._own_figures(rule)
            if it.name in self._tracks
        ]
        # A rule's limits for one period count the same uses.
        limits = (it for it in walk(rule.clauses, Limit) if it.period == Period.GAME)
        counts.append(("used", max((constant(it.times) or _NONE for it in limits), default=_NONE)))
        counts += [
            (it.name, constant(it.default) or _NONE)
            for it in rule.declarations
            if isinstance(it, Quantity) and it.default and _is_a_stock(it)
        ]
        for name, count in counts:
            if 1 <= count <= _MOST_BOXES:
                yield Passage(Style.BOXES, capitalized(one_line(name)), boxes=int(count))

    def _guards(self, rule: Rule) -> Iterator[Passage]:
        voice = Voice.of_rule(self._nouns, rule)
        blocks = [it for it in rule.clauses if isinstance(it, Action | Trigger)]
        # A guard holds for one block, so among several it needs a title to say which.
        for block in (it for it in blocks if isinstance(it, Action) or len(blocks) == 1):
            title = block.title if isinstance(block, Action) else rule.title
            whose = "" if title == rule.title else f"{title}:"
            for line in _unconditional(block.effects):
                if isinstance(line, Price) and constant(line.amount):
                    yield from _badge("coin", phrase(whose, "costs", price_of(voice, line)))
                elif isinstance(line, Limit) and (times := constant(line.times)):
                    often = {1: "once", 2: "twice"}.get(int(times), f"{int(times)} times")
                    period = self._nouns.period(line.period, "your")
                    yield from _badge("hourglass", phrase(whose, often, "per", period))

    def _rows_yielding(self, rule: Rule) -> Iterator[tuple[Table, Row]]:
        results = [Symbol(Type.RULE, it) for it in (rule.name, rule.held_as)]
        for table in self._tables if rule.acquired else ():
            yield from ((table, row) for row in table.rows if row.result in results)

    def _own_figures(self, rule: Rule) -> list[tuple[Quantity, Fraction]]:
        """What research reads of a technology, if any of that is set for this very one."""
        names = {rule.name, rule.held_as}
        holders = self._book.nations_among(rule.holders)
        if not (rule.acquired and holders) or names.isdisjoint(self._singled_out):
            return []
        scene = bare_scene(self._book.switching_on([rule.name]))
        view = scene.view_for(holders[0])._replace(rule=rule.held_as or rule.name)
        figures = []
        for quantity in self._figures_of_rules:
            with suppress(RulesError):  # It is in conflict, or only a situation gives it a value.
                value = scene.reckon(view, quantity.name).value
                figures += [(quantity, value)] if isinstance(value, Fraction) and value else []
        return figures

    @cached_property
    def _in_force(self) -> list[Rule]:
        standing = self._scene.standing
        return [it for it in self._book.rules.values() if standing.held_together(it)]

    @cached_property
    def _tables(self) -> list[Table]:
        """Not those that serve only as lists."""
        used = {it.table for it in walk(self._book.every_clause, Draw)}
        tables = (it for rule in self._in_force for it in walk(rule.declarations, Table))
        return [it for it in tables if it.name in used]

    @cached_property
    def _blocks(self) -> tuple[Action | Trigger, ...]:
        clauses = (it for rule in self._in_force for it in rule.clauses)
        return tuple(it for it in clauses if isinstance(it, Action | Trigger))

    @cached_property
    def _figures_of_rules(self) -> list[Quantity]:
        read = {it.quantity for it in walk(self._blocks, Figure)}
        return [
            it
            for it in self._book.quantities.values()
            if it.subject is Subject.RULE and it.type is Type.NUMBER and it.name in read
            if it.says and not it.is_counter
        ]

    @cached_property
    def _singled_out(self) -> set[str]:
        changes = (it for each in self._figures_of_rules for it in self._book.changes(each.name))
        return {it.name for change in changes for it in walk(change.clause.subjects, Symbol)}

    @cached_property
    def _tracks(self) -> dict[str, str]:
        """For a figure that a counter has to reach, the name of that counter."""
        tracks = {}
        for test in walk(self._blocks, Comparison):
            match test:
                case Comparison(Relation.AT_LEAST, Figure(counter), Figure(target)):
                    if self._book.quantities[counter].is_counter:
                        tracks[target] = counter
        return tracks


def _unconditional(lines: Sequence[Statement]) -> Iterator[Statement]:
    """A price inside a loop or a branch is not the price of the whole."""
    for line in lines:
        yield from _unconditional(line.body) if isinstance(line, May) else [line]


def _is_a_stock(quantity: Quantity) -> bool:
    is_one_track = quantity.subject in (Subject.NATION, Subject.SIDE, Subject.GAME)
    is_a_tally = quantity.is_counter and quantity.type is Type.NUMBER
    return is_one_track and is_a_tally and quantity.until == Period.GAME


def _icon_for(quantity: Quantity) -> str:
    return "coin" if "IPC" in quantity.says else "die"


def _badge(icon: str, text: str) -> list[Passage]:
    return running(Style.BADGE, capitalized(text), label=icon)
