"""The tasks of a step's fire: roll, place the hits, and let them take effect."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from houserules.ir.expressions import Role
from houserules.ir.situation import Party, Troop
from houserules.ir.vocabulary.acts import BE_DESTROYED, CHOOSE_LOSSES, FIRE_BACK
from houserules.ir.vocabulary.events import ROLL
from houserules.record import replace
from houserules.referee import casualties, log
from houserules.referee.cargo import cleared
from houserules.referee.casualties import Casualty, Hits, dearest_first, order_of_loss, room
from houserules.referee.dice import Aim, Focus, Roll
from houserules.referee.fire import explained, roll_of, volleys_in
from houserules.referee.incoming import Incoming, is_awaited
from houserules.referee.machine import Moment, Need, NeedsChoice, NeedsRoll, State, Task
from houserules.referee.permissions import may
from houserules.referee.pieces import IN_RANGE, Group, Piece, Pieces, Place, altered, grouped
from houserules.referee.rerolls import rerolls
from houserules.referee.rollers import AfterRoll
from houserules.referee.scene import Scene


@dataclass(frozen=True)
class Fire(Task):
    role: Role

    def run(self, now: Moment) -> State | Need:
        roll = explained(now.scene, roll_of(now.scene, self.role))
        if not roll.sides:
            return now.state.then(_Score(roll, ())) if roll.throws else now.state
        on_faces, on_hits = partial(_Score, roll), partial(_Count, roll)
        return NeedsRoll(now.state, self.role, roll.sides, roll, on_faces, on_hits)


@dataclass(frozen=True)
class _Count(Task):
    roll: Roll
    hits: tuple[int, ...]

    def run(self, now: Moment) -> State:
        now.log.append(log.Rolled(now.scene.position.step, self.roll, None, self.hits))
        return now.state.then(_land(now.scene, self.roll, self.hits))


@dataclass(frozen=True)
class _Score(Task):
    roll: Roll
    faces: tuple[int, ...]

    def run(self, now: Moment) -> State:
        step, hits = now.scene.position.step, self.roll.score(self.faces)
        now.log.append(log.Rolled(step, self.roll, self.faces, hits))
        return now.state.then(rerolls(now.scene, self.roll, self.faces, _Stand))


@dataclass(frozen=True)
class _Stand(Task):
    """The dice are final."""

    roll: Roll
    faces: tuple[int, ...]

    def run(self, now: Moment) -> State:
        hits = _land(now.scene, self.roll, self.roll.score(self.faces))
        # The faces are forgotten unless a rule reads them, so that equal states meet.
        is_read = now.scene.book.triggers.get(ROLL)
        return now.state.then(hits, *([AfterRoll(self.roll, self.faces)] if is_read else []))


def _land(scene: Scene, roll: Roll, hits: tuple[int, ...]) -> Task:
    return Incoming(roll, hits, _place) if any(hits) and is_awaited(scene) else _place(roll, hits)


def _place(roll: Roll, hits: tuple[int, ...]) -> Task:
    role, scored, focused = roll.role.other, list(zip(roll.aims, hits, strict=True)), len(roll.foci)
    task: Task = _PlaceHits(role, tuple(it for it in scored[focused:] if it[1]))
    for (aim, count), focus in reversed(list(zip(scored, roll.foci, strict=False))):
        task = _PlaceFocused(role, aim, count, focus, task) if count else task
    return task


@dataclass(frozen=True)
class _PlaceFocused(Task):
    """The preferred targets take as many hits as they can, and any others the rest."""

    role: Role
    aim: Aim
    count: int
    focus: Focus
    onward: Task

    def run(self, now: Moment) -> State:
        scene, (preferred, picked) = now.scene, self.focus
        if not preferred:
            return now.state.then(
                _PlaceHits(self.role, ((self.aim, self.count),), picked), self.onward
            )
        aim = _as_they_stand(scene, preferred[0])
        space = sum(n * room(scene, it) for it, n in scene.position.pieces if it in aim)
        taken = min(self.count, space)
        rest = replace(self, count=self.count - taken, focus=Focus(preferred[1:], picked))
        first = [_PlaceHits(self.role, ((aim, taken),), picked)] if taken else []
        return now.state.then(*first, rest if rest.count else self.onward)


def _as_they_stand(scene: Scene, aim: Aim) -> Aim:
    """An aim names its pieces as they were before this round's hits."""
    return tuple(it for it, _ in scene.position.pieces if it.unhurt in aim)


@dataclass(frozen=True)
class NeedsLosses(NeedsChoice):
    options: Pieces
    hits: Hits
    picked: bool = False

    def usual(self, orders: Party) -> State:
        by_order = partial(casualties.by_order, self.scene, self.role, self.hits)
        if self._is_the_enemys:
            return self._taking(by_order(dearest_first(self.scene)))
        return self._taking(by_order(order_of_loss(self.scene, orders.losses), orders.kept))

    @property
    def _is_the_enemys(self) -> bool:
        is_free = (may(self.scene, piece, CHOOSE_LOSSES.name) for piece, _ in self.options)
        return self.picked or not all(is_free)

    @property
    def chooser(self) -> str:
        role = self.role.other if self._is_the_enemys else self.role
        return self.scene.position.circumstances.leader(role)

    def given(self, troops: Iterable[Troop]) -> State:
        return self._taking(casualties.as_chosen(self.scene, self.hits, troops))

    @property
    def is_forced(self) -> bool:
        return casualties.is_forced(self.scene, self.hits)

    def _taking(self, chosen: tuple[Casualty, ...]) -> State:
        scored = sum(count for _, count in self.hits)
        return self.state.then(_TakeHits(self.role, chosen, scored, self.picked))


@dataclass(frozen=True)
class _PlaceHits(Task):
    role: Role
    hits: Hits
    picked: bool = False

    def run(self, now: Moment) -> State | Need:
        hits = tuple((_as_they_stand(now.scene, aim), count) for aim, count in self.hits)
        scene, aimed = now.scene, {piece for aim, _ in hits for piece in aim}
        present = scene.pieces(self.role, *IN_RANGE)
        options = tuple(it for it in present if it[0] in aimed and room(scene, it[0]))
        need = NeedsLosses(now.state, scene, self.role, options, hits, self.picked)
        return need if options else need.usual(Party())


@dataclass(frozen=True)
class _TakeHits(Task):
    role: Role
    casualties: tuple[Casualty, ...]
    scored: int
    picked: bool = False

    def run(self, now: Moment) -> State:
        scene, pieces = now.scene, now.scene.position.pieces
        rules = [scene.book.declarer(scene.book.steps[scene.position.step]).name]
        for piece, hits, number in self.casualties:
            struck = piece._replace(struck=piece.struck + hits)
            pieces = grouped([*pieces, (piece, -number), (struck, number)])
            for quantity in ("hits", "casualty order"):
                rules += [
                    it.rule.name for it in scene.reckon(scene.view_of(piece), quantity).applied
                ]
        if self.scored:
            wasted = self.scored - sum(it.hits * it.number for it in self.casualties)
            cited = tuple(dict.fromkeys(rules))
            now.log.append(log.HitsPlaced(self.role, self.casualties, wasted, cited, self.picked))
        return now.state.having(pieces)


@dataclass(frozen=True)
class EndFire(Task):
    """Hits take effect on pieces that may not fire back, or on all if `for_all`."""

    for_all: bool

    def run(self, now: Moment) -> State:
        scene = now.scene
        declarer = scene.book.declarer(scene.book.steps[scene.position.step]).name
        effects: dict[tuple[Role, bool, str], list[Group]] = defaultdict(list)
        groups = []
        for piece, count in scene.position.pieces:
            groups.append((after := self.settled(scene, piece), count))
            if (piece.struck or piece.wounds) and after.wounds < piece.struck + piece.wounds:
                rule = declarer if self.for_all else may(scene, piece, FIRE_BACK.name).rule
                effects[piece.role, not self.for_all, rule].append(groups[-1])
        pieces = grouped(groups)
        for (role, at_once, rule), groups in sorted(effects.items(), reverse=True):
            destroyed = grouped(it for it in groups if it[0] == it[0].as_lost)
            damaged = altered(grouped(groups), destroyed, lambda _: None)
            now.log.append(log.HitsTookEffect(role, destroyed, damaged, at_once, rule))
        return cleared(now.state.having(_without_drowned(now, pieces)), now.log)

    def settled(self, scene: Scene, piece: Piece) -> Piece:
        step = scene.position.step
        if piece.struck and not self.for_all and may(scene, piece, FIRE_BACK.name):
            piece = piece._replace(struck=0, wounds=piece.wounds + piece.struck)
        elif piece.struck or (piece.wounds and self.for_all):
            piece = _hurt(scene, piece, self.for_all)
        if piece.volleys:
            fired = {provision.number for provision in volleys_in(scene, step)}
            piece = piece._replace(volleys=tuple(it for it in piece.volleys if it not in fired))
        return piece._replace(step="") if piece.step == step else piece


def _without_drowned(now: Moment, pieces: Pieces) -> Pieces:
    """A ship that is sunk offshore in the first round takes with it those that it was landing."""
    offshore = now.scene.pieces(Role.ATTACKER, Place.OFFSHORE)
    sunk = {it.hull for it, _ in offshore} - {0, *(it.hull for it, _ in pieces)}
    drowned = grouped(it for it in pieces if it[0].aboard in sunk and it[0].landed)
    if not drowned or now.scene.position.round > 1:
        return pieces
    now.log.append(log.CargoLost(drowned))
    return altered(pieces, drowned, lambda it: it.as_lost)


def _hurt(scene: Scene, piece: Piece, wounds_too: bool) -> Piece:
    wounds = 0 if wounds_too else piece.wounds
    damage = piece.damage + piece.struck + piece.wounds - wounds
    if damage >= int(scene.number(piece, "hits")) and may(scene, piece, BE_DESTROYED.name):
        return piece.as_lost
    return piece._replace(struck=0, wounds=wounds, damage=damage)
