"""Putting pieces of the reserve on the board, under the rules for placing."""

from collections.abc import Sequence

from houserules.ir.vocabulary import AIR, SEA
from houserules.ir.vocabulary.acts import BE_PLACED
from houserules.ir.vocabulary.events import PLACEMENT
from houserules.referee import log
from houserules.referee.landing import stranded
from houserules.referee.machine import Moment, State
from houserules.referee.pieces import Group, grouped, total
from houserules.referee.placing import check_placing, with_placed
from houserules.referee.refusals import Refusal
from houserules.referee.tolls import paying
from houserules.referee.triggers import Announce


def deploy(now: Moment, pieces: Sequence[Group], space: str) -> State:
    scene = now.scene
    rules: list[str] = []
    # Ships come before the aircraft that they are to carry.
    for piece, count in sorted(pieces, key=lambda it: scene.kind(it[0]) == AIR):
        rules += check_placing(scene, piece, count, space)
        homeless, scene = (
            total(stranded(scene, space)),
            scene.at(with_placed(scene.position, piece, count, space)),
        )
        if scene.book.atlas.kind(space) == SEA and total(stranded(scene, space)) > homeless:
            raise Refusal(f"nothing in {space} has room for {count} more {piece.unit}", *rules)
    now.log.append(log.Placed(grouped(pieces), space, tuple(dict.fromkeys(rules))))
    event = Announce(PLACEMENT, nations=(pieces[0][0].nation,), space=space)
    tolls = ((BE_PLACED.name, now.scene.view_of(it)._replace(space=space), n) for it, n in pieces)
    return paying(now, now.state.at(scene.position), tolls).then(event)
