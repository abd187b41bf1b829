"""How long searches go on. It is counted in situations tried, and not timed, so that the findings
are the same on every machine.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from houserules.pauses import pause

T = TypeVar("T")

# A search that cannot prove anything is shorter in a large game, where there are many to make.
_PATIENCE_IN_ALL, _FEW_LINES, _FEW_TRIES = 6000, 12, 10
# How much longer one goes on while it may yet prove that there is no such situation.
_PERSISTENCE = 8
# No search takes more than this part of what is left.
_SHARE = 0.25
# The referee weighs each line against each other, so a try among this many costs twice as much.
_CROWD = 15
# What it costs to look at a line or at a pair.
_GLANCE = 0.02


class Effort:
    def __init__(self, lines: int) -> None:
        self.patience = max(_FEW_TRIES, _PATIENCE_IN_ALL // (lines + _FEW_LINES))
        self.allow(0)

    def allow(self, tries: float) -> None:
        self._left, self.was_cut_short = tries, False

    def spend(self, tries: float) -> None:
        pause()
        self._left -= tries

    def while_allowed(self, work: Iterable[T]) -> Iterator[T]:
        for item in work:
            self.spend(_GLANCE)
            if self._left <= 0:
                self.was_cut_short = True
                return
            yield item

    def tries(self, rivals: int) -> Iterator[int]:
        """Counts the tries of one search, for as long as it may have them."""
        price = 1 + (rivals / _CROWD) ** 2
        most = min(_PERSISTENCE * self.patience, self._left * _SHARE) / price
        for tried in range(max(int(most), _FEW_TRIES)):
            self.spend(price)
            yield tried
            if self._left <= 0:
                return
