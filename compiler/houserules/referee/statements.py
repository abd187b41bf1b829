"""Carries out the lines of a trigger or an action, one at a time."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from houserules.ir import effects as ir
from houserules.ir.declarations import Procedure
from houserules.ir.effects import Statement
from houserules.ir.expressions import NOBODY, Dice, Figure, Number, Spaces, Type, Units, Value
from houserules.record import replace
from houserules.referee import ledger, log, selecting
from houserules.referee.bidding import Auction
from houserules.referee.choices import NeedsPick
from houserules.referee.decks import Deal
from houserules.referee.effects import Affect, amount_of
from houserules.referee.frames import Forget, Frame, fresh_mark
from houserules.referee.guards import obstacle, spend
from houserules.referee.machine import Moment, Need, NeedsRoll, State, Task
from houserules.referee.picking import Resume, candidates, choose, on_offer
from houserules.referee.refusals import Refusal
from houserules.referee.rolling import draw, first_dice, roll, with_result
from houserules.referee.scene import Scene
from houserules.referee.shopping import shop, wares
from houserules.referee.spreading import spaces_for
from houserules.referee.triggers import Announce
from houserules.referee.view import View

_RUNS_AT_ONCE = 100


def with_opening_read(
    view: View, frame: Frame, lines: tuple[Statement, ...]
) -> tuple[Statement, ...]:
    """Reads the amount of a trigger's first line now, before any other trigger has its effect."""
    if not lines or first_dice(line := lines[0]):
        return lines
    if isinstance(line, ir.Effect) and (amount := amount_of(view, frame, line)) is not None:
        return replace(line, count=Number.of(amount), for_each=None), *lines[1:]
    # An income is read when it is collected, so that the log can show its working.
    if isinstance(line, ir.Adjust) and not isinstance(line.value, Figure):
        value = view.evaluate(line.value)
        return (
            replace(line, value=Number(value)) if isinstance(value, Fraction) else line
        ), *lines[1:]
    return lines


@dataclass(frozen=True)
class Perform(Task):
    lines: tuple[Statement, ...]
    frame: Frame

    def run(self, now: Moment) -> State | Need:
        if not self.lines:
            return now.state
        line, frame, view = self.lines[0], self.frame, self.frame.view(now.scene)
        if dice := first_dice(line):
            if isinstance(line, ir.ForEach) and line.among is dice:
                return self._roll_for(now, line, dice)
            return roll(now, frame, dice, partial(_Rolled, self, dice))
        rest = partial(Perform, self.lines[1:])
        match line:
            case ir.Let(name, value):
                return now.state.then(rest(frame.knowing(name, view.evaluate(value))))
            case ir.Choose():
                return choose(now, frame, line, Resume(self.lines[1:], Perform))
            case ir.Purchase():
                return shop(now, frame, line, Resume(self.lines[1:], Perform))
            case ir.Bid():
                return now.state.then(Auction(line, frame, Resume(self.lines[1:], Perform)))
            case ir.Draw(is_a_deck=True):
                return now.state.then(Deal(line, frame, Resume(self.lines[1:], Perform)))
            case ir.Draw():
                return draw(now, frame, line, Resume(self.lines[1:], Perform))
            case ir.Require() | ir.Limit() | ir.Price():
                if not (refusal := obstacle(view, frame, line)):
                    return spend(now, view, frame, line).then(rest(frame))
                if frame.can_refuse(now.state):
                    raise refusal
                return now.state
        after = now.state.then(rest(frame)) if self.lines[1:] else now.state
        return _carry_out(replace(now, state=after), view, frame, line)

    def _roll_for(self, now: Moment, loop: ir.ForEach, dice: Dice) -> State | Need:
        need = roll(now, self.frame, dice, partial(_Rolled, self, dice), singly=True)
        if not (isinstance(need, NeedsRoll) and need.sides[1:]):
            return need
        die = Dice(Number.of(1), Number.of(need.sides[0]))
        turns = [Perform((replace(loop, among=die),), self.frame)] * len(need.sides)
        return replace(need, in_turn=now.state.then(*turns, Perform(self.lines[1:], self.frame)))


def _carry_out(now: Moment, view: View, frame: Frame, line: Statement) -> State | Need:
    state, scene = now.state, now.scene
    match line:
        case ir.Effect():
            return state.then(Affect(line, frame))
        case ir.Adjust():
            return ledger.adjust(now, view, frame.rule, line)
        case ir.Cede():
            return ledger.cede(now, view, frame.rule, line)
        case ir.Grant():
            return (ledger.revoke if line.revoked else ledger.grant)(now, view, frame.rule, line)
        case ir.Win():
            return ledger.win(now, view, frame.rule)
        case ir.Call(event, arguments):
            slots = scene.book.declared(Procedure)[event].slots
            names = tuple(
                (it.name, view.evaluate(value)) for it, value in zip(slots, arguments, strict=True)
            )
            call = Announce(event, (), (frame.nation,), frame.space, frame.journey, names)
            return state.then(replace(call, is_action=frame.is_action))
        case ir.Engage():
            from houserules.referee.engagements import skirmishes  # A fight sets off effects too.

            return skirmishes(now, frame, line)
        case ir.If(condition, body, otherwise):
            return state.then(Perform(body if view.holds(condition) else otherwise, frame))
        case ir.As(nations, body):
            others = (it for it in selecting.names(view, nations) if it != NOBODY)
            frames = (
                frame._replace(holders=(it,), role=scene.view_for(it).role, is_action=False)
                for it in others
            )
            parts = [Perform(body, it) for it in frames]
            # What one other nation must do for an action is a part of it.
            if len(parts) == 1 and frame.can_refuse(state):
                _check_opening_guards(scene, parts[0])
            return state.then(*parts)
        case ir.May():
            return state.then(_Offer(line, frame._replace(is_action=False)))
        case ir.ForEach():
            return _loop(now, frame, line)
    raise AssertionError(line)


def _check_opening_guards(scene: Scene, part: Perform) -> None:
    for line in part.lines:
        if isinstance(line, ir.Effect) and line.verb is ir.Verb.DEPLOY:
            pieces = part.frame.members(scene, line.units)
            if not all(spaces_for(scene, part.frame, line, it) for it, _ in pieces):
                raise Refusal("there is no space for these units", part.frame.rule, ground=line)
        if not isinstance(line, ir.Require | ir.Limit | ir.Price):
            return
        if refusal := obstacle(part.frame.view(scene), part.frame, line):
            raise refusal


@dataclass(frozen=True)
class _Rolled(Task):
    """The line goes on with the dice's result in their place, or its loop with each of them."""

    task: Perform
    dice: Dice
    faces: tuple[int, ...]

    def run(self, now: Moment) -> State:
        (line, *rest), frame = self.task.lines, self.task.frame
        if isinstance(line, ir.ForEach) and line.among is self.dice:
            frames = (frame.knowing(line.name, Fraction(face)) for face in self.faces)
            rounds = [Perform((ir.If(line.condition, line.body),), it) for it in frames]
            return now.state.then(*rounds, Perform(tuple(rest), frame))
        line = with_result(frame.view(now.scene), line, self.dice, self.faces)
        return now.state.then(Perform((line, *rest), frame))


@dataclass(frozen=True)
class _Offer(Task):
    """Nobody is asked about what the first lines would not let them do."""

    line: ir.May
    frame: Frame
    answer: Value | None = None

    def run(self, now: Moment) -> State | Need:
        line, frame = self.line, self.frame
        if self.answer is None and _is_possible(now.scene, frame, line.body):
            question, answered = frame.question(now.state, line.title), partial(_Offer, line, frame)
            return NeedsPick(
                now.state, now.scene, frame.role, (False, True), Type.TRUTH, answered, question
            )
        if self.answer is not None:
            now.log.append(log.Chose(frame.nation, line.title, Type.TRUTH, self.answer, frame.rule))
        return now.state.then(Perform(line.body if self.answer else line.otherwise, frame))


def _is_possible(scene: Scene, frame: Frame, lines: tuple[Statement, ...]) -> bool:
    """Whether the guards that open a block let it happen, and its first choice can be made."""
    due: dict[Figure, Fraction] = defaultdict(Fraction)
    for line in lines:
        if isinstance(line, ir.Price):
            due[line.purse] += frame.view(scene).number(line.amount)
            line = ir.Price(Number(due[line.purse]), line.purse)
        if isinstance(line, ir.Purchase):
            return bool(wares(scene, frame, line))
        if not isinstance(line, ir.Guard):
            return not isinstance(line, ir.Choose) or on_offer(scene, frame, line) is not None
        if obstacle(frame.view(scene), frame, line):
            return False
    return True


def _loop(now: Moment, frame: Frame, line: ir.ForEach) -> State:
    """The members are those that fit as the loop begins. Each is at hand in its turn."""
    found = candidates(now.scene, frame, line)
    if isinstance(line.among, Units):
        mark = fresh_mark(now.state, "waiting")
        position = now.scene.position.altered(found.pieces, lambda it: it.marked(mark))
        return now.state.at(position).then(_NextPiece(line, frame, mark))
    frames = (frame.knowing(line.name, it) for it in found.values)
    if isinstance(line.among, Spaces):
        frames = (it._replace(space=str(it.names[-1][1])) for it in frames)
    elif found.type is Type.RULE:
        frames = (it._replace(subject_rule=str(it.names[-1][1])) for it in frames)
    return _Runs(line.body, tuple(frames)).run(now)


@dataclass(frozen=True)
class _Runs(Task):
    """A long loop joins the agenda a few runs at a time, since each step copies the agenda."""

    body: tuple[Statement, ...]
    frames: tuple[Frame, ...]

    def __hash__(self) -> int:
        """The solver hashes every state, and there may be thousands of frames."""
        return hash((self.body, len(self.frames), self.frames[:1]))

    def run(self, now: Moment) -> State:
        first, rest = self.frames[:_RUNS_AT_ONCE], self.frames[_RUNS_AT_ONCE:]
        state = now.state.then(_Runs(self.body, rest)) if rest else now.state
        return state.then(*(Perform(self.body, it) for it in first))


@dataclass(frozen=True)
class _NextPiece(Task):
    line: ir.ForEach
    frame: Frame
    waiting: str

    def run(self, now: Moment) -> State:
        position, line = now.scene.position, self.line
        if not (left := position.bearing(self.waiting)):
            return now.state
        piece, mark = left[0][0], fresh_mark(now.state, line.name)
        position = position.altered([(piece, 1)], lambda it: it.unmarked(self.waiting).marked(mark))
        frame = self.frame.knowing(line.name, mark)._replace(piece=mark, space=piece.space)
        return now.state.at(position).then(Perform(line.body, frame), Forget(mark), self)
