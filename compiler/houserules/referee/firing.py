"""The tasks of a step's fire: roll, reroll, place the hits, and let them take effect."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from houserules.ir.clauses import Reroll
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Provision
from houserules.ir.situation import Party, Troop
from houserules.ir.vocabulary import FIRE_BACK
from houserules.referee import casualties, log
from houserules.referee.casualties import Casualty, Hits, room
from houserules.referee.choices import NeedsPieces
from houserules.referee.dice import Roll
from houserules.referee.fire import roll_of, volleys_in
from houserules.referee.machine import Battle, Need, NeedsChoice, NeedsRoll, Task, Turn
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Piece, Pieces, altered, first, grouped
from houserules.referee.scene import Scene


@dataclass(frozen=True)
class Fire(Task):
    role: Role

    def run(self, turn: Turn) -> Battle | Need:
        roll = roll_of(turn.scene, self.role)
        if not roll.sides:
            return turn.battle.then(_Score(roll, ())) if roll.throws else turn.battle
        on_faces, on_hits = partial(_Score, roll), partial(_Count, roll)
        return NeedsRoll(turn.battle, self.role, roll.sides, roll, on_faces, on_hits)


@dataclass(frozen=True)
class _Count(Task):
    roll: Roll
    hits: tuple[int, ...]

    def run(self, turn: Turn) -> Battle:
        turn.log.append(log.Rolled(turn.scene.position.step, self.roll, None, self.hits))
        return turn.battle.then(_place(self.roll, self.hits))


@dataclass(frozen=True)
class _Score(Task):
    roll: Roll
    faces: tuple[int, ...]

    def run(self, turn: Turn) -> Battle:
        step, hits = turn.scene.position.step, self.roll.score(self.faces)
        turn.log.append(log.Rolled(step, self.roll, self.faces, hits))
        rerolls = tuple(it.number for it in turn.scene.book.provisions(Reroll))
        return turn.battle.then(_OfferReroll(self.roll, self.faces, rerolls))


@dataclass(frozen=True)
class NeedsReroll(NeedsPieces):
    """`options` are the pieces that missed, the best chance first."""

    rule: str

    def usual(self, orders: Party) -> Battle:
        return self.choosing(first(self.options, 1))


@dataclass(frozen=True)
class _OfferReroll(Task):
    """One die at a time, by each of the `clauses` in turn. No die is rolled a third time."""

    roll: Roll
    faces: tuple[int, ...]
    clauses: tuple[int, ...]
    rerolled: frozenset[int] = frozenset()

    def run(self, turn: Turn) -> Battle | Need:
        if not self.clauses:
            return turn.battle.then(_place(self.roll, self.roll.score(self.faces)))
        provision = self.provision(turn.scene)
        dice = self._eligible(turn.scene, provision)
        if not dice:
            return turn.battle.then(replace(self, clauses=self.clauses[1:]))
        options = tuple((piece, 1) for piece in dice)
        on_choice = partial(_ChooseDie, self, tuple(dice.items()))
        rule = provision.rule.name
        return NeedsReroll(
            turn.battle, turn.scene, self.roll.role, options, range(2), on_choice, rule
        )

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

    def run(self, turn: Turn) -> Battle | Need:
        offer, roll = self.offer, self.offer.roll
        if not self.chosen:
            return turn.battle.then(replace(offer, clauses=offer.clauses[1:]))
        die = dict(self.dice)[self.chosen[0][0]]
        return NeedsRoll(
            turn.battle, roll.role, (roll.sides[die],), None, partial(_Retry, offer, die)
        )


@dataclass(frozen=True)
class _Retry(Task):
    offer: _OfferReroll
    die: int
    face: tuple[int, ...]

    def run(self, turn: Turn) -> Battle:
        offer, roll, position = self.offer, self.offer.roll, turn.scene.position
        faces = offer.faces[: self.die] + self.face + offer.faces[self.die + 1 :]
        throw = next(throw for throw, places in roll.split() if self.die in places)
        gained = sum(roll.score(faces)) - sum(roll.score(offer.faces))
        was, rule = offer.faces[self.die], offer.provision(turn.scene).rule.name
        turn.log.append(log.Rerolled(roll.role, throw, was, self.face[0], gained, rule))
        spent = tuple(sorted((*position.rerolls, (offer.clauses[0], roll.role))))
        again = replace(offer, faces=faces, rerolled=offer.rerolled | {self.die})
        return turn.battle.at(replace(position, rerolls=spent)).then(again)


def _place(roll: Roll, hits: tuple[int, ...]) -> Task:
    return _PlaceHits(
        roll.role.other, tuple(it for it in zip(roll.aims, hits, strict=True) if it[1])
    )


@dataclass(frozen=True)
class NeedsLosses(NeedsChoice):
    hits: Hits

    def usual(self, orders: Party) -> Battle:
        return self._taking(casualties.by_order(self.scene, self.hits, orders.losses))

    def given(self, troops: Iterable[Troop]) -> Battle:
        return self._taking(casualties.as_chosen(self.scene, self.hits, troops))

    @property
    def is_forced(self) -> bool:
        return casualties.is_forced(self.scene, self.hits)

    def _taking(self, chosen: tuple[Casualty, ...]) -> Battle:
        scored = sum(count for _, count in self.hits)
        return self.battle.then(_TakeHits(self.role, chosen, scored))


@dataclass(frozen=True)
class _PlaceHits(Task):
    role: Role
    hits: Hits

    def run(self, turn: Turn) -> Battle | Need:
        scene, aimed = turn.scene, {piece for aim, _ in self.hits for piece in aim}
        options = tuple(
            it for it in scene.pieces(self.role) if it[0] in aimed and room(scene, it[0])
        )
        need = NeedsLosses(turn.battle, scene, self.role, options, self.hits)
        return need if options else need.usual(Party())


@dataclass(frozen=True)
class _TakeHits(Task):
    role: Role
    casualties: tuple[Casualty, ...]
    scored: int

    def run(self, turn: Turn) -> Battle:
        scene, pieces = turn.scene, turn.scene.position.pieces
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
            turn.log.append(entry)
        return turn.battle.having(pieces)


@dataclass(frozen=True)
class EndFire(Task):
    """Hits take effect on pieces that may not fire back, or on all if `for_all`."""

    for_all: bool

    def run(self, turn: Turn) -> Battle:
        scene, step = turn.scene, turn.scene.book.steps[turn.scene.position.step]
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
            turn.log.append(log.HitsTookEffect(role, destroyed, damaged, at_once, rule))
        return turn.battle.having(pieces)


def _hurt(scene: Scene, piece: Piece, wounds_too: bool) -> Piece:
    wounds = 0 if wounds_too else piece.wounds
    damage = piece.damage + piece.struck + piece.wounds - wounds
    if damage >= int(scene.number(piece, "hits")):
        return piece.as_lost
    return piece._replace(struck=0, wounds=wounds, damage=damage)
