"""The course of a battle: its rounds, their steps, leaving it, and its end."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from houserules.diagnostics import Code, fault
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Step, Withdrawal
from houserules.ir.expressions import ONE, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Party
from houserules.ir.vocabulary.acts import CAPTURE, STAY_BEHIND
from houserules.ir.vocabulary.events import BATTLE_END, BATTLE_START, ROUND_START
from houserules.record import replace
from houserules.referee import log
from houserules.referee.casualties import can_be_hit
from houserules.referee.choices import NeedsPieces
from houserules.referee.fire import give_orders, shots_of
from houserules.referee.firing import EndFire, Fire
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Pieces, Place, altered, grouped, total
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.threats import has_triggers_to_come, is_past_all_change, shots_to_come
from houserules.referee.triggers import Announce, Lull

_MOST_ROUNDS = 500
_OUTCOMES = {
    (True, False): "attacker-wins",
    (False, True): "defender-wins",
    (False, False): "both-destroyed",
    (True, True): "both-survive",
}


def begin(position: Position) -> State:
    return State(position, course_of(position, []))


def course_of(position: Position, steps: list[Step]) -> tuple[Task, ...]:
    """A battle goes on until it is decided. Any other fight is one pass through its steps."""
    engagement = position.circumstances.engagement
    if engagement == BATTLE:
        return Announce(BATTLE_START), Lull(), _NextRound(position.round)
    return Announce(engagement), _GiveOrders(), *(_BeginStep(it.name) for it in steps), _EndRound()


def survivors(scene: Scene, role: Role) -> list[Group]:
    return _able(scene, role, Place.FIELD, Place.WAITING, Place.WITHDRAWN)


def _able(scene: Scene, role: Role, *places: Place) -> list[Group]:
    """Pieces that cannot be hit do not hold ground, and are neither survivors nor losses."""
    return [it for it in scene.pieces(role, *places) if can_be_hit(scene, it[0])]


def _fights_on(scene: Scene, role: Role) -> bool:
    return bool(_able(scene, role, Place.FIELD, Place.WAITING))


def _can_fire(scene: Scene, role: Role) -> bool:
    return next(shots_to_come(scene, role), None) is not None


def _sequence_rule(book: Rulebook) -> str:
    if not book.sequences[BATTLE]:
        raise fault(Code.INCOMPLETE, "No rule in play gives the `sequence` of a battle.")
    return book.sequences[BATTLE][0].rule.name


@dataclass(frozen=True)
class _NextRound(Task):
    """`idle_with` has the pieces of the last round, if no dice could be rolled in it."""

    first: int
    idle_with: Pieces | None = None

    def run(self, now: Moment) -> State:
        scene, position = now.scene, now.scene.position
        # Guns with nobody left to man the ground still get their first shots.
        is_opening = not position.step
        if not all(_fights_on(scene, it) or (is_opening and _can_fire(scene, it)) for it in Role):
            return now.state.then(_End(stalemate=False))
        is_idle = not any(_can_fire(scene, role) for role in Role)
        is_stuck = position.pieces == self.idle_with and is_past_all_change(scene)
        if is_idle and (is_stuck or not has_triggers_to_come(scene)):
            return now.state.then(_End(stalemate=True))
        number = position.round + (not is_opening)
        if number - self.first >= _MOST_ROUNDS:
            message = (
                f"Under these rules the battle is still not over after {_MOST_ROUNDS:,} rounds."
            )
            raise fault(Code.OUT_OF_RANGE, message)
        now.log.append(log.RoundBegan(number, _sequence_rule(scene.book)))
        steps = (_BeginStep(step.name) for step in scene.book.engagements[BATTLE])
        battle = now.state.at(replace(position, round=number, step=""))
        again = _NextRound(self.first, position.pieces if is_idle else None)
        return battle.then(Announce(ROUND_START), _GiveOrders(), *steps, _EndRound(), Lull(), again)


@dataclass(frozen=True)
class _GiveOrders(Task):
    def run(self, now: Moment) -> State:
        return now.state.at(give_orders(now.scene).position)


@dataclass(frozen=True)
class _BeginStep(Task):
    name: str

    def run(self, now: Moment) -> State:
        book = now.scene.book
        battle = now.state.at(replace(now.scene.position, step=self.name))
        step = book.steps[self.name]
        return battle.then(*_tasks_of(book, step), *[_FightOn()] * (step.rounds != ONE))


@dataclass(frozen=True)
class _FightOn(Task):
    """Another round of a step that lasts. They are counted only if there is a limit."""

    fought: int = 1

    def run(self, now: Moment) -> State:
        step = now.scene.book.steps[now.scene.position.step]
        scene = give_orders(now.scene, anew=step.name)
        is_over = step.rounds and self.fought >= scene.view(Role.ATTACKER).count(step.rounds)
        if is_over or not any(any(shots_of(scene, role)) for role in Role):
            return now.state
        again = _FightOn(self.fought + bool(step.rounds))
        return now.state.at(scene.position).then(*_tasks_of(scene.book, step), again)


def _tasks_of(book: Rulebook, step: Step) -> Iterator[Task]:
    yield from (Announce(step.name), *map(Fire, Role), EndFire(step.removes_casualties), Lull())
    # Those who may slip away singly do so before a whole side is asked.
    for withdrawal in sorted(book.withdrawals.values(), key=lambda it: (it.together, it.name)):
        if withdrawal.step == step.name:
            yield from (*(_Offer(withdrawal.name, role) for role in Role), Lull())


@dataclass(frozen=True)
class _EndRound(Task):
    def run(self, now: Moment) -> State:
        """No hit outlasts its round, whichever step it fell in."""
        battle = now.state.at(replace(now.scene.position, rerolls=()))
        is_hurt = any(piece.wounds for piece, _ in battle.position.pieces)
        return battle.then(EndFire(for_all=True)) if is_hurt else battle


@dataclass(frozen=True)
class NeedsWithdrawal(NeedsPieces):
    withdrawal: Withdrawal

    def usual(self, orders: Party) -> State:
        return self.choosing(self.options if self.is_planned(orders) else ())

    @property
    def is_all_or_none(self) -> bool:
        return self.withdrawal.together and len(self.amounts) == 2

    def is_planned(self, orders: Party) -> bool:
        plans = (plan for plan in orders.plans if plan.withdrawal == self.withdrawal.name)
        return any(plan.round <= self.scene.position.round for plan in plans)


@dataclass(frozen=True)
class _Offer(Task):
    withdrawal: str
    role: Role

    def run(self, now: Moment) -> State | Need:
        scene, withdrawal = now.scene, now.scene.book.withdrawals[self.withdrawal]
        present = scene.pieces(self.role, Place.FIELD, Place.WAITING)
        options = tuple(it for it in present if may(scene, it[0], withdrawal.name))
        if not options or not all(_fights_on(scene, role) for role in Role):
            return now.state
        everyone = total(options)
        is_free = not withdrawal.together or all(
            may(scene, it, STAY_BEHIND.name) for it, _ in options
        )
        amounts = range(0, everyone + 1, 1 if is_free else everyone)
        leave = partial(_Withdraw, withdrawal.name, self.role)
        return NeedsWithdrawal(now.state, scene, self.role, options, amounts, leave, withdrawal)


@dataclass(frozen=True)
class _Withdraw(Task):
    withdrawal: str
    role: Role
    pieces: Pieces

    def run(self, now: Moment) -> State:
        if not self.pieces:
            return now.state
        scene = now.scene
        rules = dict.fromkeys(may(scene, piece, self.withdrawal).rule for piece, _ in self.pieces)
        now.log.append(log.Withdrew(self.role, self.withdrawal, self.pieces, tuple(rules)))

        gone = altered(scene.position.pieces, self.pieces, lambda it: it.withdrawn)
        battle = now.state.having(gone)
        return battle.then(Announce(self.withdrawal, (self.role,)))


@dataclass(frozen=True)
class _End(Task):
    stalemate: bool

    def run(self, now: Moment) -> State:
        scene, position = now.scene, now.scene.position
        is_cleared = not _fights_on(scene, Role.DEFENDER)
        places = Place.FIELD, Place.WAITING, Place.ABOARD
        victors = _able(scene, Role.ATTACKER, *places) if is_cleared else []
        captors = [it for piece, _ in victors if (it := may(scene, piece, CAPTURE.name))]
        pieces = grouped((piece.at_ease, count) for piece, count in position.pieces)
        battle = now.state.at(replace(position, pieces=pieces, taken=bool(captors)))
        rule = captors[0].rule if captors else _sequence_rule(scene.book)
        return battle.then(Announce(BATTLE_END), _Conclude(self.stalemate, rule))


@dataclass(frozen=True)
class _Conclude(Task):
    stalemate: bool
    rule: str

    def run(self, now: Moment) -> State:
        scene, position = now.scene, now.scene.position
        attackers, defenders = (bool(survivors(scene, role)) for role in Role)
        outcome = _OUTCOMES[attackers, defenders]
        now.log.append(log.Ended(outcome, self.stalemate, position.taken, self.rule))
        return now.state.at(replace(position, outcome=outcome))
