"""Counters and marks that lead to nothing that a player would see."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.ir.clauses import Action, Change, Trigger
from houserules.ir.declarations import Definition, Mark, Quantity
from houserules.ir.effects import Adjust, As, Effect, ForEach, If, May, Statement, Verb
from houserules.ir.expressions import AllOf, Figure, Symbol, Type, conjuncts
from houserules.ir.node import Node, walk
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Beat, Example, Expectation
from houserules.ir.vocabulary import QUANTITIES

_SEEN = "#seen"


def unseen(book: Rulebook) -> set[str]:
    """The declared quantities and marks on which nothing else depends, but for more of them."""
    reads: dict[str, set[str]] = {_SEEN: set(QUANTITIES)}
    for rule in book.rules.values():
        for line in (*rule.declarations, *rule.clauses):
            for result in _results(line):
                reads.setdefault(result, set()).update(_names(line))
    return {*book.quantities, *book.marks} - reachable(reads, _SEEN)


def _results(line: Node) -> Iterator[str]:
    match line:
        case Change(quantity=name) | Quantity(name=name):
            yield name
        case Effect(Verb.MARK | Verb.UNMARK, into=name):
            yield name
        case Adjust(target=target):
            yield next(walk(target, Figure)).quantity
        case Trigger(effects=effects) | Action(effects=effects):
            steps = (it for it in walk(effects, Node) if isinstance(it, Statement))
            plain = (it for it in steps if not isinstance(it, If | May | ForEach | As))
            yield from (result for it in plain for result in _results(it))
        case Definition() | Mark():
            pass  # A term is copied to the lines that use it.
        case _:
            yield _SEEN


def _names(root: Node) -> set[str]:
    """The quantities and marks that are read, and not merely written."""
    written = {id(next(walk(it.target, Figure))) for it in walk(root, Adjust)}
    figures = {it.quantity for it in walk(root, Figure) if id(it) not in written}
    return figures | {it.name for it in walk(root, Symbol) if it.type is Type.MARK}


def blind_to(names: set[str], example: Example) -> Example:
    """The example without what it expects of some quantities and marks."""

    def kept(beat: Beat) -> Beat:
        if not isinstance(beat, Expectation):
            return beat
        claims = (it for it in conjuncts(beat.condition) if not _names(it) & names)
        return replace(beat, condition=AllOf(tuple(claims)))

    return replace(example, script=tuple(map(kept, example.script)))
