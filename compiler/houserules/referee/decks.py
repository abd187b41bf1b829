"""`draw`: a table as a deck of cards, each of which comes up once."""

from dataclasses import dataclass
from fractions import Fraction
from typing import cast

from houserules.ir.declarations import Row, Table
from houserules.ir.effects import Draw, Period
from houserules.ir.expressions import ONE, Dice, Number
from houserules.record import replace
from houserules.referee import log
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.picking import Resume
from houserules.referee.rolling import roll
from houserules.referee.world import Key


@dataclass(frozen=True)
class Deal(Task):
    """A `die` with a face for each card that is left picks one, in the order of the rows."""

    line: Draw
    frame: Frame
    rest: Resume
    die: tuple[int, ...] = ()

    def run(self, now: Moment) -> State | Need:
        world, table = now.scene.world, now.scene.book.declared(Table)[self.line.table]
        keys = {row: _gone(table, row) for row in table.rows}
        gone = {row: cast(Fraction, world.figures.get(it, Fraction(0))) for row, it in keys.items()}
        cards = [row for row in keys for _ in range(row.high - row.low + 1 - int(gone[row]))]
        if cards[1:] and not self.die:
            return roll(now, self.frame, Dice(ONE, Number.of(len(cards))), self._showing)
        shuffled = replace(world, figures=world.figures.updated({}, keys.values()))
        if not cards:  # The rules have been amended to a smaller deck.
            return now.state.within(shuffled).then(self) if any(gone.values()) else now.state
        row = cards[self.die[0] - 1 if self.die else 0]
        world = world.keeping(keys[row], gone[row] + 1) if cards[1:] else shuffled
        card = self.frame.view(now.scene).evaluate(row.result)
        now.log.append(log.Drew(self.frame.nation, table, card, len(cards) - 1, self.frame.rule))
        onward = self.rest.within(self.frame.knowing(self.line.name, card))
        return now.state.within(world).then(onward)

    def _showing(self, die: tuple[int, ...]) -> Task:
        return replace(self, die=die)


def _gone(table: Table, row: Row) -> Key:
    return Key.private(Period.GAME, "", f"{row.low} {row.second}", table.name)
