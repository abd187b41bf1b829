"""The demands that may be met together, found without trying every pair."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from houserules.analysis.search.cases import Case, meet
from houserules.analysis.search.demands import Demand

Pair = tuple[Demand, Demand]


class Heaps:
    """For each value of each variable, the demands that need it, as the bits of a number."""

    def __init__(self, demands: Sequence[Demand], cases: Callable[[Demand], list[Case]]) -> None:
        self._demands = sorted(filter(cases, demands), key=lambda it: it.provision.number)
        self._cases = cases
        self._needing: dict[tuple[Hashable, Hashable], int] = defaultdict(int)
        self._particular: dict[Hashable, int] = defaultdict(int)
        for bit, demand in enumerate(self._demands):
            for variable, values in _needs(cases(demand)).items():
                self._particular[variable] |= 1 << bit
                for value in values:
                    self._needing[variable, value] |= 1 << bit

    def meeting(self, demand: Demand, later_only: bool = False) -> list[Demand]:
        cases, left = self._cases(demand), (1 << len(self._demands)) - 1
        for variable, values in _needs(cases).items() if cases else ():
            content = ~self._particular[variable]
            for value in values:
                content |= self._needing[variable, value]
            left &= content
        found = []
        while left:
            other = self._demands[(left & -left).bit_length() - 1]
            left &= left - 1
            is_wanted = (
                other.provision.number > demand.provision.number
                if later_only
                else other is not demand
            )
            if is_wanted and any(meet(a, b) is not None for a in cases for b in self._cases(other)):
                found.append(other)
        return found

    def pairs(self) -> Iterator[Pair]:
        """Each is in the order of its clauses."""
        for demand in self._demands:
            yield from ((demand, it) for it in self.meeting(demand, later_only=True))


def _needs(cases: list[Case]) -> dict[Hashable, frozenset[Hashable]]:
    """The variables that every case keeps to a list of values, with all of those values."""
    found = {}
    for variable in cases[0]:
        lists = [it[variable].only if variable in it else None for it in cases]
        if all(lists):
            found[variable] = frozenset().union(*filter(None, lists))
    return found
