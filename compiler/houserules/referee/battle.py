"""The course of a battle: its rounds, their steps, leaving it, and its end."""

from dataclasses import dataclass
from functools import lru_cache, partial

from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Step, Withdrawal
from houserules.ir.expressions import ROLES, Role, constant
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Party
from houserules.ir.vocabulary.acts import CAPTURE, STAY_BEHIND
from houserules.ir.vocabulary.events import BATTLE_END, BATTLE_START, ROUND_START
from houserules.record import replace
from houserules.referee import log
from houserules.referee.casualties import can_be_hit
from houserules.referee.choices import NeedsPieces
from houserules.referee.fire import give_orders
from houserules.referee.firing import EndFire, Fire
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.permissions import may
from houserules.referee.pieces import Group, Piece, Pieces, Place, altered, grouped, total
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.threats import has_triggers_to_come, is_past_all_change, threatens
from houserules.referee.triggers import Announce, Lull

MOST_ROUNDS = 500
_FIGHTING = Place.FIELD, Place.WAITING
_ALIVE = *_FIGHTING, Place.WITHDRAWN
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
        return Announce(BATTLE_START), Lull(), NextRound(position.round)
    return Announce(engagement), GiveOrders(), *(BeginStep(it.name) for it in steps), _EndRound()


def survivors(scene: Scene, role: Role) -> list[Group]:
    return [it for it in scene.pieces(role, *Place) if is_survivor(scene, it[0])]


def is_survivor(scene: Scene, piece: Piece) -> bool:
    """Pieces that cannot be hit do not hold ground, and are neither survivors nor losses."""
    return piece.place in _ALIVE and can_be_hit(scene, piece)


def outcome_of(scene: Scene) -> str:
    def has_survivors(role: Role) -> bool:
        count = partial(scene.count, role, partial(is_survivor, scene))
        return bool(scene.remember(("the survivors", role), count))

    return _OUTCOMES[has_survivors(Role.ATTACKER), has_survivors(Role.DEFENDER)]


def _fighters(scene: Scene, role: Role, most: int = 1) -> int:
    def count() -> int:
        return scene.count(role, lambda it: it.place in _FIGHTING and can_be_hit(scene, it), most)

    return scene.remember(("the number of units", role, most), count)


def endless() -> RulesError:
    message = f"Under these rules the battle is still not over after {MOST_ROUNDS:,} rounds."
    return fault(Code.OUT_OF_RANGE, message)


def _sequence_rule(book: Rulebook) -> str:
    if not book.sequences[BATTLE]:
        raise fault(Code.INCOMPLETE, "No rule in play gives the `sequence` of a battle.")
    return book.sequences[BATTLE][0].rule.name


@dataclass(frozen=True)
class NextRound(Task):
    """`idle_with` has the pieces of the last round, if no dice could be rolled in it."""

    first: int
    idle_with: Pieces | None = None

    def run(self, now: Moment) -> State:
        scene, position = now.scene, now.scene.position
        # Guns with nobody left to man the ground still get their first shots.
        is_opening = not position.step
        if not all(_fighters(scene, it) or (is_opening and threatens(scene, it)) for it in ROLES):
            return now.state.then(_End(stalemate=False))
        is_idle = not any(threatens(scene, role) for role in ROLES)
        if is_idle and (not has_triggers_to_come(scene) or self._is_stuck(scene)):
            return now.state.then(_End(stalemate=True))
        number = position.round + (not is_opening)
        if number - self.first >= MOST_ROUNDS:
            raise endless()
        now.log.append(log.RoundBegan(number, _sequence_rule(scene.book)))
        battle = now.state.at(replace(position, round=number, step=""))
        again = NextRound(self.first, position.pieces if is_idle else None)
        return battle.then(*_tasks_of_a_round(scene.book), again)

    def _is_stuck(self, scene: Scene) -> bool:
        return scene.position.pieces == self.idle_with and is_past_all_change(scene)


@lru_cache(maxsize=16)
def _tasks_of_a_round(book: Rulebook) -> tuple[Task, ...]:
    steps = (BeginStep(step.name) for step in book.engagements[BATTLE])
    return Announce(ROUND_START), GiveOrders(), *steps, _EndRound(), Lull(), StandDown()


@dataclass(frozen=True)
class GiveOrders(Task):
    """For a whole round, or for a step that is fought `anew`."""

    anew: str = ""

    def run(self, now: Moment) -> State:
        return now.state.at(give_orders(now.scene, anew=self.anew).position)


@dataclass(frozen=True)
class BeginStep(Task):
    name: str

    def run(self, now: Moment) -> State:
        book = now.scene.book
        battle = now.state.at(replace(now.scene.position, step=self.name))
        lasts = constant(book.steps[self.name].rounds) != 1
        return battle.then(*_tasks_of(book, self.name), *[_FightOn()] * lasts)


@dataclass(frozen=True)
class _FightOn(Task):
    """Another round of a step that lasts. They are counted only if there is a limit."""

    fought: int = 1

    def run(self, now: Moment) -> State:
        step = now.scene.book.steps[now.scene.position.step]
        if step.rounds and self.fought >= now.scene.view(Role.ATTACKER).count(step.rounds):
            return now.state
        return now.state.then(GiveOrders(step.name), _FireAgain(self.fought + bool(step.rounds)))


@dataclass(frozen=True)
class _FireAgain(Task):
    fought: int

    def run(self, now: Moment) -> State:
        scene = now.scene
        if not any(threatens(scene, role, at_once=True) for role in ROLES):
            return now.state.then(EndFire(for_all=False))
        return now.state.then(*_tasks_of(scene.book, scene.position.step), _FightOn(self.fought))


@lru_cache(maxsize=256)
def _tasks_of(book: Rulebook, step: str) -> tuple[Task, ...]:
    tasks = [
        Announce(step),
        *map(Fire, ROLES),
        EndFire(book.steps[step].removes_casualties),
        Lull(),
    ]
    # Those who may slip away singly do so before a whole side is asked.
    for withdrawal in sorted(book.withdrawals.values(), key=lambda it: (it.together, it.name)):
        if withdrawal.step == step:
            tasks += [*(OfferWithdrawal(withdrawal.name, role) for role in ROLES), Lull()]
    return tuple(tasks)


@dataclass(frozen=True)
class _EndRound(Task):
    def run(self, now: Moment) -> State:
        """No hit outlasts its round, whichever step it fell in."""
        battle = now.state.at(replace(now.scene.position, rerolls=()))
        is_hurt = any(now.scene.count(role, lambda it: it.wounds) for role in ROLES)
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
        return is_planned(self.scene, self.role, orders, self.withdrawal.name)


def is_planned(scene: Scene, role: Role, orders: Party, withdrawal: str) -> bool:
    return any(
        not plan.below or _fighters(scene, role, plan.below) < plan.below
        for plan in orders.plans
        if plan.withdrawal == withdrawal and plan.round <= scene.position.round
    )


@dataclass(frozen=True)
class OfferWithdrawal(Task):
    withdrawal: str
    role: Role

    def run(self, now: Moment) -> State | Need:
        scene, withdrawal = now.scene, now.scene.book.withdrawals[self.withdrawal]
        present = scene.pieces(self.role, *_FIGHTING)
        options = tuple(it for it in present if may(scene, it[0], withdrawal.name))
        if not options or not all(_fighters(scene, role) for role in ROLES):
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
        scene = now.scene
        is_cleared = not _fighters(scene, Role.DEFENDER)
        is_taken = is_cleared and scene.count(Role.ATTACKER, partial(_capturing_rule, scene))
        battle = now.state.at(replace(scene.position, taken=bool(is_taken)))
        return battle.then(StandDown(), Announce(BATTLE_END), Conclude(self.stalemate))


def _capturing_rule(scene: Scene, piece: Piece) -> str:
    if piece.place not in (*_FIGHTING, Place.ABOARD) or not can_be_hit(scene, piece):
        return ""
    verdict = may(scene, piece, CAPTURE.name)
    return verdict.rule if verdict else ""


@dataclass(frozen=True)
class StandDown(Task):
    """Those who joined a round late may have orders left for steps that are over."""

    def run(self, now: Moment) -> State:
        return stood_down(now.state)


def stood_down(state: State) -> State:
    pieces = grouped((piece.at_ease, count) for piece, count in state.position.pieces)
    return state.at(replace(state.position, pieces=pieces))


@dataclass(frozen=True)
class Conclude(Task):
    stalemate: bool

    def run(self, now: Moment) -> State:
        scene, position, outcome = now.scene, now.scene.position, outcome_of(now.scene)
        victors = scene.pieces(Role.ATTACKER, *Place) if position.taken else []
        rules = filter(None, (_capturing_rule(scene, piece) for piece, _ in victors))
        rule = next(rules, _sequence_rule(scene.book))
        now.log.append(log.Ended(outcome, self.stalemate, position.taken, rule))
        return now.state.at(replace(position, outcome=outcome))
