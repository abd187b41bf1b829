"""The referee's answers, each kept with the questions about the forces that led to it.

The referee is deterministic, so those questions form a decision tree. An answer holds for all the
pairs of forces that go down the same branch.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from houserules.ir.expressions import Comparison, Fact, Relation, constant
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook


class Count(NamedTuple):
    """How many pieces of some kinds the attacker (0) or defender (1) has, up to `most`."""

    side: int
    mask: int
    most: int


# A string is "orders", or names a part of the position.
Probe: TypeAlias = Count | str
Reading: TypeAlias = tuple[Probe, Hashable]
# Gives the answer to a question, if need be by working it out.
Recall: TypeAlias = Callable[[Hashable, Callable[[], Any]], Any]

UNKNOWN: Any = object()


@dataclass(slots=True)
class _Fork:
    probe: Probe
    ways: dict[Hashable, Any]


class Answers:
    def __init__(self) -> None:
        self._trees: dict[Hashable, Any] = {}

    def find(self, question: Hashable, read: Callable[[Probe], Hashable]) -> Any:
        branch = self._trees.get(question, UNKNOWN)
        while type(branch) is _Fork:
            branch = branch.ways.get(read(branch.probe), UNKNOWN)
        return branch

    def keep(self, question: Hashable, readings: Iterable[Reading], answer: object) -> None:
        ways, way = self._trees, question
        for probe, value in dict.fromkeys(readings):
            if (fork := ways.get(way, UNKNOWN)) is UNKNOWN:
                fork = ways[way] = _Fork(probe, {})
            # An answer that was not kept may have hidden some questions the first time.
            elif type(fork) is not _Fork or fork.probe != probe:
                return
            ways, way = fork.ways, value
        ways[way] = answer


class _Declarations(Node):
    """One node is searched faster than many."""

    members: tuple[Node, ...]


class Ceilings:
    """For facts that are only compared with a number: from where on all values are alike.

    Equal facts may be compared with different numbers, so each is known by its identity.
    """

    def __init__(self, book: Rulebook) -> None:
        declared = (it for all in book.declarations.values() for _, it in all)
        lines = book.every_clause, _Declarations(tuple(declared))
        self._facts = defaultdict(list)
        for fact in walk(lines, Fact):
            self._facts[fact.name].append(fact)
        self._by_identity = {
            id(test.left): _ceiling(test, float(number))
            for test in walk(lines, Comparison)
            if (number := constant(test.right)) is not None
        }

    def of(self, fact: Fact) -> int | None:
        return self._by_identity.get(id(fact))

    def of_all(self, name: str) -> int | None:
        ceilings = [self.of(it) for it in self._facts[name]]
        return None if None in ceilings else max(filter(None, ceilings), default=1)


def _ceiling(test: Comparison, number: float) -> int:
    is_from = test.relation in (Relation.AT_LEAST, Relation.LESS_THAN)
    return max(math.ceil(number) if is_from else math.floor(number) + 1, 1)


ceilings_of = lru_cache(maxsize=16)(Ceilings)
