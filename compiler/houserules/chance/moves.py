"""The ways from one stage to the next."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from houserules.chance.endings import Ending
from houserules.chance.flows import Flow
from houserules.chance.forces import Column, Force, Roster
from houserules.chance.veil import Pair
from houserules.referee.pieces import Piece

if TYPE_CHECKING:
    from houserules.chance.stages import Stage

    Target: TypeAlias = Stage | Ending


class Move(ABC):
    """Of the moves in a round, those with more `steps_left` come first.

    No round follows one that `is_final`.
    """

    steps_left = 0, 0
    is_final = False

    @abstractmethod
    def carry(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        """Where all of the flow goes."""

    @abstractmethod
    def idle(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        """Where it goes if nothing comes of the dice. Each flow has a pair for each pair."""

    @abstractmethod
    def draw(self, pair: Pair, dice: Random) -> tuple[Target, Pair]:
        """Where one battle goes."""


class Recasting:
    """Some of a side's kinds become others, or vanish."""

    def __init__(self, roster: Roster, changes: Mapping[Piece, Piece | None]) -> None:
        self._changes = [
            (roster.digit(old), roster.one(old), roster.one(new) if new else 0)
            for old, new in changes.items()
        ]
        self.numbers = Column(roster, lambda it: roster.number(self.after(it)))

    def __bool__(self) -> bool:
        return bool(self._changes)

    def after(self, force: Force) -> Force:
        return force + sum((force & mask) // old * (new - old) for mask, old, new in self._changes)


class Shift(Move):
    """With no dice."""

    def __init__(self, target: Target, *recastings: Recasting) -> None:
        self._target, self._recastings = target, recastings
        self.is_final = isinstance(target, Ending) or target.is_aftermath

    def carry(self, flow: Flow) -> Iterator[tuple[Target, Flow]]:
        if self._recastings:
            attacker, defender = self._recastings
            flow = Flow(
                attacker.numbers[flow.attackers], defender.numbers[flow.defenders], flow.chances
            )
        yield self._target, flow

    idle = carry

    def draw(self, pair: Pair, dice: Random) -> tuple[Target, Pair]:
        if self._recastings:
            pair = self._recastings[0].after(pair[0]), self._recastings[1].after(pair[1])
        return self._target, pair
