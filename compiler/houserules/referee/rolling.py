"""The dice of effects, and rolls on tables."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from houserules.diagnostics import Code, fault
from houserules.ir import effects as ir
from houserules.ir.declarations import Row, Table
from houserules.ir.effects import Statement
from houserules.ir.expressions import Dice, Figure, Number, Type
from houserules.ir.node import Node, rewrite, walk
from houserules.referee import log
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, Need, NeedsRoll, State, Task
from houserules.referee.picking import Resume
from houserules.referee.view import View

_MOST_DICE, _MOST_SIDES = 1000, 1000
# A draw rolls its own dice, since it may have to roll them again.
_NOT_ITS_OWN = ("body", "otherwise", "dice", "span")


def _own_parts(line: Statement) -> dict[str, object]:
    return {name: part for name, part in vars(line).items() if name not in _NOT_ITS_OWN}


def first_dice(line: Statement) -> Dice | None:
    """The next to roll for a line: the first whose number does not wait on other dice."""
    every = walk(tuple(_own_parts(line).values()), Dice) if any(walk(line, Dice)) else ()
    return next((it for it in every if not any(walk((it.count, it.kept), Dice))), None)


def with_result(view: View, line: Statement, dice: Dice, faces: tuple[int, ...]) -> Statement:
    kept = sorted(faces, reverse=True)[: view.count(dice.kept) if dice.kept else None]
    results = [Number.of(sum(kept))]

    def settle(node: Dice) -> Node:
        if node is dice and results:
            return results.pop()
        return replace(
            node, count=rewrite(node.count, Dice, settle), kept=rewrite(node.kept, Dice, settle)
        )

    parts: Any = {name: rewrite(part, Dice, settle) for name, part in _own_parts(line).items()}
    return replace(line, **parts)


def roll(
    now: Moment,
    frame: Frame,
    dice: Dice,
    onward: Callable[[tuple[int, ...]], Task],
    singly: bool = False,
) -> State | Need:
    """The dice are read as one number, unless each is to be read `singly`."""
    view = frame.view(now.scene)
    count, sides = view.count(dice.count), view.count(dice.sides or Figure("die sides"))
    if count > _MOST_DICE or not 2 <= sides <= _MOST_SIDES:
        message = f"An effect rolls up to {_MOST_DICE:,} dice, with 2 to {_MOST_SIDES:,} sides."
        raise fault(Code.OUT_OF_RANGE, message, dice.span)
    need = _rolling(now, frame, (sides,) * count, onward)
    if singly or not isinstance(need, NeedsRoll):
        return need
    return replace(need, summed=view.count(dice.kept) if dice.kept else count)


def _rolling(
    now: Moment, frame: Frame, sides: tuple[int, ...], onward: Callable[[tuple[int, ...]], Task]
) -> State | Need:
    if not sides:
        return now.state.then(onward(()))
    shown = partial(_Shown, frame, onward)
    return NeedsRoll(now.state, frame.role, sides, None, shown, None, frame.nation, frame.rule)


@dataclass(frozen=True)
class _Shown(Task):
    frame: Frame
    onward: Callable[[tuple[int, ...]], Task]
    faces: tuple[int, ...]

    def run(self, now: Moment) -> State:
        now.log.append(log.DiceRolled(self.frame.nation, self.faces, self.frame.rule))
        return now.state.then(self.onward(self.faces))


def draw(now: Moment, frame: Frame, line: ir.Draw, rest: Resume) -> State:
    """If no row meets the condition, the rest of the block does not happen."""
    table = now.scene.book.declared(Table)[line.table]
    is_possible = any(_will_do(frame.view(now.scene), line, table, row) for row in table.rows)
    return now.state.then(_Draw(line, line, frame, rest)) if is_possible else now.state


def _will_do(view: View, line: ir.Draw, table: Table, row: Row) -> bool:
    result, scene = view.evaluate(row.result), view.scene
    if table.type is Type.RULE:
        rule = scene.book.rules.get(str(result))
        if not (rule and scene.standing.is_open_to(view.nation, rule)):
            return False
    return view.knowing(line.name, result).holds(line.condition)


_MOST_TRIES = 500


@dataclass(frozen=True)
class _Draw(Task):
    """`attempt` is the line with the dice that have been rolled for this try filled in."""

    line: ir.Draw
    attempt: ir.Draw
    frame: Frame
    rest: Resume
    tries: int = field(default=0, compare=False)
    faces: tuple[int, ...] = ()

    def run(self, now: Moment) -> State | Need:
        line, frame, view = self.line, self.frame, self.frame.view(now.scene)
        table, key = now.scene.book.declared(Table)[line.table], self.attempt.dice
        if key and (dice := first_dice(probe := ir.Let("", key))):
            if not self.faces and view.count(dice.count):
                return roll(now, frame, dice, self._given)
            settled = with_result(view, probe, dice, self.faces)
            assert isinstance(settled, ir.Let)
            return now.state.then(
                replace(self, attempt=replace(line, dice=settled.value), faces=())
            )
        if not key and not self.faces:
            sizes = max(row.high for row in table.rows), max(row.second for row in table.rows)
            return _rolling(now, frame, tuple(max(it, 2) for it in sizes if it), self._given)
        row = _row(table, view.count(key) if key else self.faces[0], self.faces[1:])
        if row and _will_do(view, line, table, row):
            return now.state.then(
                self.rest.within(frame.knowing(line.name, view.evaluate(row.result)))
            )
        is_fixed = line.dice and not any(walk(line.dice, Dice))
        again = _Draw(line, line, frame, self.rest, self.tries + 1)
        return now.state if is_fixed or self.tries >= _MOST_TRIES else now.state.then(again)

    def _given(self, faces: tuple[int, ...]) -> Task:
        return replace(self, faces=faces)


def _row(table: Table, roll: int, second: tuple[int, ...]) -> Row | None:
    """A roll beyond either end of the table counts as that end."""
    roll = min(max(roll, min(it.low for it in table.rows)), max(it.high for it in table.rows))
    rows = (it for it in table.rows if it.low <= roll <= it.high)
    return next((it for it in rows if it.second in (0, *second)), None)
