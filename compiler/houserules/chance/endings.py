"""How a fight has ended, and what each kind of piece then counts for."""

from collections.abc import Iterable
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


def ending_of(scene: Scene, kinds: Iterable[Piece]) -> Ending:
    kinds = list(kinds)
    return Ending(
        outcome_of(scene),
        scene.position.taken,
        frozenset(it for it in kinds if is_survivor(scene, it)),
        frozenset((it, float(scene.number(it, "cost"))) for it in kinds if it.place is Place.LOST),
        scene.world,
    )
