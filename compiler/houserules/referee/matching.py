"""Sharing out room: cargo to berths, aircraft to decks, new units to factories."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)


def largest_matching(
    demand: Mapping[A, int], supply: Mapping[B, int], suits: Callable[[A, B], bool]
) -> int:
    """How much of the demand can be met, found by augmenting paths."""
    choices = {a: [b for b in supply if suits(a, b)] for a in demand}
    taken: dict[B, Counter[A]] = {b: Counter() for b in supply}

    def serve(a: A, seen: set[B]) -> bool:
        fresh = [b for b in choices[a] if b not in seen]
        seen.update(fresh)
        for b in sorted(fresh, key=lambda b: taken[b].total() >= supply[b]):
            if taken[b].total() >= supply[b]:
                displaced = next((it for it in +taken[b] if serve(it, seen)), None)
                if displaced is None:
                    continue
                taken[b][displaced] -= 1
            taken[b][a] += 1
            return True
        return False

    met = 0
    for a, wanted in demand.items():
        met += next((served for served in range(wanted) if not serve(a, set())), wanted)
    return met
