"""The rolls to try where the referee needs faces: one for each way in which they can matter."""

import math
from collections.abc import Container, Iterable
from itertools import product
from typing import TypeAlias

from houserules.chance import effort
from houserules.chance.dice import face_classes
from houserules.ir.clauses import Reroll
from houserules.referee.dice import Pool, Roll, Shot, Throw
from houserules.referee.incoming import is_awaited
from houserules.referee.machine import NeedsRoll, State
from houserules.referee.rerolls import allowances
from houserules.referee.rollers import is_watched
from houserules.referee.scene import Scene

Faces: TypeAlias = tuple[int, ...]
# The hits at each aim, and whatever else tells rolls apart.
_Sense: TypeAlias = tuple[tuple[int, ...], tuple[tuple[int, Faces], ...]]

_WHY = "a rule reads the faces of too many dice"


def answers_to(
    scene: Scene, need: NeedsRoll, used: Container[str], work: effort.Effort
) -> Iterable[tuple[State, float]]:
    """Dice that can wait their turn do, so that like states meet in between."""
    if need.in_turn:
        return [(need.in_turn, 1.0)]
    ways = faces_worth_trying(scene, need, used, work)
    return ((need.given_faces(faces), chance) for faces, chance in ways)


def faces_worth_trying(
    scene: Scene, need: NeedsRoll, used: Container[str], work: effort.Effort
) -> list[tuple[Faces, float]]:
    """Rerolls at a price are taken only under the `used` rules."""
    return _of_roll(scene, need.roll, used, work) if need.roll else _of_effect(need, work)


def _of_effect(need: NeedsRoll, work: effort.Effort) -> list[tuple[Faces, float]]:
    ways: dict[Faces, tuple[Faces, float]] = {(): ((), 1.0)}
    for sides in need.sides:
        work.foresee(effort.TASK * len(ways), _WHY)
        earlier, ways = ways, {}
        for (shown, chance), face in product(earlier.values(), range(1, sides + 1)):
            sense = _sense(faces := (*shown, face), need.summed, len(need.sides))
            known, so_far = ways.get(sense, (faces, 0.0))
            ways[sense] = known, so_far + chance / sides
    work.foresee(effort.TASK * len(ways), _WHY)
    return list(ways.values())


def _sense(faces: Faces, summed: int | None, dice: int) -> Faces:
    """What matters of the first few of an effect's dice."""
    if summed is None:
        return faces
    best = tuple(sorted(faces, reverse=True)[:summed])
    return (sum(best),) if dice in (summed, len(faces)) else best


def _of_roll(
    scene: Scene, roll: Roll, used: Container[str], work: effort.Effort
) -> list[tuple[Faces, float]]:
    aims = range(len(roll.aims))
    ways: dict[_Sense, tuple[Faces, float]] = {((0,) * len(aims), ()): ((), 1.0)}
    offers = [_offers(scene, it, used) for it in roll.throws]
    # A reroll that leaves a trace may open other lines, or meet a trigger's condition.
    leaves_trace = any(it.fee or it.battles for some in offers for it in some)
    is_settled = not (leaves_trace or is_awaited(scene))
    undoes_hits = any(it.clause.is_of_hits for it in scene.book.live(Reroll))
    for number, throw in enumerate(roll.throws):
        is_read = isinstance(throw, Shot) and is_watched(scene, throw.piece, is_settled)
        is_open = leaves_trace or bool(offers[number])
        # It is all one which of some like dice is rolled again, unless their hits differ.
        hits_differ = undoes_hits and isinstance(throw, Shot) and len(throw.bands) > 1
        sets, size = (1, throw.dice) if isinstance(throw, Pool) else (throw.sets, throw.per_set)
        classes = _classes(throw, every_face=is_read)
        work.foresee(effort.TASK * len(classes) ** (size * (sets if is_read else 1)), _WHY)
        for _ in range(sets):
            earlier, ways = ways, {}
            for faces in product(classes, repeat=size):
                score, chance = throw.score(faces), math.prod(classes[it] for it in faces)
                for (hits, seen), (shown, likelihood) in earlier.items():
                    if is_read or is_open:
                        seen = (*seen, (number, faces))
                        is_ordered = is_read or size > 1 or hits_differ
                        seen = seen if is_ordered else _unordered(seen, number)
                    sense = tuple(hits[aim] + score[aim] for aim in aims), seen
                    known, so_far = ways.get(sense, (shown + faces, 0.0))
                    ways[sense] = known, so_far + likelihood * chance
            work.foresee(effort.TASK * len(ways), _WHY)
    return list(ways.values())


def _offers(scene: Scene, throw: Throw, used: Container[str]) -> list[Reroll]:
    lines = (it.line for shot in throw.shots for it in allowances(scene, shot.piece))
    return [it.clause for it in lines if not it.clause.fee or it.rule.name in used]


def _classes(throw: Throw, every_face: bool) -> dict[int, float]:
    if every_face or isinstance(throw, Pool):
        return dict.fromkeys(range(1, throw.sides + 1), 1 / throw.sides)
    return face_classes(throw)


def _unordered(seen: tuple[tuple[int, Faces], ...], throw: int) -> tuple[tuple[int, Faces], ...]:
    return *(it for it in seen if it[0] != throw), *sorted(it for it in seen if it[0] == throw)
