"""`bid`: the two players settle who takes a side, and at what price."""

from dataclasses import dataclass, replace
from fractions import Fraction

from houserules.ir.effects import Bid
from houserules.ir.expressions import ONE, Dice, Type, Value
from houserules.referee import log
from houserules.referee.choices import NeedsPick
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.picking import Resume
from houserules.referee.rolling import roll

_HIGHEST = 99
_PLAYERS = ("first", "second")


@dataclass(frozen=True)
class Auction(Task):
    """A tie goes to the first player on an odd `die`."""

    line: Bid
    frame: Frame
    rest: Resume
    bids: tuple[Fraction, ...] = ()
    die: tuple[int, ...] = ()

    def run(self, now: Moment) -> State | Need:
        frame, bids = self.frame, self.bids
        if len(bids) < len(_PLAYERS):
            question = frame.question(now.state, f"bid of the {_PLAYERS[len(bids)]} player")
            lowest = int(frame.view(now.scene).number(self.line.lowest))
            numbers = range(min(max(lowest, -_HIGHEST), _HIGHEST), _HIGHEST + 1)
            # The first is the usual one.
            options = tuple(map(Fraction, sorted(numbers, key=abs)))
            asked = now.state, now.scene, frame.role
            return NeedsPick(*asked, options, Type.NUMBER, self._after, question)
        if bids[0] == bids[1] and not self.die:
            return roll(now, frame, Dice(ONE), self._settled_by)
        winner = 1 - self.die[0] % 2 if self.die else bids.index(min(bids))
        now.log.append(log.Auctioned(self.line.side, _PLAYERS[winner], bids, frame.rule))
        return now.state.then(self.rest.within(frame.knowing(self.line.name, min(bids))))

    def _after(self, bid: Value) -> Task:
        assert isinstance(bid, Fraction)
        return replace(self, bids=(*self.bids, bid))

    def _settled_by(self, die: tuple[int, ...]) -> Task:
        return replace(self, die=die)
