"""Where a game has several actions for research: which of them lead to which technology."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from typing import NamedTuple, TypeAlias

from houserules.ir.clauses import Action, Trigger
from houserules.ir.declarations import Table
from houserules.ir.effects import Adjust, Call, Choose, Draw, Grant, Operation
from houserules.ir.expressions import ZERO, Figure, Names, Not, Symbol, Type, Units
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.worth.bearing import events_called, rules_asked_for
from houserules.worth.laboratory import Laboratory, built_by

_MOST_PROGRAMS = 16

# A rule, a counter, a unit or an event, with a word for which.
_Thing: TypeAlias = tuple[str, str]


class _Link(NamedTuple):
    """One line of research. It `names` some technologies, and `brings` those and other things."""

    line: Action | Trigger
    names: frozenset[str]
    brings: set[_Thing]
    needs: set[_Thing]


class Projects:
    """`gains` has, for each action that is of use only for some technologies, those."""

    def __init__(self, lab: Laboratory) -> None:
        self._links = [_link(lab, it.clause) for it in lab.lines]
        actions = [(it.line, it) for it in self._links if isinstance(it.line, Action)]
        self.gains = {line.name: it.names for line, it in actions if not self._serves_others(it)}
        self.are_several = len({it.names for it in self._links if it.names}) > 1
        # One step can then follow another in the same turn.
        actions.sort(key=lambda it: len(self._closure(it[1].needs)))
        self.actions = [line for line, _ in actions]

    def _serves_others(self, link: _Link) -> bool:
        means = {it for it in link.brings if it[0] != "rule"}
        return any(means & it.needs for it in self._links if it is not link)

    def _closure(self, things: set[_Thing]) -> set[_Thing]:
        """Themselves, what the lines that bring them need, and so on."""
        more = things.union(*(it.needs for it in self._links if it.brings & things))
        return things if more == things else self._closure(more)

    def on_the_way_to(self, aims: Iterable[str]) -> frozenset[str]:
        return frozenset(name for sort, name in self._closure(_all("rule", aims)) if sort == "rule")

    def programs(self, aims: Iterable[str]) -> list[frozenset[str]]:
        """The sets of actions that a player might keep to: all that may help, or only some."""
        wanted = self._closure(_all("rule", aims))
        lines = (it.line for it in self._links if it.brings & wanted)
        useful = [it.name for it in lines if isinstance(it, Action)]
        fewer = (it for size in range(1, len(useful)) for it in combinations(useful, size))
        return [frozenset(it) for it in (useful, *islice(fewer, _MOST_PROGRAMS - 1))]


def _link(lab: Laboratory, line: Action | Trigger) -> _Link:
    names = frozenset(_named_by(lab.scene.book, line))
    brings = _all("rule", names or (lab.technologies if any(walk(line, Grant)) else ()))
    # Points that are spent on one technology are no help to another.
    changes = (it for it in walk(line, Adjust) if not (names and _uses_up(it)))
    brings |= _all("counter", (next(walk(it.target, Figure)).quantity for it in changes))
    brings |= _all("unit", built_by(line)) | _all("event", () if names else events_called((line,)))
    denied = {name for it in walk(line, Not) for name in rules_asked_for(it)}
    needs = _all("rule", {*rules_asked_for(line)} - denied) | _all("counter", lab.counters(line))
    needs |= _all("unit", (name for it in walk(line, Units) for name in it.named))
    needs |= _all("event", [line.event] if isinstance(line, Trigger) else [])
    return _Link(line, names, brings, needs)


def _all(sort: str, names: Iterable[str]) -> set[_Thing]:
    return {(sort, it) for it in names}


def _uses_up(change: Adjust) -> bool:
    return change.operation is Operation.SUBTRACT or change.value == ZERO


def _named_by(book: Rulebook, line: Action | Trigger) -> Iterator[str]:
    if any(walk(tuple(it.among for it in walk(line, Choose)), Names)):
        return
    tables = book.declared(Table)
    drawn = (tables[it.table] for it in walk(line, Draw))
    given = (*walk(line, Grant), *walk(line, Call), *drawn)
    yield from (it.name for it in walk(given, Symbol) if it.type is Type.RULE)
