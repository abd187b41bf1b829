"""A game before its first move, which is where printed figures and sequences are read."""

from houserules.ir.expressions import NOBODY
from houserules.ir.rulebook import Rulebook
from houserules.referee.facts import scene_of
from houserules.referee.position import Circumstances, Position
from houserules.referee.scene import Scene
from houserules.referee.world import World


def opening_scene(book: Rulebook) -> Scene:
    anyone = next(iter(book.nations), NOBODY)
    return scene_of(book, Position(Circumstances(anyone, anyone), World()))
