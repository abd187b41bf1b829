"""How a roll's hits fall, from the referee's order of loss."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby, zip_longest
from typing import TypeAlias

from houserules.chance.effort import Particular
from houserules.chance.forces import Roster, bare
from houserules.chance.ladders import Ladder, Order, Rungs
from houserules.chance.memory import Recall
from houserules.chance.moves import Recasting
from houserules.chance.stages import Chain
from houserules.ir.situation import Party
from houserules.ir.vocabulary.acts import CHOOSE_LOSSES
from houserules.referee.casualties import dearest_first, is_kept, order_of_loss, reluctance, room
from houserules.referee.dice import Aim, Focus, Roll
from houserules.referee.firing import EndFire
from houserules.referee.frozen import Frozen
from houserules.referee.permissions import may
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene

# A piece, and how many of this step's hits it has taken.
_Slot: TypeAlias = tuple[Piece, int]
# What each becomes once those hits have taken effect.
_Fates: TypeAlias = Frozen[_Slot, Piece]


@dataclass(frozen=True, eq=False)
class Fall:
    """How hits fall on a side: by a ladder for each aim.

    Wounds take effect by `settling`, with or without new hits. `changes` has each kind with each
    that it may become.
    """

    ladders: list[Ladder]
    settling: Recasting
    changes: list[tuple[Piece, Piece]]


def fall_of(
    chain: Chain, scene: Scene, roll: Roll, kinds: tuple[Piece, ...], end: EndFire, recall: Recall
) -> Fall:
    role = roll.role.other
    roster, party = chain.knowledge.roster(role), chain.situation.party(role)
    targets = frozenset(bare(it) for aim in roll.aims for it in aim)
    after: _Fates = recall((end, kinds, targets), partial(_fates, scene, kinds, end, targets))
    victims = _Victims(scene, roster, after, party)
    orders = (
        recall((after, aim, focus), partial(victims.order, aim, focus or Focus()))
        for aim, focus in zip_longest(roll.aims, roll.foci)
    )
    return Fall(
        [chain.ladder(role, it) for it in orders],
        Recasting(roster, {it: after[it, 0] for it in kinds if after[it, 0] != it}),
        [(old, new) for (old, _), new in after.items() if new != old],
    )


def _fates(
    scene: Scene, kinds: tuple[Piece, ...], end: EndFire, targets: frozenset[Piece]
) -> _Fates:
    if any(it.hull or it.aboard for it in kinds):
        raise Particular
    return Frozen(
        ((piece, taken), end.settled(scene, piece._replace(struck=taken) if taken else piece))
        for piece in kinds
        for taken in range(room(scene, piece) + 1 if bare(piece) in targets else 1)
    )


@dataclass(frozen=True)
class _Victims:
    """The referee places all hits before any takes effect. Here each takes effect at once, which
    comes to the same as long as a piece that was just damaged is treated like one that came so.
    """

    scene: Scene
    roster: Roster
    after: _Fates
    party: Party

    def order(self, aim: Aim, focus: Focus) -> Order:
        scene, party, levels = self.scene, self.party, [*focus.preferred, aim]
        level = {bare(it): at for at, some in reversed(list(enumerate(levels))) for it in some}
        alive = [(it, taken) for it, taken in self.after if (it, taken + 1) in self.after]
        slots = [it for it in alive if bare(it[0]) in level]
        # One choice is made for the hits at all aims.
        pieces = {piece for piece, _ in alive}
        choosers = {not focus.picked and bool(may(scene, it, CHOOSE_LOSSES.name)) for it in pieces}
        if len(choosers) > 1:
            raise Particular
        is_own = True in choosers
        key = reluctance(
            scene, order_of_loss(scene, party.losses) if is_own else dearest_first(scene)
        )

        def rungs(spared: set[Piece]) -> Rungs:
            slots.sort(key=lambda it: (level[bare(it[0])], key(it[0], it[1], it[0] in spared)))
            return self._rungs(slots)

        usual = rungs(set())
        kept = self._kept() if is_own and party.kept else {}
        mask = sum({self.roster.digit(it) for it in kept.values()})
        return Order(usual, rungs({it for it, _ in kept}) if kept else usual, mask)

    def _kept(self) -> dict[_Slot, Piece]:
        """What becomes of those of which the side keeps one, for as long as they stand."""
        scene, units = self.scene, self.party.kept
        standing = {it: new for it, new in self.after.items() if it[1] < room(scene, it[0])}
        kept = {it: new for it, new in standing.items() if is_kept(scene, it[0], units)}
        if any(is_kept(scene, new, units) != (it in kept) for it, new in standing.items()):
            raise Particular
        return kept

    def _rungs(self, slots: list[_Slot]) -> Rungs:
        after, one = self.after, self.roster.one
        changes = [it for it, _ in groupby((after[it, n], after[it, n + 1]) for it, n in slots)]
        kinds = {old for old, _ in changes}
        if len(kinds) < len(changes) or any(after[it] in kinds for it in after.keys() - slots):
            raise Particular
        return tuple((self.roster.digit(old), one(new) - one(old)) for old, new in changes)
