"""Dividing pieces among spaces: the holder picks a space, then who goes there, and so on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from houserules.ir.effects import Effect, Verb
from houserules.ir.expressions import RESERVE, Type, Value
from houserules.ir.vocabulary import AIR, SEA
from houserules.ir.vocabulary.acts import BE_PLACED, BE_SENT
from houserules.referee import selecting
from houserules.referee.choices import NeedsPick, NeedsSubjects
from houserules.referee.frames import Frame
from houserules.referee.landing import can_land
from houserules.referee.machine import Moment, Need, State, Task
from houserules.referee.permissions import can_stand, may_at
from houserules.referee.pieces import Piece, Pieces, first, grouped, total
from houserules.referee.placing import places_for
from houserules.referee.refusals import Refusal
from houserules.referee.scene import Scene


def spaces_for(scene: Scene, frame: Frame, effect: Effect, piece: Piece) -> list[str]:
    """Those to which an effect can take a piece."""
    return list(_open_spaces(scene, frame, effect, piece))


def has_space_for(scene: Scene, frame: Frame, effect: Effect, piece: Piece) -> bool:
    return any(_open_spaces(scene, frame, effect, piece))


def _open_spaces(scene: Scene, frame: Frame, effect: Effect, piece: Piece) -> Iterator[str]:
    found: Iterable[str]
    if effect.destination is None:
        found = places_for(scene, piece) if piece.space == RESERVE else []
    else:
        found = selecting.spaces(frame.view(scene), effect.destination)
        found = (it for it in found if effect.verb is Verb.MOVE or can_stand(scene, piece, it))
    act = {Verb.RELOCATE: BE_SENT, Verb.DEPLOY: BE_PLACED}.get(effect.verb)
    view, needs_deck = scene.view_of(piece), act is BE_PLACED and scene.kind(piece) == AIR
    for space in (it for it in found if not act or may_at(view._replace(space=it), act.name)):
        if not (needs_deck and scene.book.atlas.kind(space) == SEA) or can_land(
            scene, piece, space
        ):
            yield space


@dataclass(frozen=True)
class Spread(Task):
    """`pieces` have yet to go, and `apply` sends some. Where there is a limit, a space is picked
    only once, and is then `full`.
    """

    effect: Effect
    frame: Frame
    pieces: Pieces
    apply: Callable[[Effect, Frame, Pieces, Value], Task]
    full: tuple[str, ...] = ()

    def run(self, now: Moment) -> State | Need:
        scene, frame = now.scene, self.frame
        spaces = tuple(sorted({it for each in self.goals(scene).values() for it in each}))
        if self.pieces and not spaces and frame.can_refuse(now.state):
            raise Refusal("there is no space for these units", frame.rule, ground=self.effect)
        question, share = frame.question(now.state, "space"), partial(_Share, self)
        need = NeedsPick(now.state, scene, frame.role, spaces, Type.SPACE, share, question)
        return need if spaces else now.state

    def goals(self, scene: Scene) -> dict[Piece, set[str]]:
        each = (it for it, _ in self.pieces)
        return {it: {*spaces_for(scene, self.frame, self.effect, it)} - {*self.full} for it in each}


@dataclass(frozen=True)
class _Share(Task):
    spread: Spread
    space: Value

    def run(self, now: Moment) -> Need:
        scene, space, (effect, frame) = (
            now.scene,
            str(self.space),
            (self.spread.effect, self.spread.frame),
        )
        goals = self.spread.goals(scene)
        able = [it for it in self.spread.pieces if space in goals[it[0]]]
        others = {it for piece, _ in able for it in goals[piece]} - {space}
        most = frame.view(scene).count(effect.most_in_each) if effect.most_in_each else total(able)
        # The rules for placing may have room for one and not for the next.
        most = min(most if effect.destination else 1, total(able))
        least = min(max(total(able) - most * len(others), 1), most)
        # New pieces are shown where they would stand, so that an answer can say `in SPACE`.
        shown = {it._replace(space=space) if it.space == RESERVE else it: it for it, _ in able}
        options = tuple((it, dict(able)[piece]) for it, piece in shown.items())
        send = partial(_Send, self.spread, space, tuple(shown.items()))
        question, amounts = frame.question(now.state, f"send to {space}"), range(least, most + 1)
        suggested = grouped(first(options, most))
        return NeedsSubjects(
            now.state, scene, frame.role, options, amounts, send, question, True, suggested
        )


@dataclass(frozen=True)
class _Send(Task):
    spread: Spread
    space: str
    shown: tuple[tuple[Piece, Piece], ...]
    chosen: Pieces

    def run(self, now: Moment) -> State:
        spread, truly = self.spread, dict(self.shown)
        sent = grouped((truly[piece], count) for piece, count in self.chosen)
        left = grouped((Counter(dict(spread.pieces)) - Counter(dict(sent))).items())
        full = (*spread.full, self.space) if spread.effect.most_in_each else ()
        going = spread.apply(spread.effect, spread.frame, sent, self.space)
        return now.state.then(going, replace(spread, pieces=left, full=full))
