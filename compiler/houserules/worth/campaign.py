"""One nation's turns of research, as a graph of the referee's states that grows as it is walked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from typing import NamedTuple

from houserules.chance.effort import STEP, TASK, Effort, OutOfReach
from houserules.chance.faces import faces_worth_trying
from houserules.chance.memory import ceilings_of
from houserules.diagnostics import Code, RulesError
from houserules.ir.deeds import Invoke
from houserules.ir.effects import CASH, Period
from houserules.ir.expressions import Range, Type, Value
from houserules.ir.node import walk
from houserules.ir.situation import NO_PARTY
from houserules.ir.vocabulary import events
from houserules.record import replace
from houserules.referee.acts import Do
from houserules.referee.choices import NeedsPick, Question
from houserules.referee.facts import scene_of
from houserules.referee.ledger import expired
from houserules.referee.machine import Moment, Need, NeedsRoll, State, Task, advance
from houserules.referee.order import phases_of_turn, skipper
from houserules.referee.position import Position
from houserules.referee.triggers import Announce
from houserules.referee.world import Key, World
from houserules.worth.laboratory import Laboratory
from houserules.worth.projects import Projects

_MOST_ROLLS, _MOST_FACES, _MOST_DICE = 10_000, 100, 40


class Plan(NamedTuple):
    """A player's way of choosing. The `outlay` is as large as may be, and the other `outlays` as
    small. Any other question gets the answer of that `number`. If the `target` is not on offer,
    the player waits, or if there is a `detour` takes a rule of that, or else any that is on offer.
    The `shunned` actions are never taken.
    """

    outlays: frozenset[str]
    outlay: str
    number: int
    target: str = ""
    detour: frozenset[str] = frozenset()
    shunned: frozenset[str] = frozenset()

    def ranked(self, need: NeedsPick) -> list[Value]:
        options, topic = list(need.options), getattr(need.question.line, "name", "")
        if need.type is Type.TRUTH:
            return [False] if need.question.topic in self.shunned else options[::-1]
        if need.type is Type.RULE:
            is_waiting = need.question.required and not self.detour
            options.sort(key=lambda it: it not in self.detour)
            return [self.target] if self.target in options else [] if is_waiting else options
        if topic in self.outlays:
            return sorted(options, key=Fraction, reverse=topic == self.outlay)  # type: ignore[arg-type]
        return options[self.number % len(options) :]


@dataclass(frozen=True)
class _Enter(Task):
    """A phase, with the actions that are for it."""

    phases: tuple[str, ...]
    offers: tuple[Task, ...]

    def run(self, now: Moment) -> State:
        state = now.state.within(replace(now.scene.world, phases=self.phases))
        nations, phase = now.scene.world.nations, self.phases[0]
        if skipper(now.scene.at(state.position), nations[0], phase):
            return state
        opening, closing = (Announce(it, nations=nations) for it in (phase, events.end_of(phase)))
        return state.then(opening, *self.offers, closing)


@dataclass(frozen=True)
class _Offer(Task):
    """One that `is_single` buys one try. It is offered again while it costs, and brings nothing.

    If it can lead only to some `aims`, it is not offered once they are held.
    """

    action: str
    is_single: bool
    aims: frozenset[str] | None
    since: tuple[object, int] | None = None

    def run(self, now: Moment) -> State | Need:
        world, state = now.scene.world, replace(now.state, binding=False)
        nation = world.nations[0]
        cash, held = world.figures[Key(CASH.quantity, nation)], len(world.holdings)
        if self.since and (cash == self.since[0] or held != self.since[1]):
            return now.state
        if self.aims and all(now.scene.standing.has(nation, it) for it in self.aims):
            return now.state
        again = (replace(self, since=(cash, held)),) if self.is_single else ()
        answer = partial(_Answer, (Do(Invoke(self.action, nation=nation)), *again))
        question, role = Question(nation, "", self.action), now.scene.view_for(nation).role
        return NeedsPick(state, now.scene, role, (False, True), Type.TRUTH, answer, question)


@dataclass(frozen=True)
class _Answer(Task):
    tasks: tuple[Task, ...]
    is_taken: Value

    def run(self, now: Moment) -> State:
        return now.state.then(*self.tasks) if self.is_taken else now.state


class Point:
    """Where play waits. With no `need`, the turn is over. A way that is refused leads to None."""

    def __init__(self, state: State, need: Need | None) -> None:
        self.state, self.need = state, need
        self.ways: dict[Hashable, Point | None] = {}


class Turn(NamedTuple):
    """One that has yet to be played, with the `cash` for it and the rules `held` before it."""

    start: Point
    cash: float
    held: frozenset[str]


class Campaign:
    """In each turn the nation gets `spend` more IPCs for research, up to a `purse`."""

    def __init__(self, lab: Laboratory, projects: Projects, spend: int, purse: int) -> None:
        book, world = lab.alone(), lab.scene.world
        self._book, self._spend, self._purse = book, spend, purse
        self._nation, self._projects = world.nations[0], projects
        self._cash = Key(CASH.quantity, self._nation)
        self._last_round = ceilings_of(book).of_all("game round")
        self._points: dict[State, Point] = {}
        self._turns: dict[Point, Turn] = {}
        self._spreads: dict[tuple[Point, Plan], dict[Point, float] | None] = {}
        self._scene = scene_of(book, Position.at_peace(world))
        self.effort = Effort()
        self.first = self._turn(world.keeping(self._cash, Fraction(0)))

    def cash_at(self, point: Point) -> float:
        return float(point.state.position.world.figures[self._cash])  # type: ignore[arg-type]

    def after(self, end: Point) -> Turn:
        if end not in self._turns:
            position, book = end.state.position, self._book
            for period in (*book.phases, Period.PHASE, Period.TURN, Period.ROUND, Period.OWN_TURN):
                position = expired(book, position, period)
            world = position.world
            number = min(world.round + 1, max(self._last_round or world.round + 1, world.round))
            self._turns[end] = self._turn(replace(world, round=number))
        return self._turns[end]

    def _turn(self, world: World) -> Turn:
        cash = min(int(world.figures[self._cash]) + self._spend, self._purse)  # type: ignore[arg-type]
        position = Position.at_peace(world.keeping(self._cash, Fraction(cash)))
        phases, nations = phases_of_turn(self._scene.at(position), self._nation), world.nations
        tasks: list[Task] = [Announce(events.GAME_ROUND_START)]
        tasks.append(Announce(events.TURN_START, nations=nations))
        tasks += self._phases(phases)
        tasks += Announce(events.TURN_END, nations=nations), Announce(events.GAME_ROUND_END)
        start = self._point(State(position, tuple(tasks)))
        held = frozenset(rule for nation, rule in world.holdings if nation == self._nation)
        return Turn(start, cash, held)

    def _phases(self, phases: tuple[str, ...]) -> Iterator[Task]:
        """Each action is offered in the first phase that it is for."""
        left = list(self._projects.actions)
        for at, name in enumerate(phases):
            like = {name, self._book.phases[name].like}
            due = [it for it in left if not it.phases or like & {*it.phases}]
            left = [it for it in left if it not in due]
            if due or any(map(self._book.triggers.get, (name, events.end_of(name)))):
                offers = (
                    _Offer(it.name, not any(walk(it, Range)), self._projects.gains.get(it.name))
                    for it in due
                )
                yield _Enter(phases[at:], tuple(offers))

    def _point(self, state: State) -> Point:
        """Play pauses at each change to the world, where many ways come together again."""
        passed = []
        while state not in self._points:
            passed.append(state)
            _, state, need = advance(
                self._book, state, partial(self._has_left, state.position.world)
            )
            if isinstance(need, NeedsRoll) and need.in_turn:
                state, need = need.in_turn, None
            world = state.position.world
            state = state.within(replace(world, holdings=tuple(sorted(world.holdings))))
            if need or not state.agenda:
                state = state if need else State(state.position)
                self._points.setdefault(state, Point(state, need))
        self._points |= dict.fromkeys(passed, self._points[state])
        return self._points[state]

    def _has_left(self, world: World, state: State) -> bool:
        self.effort.spend(STEP)
        return state.position.world is not world

    def _chosen(self, point: Point, plan: Plan) -> Iterator[Point]:
        """Where the answers lead that are not refused at once, the best first."""
        need = point.need
        assert need
        assert not isinstance(need, NeedsRoll)
        for option in plan.ranked(need) if isinstance(need, NeedsPick) else [False]:
            if option not in point.ways:
                try:
                    is_pick = isinstance(need, NeedsPick)
                    answer = need.picking(option) if is_pick else need.usual(NO_PARTY)  # type: ignore[attr-defined]
                    point.ways[option] = self._point(answer)
                except RulesError as error:
                    if error.findings[0].code not in (Code.ILLEGAL, Code.SITUATION):
                        raise
                    point.ways[option] = None
            yield from filter(None, [point.ways[option]])

    def _decided(self, point: Point, plan: Plan) -> Point | None:
        """The next roll, or the end of the turn."""
        if point.need is None or isinstance(point.need, NeedsRoll):
            return point
        if plan not in point.ways:
            onward = (self._decided(it, plan) for it in self._chosen(point, plan))
            point.ways[plan] = next(filter(None, onward), None)
        return point.ways[plan]

    def _rolled(self, point: Point, faces: tuple[int, ...]) -> Point:
        need = point.need
        assert isinstance(need, NeedsRoll)
        key = faces if need.summed is None else sum(sorted(faces)[::-1][: need.summed])
        onward = point.ways.get(key) or self._point(need.given_faces(faces))
        point.ways[key] = onward
        return onward

    def play(self, turn: Turn, plan: Plan, dice: Random) -> Point | None:
        """The end of one turn, with seeded dice. None if the referee refuses to go on."""
        point = self._decided(turn.start, plan)
        for _ in range(_MOST_ROLLS):
            if not (point and isinstance(point.need, NeedsRoll)):
                return point
            faces = tuple(1 + int(dice.random() * it) for it in point.need.sides)
            point = self._decided(self._rolled(point, faces), plan)
        return None

    def ends(self, start: Point, plan: Plan) -> dict[Point, float]:
        """The chance of each end of the turn."""
        point = self._decided(start, plan)
        if point is None or not isinstance(point.need, NeedsRoll):
            return {point: 1.0} if point else {}
        if (known := self._spreads.get((point, plan))) is not None:
            return known
        if len(point.need.sides) > _MOST_DICE:
            raise OutOfReach
        ends, again = defaultdict[Point, float](float), 0.0
        for faces, chance in faces_worth_trying(
            self._scene, point.need, (), Effort(_MOST_FACES * TASK)
        ):
            if (onward := self._rolled(point, faces)) is point:
                again += chance
                continue
            for end, likelihood in self.ends(onward, plan).items():
                ends[end] += chance * likelihood
        found = self._spreads[point, plan] = {it: p / (1 - again) for it, p in ends.items()}
        return found
