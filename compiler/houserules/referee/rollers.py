"""`on roll`: what each unit's own dice set off."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from houserules.ir.clauses import Trigger
from houserules.ir.expressions import Expression, Units, Variable, Whose, conjuncts
from houserules.ir.node import walk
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
    return piece.unhurt.unsupported


def _frames(
    scene: Scene, trigger: Provision[Trigger], piece: Piece, mark: str, faces: list[int]
) -> Iterator[Frame]:
    names = (
        (ROLLER, mark),
        (HIGHEST_ROLL, Fraction(max(faces))),
        (LOWEST_ROLL, Fraction(min(faces))),
    )
    for holders in _holders(scene, trigger, piece):
        frames = (it._replace(names=names, piece=mark) for it in holders)
        yield from [it for it in frames if it.view(scene).holds(trigger.clause.condition)][:1]


def _holders(scene: Scene, trigger: Provision[Trigger], piece: Piece) -> Iterator[list[Frame]]:
    """On each side that waits for the piece's roll, those who have the rule."""
    roles = {Whose.ENEMY: [piece.role.other], None: [piece.role, piece.role.other]}
    whose, space = trigger.clause.whose, scene.position.circumstances.space
    for role in roles.get(whose, [piece.role]):
        nations = [piece.nation] if whose is Whose.YOUR else scene.nations(role)
        yield [
            Frame(trigger.rule.name, role, (it,), space, block=ROLL)
            for it in nations
            if scene.standing.copies(it, trigger.rule)
        ]


def is_watched(scene: Scene, piece: Piece, is_settled: bool = True) -> bool:
    """Whether the faces of a piece's dice might set something off.

    Unless the scene `is_settled`, it may change before the triggers' conditions are read.
    """
    piece = _bare(piece)
    for trigger in scene.book.triggers.get(ROLL, ()):
        conditions = conjuncts(trigger.clause.condition) if is_settled else ()
        tests = [it for it in conditions if not _reads_names(it)]
        frames = (it for holders in _holders(scene, trigger, piece) for it in holders)
        if any(all(map(it.view(scene)._replace(piece=piece).holds, tests)) for it in frames):
            return True
    return False


def _reads_names(test: Expression) -> bool:
    return any(walk(test, Variable)) or any(it.chosen for it in walk(test, Units))
