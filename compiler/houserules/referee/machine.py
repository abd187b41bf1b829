"""The step machine.

A battle is a position and an agenda of tasks, both immutable and hashable. `advance` works through
the agenda until it is done, or needs a roll or a choice. An answer to such a need is a new battle
with one more task at the front, so a battle can be paused, copied, replayed and branched.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Party, Troop
from houserules.referee.dice import Roll, check_faces
from houserules.referee.log import Entry
from houserules.referee.pieces import Pieces
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.threats import scene_of


@dataclass(frozen=True)
class Battle:
    """`stirred` is whether any piece has changed since the last lull."""

    position: Position
    agenda: tuple[Task, ...]
    stirred: bool = True

    def then(self, *tasks: Task) -> Battle:
        """The battle with some tasks put before all others."""
        return replace(self, agenda=(*tasks, *self.agenda))

    def at(self, position: Position) -> Battle:
        return replace(self, position=position)

    def having(self, pieces: Pieces) -> Battle:
        stirred = self.stirred or pieces != self.position.pieces
        return Battle(replace(self.position, pieces=pieces), self.agenda, stirred)


@dataclass(frozen=True)
class Turn:
    """What a task has at hand: the battle without that task, its scene, and the log so far."""

    battle: Battle
    scene: Scene
    log: list[Entry]


class Task(ABC):
    @abstractmethod
    def run(self, turn: Turn) -> Battle | Need: ...


@dataclass(frozen=True)
class NeedsRoll:
    """`roll` is None for dice that are rolled again, which cannot be given as counted hits."""

    battle: Battle
    role: Role
    sides: tuple[int, ...]
    roll: Roll | None
    _on_faces: Callable[[tuple[int, ...]], Task]
    _on_hits: Callable[[tuple[int, ...]], Task] | None = None

    def given_faces(self, faces: Sequence[int]) -> Battle:
        check_faces(faces, self.sides)
        return self.battle.then(self._on_faces(tuple(faces)))

    def given_hits(self, hits: Sequence[int]) -> Battle:
        assert self.roll
        assert self._on_hits
        self.roll.check_hits(hits)
        return self.battle.then(self._on_hits(tuple(hits)))


@dataclass(frozen=True)
class NeedsChoice(ABC):
    """Every choice in a battle is a choice of pieces."""

    battle: Battle
    scene: Scene
    role: Role
    options: Pieces

    @abstractmethod
    def usual(self, orders: Party) -> Battle:
        """What a player with these standing orders chooses."""

    @abstractmethod
    def given(self, troops: Iterable[Troop]) -> Battle:
        """A player's own choice. An illegal one is raised, and changes nothing."""

    @property
    def is_forced(self) -> bool:
        return False


Need: TypeAlias = NeedsRoll | NeedsChoice


class Progress(NamedTuple):
    """What happened, where the battle now stands, and what it needs: nothing, if it is done."""

    log: list[Entry]
    battle: Battle
    need: Need | None


def advance(book: Rulebook, battle: Battle) -> Progress:
    log: list[Entry] = []
    scene = scene_of(book, battle.position)
    while battle.agenda:
        scene = scene.at(battle.position)
        result = battle.agenda[0].run(Turn(replace(battle, agenda=battle.agenda[1:]), scene, log))
        if not isinstance(result, Battle):
            return Progress(log, battle, result)
        battle = result
    return Progress(log, battle, None)
