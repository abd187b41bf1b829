"""Rolling dice of a step again: one at a time, by each clause in turn, and none a third time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from houserules.ir.clauses import BATTLE, Reroll
from houserules.ir.effects import Adjust, Operation, Period
from houserules.ir.rulebook import Provision
from houserules.ir.situation import Party
from houserules.referee import ledger, log
from houserules.referee.choices import NeedsPieces
from houserules.referee.dice import Roll
from houserules.referee.machine import Moment, Need, NeedsRoll, State, Task
from houserules.referee.pieces import Piece, Pieces, first
from houserules.referee.scene import Scene
from houserules.referee.view import View
from houserules.referee.world import Key

_Onward = Callable[[Roll, tuple[int, ...]], Task]


@dataclass(frozen=True)
class NeedsReroll(NeedsPieces):
    """`options` are the pieces whose dice may be rolled again, the best chance first.

    Those are their hits if it is the enemy who is asked. A `price` is in words.
    """

    rule: str
    nation: str
    price: str = ""

    @property
    def chooser(self) -> str:
        return self.nation

    @property
    def is_of_hits(self) -> bool:
        return self.options[0][0].role is not self.role

    @property
    def offer(self) -> str:
        return self.rule if self.price else ""

    def usual(self, orders: Party) -> State:
        is_wanted = not self.price or self.offer in orders.uses
        return self.choosing(first(self.options, 1) if is_wanted else ())


def rerolls(scene: Scene, roll: Roll, faces: tuple[int, ...], onward: _Onward) -> Task:
    return _Offer(roll, faces, tuple(_lines(scene)), onward)


def _lines(scene: Scene) -> list[Provision[Reroll]]:
    return sorted(scene.book.live(Reroll), key=_turn)


def _turn(line: Provision[Reroll]) -> tuple[bool, bool, int]:
    """Free rerolls come before those that are paid for, and the enemy's last."""
    return line.clause.is_of_hits, bool(line.clause.fee), line.number


class Allowance(NamedTuple):
    """How many dice a nation may yet roll again by a line in this round: so many, or any."""

    line: Provision[Reroll]
    nation: str
    left: int | None


def allowances(scene: Scene, piece: Piece) -> list[Allowance]:
    """Those that are open to a piece's dice, in the order in which they are offered."""
    offers = ((line, _offered_to(scene, line, piece)) for line in _lines(scene))
    return [Allowance(line, it[0].nation, _left(line, it)) for line, it in offers if it]


def in_turn(offers: Iterable[Allowance]) -> list[Allowance]:
    """Those of several pieces that share a die."""
    return sorted(dict.fromkeys(offers), key=lambda it: _turn(it.line))


@dataclass(frozen=True)
class _Offer(Task):
    roll: Roll
    faces: tuple[int, ...]
    lines: tuple[Provision[Reroll], ...]
    onward: _Onward
    rerolled: frozenset[int] = frozenset()

    def run(self, now: Moment) -> State | Need:
        if not self.lines:
            return now.state.then(self.onward(self.roll, self.faces))
        dice: dict[Piece, tuple[int, View]] = {}
        for piece, die, holder in self._eligible(now.scene):
            dice.setdefault(piece, (die, holder))
        if not dice:
            return now.state.then(replace(self, lines=self.lines[1:]))
        line, (_, holder) = self.lines[0], next(iter(dice.values()))
        fee, purse = line.clause.fee, line.clause.purse
        price = f"{holder.count(fee)} {purse.quantity}" if fee and purse else ""
        choices = tuple((piece, die, it.nation) for piece, (die, it) in dice.items())
        options, chosen = tuple((it, 1) for it in dice), partial(_ChooseDie, self, choices)
        asked = now.state, now.scene, holder.role
        return NeedsReroll(*asked, options, range(2), chosen, line.rule.name, holder.nation, price)

    def _eligible(self, scene: Scene) -> Iterator[tuple[Piece, int, View]]:
        """Each piece that may roll again, with one of its dice and the holder of the rule."""
        line = self.lines[0]
        for throw, places in reversed(list(self.roll.split())):
            wanted = throw.hits if line.clause.is_of_hits else throw.misses
            dice = {places[at] for at in wanted([self.faces[at] for at in places])} - self.rerolled
            for piece in (shot.piece for shot in throw.shots if dice):
                if holders := _offered_to(scene, line, piece):
                    yield piece, min(dice), holders[0]


def _offered_to(scene: Scene, line: Provision[Reroll], piece: Piece) -> list[View]:
    holders = _holders(scene, line, piece)
    is_open = holders and _has_one_left(line, holders) and not _is_overridden(scene, line, piece)
    return holders if is_open else []


def _holders(scene: Scene, line: Provision[Reroll], piece: Piece) -> list[View]:
    units = line.clause.units
    return scene.applications(line, units, scene.holders(scene.view_of(piece), units))


def _is_overridden(scene: Scene, line: Provision[Reroll], piece: Piece) -> bool:
    winners = (it for it in scene.book.live(Reroll) if scene.book.overrides(it.rule, line.rule))
    return any(_holders(scene, it, piece) for it in winners)


def _service(line: Provision[Reroll], nation: str) -> tuple[Key, Key]:
    """Where it is kept in how many of this turn's battles a rule has served, and if in this one."""
    turn, battle = (
        Key.private(it, nation, "reroll", line.rule.name) for it in (Period.TURN, Period.BATTLE)
    )
    return turn, battle


def _left(line: Provision[Reroll], copies: list[View]) -> int | None:
    most, holder = line.clause.count, copies[0]
    spent = holder.scene.position.rerolls.count((line.number, holder.nation))
    return max(holder.count(most) * len(copies) - spent, 0) if most else None


def _has_one_left(line: Provision[Reroll], copies: list[View]) -> bool:
    clause, holder = line.clause, copies[0]
    if _left(line, copies) == 0:
        return False
    if clause.fee and clause.purse and holder.number(clause.purse) < holder.number(clause.fee):
        return False
    if clause.battles and holder.scene.position.circumstances.engagement != BATTLE:
        return False
    turn, battle = (
        holder.scene.world.figures.get(it, Fraction(0)) for it in _service(line, holder.nation)
    )
    assert isinstance(turn, Fraction)
    return not clause.battles or bool(battle) or turn < holder.count(clause.battles)


@dataclass(frozen=True)
class _ChooseDie(Task):
    offer: _Offer
    choices: tuple[tuple[Piece, int, str], ...]
    chosen: Pieces

    def run(self, now: Moment) -> State | Need:
        offer, roll = self.offer, self.offer.roll
        if not self.chosen:
            return now.state.then(replace(offer, lines=offer.lines[1:]))
        _, die, nation = next(it for it in self.choices if it[0] == self.chosen[0][0])
        retry = partial(_Retry, offer, die, nation)
        return NeedsRoll(now.state, roll.role, (roll.sides[die],), None, retry)


@dataclass(frozen=True)
class _Retry(Task):
    offer: _Offer
    die: int
    nation: str
    face: tuple[int, ...]

    def run(self, now: Moment) -> State:
        offer, roll, line = self.offer, self.offer.roll, self.offer.lines[0]
        state = self._charged(now, line)
        faces = offer.faces[: self.die] + self.face + offer.faces[self.die + 1 :]
        throw = next(throw for throw, places in roll.split() if self.die in places)
        was, gained = offer.faces[self.die], sum(roll.score(faces)) - sum(roll.score(offer.faces))
        now.log.append(log.Rerolled(roll.role, throw, was, self.face[0], gained, line.rule.name))
        spent = tuple(sorted((*state.position.rerolls, (line.number, self.nation))))
        again = replace(offer, faces=faces, rerolled=offer.rerolled | {self.die})
        return state.at(replace(state.position, rerolls=spent)).then(again)

    def _charged(self, now: Moment, line: Provision[Reroll]) -> State:
        clause, state = line.clause, now.state
        if clause.fee and clause.purse:
            payment = Adjust(Operation.SUBTRACT, clause.purse, clause.fee)
            state = ledger.adjust(now, now.scene.view_for(self.nation), line.rule.name, payment)
        world, (turn, battle) = state.position.world, _service(line, self.nation)
        if clause.battles and battle not in world.figures:
            served = world.figures.get(turn, Fraction(0))
            assert isinstance(served, Fraction)
            state = state.within(world.keeping(turn, served + 1).keeping(battle, Fraction(1)))
        return state
