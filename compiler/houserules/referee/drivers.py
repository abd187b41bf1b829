"""Small drivers over the step machine: where dice come from, and who makes the choices."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from houserules.diagnostics import Code, fault
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.ir.vocabulary.events import BATTLE_START, ROUND_START
from houserules.referee.log import Entry
from houserules.referee.machine import Allowance, NeedsChoice, NeedsRoll, State
from houserules.referee.scene import Scene
from houserules.referee.triggers import Announce

Roller: TypeAlias = Callable[[NeedsRoll], State | None]
Chooser: TypeAlias = Callable[[NeedsChoice], State]


@dataclass
class Fight:
    """A battle in progress, with the log of it so far."""

    book: Rulebook
    state: State
    log: list[Entry] = field(default_factory=list)

    def play(self, roller: Roller, chooser: Chooser) -> Iterator[Entry]:
        """Goes on to the end, or until the roller has no dice, and can then be taken up again."""
        allowance = Allowance(self.book)
        while True:
            entries, self.state, need = allowance.advance(self.state)
            self.log += entries
            yield from entries
            if need is None:
                return
            answer = roller(need) if isinstance(need, NeedsRoll) else chooser(need)
            if answer is None:
                return
            self.state = answer

    def finish(self, roller: Roller, chooser: Chooser) -> "Fight":
        for _ in self.play(roller, chooser):
            continue
        return self


def standing_orders(situation: Situation) -> Chooser:
    return lambda need: need.usual(situation.party(need.role))


def lined_up(scene: Scene, situation: Situation) -> Scene:
    """The scene after all that happens before the first step, for a battle that is not fought."""
    state = State(scene.position, (Announce(BATTLE_START), Announce(ROUND_START)))
    fight = Fight(scene.book, state).finish(lambda _: None, standing_orders(situation))
    return scene.at(fight.state.position)


def seeded(seed: int) -> Roller:
    # `random()` is the one method whose sequence Python promises to keep between versions.
    dice = Random(seed)
    return lambda need: need.given_faces([1 + int(dice.random() * size) for size in need.sides])


class Typed:
    """The table's own dice, or its `counted` hits, in the order in which they are needed."""

    def __init__(self, numbers: Iterable[int], counted: bool = False) -> None:
        self.left = list(numbers)
        self.counted = counted

    def __call__(self, need: NeedsRoll) -> State:
        wanted = len(need.roll.aims) if self.counted and need.roll else len(need.sides)
        if len(self.left) < wanted:
            raise self._too_few(need, wanted)
        numbers, self.left = self.left[:wanted], self.left[wanted:]
        if self.counted and not need.roll:
            raise fault(Code.DICE, "These dice cannot be given as counted hits.")
        return need.given_hits(numbers) if self.counted else need.given_faces(numbers)

    def _too_few(self, need: NeedsRoll, wanted: int) -> Exception:
        position = need.state.position
        one, many = ("count of hits", "counts of hits") if self.counted else ("die", "dice")
        left = {0: "none is", 1: "only 1 is"}.get(len(self.left), f"only {len(self.left)} are")
        if need.rule:
            dice = f"{wanted} {one if wanted == 1 else many}"
            return fault(Code.DICE, f"Too few {many}: {need.rule} needs {dice}, and {left} left.")
        return fault(
            Code.DICE,
            f"Too few {many}: the {need.role} needs {wanted} {one if wanted == 1 else many} in "
            f"round {position.round} ({position.step}), and {left} left.",
            hint="Give them step by step, the attacker's first, and the lowest value first.",
        )
