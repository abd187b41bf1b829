"""Effects on pieces: which are meant, where they go, and what follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from houserules.diagnostics import Code, fault
from houserules.ir.effects import Effect, Verb
from houserules.ir.expressions import RESERVE, Fact, Spaces, Type, Value, Whose
from houserules.ir.situation import MOST_PIECES
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.referee import log
from houserules.referee.cargo import cleared
from houserules.referee.choices import NeedsPick, NeedsSubjects
from houserules.referee.deploying import deploy
from houserules.referee.fire import give_orders
from houserules.referee.frames import Forget, Frame, fresh_mark
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.pieces import (
    NEW,
    Piece,
    Pieces,
    altered,
    grouped,
    total,
)
from houserules.referee.refusals import Refusal
from houserules.referee.scene import Scene
from houserules.referee.spreading import Spread, spaces_for
from houserules.referee.triggers import Announce
from houserules.referee.verbs import affected
from houserules.referee.view import View, typical

# These may bring pieces into a fight, or over to its other side.
JOINING = Verb.PLACE, Verb.DEPLOY, Verb.COMMIT, Verb.HAND


def amount_of(view: View, frame: Frame, effect: Effect) -> int | None:
    if effect.count is None:
        return None
    times = total(frame.members(view.scene, effect.for_each)) if effect.for_each else 1
    return view.count(effect.count) * times


@dataclass(frozen=True)
class Affect(Task):
    """Finds the pieces. If the effect is for fewer than fit it, their owner picks."""

    effect: Effect
    frame: Frame

    def run(self, now: Moment) -> State | Need:
        scene, effect, frame = now.scene, self.effect, self.frame
        amount, onward = (
            amount_of(frame.view(scene), frame, effect),
            partial(_Direct, effect, frame),
        )
        if effect.verb is Verb.PLACE:
            if (amount or 0) > MOST_PIECES:
                message = f"This would place over {MOST_PIECES:,} units."
                raise fault(Code.OUT_OF_RANGE, message, effect.span)
            return now.state.then(
                onward(grouped((it, amount or 0) for it in self._newcomer(scene)))
            )
        found = frame.members(scene, effect.units)
        is_plain = not (effect.to or effect.destination or effect.verb is Verb.DEPLOY)
        options = tuple(
            it for it in found if not is_plain or affected(scene, effect, frame, "", it[0]) != it[0]
        )
        if amount is None or amount >= total(options):
            return now.state.then(onward(options))
        if amount == 0:
            return now.state
        owner = scene.view_of(options[0][0])
        nation = frame.nation if owner.role is frame.role else owner.nation
        question = frame.question(now.state, effect.verb.value)._replace(nation=nation)
        question = question if nation == frame.nation else question._replace(required=False)
        amounts = range(amount, amount + 1)
        return NeedsSubjects(now.state, scene, owner.role, options, amounts, onward, question, True)

    def _newcomer(self, scene: Scene) -> Iterator[Piece]:
        """With no place named, it joins the fight if its kind can, or else waits in the reserve."""
        units, frame, circumstances = self.effect.units, self.frame, scene.position.circumstances
        owner = scene.view(frame.role.other) if units.whose is Whose.ENEMY else frame.view(scene)
        nation = scene.book.nations_among(units.nations)[0] if units.nations else owner.nation
        piece = typical(Piece(owner.role, units.named[0], nation, space=circumstances.space), units)
        if nation not in scene.book.nations:
            return
        if self.effect.destination or not circumstances.engagement:
            yield piece.on_board.having_done(NEW)._replace(space=RESERVE)
        elif scene.kind(piece) == AIR or owner.holds(Fact(f"{scene.kind(piece)} battle")):
            yield piece


@dataclass(frozen=True)
class _Direct(Task):
    """Finds the nation or the space to which the pieces go. Among spaces, the holder picks."""

    effect: Effect
    frame: Frame
    pieces: Pieces

    def run(self, now: Moment) -> State | Need:
        scene, effect, view = now.scene, self.effect, self.frame.view(now.scene)
        apply = partial(Apply, effect, self.frame, self.pieces)
        if not self.pieces:
            return now.state
        is_mixed = {LAND, SEA} <= {scene.kind(it) for it, _ in self.pieces}
        is_leaving = effect.verb is Verb.RELOCATE and scene.position.circumstances.engagement
        if effect.spread or effect.verb is Verb.DEPLOY or (is_mixed and is_leaving):
            return now.state.then(Spread(effect, self.frame, self.pieces, Apply))
        if effect.destination is None:
            taker = view.evaluate(effect.to) if effect.to else ""
            return now.state.then(apply(taker)) if taker in ("", *scene.book.nations) else now.state
        if effect.destination == Spaces((Fact(RESERVE),)):
            return now.state.then(apply(RESERVE))
        each = (set(spaces_for(scene, self.frame, effect, piece)) for piece, _ in self.pieces)
        spaces = sorted(set.intersection(*each))
        if not spaces and self.frame.can_refuse(now.state):
            raise Refusal("there is no space for these units", self.frame.rule, ground=effect)
        question = self.frame.question(now.state, "space")
        need = NeedsPick(now.state, scene, view.role, tuple(spaces), Type.SPACE, apply, question)
        return need if spaces else now.state


@dataclass(frozen=True)
class Apply(Task):
    effect: Effect
    frame: Frame
    pieces: Pieces
    to: Value

    def run(self, now: Moment) -> State:
        scene, effect, pieces, to = now.scene, self.effect, self.pieces, str(self.to)
        if effect.verb is Verb.MOVE:
            return self._move(now, to)
        if effect.verb is Verb.DEPLOY and not effect.destination:
            return deploy(now, pieces, to)
        change = partial(affected, scene, effect, self.frame, to)
        arrivals = altered(pieces, pieces, change)
        if effect.verb is Verb.PLACE:
            pieces, position = arrivals, scene.position.plus(arrivals)
        else:
            pieces = tuple(it for it in pieces if change(it[0]) != it[0])
            position = scene.position.altered(pieces, change)
        if pieces:
            now.log.append(log.EffectHappened(effect, pieces, self.frame.rule, to))
        if effect.verb in JOINING and position.step:
            # Those who join a round that has begun fire in the steps that are still to come.
            position = give_orders(scene.at(position), dict(arrivals)).position
        state = cleared(now.state.becoming(position), now.log)
        if effect.verb is Verb.WITHDRAW and effect.into:
            roles = tuple(dict.fromkeys(piece.role for piece, _ in pieces))
            return state.then(Announce(effect.into, roles))
        return state

    def _move(self, now: Moment, to: str) -> State:
        from houserules.referee.moves import Travel  # A move sets off effects too.

        if now.scene.position.circumstances.engagement:
            message = "No unit makes a move while a fight is on."
            raise fault(Code.ILLEGAL, message, self.effect.span, "Use `relocate` here.")
        mark = fresh_mark(now.state, Verb.MOVE)
        position = now.scene.position.altered(self.pieces, lambda it: it.marked(mark))
        origins = dict.fromkeys(piece.space for piece, _ in self.pieces if piece.space != to)
        trips: list[Task] = [Travel(mark, self.frame.nation, (it, to)) for it in origins]
        trips = trips if self.frame.can_refuse(now.state) else list(map(_IfLegal, trips))
        return now.state.at(position).then(*trips, Forget(mark))


@dataclass(frozen=True)
class _IfLegal(Task):
    task: Task

    def run(self, now: Moment) -> State | Need:
        try:
            return self.task.run(now)
        except Refusal as refusal:
            now.log.append(log.LeftUndone(refusal.findings[0].message))
            return now.state
