"""What `on incoming hits` makes of each number of hits, behind the veil.

The triggers may roll dice and use up a `once`. If they do anything else, they are `Particular`.
"""

from collections import defaultdict
from functools import partial
from typing import TypeAlias

import numpy as np

from houserules.chance.dice import as_array
from houserules.chance.effort import BARE_STEP, Particular
from houserules.chance.faces import answers_to
from houserules.chance.forces import Chances
from houserules.chance.stages import Chain
from houserules.chance.veil import Veiled
from houserules.ir.expressions import Role, Value
from houserules.record import replace
from houserules.referee.incoming import announced, brought_to, let_through
from houserules.referee.machine import Moment, NeedsChoice, NeedsRoll, State
from houserules.referee.scene import Scene
from houserules.referee.world import Key

# The new counts of the guards that have been passed.
Uses: TypeAlias = frozenset[tuple[Key, Value]]
# The chance of each number of hits that gets through, with what that uses up.
_Passage: TypeAlias = dict[tuple[int, Uses], float]

NO_USES: Uses = frozenset()
_MOST_TASKS = 8000


class Shield:
    """`passages` has one for each number of hits, from 0 up."""

    def __init__(self, passages: list[_Passage]) -> None:
        self._passages = passages
        self.uses = list(dict.fromkeys(uses for it in passages for _, uses in it))

    def let_through(self, scored: Chances, uses: Uses) -> Chances:
        """The chances of the hits that land, in those cases in which just this is used up."""
        landed: dict[tuple[int, ...], float] = defaultdict(float, {(0,) * scored.ndim: 0.0})
        cells = map(tuple, np.argwhere(scored).tolist())
        for hits, chance in zip(cells, scored[scored != 0].tolist(), strict=True):
            for (left, used), likelihood in self._passages[sum(hits)].items():
                if used == uses:
                    landed[brought_to(left, hits) if any(hits) else hits] += chance * likelihood
        return as_array(tuple(landed.items()))


def shield_against(chain: Chain, scene: Veiled, firer: Role, most_hits: int) -> Shield | None:
    """None if every hit lands."""

    def passage(hits: int) -> _Passage | None:
        return scene.recall(
            ("a passage", firer, hits), partial(_passage, chain, scene, firer, hits)
        )

    def shield() -> Shield | None:
        passages: list[_Passage] = []
        for hits in range(most_hits, 0, -1):
            if (found := passage(hits)) is None:
                raise Particular
            passages.append(found)
        passages = [{(0, NO_USES): 1.0}, *reversed(passages)]
        is_idle = all([*it] == [(hits, NO_USES)] for hits, it in enumerate(passages))
        return None if is_idle else Shield(passages)

    return scene.recall(("a shield", firer, most_hits), shield)


def _passage(chain: Chain, scene: Veiled, firer: Role, hits: int) -> _Passage | None:
    """None if it takes too long to follow. Branches that come to the same state go on as one."""
    passage: _Passage = defaultdict(float)
    live = {announced(State(scene.position), firer, hits): 1.0}
    for _ in range(_MOST_TASKS):
        if not live:
            return passage
        chain.effort.spend(3 * BARE_STEP)
        chance = live.pop(state := max(live, key=lambda it: len(it.agenda)))
        here = scene.at(state.position)
        if not state.agenda:
            passage[_left(scene, here, firer)] += chance
            continue
        result = state.agenda[0].run(Moment(replace(state, agenda=state.agenda[1:]), here, []))
        if isinstance(result, NeedsRoll):
            ways = answers_to(here, result, (), chain.effort)
        else:
            ways = [(chain.usual(result) if isinstance(result, NeedsChoice) else result, 1.0)]
        for onward, likelihood in ways:
            live[onward] = live.get(onward, 0.0) + chance * likelihood
    return None


def _left(before: Scene, after: Scene, firer: Role) -> tuple[int, Uses]:
    hits, world = let_through(after, firer)
    uses = frozenset(world.figures.items() - before.world.figures.items())
    if not all(key.is_private for key, _ in uses):
        raise Particular
    if world != replace(before.world, figures=before.world.figures.updated(dict(uses))):
        raise Particular
    return hits, uses
