"""`buy` as an effect: what is on sale within a budget, and putting it on the board."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from houserules.diagnostics import RulesError
from houserules.ir.effects import CASH, Effect, Purchase, Verb
from houserules.ir.vocabulary.acts import BE_BOUGHT
from houserules.referee import log
from houserules.referee.buying import order, ordered_piece, paid_for
from houserules.referee.choices import NeedsSubjects
from houserules.referee.effects import Apply
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.permissions import may
from houserules.referee.picking import Resume
from houserules.referee.pieces import Pieces, grouped, total
from houserules.referee.refusals import Refusal
from houserules.referee.scene import Scene
from houserules.referee.spreading import Spread, has_space_for

# How many of a free unit are offered.
_MOST_FREE = 99


def _budget(scene: Scene, frame: Frame, line: Purchase) -> int:
    return frame.view(scene).count(line.budget or CASH)


def _delivery(line: Purchase) -> Effect:
    effect = Effect(Verb.DEPLOY, line.units, destination=line.destination, span=line.span)
    return replace(effect, spread=True, most_in_each=line.most_in_each)


def wares(scene: Scene, frame: Frame, line: Purchase) -> Pieces:
    """Of each unit that is on sale and has somewhere to go, as many as could be paid for."""
    view, budget, found = frame.view(scene), _budget(scene, frame, line), []
    wanted, delivery = view.count(line.count) if line.count else 0, _delivery(line)
    for unit in scene.book.units_among(line.units):
        piece = ordered_piece(unit.name, frame.nation)
        is_known = scene.standing.copies(frame.nation, scene.declaration(piece)[0])
        if not (is_known and may(scene, piece, BE_BOUGHT.name) and view.selects(line.units, piece)):
            continue
        price = scene.number(piece, "cost")
        most = budget // price if price else _MOST_FREE
        if most >= max(wanted, 1) and (
            not line.destination or has_space_for(scene, frame, delivery, piece)
        ):
            found.append((piece, wanted or most))
    return grouped(found)


def shop(now: Moment, frame: Frame, line: Purchase, rest: Resume) -> State | Need:
    scene, options = now.scene, wares(now.scene, frame, line)
    budget, bought = _budget(scene, frame, line), partial(_Bought, line, frame, rest)
    if not options and frame.can_refuse(now.state):
        raise Refusal(f"no such unit can be had for {budget}", frame.rule, ground=line)
    if not options:
        return now.state if line.count else now.state.then(bought(()))

    def objection(chosen: Pieces) -> str:
        try:
            price = order(scene, chosen).price
        except RulesError as error:
            return error.findings[0].message
        return f"that costs {price}, and there is {budget} to spend" if price > budget else ""

    wanted = frame.view(scene).count(line.count) if line.count else None
    amounts = range(total(options) + 1) if wanted is None else range(wanted, wanted + 1)
    question = frame.question(now.state, "buy")._replace(line=line)
    need = NeedsSubjects(now.state, scene, frame.role, options, amounts, bought, question, True)
    return replace(need, objection=objection)


@dataclass(frozen=True)
class _Bought(Task):
    line: Purchase
    frame: Frame
    rest: Resume
    pieces: Pieces

    def run(self, now: Moment) -> State:
        line, frame, bill = self.line, self.frame, order(now.scene, self.pieces)
        bill, state = bill._replace(rules=(frame.rule, *bill.rules)), now.state
        if self.pieces and line.budget:
            cash = frame.view(now.scene).count(CASH)
            now.log.append(log.Bought(frame.nation, bill.pieces, 0, cash, bill.rules, bill.price))
            state = state.within(bill.scene.world)
        elif self.pieces:
            state = paid_for(now, frame.nation, bill)
        state = state.then(self.rest.within(frame.knowing(line.name, Fraction(bill.price))))
        return (
            state.then(Spread(_delivery(line), frame, self.pieces, Apply))
            if line.destination
            else state
        )
