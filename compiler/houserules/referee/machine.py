"""The step machine.

A state is a position and an agenda of tasks, both immutable and hashable. `advance` works through
the agenda until it is done, or needs a roll or a choice. An answer to such a need is a new state
with one more task at the front, so play can be paused, copied, replayed and branched.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from houserules.diagnostics import Code, Finding, RulesError
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Party
from houserules.record import replace
from houserules.referee.dice import Roll, check_faces
from houserules.referee.facts import scene_of
from houserules.referee.log import Entry
from houserules.referee.pieces import Pieces
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.world import World


@dataclass(frozen=True)
class State:
    """`stirred` is whether any piece in the fight has changed since the last lull.

    `causes` are the rules whose triggers are running, one inside the other. While there is a `goal`
    to play on to, every choice is the usual one. An act is `binding` once dice have been rolled for
    it, or a question put: it can then no longer be refused.
    """

    position: Position
    agenda: tuple[Task, ...] = ()
    stirred: bool = True
    causes: tuple[str, ...] = ()
    goal: str = ""
    binding: bool = False

    def then(self, *tasks: Task) -> State:
        """The state with some tasks put before all others."""
        return replace(self, agenda=(*tasks, *self.agenda))

    def at(self, position: Position) -> State:
        return replace(self, position=position)

    def becoming(self, position: Position) -> State:
        """As `at`, for a change that triggers may be waiting for."""
        stirred = self.stirred or position.pieces != self.position.pieces
        return replace(self, position=position, stirred=stirred)

    def having(self, pieces: Pieces) -> State:
        return self.becoming(replace(self.position, pieces=pieces))

    def within(self, world: World) -> State:
        if not self.position.circumstances.engagement and world.turns != self.position.world.turns:
            return self.at(Position.at_peace(world))
        return self.at(replace(self.position, world=world))


@dataclass(frozen=True)
class Moment:
    """What a task has at hand: the state without that task, its scene, and the log so far."""

    state: State
    scene: Scene
    log: list[Entry]


class Task(ABC):
    @abstractmethod
    def run(self, now: Moment) -> State | Need: ...


@dataclass(frozen=True)
class NeedsRoll:
    """Only a step's `roll` can be given as counted hits. An effect's dice have a `rule`.

    If some are `summed`, all that matters is the sum of so many of the highest. If each is read by
    itself, `in_turn` is a state with the same chances, in which each is rolled when it is needed.
    """

    state: State
    role: Role
    sides: tuple[int, ...]
    roll: Roll | None
    _on_faces: Callable[[tuple[int, ...]], Task]
    _on_hits: Callable[[tuple[int, ...]], Task] | None = None
    nation: str = ""
    rule: str = ""
    summed: int | None = None
    in_turn: State | None = None

    def given_faces(self, faces: Sequence[int]) -> State:
        check_faces(faces, self.sides)
        return replace(self.state, binding=True).then(self._on_faces(tuple(faces)))

    def given_hits(self, hits: Sequence[int]) -> State:
        assert self.roll
        assert self._on_hits
        self.roll.check_hits(hits)
        return replace(self.state, binding=True).then(self._on_hits(tuple(hits)))


@dataclass(frozen=True)
class NeedsChoice(ABC):
    state: State
    scene: Scene
    role: Role

    @abstractmethod
    def usual(self, orders: Party) -> State:
        """What a player with these standing orders chooses."""

    @property
    def chooser(self) -> str:
        return self.scene.position.circumstances.leader(self.role)

    @property
    def offer(self) -> str:
        """The rule whose offer is turned down, unless the chooser's orders are to use it."""
        return ""

    @property
    def is_forced(self) -> bool:
        return False


Need: TypeAlias = NeedsRoll | NeedsChoice


class Progress(NamedTuple):
    """What happened, where play now stands, and what it needs: nothing, if it is done."""

    log: list[Entry]
    state: State
    need: Need | None


MOST_TASKS = 50_000


def advance(
    book: Rulebook,
    state: State,
    until: Callable[[State], bool] | None = None,
    steps: Iterable[int] = range(MOST_TASKS),
    scene: Scene | None = None,
) -> Progress:
    """With `until`, it also stops at the first state that meets it, after one task at least.

    All scenes on the way are made from the `scene`, if one is given.
    """
    log: list[Entry] = []
    scene = scene or scene_of(book, state.position)
    for _ in steps:
        if not state.agenda:
            return Progress(log, state, None)
        scene = scene.at(state.position)
        result = state.agenda[0].run(Moment(replace(state, agenda=state.agenda[1:]), scene, log))
        if not isinstance(result, State):
            return Progress(log, state, result)
        state = result
        if until and until(state):
            return Progress(log, state, None)
    raise too_long(book, state)


class Allowance:
    """Advances one piece of play. Only the fire of units renews its steps, so that a loop does not
    go on for ever by rolling dice or asking questions."""

    def __init__(self, book: Rulebook) -> None:
        self._book, self._steps = book, iter(range(MOST_TASKS))

    def advance(
        self, state: State, until: Callable[[State], bool] | None = None, scene: Scene | None = None
    ) -> Progress:
        progress = advance(self._book, state, until, self._steps, scene)
        if isinstance(progress.need, NeedsRoll) and progress.need.roll:
            self._steps = iter(range(MOST_TASKS))
        return progress


def too_long(book: Rulebook, state: State) -> RulesError:
    rules = tuple(dict.fromkeys(state.causes))
    message = f"Carrying out {', '.join(rules) or 'these rules'} takes over {MOST_TASKS:,} steps."
    hint = "Look for a loop inside a loop, or for lines that set themselves off again."
    span = book.rules[rules[0]].span if rules else None
    return RulesError(Finding(Code.OUT_OF_RANGE, message, span, hint, rules=rules))
