"""What a side rolls in a step, behind the veil.

Mostly a force's dice are those of its pieces put together, and one roll of specimens serves every
force. Where they are not, the pieces that matter are counted, and each such force has its own roll.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, cached_property
from itertools import chain
from typing import TypeAlias

from houserules.chance.batteries import AsRolled
from houserules.chance.effort import Particular
from houserules.chance.firers import firers_in_step
from houserules.chance.forces import Force, bare, counter_of, size
from houserules.chance.support import support_of
from houserules.chance.veil import Specimens, Veiled
from houserules.diagnostics import RulesError
from houserules.ir.clauses import Reroll, Volley
from houserules.ir.expressions import Fact, Role
from houserules.ir.node import walk
from houserules.record import replace
from houserules.referee.dice import Pool, Roll, Throw
from houserules.referee.fire import is_barred, roll_of, targets_of, volleys_in
from houserules.referee.pieces import IN_RANGE, Group, Piece, Place, grouped
from houserules.referee.rerolls import allowances
from houserules.referee.support import SupportPlan

# For each firer, what it can hit with each support that it may have.
Threats: TypeAlias = dict[Piece, set[frozenset[Piece]]]

_TARGETS = Fact("targets")


class Lineup:
    """`roll` is that of one firer of each kind, with each support that it may have.

    It is aimed at every kind that the enemy may have, but for the `absent`.
    """

    def __init__(
        self, scene: Veiled, role: Role, firers: tuple[Piece, ...], absent: frozenset[Piece]
    ) -> None:
        support = support_of(scene, role)
        self.absent, self._plan, self._involved = absent, support.plan, support.involved
        self.basis: Hashable = support.plan
        self._varieties = {bare(it): support.varieties_of(bare(it)) for it in firers}
        armed = (_ordered(it, firer) for firer in firers for it in self._varieties[bare(firer)])
        specimens = Specimens.one_each(scene, [*armed, *_victims(scene, role, absent)])
        self.roll = roll_of(specimens, role)
        self.hangs_on_presence = _hangs_on_presence(specimens, self.roll)
        self._masks = {it: scene.mask(role, [it]) for it in {*self._varieties, *self._involved}}
        self._supported = sum(self._masks[it] for it in self._involved)
        self._numbers = {it: n for n, it in enumerate(chain(*self._varieties.values()))}
        self._served = cache(self._share_out)

    @cached_property
    def threats(self) -> Threats:
        targets = _targets_by(lambda it: it, self.roll)
        return {firer: {targets[it] for it in all} for firer, all in self._varieties.items()}

    @property
    def is_sure_of_targets(self) -> bool:
        """Whether support makes no difference to whom any firer can hit."""
        return all(len(it) == 1 for it in self.threats.values())

    def only(self, firers: tuple[Piece, ...]) -> Lineup | None:
        """With fewer firers. The aims keep their numbers, and most their targets too, so that all
        such lineups share their orders of loss.
        """
        kinds = set(map(bare, firers))
        if not kinds < self._varieties.keys():
            return self if kinds == self._varieties.keys() else None
        armed = {it for kind in kinds for it in self._varieties[kind]}
        throws = tuple(_throws_of(armed, self.roll))
        reached = set[Piece]().union(*{shot.targets for it in throws for shot in it.shots})
        aims = tuple(it if reached.issuperset(it) else () for it in self.roll.aims)
        return replace(
            self,
            roll=replace(self.roll, throws=throws, aims=aims),
            threats={it: reach for it, reach in self.threats.items() if it in kinds},
        )

    def reach(self, firer: Piece) -> int:
        plain = firer.unsupported
        return self._supported if plain in self._involved else self._masks[plain]

    def counter(self, firer: Piece) -> Callable[[Force], int]:
        if firer.supports or firer in self._involved:
            number = self._numbers[firer]
            return lambda force: self._served(force & self._supported)[number]
        return counter_of(self._masks[firer])

    def _share_out(self, force: Force) -> list[int]:
        """How many there are of each variety."""
        groups = [(it, count) for it in self._involved if (count := size(force & self._masks[it]))]
        counts = [0] * (len(self._numbers) + 1)
        for piece, count in self._plan.served(tuple(groups)):
            counts[self._numbers.get(piece, -1)] += count
        return counts


class Muster(AsRolled):
    """As a lineup, for one number of each kind on which the roll depends."""

    def __init__(
        self, scene: Veiled, role: Role, firers: tuple[Piece, ...], absent: frozenset[Piece]
    ) -> None:
        self.absent, victims = absent, dict.fromkeys(_victims(scene, role, absent), 1)
        if _counts_targets(scene, firers):
            targets = {it: scene.number_of(it) for it in _named_by(scene, firers, victims)}
            victims, firers = victims | targets, firers if any(targets.values()) else ()
        specimens = Specimens(scene, grouped([*_counted(scene, role, firers), *victims.items()]))
        self.roll = roll_of(specimens, role)
        self.hangs_on_presence = _hangs_on_presence(specimens, self.roll)
        reaches = _targets_by(lambda it: it.unsupported, self.roll)
        self.threats = {it: {all} for it, all in reaches.items()}


def lineup_of(scene: Veiled, role: Role) -> Lineup | None:
    """None if the side's dice are not just those of its pieces put together."""
    step, firers = scene.read("step"), firers_in_step(scene, role).pieces

    def lineup() -> Lineup | None:
        if _counts_targets(scene, firers) or any(it.most_firers for it in _volleys(scene, firers)):
            return None
        whole = None if any(it.volleys for it in firers) else _whole_lineup(scene, role)
        return (whole and whole.only(firers)) or _lineup(scene, role, firers)

    return scene.recall(("a lineup", role, step, firers), lineup)


def _whole_lineup(scene: Veiled, role: Role) -> Lineup | None:
    """The ordinary dice of all kinds, if those of any few are just a part of them."""

    def lineup() -> Lineup | None:
        kinds = {bare(it) for it in scene.alive(role) if it.place is Place.FIELD}
        firers = tuple(it._replace(step=scene.position.step) for it in sorted(kinds))
        try:
            found = _lineup(scene, role, firers)
        # The trouble may be with a kind that does not fire in this step.
        except (Particular, RulesError):
            return None
        return None if found and found.hangs_on_presence else found

    return scene.recall(("the whole lineup", role), lineup)


def _lineup(scene: Veiled, role: Role, firers: tuple[Piece, ...]) -> Lineup | None:
    support = support_of(scene, role)
    armed = (it for firer in firers for it in support.varieties_of(bare(firer)))
    if not (support.is_plain and all(_adds_up(scene, it) for it in armed)):
        return None
    found = Lineup(scene, role, firers, frozenset())
    # The aim of a support that nobody gets could come between those of one pool.
    is_pooled = found.roll.aims[1:] and any(isinstance(it, Pool) for it in found.roll.throws)
    return None if is_pooled and not found.is_sure_of_targets else found


def _throws_of(firers: set[Piece], roll: Roll) -> Iterator[Throw]:
    for throw in roll.throws:
        if shots := tuple(it for it in throw.shots if it.piece in firers):
            yield Pool(shots) if isinstance(throw, Pool) else throw


def muster_of(scene: Veiled, role: Role) -> Muster:
    step, firers = scene.read("step"), firers_in_step(scene, role).pieces
    question = "a muster", role, step, firers
    return scene.recall(question, lambda: Muster(scene, role, firers, frozenset()))


def among_those_present(scene: Veiled, lineup: Lineup | Muster) -> Lineup | Muster:
    """The same, without the kinds that the pair of forces lacks."""
    role = lineup.roll.role

    def narrowed() -> Lineup | Muster:
        firers = tuple(filter(scene.has, firers_in_step(scene, role).pieces))
        absent = frozenset(it for it in _victims(scene, role, frozenset()) if not scene.has(it))
        return type(lineup)(scene, role, firers, absent)

    return scene.recall(lineup, narrowed)


def _adds_up(scene: Veiled, piece: Piece) -> bool:
    """Who may reroll a pool's die, and in what turn, depends on all who are in the pool."""
    method = scene.figure(piece, "dice method")
    return method == "separate" or (method == "pooled" and not allowances(scene, piece))


def _victims(scene: Veiled, role: Role, absent: frozenset[Piece]) -> list[Piece]:
    kinds = (bare(it) for it in scene.alive(role.other) if it.place in IN_RANGE)
    return [it for it in kinds if it not in absent]


def _named_by(scene: Veiled, firers: tuple[Piece, ...], victims: Iterable[Piece]) -> list[Piece]:
    """Ordinary dice may hit anything, and a volley only what it names."""
    named = {name for it in _volleys(scene, firers) for name in scene.book.names_among(it.targets)}
    return [it for it in victims if it.unit in named or any(firer.step for firer in firers)]


def _counted(scene: Veiled, role: Role, firers: tuple[Piece, ...]) -> Iterator[Group]:
    """As many firers as there are, with their orders and the support that they get."""
    orders = {bare(it): it for it in firers}
    kinds = sorted({*orders, *support_of(scene, role).involved}) if firers else ()
    troops = grouped((it, scene.number_of(it)) for it in kinds)
    for piece, number in SupportPlan(Specimens(scene, troops)).served(troops):
        if firer := orders.get(piece.unsupported):
            yield _ordered(piece, firer), number


def _ordered(piece: Piece, like: Piece) -> Piece:
    return like._replace(supports=piece.supports) if piece.supports else like


def _volleys(scene: Veiled, firers: tuple[Piece, ...]) -> list[Volley]:
    due, step = {number for it in firers for number in it.volleys}, scene.position.step
    return [it.clause for it in volleys_in(scene, step) if it.number in due] if due else []


def _counts_targets(scene: Veiled, firers: tuple[Piece, ...]) -> bool:
    facts = walk(tuple(_volleys(scene, firers)), Fact)
    return scene.book.steps[scene.position.step].one_die_per_target or _TARGETS in facts


def _targets_by(firer: Callable[[Piece], Piece], roll: Roll) -> dict[Piece, frozenset[Piece]]:
    targets: dict[Piece, frozenset[Piece]] = defaultdict(frozenset)
    for shot in (it for throw in roll.throws for it in throw.shots):
        targets[firer(shot.piece)] |= frozenset(shot.targets)
    return targets


def _hangs_on_presence(specimens: Specimens, roll: Roll) -> bool:
    """Whether the referee might reroll, or order the dice, otherwise with some kinds missing."""
    scene, enemy = specimens.veiled, roll.role.other
    shots = [it for throw in roll.throws for it in throw.shots]
    offered = shots if scene.book.live(Reroll) else []
    limited = [it for it in offered if any(offer.left for offer in allowances(scene, it.piece))]
    # A piece with no target rolls no die, and so leaves a limited reroll to the others.
    if not all(scene.has_any(enemy, scene.mask(enemy, it.targets)) for it in limited):
        return True
    methods = {scene.figure(it.piece, "dice method") for it in shots}
    if roll.foci or (roll.aims[1:] and methods != {"separate"}):
        return True
    if not (roll.aims[1:] or limited or "grouped" in methods):
        return False
    everyone = targets_of(specimens, enemy)
    aims = {"": {everyone}}
    for shot in shots:
        rank = specimens.kind(shot.piece) if is_barred(specimens, shot) else ""
        aims.setdefault(rank, set()).add(shot.targets)
    return any(len(it) > 1 for it in aims.values())
