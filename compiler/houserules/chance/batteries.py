"""The chances of one side's hits in a step, for any force that it may have."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial, reduce
from itertools import product
from operator import or_
from typing import Protocol, TypeAlias

import numpy as np

from houserules.chance.dice import (
    Axes,
    Die,
    Sums,
    aims_of,
    as_array,
    die_of,
    either,
    scores_of,
    together,
)
from houserules.chance.effort import Effort, Particular
from houserules.chance.factors import Factor, Hits
from houserules.chance.forces import Chances, Force
from houserules.chance.memory import Recall
from houserules.chance.rerolls import OpenDie, Spent, with_rerolls
from houserules.ir.clauses import Reroll
from houserules.ir.expressions import constant
from houserules.record import replace
from houserules.referee.dice import Pool, Roll, Shot, Throw
from houserules.referee.pieces import Piece
from houserules.referee.rerolls import Allowance, allowances, in_turn
from houserules.referee.rollers import is_watched
from houserules.referee.scene import Scene

# A line's number and a nation for each reroll that is spent.
Rerolls: TypeAlias = tuple[tuple[int, str], ...]
# A die, and how many times each of some pieces rolls it.
_Handful: TypeAlias = tuple[Die, int, Piece]


class Headcount(Protocol):
    """How many times over each shot of a roll is fired. Those with one `basis` count alike."""

    basis: Hashable

    def counter(self, firer: Piece) -> Callable[[Force], int]: ...

    def reach(self, firer: Piece) -> int:
        """The mask of the kinds on which that number depends."""
        ...


class AsRolled:
    """For a roll that is already that of a whole force."""

    basis: Hashable = None

    def counter(self, firer: Piece) -> Callable[[Force], int]:
        return lambda _: 1

    def reach(self, firer: Piece) -> int:
        return 0


class Battery:
    """The chances of a roll's hits, as independent factors.

    If later steps must know which rerolls were spent (`is_counted`), there is one of the `branches`
    for each way of spending them. The `declined` rules offer rerolls at a price.
    """

    def __init__(
        self,
        scene: Scene,
        roll: Roll,
        firers: Headcount,
        is_counted: bool,
        work: Effort,
        recall: Recall,
    ) -> None:
        pieces = {shot.piece for throw in roll.throws for shot in throw.shots}
        if any(is_watched(scene, it) for it in pieces):
            raise Particular
        self._firers, self._effort, self._recall = firers, work, recall
        offers = {it: allowances(scene, it) for it in sorted(pieces) if scene.book.live(Reroll)}
        paid = (it for all in offers.values() for it in all if it.line.clause.fee)
        self.declined = {(scene.view_for(it.nation).role, it.line.rule.name) for it in paid}
        free = {
            piece: [it for it in all if not it.line.clause.fee] for piece, all in offers.items()
        }
        self.branches: dict[Rerolls, list[Factor]] = {}
        if any(it.line.clause.battles for all in free.values() for it in all):
            # If such a limit may change, it matters whether the rule has served in this battle.
            limits = (it.clause.battles for it in scene.book.live(Reroll))
            if any(it and constant(it) is None for it in limits):
                raise Particular
        if any(free.values()):
            self._with_rerolls(roll, free, is_counted)
        else:
            self.branches[()] = [self._factor(*it) for it in _independent(roll)]

    def _reach(self, throws: list[Throw]) -> int:
        return reduce(or_, (self._firers.reach(it.piece) for throw in throws for it in throw.shots))

    def _factor(self, axes: Axes, throws: list[Throw]) -> Factor:
        """Rolls that differ only at other aims share the table."""
        # The best dice tend to outlast the others, so their sum is the one to remember.
        shots = (it for it in reversed(throws) if isinstance(it, Shot))
        handfuls = tuple((die_of(it, axes), it.sets, it.piece) for it in shots)
        pools = tuple((it, axes) for it in throws if isinstance(it, Pool))

        def hits() -> Hits:
            return Hits(len(axes), self._reach(throws), self._chances(len(axes), handfuls, pools))

        return Factor(axes, self._recall((self._firers.basis, handfuls, pools), hits))

    def _chances(
        self, aims: int, handfuls: Sequence[_Handful], pools: Sequence[tuple[Pool, Axes]]
    ) -> Callable[[Force], Chances]:
        dice = list(dict.fromkeys(die for die, *_ in handfuls))
        counted = [(dice.index(die), sets, self._firers.counter(it)) for die, sets, it in handfuls]
        sums = Sums(dice, aims)

        def chances(force: Force) -> Chances:
            numbers = [0] * len(dice)
            for die, sets, count in counted:
                numbers[die] += sets * count(force)
            hits = sums[tuple(numbers)]
            for pool, axes in pools:
                hits = together(hits, as_array(scores_of(self._scaled(pool, force), axes)))
            return hits

        return chances

    def _scaled(self, pool: Pool, force: Force) -> Pool:
        return Pool(tuple(replace(it, sets=self._sets(it, force)) for it in pool.shots))

    def _sets(self, shot: Shot, force: Force) -> int:
        return shot.sets * self._firers.counter(shot.piece)(force)

    def _with_rerolls(
        self, roll: Roll, offers: dict[Piece, list[Allowance]], is_counted: bool
    ) -> None:
        axes, throws = tuple(range(len(roll.aims))), list(reversed(roll.throws))
        if any(isinstance(it, Shot) and it.per_set > 1 and offers[it.piece] for it in throws):
            raise Particular
        listed = list(dict.fromkeys(it for all in offers.values() for it in all))

        @cache
        def die_for(throw: Throw) -> OpenDie:
            offered = (it for shot in throw.shots for it in offers[shot.piece] if throw.value)
            return OpenDie.of(throw, axes, tuple(map(listed.index, in_turn(offered))))

        def handful(throw: Throw, force: Force) -> tuple[OpenDie, int]:
            if isinstance(throw, Pool):
                return die_for(self._scaled(throw, force)), 1
            return die_for(throw), self._sets(throw, force)

        @cache
        def by_spending(force: Force) -> dict[Spent, Chances]:
            handfuls = [handful(it, force) for it in throws]
            return with_rerolls(handfuls, listed, len(axes), self._effort)

        def chances(spent: Spent | None, force: Force) -> Chances:
            ways = (it for key, it in by_spending(force).items() if spent in (None, key))
            return reduce(either, ways, np.zeros((1,) * len(axes)))

        for spent in (
            product(*(range((it.left or 0) + 1) for it in listed)) if is_counted else [None]
        ):
            uses = zip(listed, spent or (), strict=False)
            entries = tuple((it.line.number, it.nation) for it, n in uses for _ in range(n))
            hits = Hits(len(axes), self._reach(throws), partial(chances, spent))
            self.branches[entries] = [Factor(axes, hits)]


def _independent(roll: Roll) -> Iterator[tuple[Axes, list[Throw]]]:
    """The roll's throws, in as many groups as share no aim."""
    groups: list[set[int]] = []
    aimed = [(it, aims_of(it)) for it in roll.throws]
    for _, aims in aimed:
        joined = aims.union(*(it for it in groups if it & aims))
        groups = [*(it for it in groups if not it & aims), joined]
    for group in groups:
        yield tuple(sorted(group)), [it for it, aims in aimed if aims <= group]
