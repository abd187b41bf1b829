"""The lines of a game, sorted by the matter in which they have a say."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from houserules.analysis.search.demands import Demand, demand_of
from houserules.analysis.search.pairing import Heaps
from houserules.analysis.search.splitting import Splitter
from houserules.ir.clauses import Action, Change, Conditional, Muster, Permission, Sequence, Support
from houserules.ir.declarations import Subject
from houserules.ir.expressions import Arithmetic, Expression, Figure, Rounded
from houserules.ir.plainness import bare
from houserules.ir.rulebook import Rulebook

C = TypeVar("C", bound=Conditional)


class Lines:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.splitter = Splitter(book)
        self.cases = self.splitter.cases
        self.permissions = self.by_name(Permission, lambda it: it.act)
        self.sequences = self.by_name(Sequence, lambda it: it.name)
        self.actions = self.by_name(Action, lambda it: it.name)
        self.changes = self.by_name(Change, lambda it: it.quantity)
        for name, lines in self.by_name(Support, lambda it: it.change.quantity).items():
            self.changes[name] = [*self.changers(name), *lines]
        self._heaps: dict[Demand, Heaps] = {}
        self._rivals: dict[Demand, list[Demand]] = {}

    def by_name(self, kind: type[C], name: Callable[[C], str]) -> dict[str, list[Demand]]:
        found = defaultdict(list)
        for provision in self._book.provisions(kind):
            found[name(provision.clause)].append(demand_of(provision))
        return dict(found)

    def changers(self, quantity: str) -> list[Demand]:
        return self.changes.get(quantity, [])

    def rivals_of(self, line: Demand) -> list[Demand]:
        """The other lines that may have a say in the same matter at the same time."""
        if line not in self._rivals:
            lines = self._of_one_matter(line)
            if lines[0] not in self._heaps:
                self._heaps[lines[0]] = Heaps(lines, self.cases)
            self._rivals[line] = self._heaps[lines[0]].meeting(line)
        return self._rivals[line]

    def _of_one_matter(self, line: Demand) -> list[Demand]:
        match line.provision.clause:
            case Permission(act=act):
                return self.permissions[act]
            case Sequence(name=name):
                return self.sequences[name]
            case Action(name=name):
                return self.actions[name]
        return self.changes[line.change.quantity] if line.change else [line]

    @cached_property
    def readers(self) -> dict[str, list[Demand]]:
        """The lines that take their value from each quantity of the thing that they are about."""
        book, found = self._book, defaultdict(list)
        values = [
            (it, it.clause.value, book.quantities[it.clause.quantity].subject)
            for it in book.provisions(Change)
        ]
        limits = [(it, it.clause.capacity, Subject.SPACE) for it in book.provisions(Muster)]
        for provision, value, subject in (*values, *limits):
            for name in dict.fromkeys(_figures_at_hand(value)):
                if book.quantities[name].subject is subject:
                    found[name].append(demand_of(provision))
        return found


def _figures_at_hand(value: Expression | None) -> list[str]:
    match value and bare(value):
        case Figure(quantity, of=None, printed=False, base=False):
            return [quantity]
        case Arithmetic(_, left, right):
            return [*_figures_at_hand(left), *_figures_at_hand(right)]
        case Rounded(inner):
            return _figures_at_hand(inner)
    return []
