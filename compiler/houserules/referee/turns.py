"""The course of a game: its rounds, their turns, and their phases."""

from dataclasses import dataclass

from houserules.diagnostics import Code, Finding, RulesError
from houserules.ir.clauses import ROUND, TURN
from houserules.ir.declarations import Business
from houserules.ir.effects import Period
from houserules.ir.expressions import NOBODY
from houserules.ir.vocabulary import AIR, events
from houserules.record import replace
from houserules.referee import log
from houserules.referee.cargo import cleared
from houserules.referee.engagements import FightAll
from houserules.referee.ledger import expired
from houserules.referee.machine import Moment, State, Task
from houserules.referee.order import acting, phases_of_turn, skipper, turns_of_round
from houserules.referee.pieces import Piece
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.triggers import Announce

# The goals of play that are no phase or nation. `IDLE` is the end of all that is under way.
NEXT_PHASE, NEXT_TURN, NEXT_ROUND, IDLE = "phase", TURN, ROUND, "#idle"
_MOST_IDLE_ROUNDS = 4


@dataclass(frozen=True)
class Prepare(Task):
    """What happens before play: the rules' own set-up, then what was held from the start."""

    def run(self, now: Moment) -> State:
        scene = now.scene
        waiting = {it.rule.name: it.rule for it in scene.book.triggers.get(events.ACQUISITION, ())}
        held = [
            Announce(events.ACQUISITION, nations=(nation,), rule=rule.held_as or rule.name)
            for nation in scene.book.nations
            for rule in waiting.values()
            for _ in range(scene.standing.copies(nation, rule) * bool(rule.acquired))
        ]
        return now.state.then(Announce(events.SETUP), *held, _EndSetUp())


def rested(scene: Scene) -> Position:
    """Without all that is remembered only for a turn."""

    def rest(piece: Piece) -> Piece:
        return piece.rested._replace(aboard=0) if scene.kind(piece) == AIR else piece.rested

    position = expired(scene.book, scene.position, Period.TURN)
    position = position.altered(filter(lambda it: it[0].has_been_busy, position.everything()), rest)
    world = replace(position.world, earlier=position.world.holders, placed=(), settled=())
    return Position.at_peace(world)


@dataclass(frozen=True)
class _Rest(Task):
    def run(self, now: Moment) -> State:
        return cleared(now.state.at(rested(now.scene)), now.log)


class _EndSetUp(_Rest):
    pass


def is_setting_up(state: State) -> bool:
    return any(isinstance(it, _EndSetUp) for it in state.agenda)


def _arrived(state: State) -> State:
    return state if state.goal == IDLE else replace(state, goal="")


def _facing_turn(now: Moment, turns: tuple[tuple[str, ...], ...], round: int) -> State:
    """The state at the first phase of the first of some turns, before anything has happened."""
    world = replace(now.scene.world, turns=turns, round=round)
    phases = phases_of_turn(now.scene.at(Position.at_peace(world)), turns[0][0])
    goal, is_new_round = now.state.goal, round > now.scene.world.round
    is_short = goal in now.scene.book.nations and goal not in turns[0]
    is_short |= goal == NEXT_ROUND and not is_new_round
    return (now.state if is_short else _arrived(now.state)).at(
        Position.at_peace(replace(world, phases=phases))
    )


@dataclass(frozen=True)
class BeginRound(Task):
    number: int

    def run(self, now: Moment) -> State:
        if now.scene.world.winner != NOBODY:
            return now.state
        _check_not_idle(now)
        state = _facing_turn(now, turns_of_round(now.scene), self.number)
        return state.then(Announce(events.GAME_ROUND_START), _BeginTurn(is_first=True))


def _check_not_idle(now: Moment) -> None:
    rounds = {it.round for it in now.log if isinstance(it, log.TurnBegan)}
    if len(rounds) > _MOST_IDLE_ROUNDS:
        scene, nation = now.scene, now.scene.world.nations[0]
        lines = filter(None, (skipper(scene, nation, it) for it in scene.book.phases))
        rules = tuple(dict.fromkeys(it.rule.name for it in lines))
        message = f"Every phase is skipped ({', '.join(rules)}), so play would never stop."
        hint = "To end the game, use `win`."
        raise RulesError(Finding(Code.CIRCLE, message, None, hint, rules=rules))


@dataclass(frozen=True)
class _BeginTurn(Task):
    """The order of a round is read once all that happens at its start has happened."""

    is_first: bool = False

    def run(self, now: Moment) -> State:
        world = now.scene.world
        if world.winner != NOBODY:
            return now.state
        turns = turns_of_round(now.scene) if self.is_first else world.turns[1:]
        state = _facing_turn(now, turns, world.round)
        now.log.append(log.TurnBegan(world.round, turns[0]))
        state = state.at(expired(now.scene.book, state.position, Period.OWN_TURN, turns[0]))
        return state.then(Announce(events.TURN_START, nations=turns[0]), BeginPhase())


@dataclass(frozen=True)
class BeginPhase(Task):
    def run(self, now: Moment) -> State:
        scene, world, state = now.scene, now.scene.world, now.state
        if not world.phases:
            return state.then(Announce(events.TURN_END, nations=world.nations), _Rest(), _EndTurn())
        if not (nations := acting(scene)):
            line = skipper(scene, world.nations[0], world.phase)
            now.log.append(log.PhaseBegan(world.phase, line.rule.name if line else ""))
            return state.then(_NextPhase())
        now.log.append(log.PhaseBegan(world.phase))
        is_short = state.goal in (NEXT_TURN, NEXT_ROUND, *world.phases[1:], *scene.book.nations)
        state = state.then(EndPhase()) if is_short else _arrived(state)
        return state.then(Announce(world.phase, nations=nations))


@dataclass(frozen=True)
class EndPhase(Task):
    """Battles that have not been fought are fought now."""

    def run(self, now: Moment) -> State:
        phase = now.scene.book.phases[now.scene.world.phase]
        closing = Announce(
            events.end_of(phase.name), nations=acting(now.scene) or now.scene.world.nations
        )
        battles = [FightAll()] if Business.FIGHTING in phase.business else []
        return now.state.then(*battles, closing, _NextPhase())


@dataclass(frozen=True)
class _NextPhase(Task):
    def run(self, now: Moment) -> State:
        position = expired(now.scene.book, now.scene.position, now.scene.world.phase)
        position = expired(now.scene.book, position, Period.PHASE)
        world = replace(position.world, phases=position.world.phases[1:])
        return now.state.within(world).then(BeginPhase())


@dataclass(frozen=True)
class _EndTurn(Task):
    def run(self, now: Moment) -> State:
        world = now.scene.world
        if world.turns[1:] or world.winner != NOBODY:
            return now.state.then(_BeginTurn())
        return now.state.then(Announce(events.GAME_ROUND_END), _EndRound())


@dataclass(frozen=True)
class _EndRound(Task):
    def run(self, now: Moment) -> State:
        state = now.state.at(expired(now.scene.book, now.scene.position, Period.ROUND))
        return state.then(_Rest(), BeginRound(now.scene.world.round + 1))


@dataclass(frozen=True)
class PlayOn(Task):
    """Sets out for a goal, once all that was under way is done. With none, play waits again."""

    goal: str = ""

    def run(self, now: Moment) -> State:
        world = now.scene.world
        if not self.goal or self.goal == world.phase or not world.phases:
            return replace(now.state, goal="")
        return replace(now.state, goal=self.goal).then(EndPhase())
