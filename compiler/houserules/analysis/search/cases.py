"""Conditions as cases, in each of which some variables keep to some values.

This shows quickly that clauses can never meet. It knows little of the game, so that a case is left
standing proves nothing: only the referee can say that they do meet.
"""

import math
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

_MOST_CASES = 64


class Domain(NamedTuple):
    """The values of a variable: `only` some, or any number in a range, but `never` some others."""

    only: frozenset[Hashable] | None = None
    never: frozenset[Hashable] = frozenset()
    low: float = -math.inf
    high: float = math.inf

    @staticmethod
    def of(values: Iterable[Hashable], inside: bool = True) -> "Domain":
        return Domain(only=frozenset(values)) if inside else Domain(never=frozenset(values))

    @property
    def extent(self) -> tuple[float, float]:
        """The least and the greatest number."""
        numbers = [it for it in self.only or () if isinstance(it, float)]
        return (min(numbers), max(numbers)) if numbers else (self.low, self.high)

    def admits(self, value: Hashable) -> bool:
        is_in_range = not isinstance(value, float) or self.low <= value <= self.high
        return is_in_range and value not in self.never and (self.only is None or value in self.only)

    def meet(self, other: "Domain") -> "Domain | None":
        low, high = max(self.low, other.low), min(self.high, other.high)
        if self.only is None and other.only is None:
            never = self.never | other.never
            is_empty = low > high or (low == high and low in never)
            return (
                None
                if is_empty
                else Domain.of([low])
                if low == high
                else Domain(None, never, low, high)
            )
        listed, rest = (other, self) if self.only is None else (self, other)
        only = frozenset(filter(rest.admits, listed.only or ()))
        return Domain(only) if only else None


Case: TypeAlias = Mapping[Hashable, Domain]
ANY_CASE: list[Case] = [{}]


def meet(one: Case, other: Case) -> Case | None:
    shared = {}
    for variable in one.keys() & other.keys():
        if (domain := one[variable].meet(other[variable])) is None:
            return None
        shared[variable] = domain
    return {**one, **other, **shared}


def all_of(alternatives: Iterable[list[Case]]) -> list[Case]:
    """A part that would make for too many cases is taken to hold, which errs on the safe side."""
    found = ANY_CASE
    for cases in sorted(alternatives, key=len):
        both = [it for one in found for other in cases if (it := meet(one, other)) is not None]
        found = both if len(both) <= _MOST_CASES else found
    return found


def admits(cases: list[Case], variable: Hashable, value: Hashable) -> bool:
    return any(variable not in it or it[variable].admits(value) for it in cases)
