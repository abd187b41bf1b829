"""`on roll`: what each unit's own dice set off."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from houserules.ir.clauses import Trigger
from houserules.ir.expressions import Whose
from houserules.ir.rulebook import Provision
from houserules.ir.vocabulary.events import HIGHEST_ROLL, LOWEST_ROLL, ROLL, ROLLER
from houserules.referee.dice import Roll, Shot
from houserules.referee.frames import Forget, Frame, fresh_mark
from houserules.referee.machine import Moment, State, Task
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene
from houserules.referee.triggers import firing_of


@dataclass(frozen=True)
class AfterRoll(Task):
    """Pooled dice are no one unit's, and set off nothing."""

    roll: Roll
    faces: tuple[int, ...]

    def run(self, now: Moment) -> State:
        scene, state, tasks = now.scene, now.state, list[Task]()
        left = Counter(dict(scene.position.pieces))
        for firer, faces in self._each_unit():
            if not (piece := next((it for it in +left if _bare(it) == _bare(firer)), None)):
                continue
            left[piece] -= 1
            mark = fresh_mark(state, f"{ROLLER} {len(tasks)}")
            marked = scene.at(
                scene.position.altered([(piece, 1)], partial(Piece.marked, mark=mark))
            )
            due = [
                task
                for trigger in scene.book.triggers[ROLL]
                for frame in _frames(marked, trigger, piece, mark, faces)
                for task in firing_of(marked, trigger, frame)
            ]
            if due:
                scene, tasks = marked, [*tasks, *due, Forget(mark)]
        return state.at(scene.position).then(*tasks)

    def _each_unit(self) -> Iterator[tuple[Piece, list[int]]]:
        """A unit's dice follow one another."""
        for throw, places in self.roll.split():
            if isinstance(throw, Shot):
                each = -(-throw.dice // throw.firers)
                for at in range(0, throw.dice, each):
                    yield throw.piece, [self.faces[it] for it in places[at : at + each]]


def _bare(piece: Piece) -> Piece:
    return piece._replace(supports=(), struck=0, wounds=0)


def _frames(
    scene: Scene, trigger: Provision[Trigger], piece: Piece, mark: str, faces: list[int]
) -> Iterator[Frame]:
    roles = {Whose.ENEMY: [piece.role.other], None: [piece.role, piece.role.other]}
    names = (
        (ROLLER, mark),
        (HIGHEST_ROLL, Fraction(max(faces))),
        (LOWEST_ROLL, Fraction(min(faces))),
    )
    whose, space = trigger.clause.whose, scene.position.circumstances.space
    for role in roles.get(whose, [piece.role]):
        nations = [piece.nation] if whose is Whose.YOUR else scene.nations(role)
        frames = (
            Frame(trigger.rule.name, role, (it,), space, names=names, piece=mark, block=ROLL)
            for it in nations
            if scene.standing.copies(it, trigger.rule)
        )
        yield from [it for it in frames if it.view(scene).holds(trigger.clause.condition)][:1]
