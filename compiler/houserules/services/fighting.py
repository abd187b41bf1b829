"""One described battle, fought to its end."""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Protocol

from houserules.cache import cache
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.narration.assumptions import about_battle
from houserules.narration.battles import Narrator
from houserules.narration.chronicle import Chronicle
from houserules.referee.battle import begin, survivors
from houserules.referee.drivers import Fight, Roller, Typed, seeded, standing_orders
from houserules.referee.log import RoundBegan
from houserules.referee.machine import NeedsChoice, NeedsRoll, State
from houserules.referee.pieces import Group
from houserules.referee.setup import set_up_battle
from houserules.resolve.questions import Description, Questions
from houserules.wording.english import capitalized


@dataclass(frozen=True, kw_only=True)
class Battle:
    """`seed` rolls the same dice again. `unused` are given dice that were not needed."""

    outcome: str
    rounds: int
    attacker_left: dict[str, int]
    defender_left: dict[str, int]
    territory_taken: bool
    log: tuple[str, ...]
    seed: int | None
    unused: tuple[int, ...]


class Players(Protocol):
    def roll(self, need: NeedsRoll) -> State: ...
    def choose(self, need: NeedsChoice) -> State: ...


class Bout:
    """A battle that is set up, with the table's `dice` or its counted `hits` if it has either."""

    def __init__(
        self, book: Rulebook, description: Description, dice: str | None, hits: str | None
    ) -> None:
        self.questions = Questions(book, cache())
        self.situation = self.questions.situation(description)
        self._start = set_up_battle(book, self.situation)
        self.narrator = Narrator(self._start.book, self._start.position.circumstances)
        is_counted = hits is not None
        numbers = self.questions.numbers("--hits" if is_counted else "--dice", hits or dice or "")
        self.typed, self._has_dice = Typed(numbers, is_counted), is_counted or dice is not None

    def fight(
        self,
        seed: int | None,
        players: Players | None = None,
        tell: Callable[[str], None] = lambda _: None,
    ) -> tuple[Battle, list[str]]:
        """The log is told as it comes. Also gives what each side has left, in words."""
        if seed is None and not (self._has_dice or players):
            seed = random.randrange(1_000_000)
        start, situation, narrator = self._start, self.situation, self.narrator
        table: Roller = players.roll if players else self.typed
        chooser = players.choose if players else standing_orders(situation)

        fight, log = Fight(start.book, begin(start.position)), []
        entries = fight.play(table if seed is None else seeded(seed), chooser)
        preamble = [*narrator.opening(start.position.pieces), *about_battle(start, situation)]
        chronicle = Chronicle(start.book, start.position.circumstances)
        for line in chain(preamble, chronicle.tell(entries)):
            log.append(line)
            tell(line)

        end = start.at(fight.state.position)
        left = {role: survivors(end, role) for role in Role}
        battle = Battle(
            outcome=end.position.outcome.replace("-", "_"),
            rounds=sum(isinstance(entry, RoundBegan) for entry in fight.log),
            attacker_left=_by_unit(left[Role.ATTACKER]),
            defender_left=_by_unit(left[Role.DEFENDER]),
            territory_taken=end.position.taken,
            log=tuple(log),
            seed=seed,
            unused=tuple(self.typed.left),
        )
        return battle, [
            f"{capitalized(narrator.side(it))} has {narrator.force(left[it])} left." for it in Role
        ]


def _by_unit(groups: Iterable[Group]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for piece, count in groups:
        counts[piece.unit] += count
    return dict(counts)
