"""`on incoming hits`: rules may change how many hits a side takes, before any is placed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from houserules.diagnostics import Code, fault
from houserules.ir.expressions import Figure, Role
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary.events import INCOMING_HITS
from houserules.record import replace
from houserules.referee.dice import Aim, Focus, Roll
from houserules.referee.machine import Moment, State, Task
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene
from houserules.referee.triggers import Announce
from houserules.referee.world import Key, World

_KEY = Key(INCOMING_HITS)


@dataclass(frozen=True)
class Incoming(Task):
    roll: Roll
    hits: tuple[int, ...]
    place: Callable[[Roll, tuple[int, ...]], Task]

    def run(self, now: Moment) -> State:
        before = frozenset(piece for piece, _ in now.scene.position.pieces)
        return announced(now.state.then(_Landing(self, before)), self.roll.role, sum(self.hits))


def is_awaited(scene: Scene) -> bool:
    triggers = scene.book.triggers.get(INCOMING_HITS, ())
    return any(scene.standing.copies(who, it.rule) for it in triggers for who in scene.book.nations)


def announced(state: State, firer: Role, hits: int) -> State:
    counted = state.within(state.position.world.keeping(_KEY, Fraction(hits)))
    return counted.then(Announce(INCOMING_HITS, (firer.other,)))


def let_through(scene: Scene, firer: Role) -> tuple[int, World]:
    """The hits that the triggers have left, and the world without that figure."""
    left = scene.view(firer).count(Figure(INCOMING_HITS))
    if left > MOST_PIECES:
        raise fault(Code.OUT_OF_RANGE, f"This would be over {MOST_PIECES:,} hits at once.")
    return left, replace(scene.world, figures=scene.world.figures.updated({}, [_KEY]))


def brought_to(total: int, scored: Sequence[int]) -> tuple[int, ...]:
    """The hits that are cancelled, or added, are of the kind that is placed last."""
    hits = []
    for count in scored:
        hits.append(min(count, total))
        total -= hits[-1]
    hits[max(at for at, count in enumerate(scored) if count)] += total
    return tuple(hits)


@dataclass(frozen=True)
class _Landing(Task):
    incoming: Incoming
    before: frozenset[Piece]

    def run(self, now: Moment) -> State:
        roll = self.incoming.roll
        left, world = let_through(now.scene, roll.role)
        changed = [it for it, _ in now.scene.position.pieces if it not in self.before]

        def followed(aim: Aim) -> Aim:
            """A piece that an effect has just marked or mended is still a target."""
            kinds = {(it.unit, it.nation, it.place) for it in aim}
            return (*aim, *(it for it in changed if (it.unit, it.nation, it.place) in kinds))

        foci = tuple(Focus(tuple(map(followed, it.preferred)), it.picked) for it in roll.foci)
        roll = replace(roll, aims=tuple(map(followed, roll.aims)), foci=foci)
        hits = brought_to(left, self.incoming.hits)
        return now.state.within(world).then(self.incoming.place(roll, hits))
