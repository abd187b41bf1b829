"""The tasks of a step's fire: roll, reroll, place the hits, and let them take effect."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from houserules.ir.clauses import Reroll
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Provision
from houserules.ir.situation import Party, Troop
from houserules.ir.vocabulary.acts import FIRE_BACK
from houserules.referee import casualties, log
from houserules.referee.cargo import cleared
from houserules.referee.casualties import Casualty, Hits, room
from houserules.referee.choices import NeedsPieces
from houserules.referee.dice import Roll
from houserules.referee.fire import roll_of, volleys_in
from houserules.referee.machine import Moment, Need, NeedsChoice, NeedsRoll, State, Task
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Piece, Pieces, altered, first, grouped
from houserules.referee.scene import Scene


@dataclass(frozen=True)
class Fire(Task):
    role: Role

    def run(self, now: Moment) -> State | Need:
        roll = roll_of(now.scene, self.role)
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
        return now.state.then(_place(self.roll, self.hits))


@dataclass(frozen=True)
class _Score(Task):
    roll: Roll
    faces: tuple[int, ...]

    def run(self, now: Moment) -> State:
        step, hits = now.scene.position.step, self.roll.score(self.faces)
        now.log.append(log.Rolled(step, self.roll, self.faces, hits))
        rerolls = tuple(it.number for it in now.scene.book.provisions(Reroll))
        return now.state.then(_OfferReroll(self.roll, self.faces, rerolls))


@dataclass(frozen=True)
class NeedsReroll(NeedsPieces):
    """`options` are the pieces that missed, the best chance first."""

    rule: str

    def usual(self, orders: Party) -> State:
        return self.choosing(first(self.options, 1))


@dataclass(frozen=True)
class _OfferReroll(Task):
    """One die at a time, by each of the `clauses` in turn. No die is rolled a third time."""

    roll: Roll
    faces: tuple[int, ...]
    clauses: tuple[int, ...]
    rerolled: frozenset[int] = frozenset()

    def run(self, now: Moment) -> State | Need:
        if not self.clauses:
            return now.state.then(_place(self.roll, self.roll.score(self.faces)))
        provision = self.provision(now.scene)
        dice = self._eligible(now.scene, provision)
        if not dice:
            return now.state.then(replace(self, clauses=self.clauses[1:]))
        options = tuple((piece, 1) for piece in dice)
        on_choice = partial(_ChooseDie, self, tuple(dice.items()))
        rule = provision.rule.name
        return NeedsReroll(now.state, now.scene, self.roll.role, options, range(2), on_choice, rule)

    def provision(self, scene: Scene) -> Provision[Reroll]:
        return next(it for it in scene.book.provisions(Reroll) if it.number == self.clauses[0])

    def _eligible(self, scene: Scene, provision: Provision[Reroll]) -> dict[Piece, int]:
        """For each piece that may roll again, one of the dice that it missed."""
        spent = scene.position.rerolls.count((provision.number, self.roll.role))
        clause, found = provision.clause, {}
        for throw, places in reversed(list(self.roll.split())):
            missed = {places[at] for at in throw.misses([self.faces[at] for at in places])}
            for piece in (shot.piece for shot in throw.shots if missed - self.rerolled):
                holders = scene.applications(provision, clause.units, [scene.view_of(piece)])
                is_left = spent < sum(it.count(clause.count) for it in holders)
                if is_left and piece not in found and not _is_overridden(scene, provision, piece):
                    found[piece] = min(missed - self.rerolled)
        return found


def _is_overridden(scene: Scene, reroll: Provision[Reroll], piece: Piece) -> bool:
    winners = (
        it for it in scene.book.provisions(Reroll) if scene.book.overrides(it.rule, reroll.rule)
    )
    return any(scene.applications(it, it.clause.units, [scene.view_of(piece)]) for it in winners)


@dataclass(frozen=True)
class _ChooseDie(Task):
    offer: _OfferReroll
    dice: tuple[tuple[Piece, int], ...]
    chosen: Pieces

    def run(self, now: Moment) -> State | Need:
        offer, roll = self.offer, self.offer.roll
        if not self.chosen:
            return now.state.then(replace(offer, clauses=offer.clauses[1:]))
        die = dict(self.dice)[self.chosen[0][0]]
        return NeedsRoll(
            now.state, roll.role, (roll.sides[die],), None, partial(_Retry, offer, die)
        )


@dataclass(frozen=True)
class _Retry(Task):
    offer: _OfferReroll
    die: int
    face: tuple[int, ...]

    def run(self, now: Moment) -> State:
        offer, roll, position = self.offer, self.offer.roll, now.scene.position
        faces = offer.faces[: self.die] + self.face + offer.faces[self.die + 1 :]
        throw = next(throw for throw, places in roll.split() if self.die in places)
        gained = sum(roll.score(faces)) - sum(roll.score(offer.faces))
        was, rule = offer.faces[self.die], offer.provision(now.scene).rule.name
        now.log.append(log.Rerolled(roll.role, throw, was, self.face[0], gained, rule))
        spent = tuple(sorted((*position.rerolls, (offer.clauses[0], roll.role))))
        again = replace(offer, faces=faces, rerolled=offer.rerolled | {self.die})
        return now.state.at(replace(position, rerolls=spent)).then(again)


def _place(roll: Roll, hits: tuple[int, ...]) -> Task:
    return _PlaceHits(
        roll.role.other, tuple(it for it in zip(roll.aims, hits, strict=True) if it[1])
    )


@dataclass(frozen=True)
class NeedsLosses(NeedsChoice):
    options: Pieces
    hits: Hits

    def usual(self, orders: Party) -> State:
        return self._taking(casualties.by_order(self.scene, self.hits, orders.losses))

    def given(self, troops: Iterable[Troop]) -> State:
        return self._taking(casualties.as_chosen(self.scene, self.hits, troops))

    @property
    def is_forced(self) -> bool:
        return casualties.is_forced(self.scene, self.hits)

    def _taking(self, chosen: tuple[Casualty, ...]) -> State:
        scored = sum(count for _, count in self.hits)
        return self.state.then(_TakeHits(self.role, chosen, scored))


@dataclass(frozen=True)
class _PlaceHits(Task):
    role: Role
    hits: Hits

    def run(self, now: Moment) -> State | Need:
        scene, aimed = now.scene, {piece for aim, _ in self.hits for piece in aim}
        options = tuple(
            it for it in scene.pieces(self.role) if it[0] in aimed and room(scene, it[0])
        )
        need = NeedsLosses(now.state, scene, self.role, options, self.hits)
        return need if options else need.usual(Party())


@dataclass(frozen=True)
class _TakeHits(Task):
    role: Role
    casualties: tuple[Casualty, ...]
    scored: int

    def run(self, now: Moment) -> State:
        scene, pieces = now.scene, now.scene.position.pieces
        rules = [scene.book.declarer(scene.book.steps[scene.position.step]).name]
        for piece, hits, number in self.casualties:
            pieces = grouped([*pieces, (piece, -number), (piece._replace(struck=hits), number)])
            for quantity in ("hits", "casualty order"):
                rules += [
                    it.rule.name for it in scene.reckon(scene.view_of(piece), quantity).applied
                ]
        if self.scored:
            wasted = self.scored - sum(it.hits * it.number for it in self.casualties)
            entry = log.HitsPlaced(self.role, self.casualties, wasted, tuple(dict.fromkeys(rules)))
            now.log.append(entry)
        return now.state.having(pieces)


@dataclass(frozen=True)
class EndFire(Task):
    """Hits take effect on pieces that may not fire back, or on all if `for_all`."""

    for_all: bool

    def run(self, now: Moment) -> State:
        scene, step = now.scene, now.scene.book.steps[now.scene.position.step]
        fired = {provision.number for provision in volleys_in(scene, step.name)}
        effects: dict[tuple[Role, bool, str], list[Group]] = defaultdict(list)

        def settled(piece: Piece, count: int) -> Piece:
            if piece.struck or (piece.wounds and self.for_all):
                verdict = may(scene, piece, FIRE_BACK.name)
                if verdict and not self.for_all:
                    piece = piece._replace(struck=0, wounds=piece.wounds + piece.struck)
                else:
                    piece = _hurt(scene, piece, self.for_all)
                    rule = scene.book.declarer(step).name if self.for_all else verdict.rule
                    effects[piece.role, not self.for_all, rule].append((piece, count))
            volleys = tuple(number for number in piece.volleys if number not in fired)
            return piece._replace(
                step="" if piece.step == step.name else piece.step, volleys=volleys
            )

        pieces = grouped((settled(piece, count), count) for piece, count in scene.position.pieces)
        for (role, at_once, rule), groups in sorted(effects.items(), reverse=True):
            destroyed = grouped(it for it in groups if it[0] == it[0].as_lost)
            damaged = altered(grouped(groups), destroyed, lambda _: None)
            now.log.append(log.HitsTookEffect(role, destroyed, damaged, at_once, rule))
        return cleared(now.state.having(pieces), now.log)


def _hurt(scene: Scene, piece: Piece, wounds_too: bool) -> Piece:
    wounds = 0 if wounds_too else piece.wounds
    damage = piece.damage + piece.struck + piece.wounds - wounds
    if damage >= int(scene.number(piece, "hits")):
        return piece.as_lost
    return piece._replace(struck=0, wounds=wounds, damage=damage)
