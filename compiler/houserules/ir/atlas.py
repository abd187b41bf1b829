"""The map of one game: a board, with the borders and regions that rules give it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from houserules.ir.board import Board
from houserules.ir.clauses import Border
from houserules.ir.declarations import Region
from houserules.ir.spelling import gazetted


class Atlas:
    def __init__(
        self, board: Board, borders: Iterable[Border] = (), regions: Iterable[Region] = ()
    ) -> None:
        self.spaces = {space.name: space for space in board.spaces}
        self.setups = {setup.name: setup for setup in board.setups}
        self._borders, self._regions = (*board.canals, *borders), (*board.regions, *regions)
        self._distances: dict[str, dict[str, int]] = {}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        aliases = {
            gazetted(it): name for name, space in self.spaces.items() for it in space.aliases
        }
        return aliases | {gazetted(name): name for name in self.spaces}

    def find(self, text: str) -> str | None:
        """The name of a space, from any of its spellings."""
        return text if text in self.spaces else self._spellings.get(gazetted(text))

    def kind(self, name: str) -> str:
        return self.spaces[name].kind if name in self.spaces else ""

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        found = {name: set(space.borders) for name, space in self.spaces.items()}
        for border in self._borders:
            if found.keys() >= set(border.spaces):
                for one, other in (border.spaces, border.spaces[::-1]):
                    (found[one].add if border.joins else found[one].discard)(other)
        return defaultdict(tuple, {name: tuple(sorted(near)) for name, near in found.items()})

    @cached_property
    def _gates(self) -> dict[frozenset[str], tuple[str, ...]]:
        return {frozenset(border.spaces): border.gates for border in self._borders}

    def gates(self, one: str, other: str) -> tuple[str, ...]:
        """The territories that command the canal between two spaces, if there is one."""
        return self._gates.get(frozenset((one, other)), ())

    @cached_property
    def regions(self) -> dict[str, frozenset[str]]:
        found: dict[str, frozenset[str]] = defaultdict(frozenset)
        for region in self._regions:
            found[region.name] |= self.spaces.keys() & region.spaces
        return found

    def distances(self, start: str) -> dict[str, int]:
        """The fewest borders to cross to each space, by land or sea."""
        if start not in self._distances:
            found, queue = {start: 0}, [start]
            for space in queue:
                fresh = [it for it in self.neighbours[space] if it not in found]
                found |= dict.fromkeys(fresh, found[space] + 1)
                queue += fresh
            self._distances[start] = found
        return self._distances[start]
