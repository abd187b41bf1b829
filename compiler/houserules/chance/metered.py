"""A scene that counts its work, since some of the referee's tasks take far more than others."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from houserules.chance import effort
from houserules.ir.rulebook import Rulebook
from houserules.referee.facts import READERS
from houserules.referee.position import Position
from houserules.referee.scene import Scene

T = TypeVar("T")


class Metered(Scene):
    def __init__(self, book: Rulebook, position: Position, work: effort.Effort) -> None:
        super().__init__(book, position, READERS)
        self._effort = work

    def at(self, position: Position) -> Scene:
        if position is self.position:
            return self
        self._effort.spend(effort.SCENE)
        return Metered(self.book, position, self._effort)

    def remember(self, key: tuple[Hashable, ...], work_out: Callable[[], T]) -> T:
        self._effort.spend(effort.FIGURE)
        return super().remember(key, work_out)
