"""Which battles are due on the board, and who would take part."""

from collections import defaultdict
from typing import NamedTuple

from houserules.ir.expressions import NOBODY, RESERVE
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.acts import ATTACK, BLOCK, CAPTURE, DEFEND
from houserules.referee.landing import commander
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Piece
from houserules.referee.scene import Scene


class Front(NamedTuple):
    """Where a nation can fight. If it need not, `is_meant` is whether it looks as if it will."""

    nation: str
    space: str
    is_forced: bool
    is_meant: bool


def _joined(scene: Scene) -> dict[str, list[str]]:
    found = defaultdict(list)
    for space in scene.world.pieces:
        if (host := scene.world.battlefield(space)) != space:
            found[host].append(space)
    return found


def combatants(scene: Scene, space: str, alone: bool = False) -> list[Group]:
    """The pieces in a space and, unless it is taken `alone`, in those that are joined to it.

    The cargo of ships takes no part.
    """
    joined = () if alone else scene.remember(("battlefield",), lambda: _joined(scene))[space]
    present = [it for each in (space, *joined) for it in scene.world.at(each)]
    hulls = {piece.hull for piece, _ in present if scene.kind(piece) == SEA} - {0}

    def is_cargo(piece: Piece) -> bool:
        if scene.book.atlas.kind(piece.space) == SEA:
            return bool(piece.aboard) or scene.kind(piece) == LAND
        return piece.aboard in hulls and not piece.landed

    return [it for it in present if not is_cargo(it[0])]


def attackers(scene: Scene, nation: str, space: str, alone: bool = False) -> list[Group]:
    led = (it for it in combatants(scene, space, alone) if commander(scene, it[0]) == nation)
    return [it for it in led if may(scene, it[0], ATTACK.name)]


def defenders(scene: Scene, nation: str, space: str, alone: bool = False) -> list[Group]:
    present = combatants(scene, space, alone)
    foes = (it for it in present if not scene.are_allies(it[0].nation, nation))
    return [it for it in foes if may(scene, it[0], DEFEND.name)]


def blockers(scene: Scene, nation: str, space: str) -> list[Piece]:
    return [it for it, _ in defenders(scene, nation, space) if may(scene, it, BLOCK.name)]


def landings_from(scene: Scene, zone: str, nation: str) -> list[Group]:
    ashore = (it for near in scene.book.atlas.neighbours[zone] for it in scene.world.at(near))
    landed = (it for it in ashore if it[0].landed and it[0].came_from == zone)
    return [it for it in landed if commander(scene, it[0]) == nation]


def _challengers(scene: Scene, nation: str, space: str, alone: bool = False) -> list[Piece]:
    """The nation's pieces that have a battle to fight in a space."""
    if all(commander(scene, it) != nation for it, _ in combatants(scene, space, alone)):
        return []
    holder, has_foes = scene.world.holder(space), bool(defenders(scene, nation, space, alone))
    is_foreign = holder != NOBODY and not scene.are_allies(holder, nation)
    if not (has_foes or is_foreign):
        return []
    ours = [it for it, _ in attackers(scene, nation, space, alone) if scene.number(it, "hits") >= 1]
    return ours if has_foes or any(may(scene, it, CAPTURE.name) for it in ours) else []


def is_attacked(scene: Scene, space: str) -> bool:
    circumstances, world = scene.position.circumstances, scene.world
    is_on = bool(circumstances.engagement) and circumstances.space == space
    if is_on or any(it == space for _, it in world.settled):
        return True
    return any(_challengers(scene, nation, space, alone=True) for nation in world.nations)


def fronts(scene: Scene) -> list[Front]:
    """The battles that are left to the nations in turn, those at sea first."""
    world, atlas, found = scene.world, scene.book.atlas, []
    spaces = set(map(world.battlefield, world.pieces)) - {RESERVE}
    for nation in world.nations:
        for space in sorted(spaces, key=lambda it: (atlas.kind(it) != SEA, it)):
            is_over = (nation, space) in world.settled
            if ours := [] if is_over else _challengers(scene, nation, space):
                is_forced = atlas.kind(space) == LAND or bool(blockers(scene, nation, space))
                has_come = any(it.moved and scene.number(it, "attack") for it in ours)
                is_meant = has_come and not landings_from(scene, space, nation)
                found.append(Front(nation, space, is_forced, is_forced or is_meant))
    return found
