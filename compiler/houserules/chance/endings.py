"""How a fight has ended, and what each kind of piece then counts for."""

from typing import NamedTuple

from houserules.referee.battle import is_survivor, outcome_of
from houserules.referee.pieces import Piece, Place
from houserules.referee.scene import Scene
from houserules.referee.world import World


class Ending(NamedTuple):
    outcome: str
    taken: bool
    survivors: frozenset[Piece]
    costs: frozenset[tuple[Piece, float]]
    world: World


def ending_of(scene: Scene, kinds: tuple[Piece, ...]) -> Ending:
    def worth() -> tuple[frozenset[Piece], frozenset[tuple[Piece, float]]]:
        lost = (it for it in kinds if it.place is Place.LOST)
        costs = frozenset((it, float(scene.number(it, "cost"))) for it in lost)
        return frozenset(it for it in kinds if is_survivor(scene, it)), costs

    survivors, costs = scene.remember(("the worth of each kind", kinds), worth)
    return Ending(outcome_of(scene), scene.position.taken, survivors, costs, scene.world)
