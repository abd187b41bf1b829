"""`choose`: what is on offer, and going on with what was picked."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import compress
from typing import NamedTuple, TypeVar

from houserules.diagnostics import Code, fault
from houserules.ir import effects as ir
from houserules.ir.effects import Statement
from houserules.ir.expressions import (
    NOWHERE,
    Collection,
    Names,
    Range,
    Spaces,
    Summary,
    Type,
    Units,
    Value,
    Variable,
)
from houserules.ir.node import walk
from houserules.ir.situation import MOST_PIECES
from houserules.ir.spelling import shown
from houserules.referee import log, selecting
from houserules.referee.choices import NeedsPick, NeedsSubjects
from houserules.referee.frames import Forget, Frame, fresh_mark
from houserules.referee.halving import halving
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.pieces import PRIVATE, Group, Piece, Pieces, first, grouped, total
from houserules.referee.refusals import Refusal
from houserules.referee.scene import Scene
from houserules.referee.view import View

T = TypeVar("T")


class Resume(NamedTuple):
    """The lines that are left of a block, and the kind of task that carries them out."""

    lines: tuple[Statement, ...]
    task: Callable[[tuple[Statement, ...], Frame], Task]

    def within(self, frame: Frame) -> Task:
        return self.task(self.lines, frame)


class Candidates(NamedTuple):
    """Pieces or else values, and a view with each at hand."""

    type: Type
    views: list[View]
    values: tuple[Value, ...] = ()
    pieces: Pieces = ()

    def keeping(self, flags: list[bool]) -> "Candidates":
        return Candidates(
            self.type,
            list(compress(self.views, flags)),
            tuple(compress(self.values, flags)),
            tuple(compress(self.pieces, flags)),
        )


def candidates(scene: Scene, frame: Frame, line: ir.Choose | ir.ForEach) -> Candidates:
    name, among, condition = line.name, line.among, line.condition
    tests = (condition, line.rank, line.half_by) if isinstance(line, ir.Choose) else condition
    view = frame.view(scene)
    if isinstance(among, Units):
        pieces = frame.members(scene, among)
        names = {it.chosen for it in walk(tests, Units)} | {it.name for it in walk(tests, Variable)}
        views = [_with_piece(view, name, piece, name in names) for piece, _ in pieces]
        found = Candidates(Type.UNITS, views, pieces=pieces)
    else:
        kind, values = _values(view, among)
        # A nation is not put at hand, so that `you` stays the one who chooses.
        turned = (view if kind is Type.NATION else view.turned_to(kind, it) for it in values)
        views = [there.knowing(name, it) for there, it in zip(turned, values, strict=True)]
        found = Candidates(kind, views, values)
    return found.keeping([it.holds(condition) for it in found.views])


def _with_piece(view: View, name: str, piece: Piece, is_named: bool) -> View:
    """The piece at hand and under the name, which takes a scene in which it bears a mark."""
    if not is_named:
        return view._replace(piece=piece, space=piece.space)
    mark, scene = f"{PRIVATE}{len(view.names)} candidate", view.scene
    marked = scene.at(scene.position.altered([(piece, 1)], lambda it: it.marked(mark)))
    return view.knowing(name, mark)._replace(
        scene=marked, piece=piece.marked(mark), space=piece.space
    )


def _values(view: View, among: Collection) -> tuple[Type, tuple[Value, ...]]:
    if isinstance(among, Spaces):
        return Type.SPACE, tuple(selecting.spaces(view, among))
    if isinstance(among, Names):
        return among.type, tuple(selecting.names(view, among))
    assert isinstance(among, Range)
    numbers = range(math.floor(view.number(among.low)), math.floor(view.number(among.high)) + 1)
    if numbers.stop - numbers.start > MOST_PIECES:
        message = f"This would count to over {MOST_PIECES:,}."
        raise fault(Code.OUT_OF_RANGE, message, among.high.span)
    return Type.NUMBER, tuple(map(Fraction, numbers))


def on_offer(scene: Scene, frame: Frame, line: ir.Choose) -> Candidates | None:
    """None if there is too little to choose from."""
    found = scene.remember((line.name, line, frame), lambda: candidates(scene, frame, line))
    if line.budget:
        budget = frame.view(scene).number(line.budget)
        found = found.keeping([_cost(scene, [(it, 1)]) <= budget for it, _ in found.pieces])
        cheapest = sorted(found.pieces, key=lambda it: scene.number(it[0], "cost"))
        fewest = first(cheapest, frame.view(scene).count(line.least))
        if _over_budget(scene, budget, grouped(fewest)):
            return None
    if line.rank and found.views and not line.usual:
        ranks = [it.number(line.rank) for it in found.views]
        best = max(ranks) if line.preference is Summary.HIGHEST else min(ranks)
        found = found.keeping([it == best for it in ranks])
    enough = total(found.pieces) + len(found.values) >= frame.view(scene).count(line.least)
    return found if enough else None


def _cost(scene: Scene, pieces: Iterable[Group]) -> Fraction:
    return sum((count * scene.number(it, "cost") for it, count in pieces), Fraction(0))


def _over_budget(scene: Scene, budget: Fraction, pieces: Pieces) -> str:
    worth = _cost(scene, pieces)
    message = f"those are worth {shown(worth)}, and the most is {shown(budget)}"
    return message if pieces and worth > budget else ""


def choose(now: Moment, frame: Frame, line: ir.Choose, rest: Resume) -> State | Need:
    scene, found = now.scene, on_offer(now.scene, frame, line)
    if found is None and frame.can_refuse(now.state):
        raise Refusal(f"nothing can be chosen as {line.name}", frame.rule, ground=line)
    if found is None:
        return now.state
    question, view = frame.question(now.state, line.name)._replace(line=line), frame.view(scene)
    if found.type is not Type.UNITS:
        picked = partial(_Picked, line.name, found.type, len(found.values) > 1, frame, rest)
        values = tuple(_best_first(line, found, found.values))
        return NeedsPick(now.state, scene, frame.role, values, found.type, picked, question)
    most = min(view.count(line.most), total(found.pieces)) if line.most else total(found.pieces)
    amounts, taken = (
        range(view.count(line.least), most + 1),
        partial(_Taken, line.name, frame, rest),
    )
    if not amounts:
        return now.state
    need = NeedsSubjects(now.state, scene, frame.role, found.pieces, amounts, taken, question)
    if line.budget:
        return replace(need, objection=partial(_over_budget, scene, view.number(line.budget)))
    if line.half_by:
        weights = (it.number(line.half_by) for it in found.views)
        return halving(
            need, {it: weight for (it, _), weight in zip(found.pieces, weights, strict=True)}
        )
    best = first(_best_first(line, found, found.pieces), amounts[0])
    return replace(need, suggested=grouped(best)) if line.usual else need


def _best_first(line: ir.Choose, found: Candidates, options: Sequence[T]) -> list[T]:
    sign = -1 if line.preference is Summary.HIGHEST else 1
    ranks = [sign * it.number(line.rank) if line.rank else 0 for it in found.views]
    return [options[at] for at in sorted(range(len(options)), key=ranks.__getitem__)]


@dataclass(frozen=True)
class _Picked(Task):
    name: str
    type: Type
    is_news: bool
    frame: Frame
    rest: Resume
    value: Value

    def run(self, now: Moment) -> State:
        frame = self.frame
        if self.type is Type.SPACE and frame.space == NOWHERE:
            frame = frame._replace(space=str(self.value))
        if self.is_news:
            now.log.append(log.Chose(frame.nation, self.name, self.type, self.value, frame.rule))
        return now.state.then(self.rest.within(frame.knowing(self.name, self.value)))


@dataclass(frozen=True)
class _Taken(Task):
    name: str
    frame: Frame
    rest: Resume
    pieces: Pieces

    def run(self, now: Moment) -> State:
        frame, mark = self.frame, fresh_mark(now.state, self.name)
        if self.pieces:
            now.log.append(log.Chose(frame.nation, self.name, Type.UNITS, self.pieces, frame.rule))
        position = now.scene.position.altered(self.pieces, lambda it: it.marked(mark))
        onward = self.rest.within(frame.knowing(self.name, mark))
        return now.state.at(position).then(onward, Forget(mark))
