"""What one piece of each kind rolls in a step, and how many of each a force has."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import chain
from typing import NamedTuple

from houserules.chance.effort import Particular
from houserules.chance.forces import Force, bare, size
from houserules.chance.veil import Specimens, Veiled
from houserules.ir.expressions import Role
from houserules.referee.dice import Pool, Roll
from houserules.referee.fire import is_barred, roll_of, targets_of, volleys_in
from houserules.referee.pieces import Piece, Place
from houserules.referee.support import SupportPlan

# Under these, a force's dice are those of its pieces put together.
_ADDITIVE = "separate", "pooled"


class Lineup:
    """`roll` is that of one firer of each kind, with each support that it may have.

    It is aimed at every kind that the enemy may have, but for those known to be `absent`.
    """

    def __init__(self, scene: Veiled, role: Role, firers: tuple[Piece, ...]) -> None:
        self._plan, self._involved = scene.recall(
            ("the support", role), partial(_support, scene, role)
        )
        self._victims = [it for it in scene.kinds_of(role.other) if it.place in _IN_RANGE]
        self.absent = frozenset[Piece]()
        specimens = self._line_up(scene, role, firers)
        if _hangs_on_presence(specimens, self.roll):
            self.absent = frozenset(it for it in self._victims if not scene.has(it))
            self._victims = [it for it in self._victims if it not in self.absent]
            self._line_up(scene, role, tuple(filter(scene.has, firers)))
        self._masks = {it: scene.mask(role, [it]) for it in {*self._varieties, *self._involved}}
        self._supported = sum(self._masks[it] for it in self._involved)
        self._numbers = {it: n for n, it in enumerate(chain(*self._varieties.values()))}
        self._served = cache(self._share_out)

    def _line_up(self, scene: Veiled, role: Role, firers: tuple[Piece, ...]) -> Specimens:
        self._varieties = {bare(it): self._plan.varieties(bare(it)) for it in firers}
        armed = [
            it._replace(step=firer.step, volleys=firer.volleys)
            for firer in firers
            for it in self._varieties[bare(firer)]
        ]
        if any(scene.figure(it, "dice method") not in _ADDITIVE for it in armed):
            raise Particular
        specimens = Specimens.one_each(scene, [*armed, *map(bare, self._victims)])
        self.roll: Roll = roll_of(specimens, role)
        return specimens

    @cached_property
    def threats(self) -> dict[Piece, set[frozenset[Piece]]]:
        """For each firer, what it can hit with each support that it may have."""
        targets: dict[Piece, frozenset[Piece]] = defaultdict(frozenset)
        for shot in (it for throw in self.roll.throws for it in throw.shots):
            targets[shot.piece] = targets[shot.piece].union(shot.targets)
        return {firer: {targets[it] for it in all} for firer, all in self._varieties.items()}

    def reach(self, firer: Piece) -> int:
        """The mask of the kinds on which the number of such firers depends."""
        plain = firer._replace(supports=())
        return self._supported if plain in self._involved else self._masks[plain]

    def counter(self, firer: Piece) -> Callable[[Force], int]:
        if firer.supports or firer in self._involved:
            number = self._numbers[firer]
            return lambda force: self._served(force & self._supported)[number]
        mask = self._masks[firer]
        return lambda force: size(force & mask)

    def _share_out(self, force: Force) -> list[int]:
        """How many there are of each variety."""
        groups = ((it, size(force & self._masks[it])) for it in self._involved)
        counts = [0] * (len(self._numbers) + 1)
        for piece, count in self._plan.served(tuple(it for it in groups if it[1])):
            counts[self._numbers.get(piece, -1)] += count
        return counts


_IN_RANGE = Place.FIELD, Place.OFFSHORE


class Firers(NamedTuple):
    """A side's kinds that have orders for a step, with only those orders."""

    pieces: tuple[Piece, ...]
    mask: int


def firers_in_step(scene: Veiled, role: Role) -> Firers:
    step, orders = scene.read("step"), scene.read("orders")

    def firers() -> Firers:
        fired = {it.number for it in volleys_in(scene, step)}
        pieces = tuple(
            it._replace(step=step * (it.step == step), volleys=volleys)
            for it in orders.values()
            if it.role is role and it.place in _IN_RANGE
            if (volleys := it.volleys and tuple(filter(fired.__contains__, it.volleys)))
            or it.step == step
        )
        return Firers(pieces, scene.mask(role, pieces) if pieces else 0)

    return scene.recall(("the firers", role, step, orders), firers)


def lineup_of(scene: Veiled, role: Role) -> Lineup:
    step, firers = scene.read("step"), firers_in_step(scene, role).pieces
    due = {number for it in firers for number in it.volleys}
    limits = (it.clause.most_firers for it in volleys_in(scene, step) if it.number in due)
    if scene.book.steps[step].one_die_per_target or (due and any(limits)):
        raise Particular
    return scene.recall(("a lineup", step, firers), lambda: Lineup(scene, role, firers))


def _support(scene: Veiled, role: Role) -> tuple[SupportPlan, list[Piece]]:
    """The plan of a side's support, and the kinds that it has of those that give or get it."""

    def plan_for(pieces: list[Piece]) -> tuple[SupportPlan, list[Piece]]:
        plan = SupportPlan(Specimens.one_each(scene, pieces))
        lines = [it for it in plan.lines if any(piece.role is role for piece in it.amounts)]
        involved = sorted({piece for it in lines for piece in (*it.supporters, *it.amounts)})
        if any(it.role is not role for it in involved):
            raise Particular
        if any(it.provision.clause.stacking for it in lines):
            raise Particular
        return plan, involved

    plan, possible = plan_for([bare(it) for it in scene.kinds_of(*Role)])
    # One line can take the place of another, but only if its supporters are there.
    return plan_for(list(filter(scene.has, possible))) if plan.lines[1:] else (plan, possible)


def _hangs_on_presence(specimens: Specimens, roll: Roll) -> bool:
    """Whether the referee might order or merge the aims otherwise if some kinds were missing."""
    if len(roll.aims) < 2 and not roll.foci:
        return False
    if roll.foci or any(isinstance(it, Pool) for it in roll.throws):
        return True
    everyone = targets_of(specimens, roll.role.other)
    aims = {"": {everyone}}
    for shot in (it for throw in roll.throws for it in throw.shots):
        rank = specimens.kind(shot.piece) if is_barred(specimens, shot) else ""
        aims.setdefault(rank, set()).add(shot.targets)
    return any(len(it) > 1 for it in aims.values())
