"""All that bears on whether some demands are met: clauses, selections, nations and numbers."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, lru_cache
from typing import TypeVar

from houserules.analysis.search.demands import Demand, Reach
from houserules.ir import expressions as ir
from houserules.ir.clauses import Permission, Support
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ZERO, Fact, Figure, Number, Symbol, Type, Units, Whose
from houserules.ir.node import Node, children, walk
from houserules.ir.plainness import bare
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary import FACTS, Needs

T = TypeVar("T")

# How far a number is varied where it is worked with, and not just compared.
_WORKED_WITH = range(13)
_LONGEST_PERIOD = 12


def unlike(items: Iterable[T], manner: Callable[[T], Hashable]) -> list[T]:
    """The first of each manner."""
    found: dict[Hashable, T] = {}
    for item in items:
        found.setdefault(manner(item), item)
    return list(found.values())


def is_harmless(unit: Unit) -> bool:
    return unit.printed("attack") == ZERO


@lru_cache(maxsize=8192)
def _numbers_in(line: Node) -> tuple[tuple[Node, int | None], ...]:
    """Each fact and figure, with the number that it is compared to, if it is not worked with."""
    own: list[tuple[Node, int | None]] = [(line, None)] if isinstance(line, Fact | Figure) else []
    if periodic := _periodic(line):
        own, line = [(periodic[0], 0)], periodic[0]
    elif isinstance(line, ir.Comparison):
        sides = bare(line.left), bare(line.right)
        for variable, bound in (sides, sides[::-1]):
            variable = variable.value if isinstance(variable, ir.Of) else variable
            if isinstance(bound, Number) and isinstance(variable, Fact | Figure):
                own, line = [(variable, int(bound.value))], variable
    return (*own, *(it for part in children(line) for it in _numbers_in(part)))


def _periodic(test: Node) -> tuple[Fact | Figure, int] | None:
    """A fact or a figure that is tested for being divisible by a small number, and that number."""
    if found := ir.divisibility(test):
        number, period = bare(found[0]), ir.constant(found[1])
        if isinstance(number, Fact | Figure) and period in range(1, _LONGEST_PERIOD + 1):
            return number, int(period or 1)
    return None


class Survey:
    """`changers` gives the demands of the clauses that change a quantity."""

    def __init__(
        self, book: Rulebook, demands: Iterable[Demand], changers: Callable[[str], list[Demand]]
    ) -> None:
        self._book, self.demands = book, list(demands)
        self._bounds: dict[Node, set[int]] = defaultdict(set)
        self._worked_with: set[Node] = set()
        self.read: set[str] = set()
        lines: list[Node] = []
        for demand in self.demands:  # The list grows with the changers of each figure read.
            change = demand.change
            own = (*demand.conditions, *filter(None, [demand.units, change and change.value]))
            read = {it.quantity for it in walk(own, Figure) if not it.printed}
            read |= (
                {"hits"} if {Fact("damaged"), Fact("hits taken")} & {*walk(own, Fact)} else set()
            )
            for name in sorted(read - self.read):
                self.demands += changers(name)
            self.read |= read
            lines += own
            if isinstance(clause := demand.provision.clause, Permission) and clause.targets:
                lines.append(clause.targets)
        self.lines = tuple(dict.fromkeys(lines))
        for variable, bound in (it for line in self.lines for it in _numbers_in(line)):
            if bound is None:
                self._worked_with.add(variable)
            else:
                self._bounds[variable].add(bound)
        self._periods: dict[Node, int] = defaultdict(lambda: 1)
        for variable, period in filter(None, map(_periodic, walk(self.lines, ir.Comparison))):
            self._periods[variable] = math.lcm(self._periods[variable], period)

    def is_only_compared(self, variable: Fact | Figure) -> bool:
        """Then nothing is missed by trying only the values around its bounds."""
        return variable not in self._worked_with

    def values_of(self, variable: Fact | Figure) -> set[int]:
        bounds, more = self._bounds[variable], set[int]()
        if not self.is_only_compared(variable):
            bounds = {int(it.value) for it in walk(self.lines, Number)}
            more = {*_WORKED_WITH}
        # Tests of divisibility come round again within this distance of any bound.
        period = self._periods[variable]
        near = {it + step for it in bounds for step in range(-period, period + 1)}
        return {it for it in near | more if 0 <= it <= MOST_PIECES}

    @cached_property
    def has_support(self) -> bool:
        return any(isinstance(it.provision.clause, Support) for it in self.demands)

    @cached_property
    def reads_foe(self) -> bool:
        is_foreign = any(it.reach is not Reach.ITSELF for it in self.demands)
        return is_foreign or Fact("opponent") in walk(self.lines, Fact)

    @cached_property
    def reads_roles(self) -> bool:
        names = {it.name for it in walk(self.lines, Fact)}
        return any(FACTS[it].role or it in ("playing", "current nation") for it in names)

    @cached_property
    def ignores_spaces(self) -> bool:
        return not (self.reads_the_map or Fact("territory value") in walk(self.lines, Fact))

    @cached_property
    def reads_the_map(self) -> bool:
        """More of it than what a territory is worth, which can be given without naming one."""
        facts = (it for it in walk(self.lines, Fact) if it.name != "territory value")
        return any(walk(self.lines, ir.Spaces)) or any(
            Needs.SPACE in FACTS[it.name].needs for it in facts
        )

    @cached_property
    def counts(self) -> list[Fact]:
        facts = (it for it in walk(self.lines, Fact) if it.name == "count")
        return list(dict.fromkeys(it for it in facts if isinstance(it.argument, Units)))

    @cached_property
    def _selections(self) -> list[Units]:
        return list(dict.fromkeys(walk(self.lines, Units)))

    @cached_property
    def _surroundings(self) -> list[Units]:
        """The selections that are not just what some line is about."""
        read = (
            it
            for line in self.lines
            for it in (children(line) if isinstance(line, Units) else [line])
        )
        return list(dict.fromkeys(walk(tuple(read), Units)))

    @cached_property
    def _quantities(self) -> list[str]:
        changed = {it.change.quantity for it in self.demands if it.change}
        return sorted({"hits", *changed, *(it.quantity for it in walk(self.lines, Figure))})

    def manner_of_unit(self, unit: Unit) -> Hashable:
        among = (unit.name in self._book.names_among(it) for it in self._selections)
        return unit.kind, *among, *map(unit.printed, self._quantities)

    def one_of_each(self, units: Iterable[Unit]) -> list[Unit]:
        """Of those that counts cannot tell apart, one that fights and needs no option."""
        book = self._book
        ordered = sorted(
            units, key=lambda it: (is_harmless(it), book.declarer(it).name not in book.in_play)
        )
        return unlike(ordered, self.manner_in_counts)

    def is_counted(self, unit: Unit, by_enemy: bool = False) -> bool:
        """`by_enemy` leaves out what lines on their holder's own units count on its own side."""
        selections = [it.argument for it in self.counts if isinstance(it.argument, Units)]
        if by_enemy and not self.reads_foe:
            selections = [it for it in selections if it.whose is Whose.ENEMY]
        return any(unit.name in self._book.names_among(it) for it in selections)

    def can_move(self, unit: Unit) -> bool:
        lines = self._book.changes("move", unit.name)
        is_named = any(it.clause.units and unit.name in it.clause.units.named for it in lines)
        return is_named or unit.printed("move") != ZERO

    def manner_in_counts(self, unit: Unit) -> Hashable:
        return unit.kind, *(unit.name in self._book.names_among(it) for it in self._surroundings)

    @cached_property
    def _circles(self) -> list[list[str]]:
        """The groups of nations that something tells from the rest."""
        book, symbols = self._book, list(walk(self.lines, Symbol))
        rules = {it.rule.name: it.rule for it in self.demands}
        rules |= {it.name: book.rules[it.name] for it in symbols if it.name in book.rules}
        rules |= {it.name: it for name in [*rules] for it in book.replacements.get(name, ())}
        named = {it.holders for it in rules.values()} | {it.nations for it in self._selections}
        named |= {it.nations for it in walk(self.lines, ir.Spaces)}
        named |= {(it.name,) for it in symbols if it.type is Type.NATION}
        held = {it.held_as or name for name, it in rules.items() if it.acquired}
        named |= {(it.nation,) for it in book.all_gifts if it.rule in held}
        named |= {it.holders for rivals in book.rivalries for it, _ in rivals}
        named |= {book.declarer(it).holders for it in book.units.values()}
        return [book.nations_among(it) for it in named if it]

    def manner_of_nation(self, nation: str) -> Hashable:
        return tuple(nation in it for it in self._circles)
