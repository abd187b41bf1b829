"""`on incoming hits`: rules may change how many hits a side takes, before any is placed."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from houserules.diagnostics import Code, fault
from houserules.ir.expressions import Figure
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary.events import INCOMING_HITS
from houserules.record import replace
from houserules.referee.dice import Aim, Focus, Roll
from houserules.referee.machine import Moment, State, Task
from houserules.referee.pieces import Piece
from houserules.referee.triggers import Announce
from houserules.referee.world import Key

_KEY = Key(INCOMING_HITS)


@dataclass(frozen=True)
class Incoming(Task):
    roll: Roll
    hits: tuple[int, ...]
    place: Callable[[Roll, tuple[int, ...]], Task]

    def run(self, now: Moment) -> State:
        before = frozenset(piece for piece, _ in now.scene.position.pieces)
        state = now.state.within(now.scene.world.keeping(_KEY, Fraction(sum(self.hits))))
        return state.then(Announce(INCOMING_HITS, (self.roll.role.other,)), _Landing(self, before))


@dataclass(frozen=True)
class _Landing(Task):
    """The hits that are cancelled, or added, are of the kind that is placed last."""

    incoming: Incoming
    before: frozenset[Piece]

    def run(self, now: Moment) -> State:
        roll, world, hits = self.incoming.roll, now.scene.world, []
        left = now.scene.view(roll.role).count(Figure(INCOMING_HITS))
        if left > MOST_PIECES:
            raise fault(Code.OUT_OF_RANGE, f"This would be over {MOST_PIECES:,} hits at once.")
        for count in self.incoming.hits:
            hits.append(min(count, left))
            left -= hits[-1]
        hits[max(at for at, count in enumerate(self.incoming.hits) if count)] += left
        changed = [it for it, _ in now.scene.position.pieces if it not in self.before]

        def followed(aim: Aim) -> Aim:
            """A piece that an effect has just marked or mended is still a target."""
            kinds = {(it.unit, it.nation, it.place) for it in aim}
            return (*aim, *(it for it in changed if (it.unit, it.nation, it.place) in kinds))

        foci = tuple(Focus(tuple(map(followed, it.preferred)), it.picked) for it in roll.foci)
        roll = replace(roll, aims=tuple(map(followed, roll.aims)), foci=foci)
        state = now.state.within(replace(world, figures=world.figures.updated({}, [_KEY])))
        return state.then(self.incoming.place(roll, tuple(hits)))
