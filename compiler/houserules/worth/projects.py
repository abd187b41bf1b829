"""Where a game has several actions for research: which of them lead to which technology."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from houserules.ir.clauses import Action
from houserules.ir.declarations import Table
from houserules.ir.effects import Call, Choose, Draw, Grant
from houserules.ir.expressions import Names, Symbol, Type
from houserules.ir.node import walk
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Tie
from houserules.worth.bearing import rules_asked_for

_MOST_PROGRAMS = 16


class Projects:
    """`gains` has the technologies that each action names as its own. With none, any may come."""

    def __init__(self, book: Rulebook, actions: list[Action]) -> None:
        self.gains = {it.name: frozenset(_named_by(book, it)) for it in actions}
        self._needs = defaultdict(
            list, {n: [*it.linked(Tie.REQUIRES)] for n, it in book.rules.items()}
        )
        for action in actions:
            for name in self.gains[action.name] or book.rules:
                self._needs[name] += rules_asked_for(action)
        # One step can then follow another in the same turn.
        self.actions = sorted(actions, key=lambda it: len(self.on_the_way_to(self.gains[it.name])))

    @property
    def are_several(self) -> bool:
        return len({*self.gains.values()} - {frozenset()}) > 1

    def on_the_way_to(self, aims: Iterable[str]) -> frozenset[str]:
        """Themselves, all that they may need, and so on."""
        return frozenset(name for it in aims for name in (it, *reachable(self._needs, it)))

    def programs(self, aims: Iterable[str]) -> list[frozenset[str]]:
        """The sets of actions that a player might keep to: all that may help, or only some."""
        wanted = self.on_the_way_to(aims)
        useful = [name for name, it in self.gains.items() if not it or it & wanted]
        fewer = (it for size in range(1, len(useful)) for it in combinations(useful, size))
        return [frozenset(it) for it in (useful, *islice(fewer, _MOST_PROGRAMS - 1))]


def _named_by(book: Rulebook, action: Action) -> Iterator[str]:
    if any(walk(tuple(it.among for it in walk(action, Choose)), Names)):
        return
    tables = book.declared(Table)
    drawn = (tables[it.table] for it in walk(action, Draw))
    given = (*walk(action, Grant), *walk(action, Call), *drawn)
    yield from (it.name for it in walk(given, Symbol) if it.type is Type.RULE)
