"""Effects that are well formed, but cannot mean what their author has in mind."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from houserules.diagnostics import Code, Finding
from houserules.ir import effects as ir
from houserules.ir.clauses import Action, Sequence, Trigger
from houserules.ir.declarations import Mark, Quantity, Subject, Table
from houserules.ir.effects import Statement, Verb
from houserules.ir.expressions import ALL_UNITS, ONE, Aggregate, Figure, Of, Units, Variable
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary.events import OF_THE_TABLE


def pitfalls(book: Rulebook) -> Iterator[Finding]:
    def is_in_question(provision: Provision[Any]) -> bool:
        """An edition is looked at when it is asked about, and not for each set on it."""
        return provision.rule.set not in book.editions or provision.rule.name in subjects

    subjects = set(book.subjects)
    yield from _marks_of_two_minds(book)
    yield from _enemies_in_one_turn(book)
    for kind in (Trigger, Action):
        for provision in filter(is_in_question, book.provisions(kind)):
            rule, clause = provision.rule, provision.clause
            assert isinstance(clause, Trigger | Action)
            found = [*_misread_tables(book, clause), *_misread_pieces(clause.effects, set())]
            if isinstance(clause, Trigger) and _has_no_actor(rule, clause):
                found += _ownerless(book, clause.effects)
            for line, message, hint in found:
                yield Finding(Code.WRONG_KIND, message, line.span, hint, rules=(rule.name,))


def _marks_of_two_minds(book: Rulebook) -> Iterator[Finding]:
    for name in book.marks:
        uses = [it for it in book.declarations[Mark, name] if it[0].name in book.in_play]
        for (first, one), (second, other) in pairwise(uses):
            if one != other and not (book.prevails(first, second) or book.prevails(second, first)):
                message = f"The mark `{name}` lasts until different times in different lines."
                hint = "Give both the same `until`, or give one mark another name."
                rules, related = (second.name, first.name), (one.span,) if one.span else ()
                yield Finding(
                    Code.DEFINED_TWICE, message, other.span, hint, rules=rules, related=related
                )


def _enemies_in_one_turn(book: Rulebook) -> Iterator[Finding]:
    for line in book.live(Sequence):
        order = line.clause
        for one, other in pairwise(order.steps):
            if other in order.joined and book.side_of(one) != book.side_of(other):
                message = "Only nations of one side can play `with` each other."
                hint = f"Write `{one}, {other}`."
                yield Finding(Code.WRONG_KIND, message, order.span, hint, rules=(line.rule.name,))


_Pitfall = tuple[Statement, str, str]


def _misread_tables(book: Rulebook, clause: Trigger | Action) -> Iterator[_Pitfall]:
    for line in walk(clause.effects, ir.Draw):
        table = book.declared(Table).get(line.table)
        rows = table.rows if table else ()
        lowest = min((row.low for row in rows), default=1)
        if line.is_a_deck:
            continue
        if line.dice and any(row.second for row in rows):
            yield line, "This table is for two dice in order, not for a total.", "Leave out `with`."
        elif not line.dice and lowest != 1:
            message = f"No single die fits a table that begins at {lowest}."
            yield line, message, "Say what is rolled, as in `with 2d6`."


def _misread_pieces(lines: tuple[Statement, ...], several: set[str]) -> Iterator[_Pitfall]:
    """`several` are the names that stand for more than one piece."""
    gone: set[str] = set()
    for line in lines:
        blocks = [getattr(line, name, ()) for name in ("body", "otherwise")]
        own = tuple(part for part in vars(line).values() if not any(part is it for it in blocks))
        read = {_name_of(it.subject) for it in walk(own, Of)}
        summed = {_name_of(it.over) for it in walk(own, Aggregate)}
        for name in sorted(gone & (read | summed)):
            yield line, f"`{name}` has left the game by this line.", "Read it first, with `let`."
        for name in sorted(several & read - gone):
            yield line, f"`{name}` can be several units.", "Write `total`, `lowest` or `highest`."
        for block in blocks:
            yield from _misread_pieces(block, several)
        match line:
            case ir.Choose(name, Units(), most=most) if most != ONE:
                several = {*several, name}
            case ir.Effect(Verb.REMOVE | Verb.DESTROY, units, None) if units.chosen:
                is_whole = units == Units(groups=(ALL_UNITS,), chosen=units.chosen)
                gone |= {units.chosen} if is_whole else set()


def _name_of(subject: object) -> str:
    if isinstance(subject, Variable):
        return subject.name
    return subject.chosen if isinstance(subject, Units) else ""


def _has_no_actor(rule: Rule, trigger: Trigger) -> bool:
    return trigger.event in OF_THE_TABLE and not (rule.holders or rule.acquired)


def _ownerless(book: Rulebook, lines: tuple[Statement, ...]) -> Iterator[_Pitfall]:
    for line in lines:
        if _is_the_holders(book.quantities, line):
            message = "This happens once for the whole table, so it is no nation's doing."
            hint = "Put `as NATION` above it, or `as nations` for each of them to do it."
            yield line, message, hint
        elif isinstance(line, ir.If | ir.ForEach):
            yield from _ownerless(book, (*line.body, *getattr(line, "otherwise", ())))


def _is_the_holders(quantities: dict[str, Quantity], line: Statement) -> bool:
    match line:
        case ir.Adjust(_, Figure(name)):
            return quantities[name].subject in (Subject.NATION, Subject.SIDE)
        case ir.Effect(_, units):
            return not (units.nations or units.chosen)
    return isinstance(line, ir.Price | ir.Grant | ir.May | ir.Purchase)
