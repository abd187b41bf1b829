"""A short stretch of play that can be repeated under other rules, and typed for `judge`."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from houserules.ir.deeds import Act, Fight
from houserules.ir.expressions import Type
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.referee.acts import Do
from houserules.referee.battle import begin
from houserules.referee.choices import NeedsPick
from houserules.referee.drivers import seeded
from houserules.referee.hearing import hear
from houserules.referee.machine import NeedsRoll, State, advance
from houserules.referee.play import perform
from houserules.referee.position import Position
from houserules.referee.setup import set_up_battle

_MOST_ANSWERS = 12


class Cue(NamedTuple):
    text: str
    act: Act


@dataclass(frozen=True)
class Rehearsal:
    """Every die shows the same `face`, so that no trigger gains by having another's dice.

    Whatever a rule offers is taken, and other choices are the usual ones. A battle stops after some
    `volleys`.
    """

    situation: Situation
    cues: tuple[Cue, ...]
    face: int
    volleys: int = _MOST_ANSWERS

    def _opening(self, book: Rulebook) -> State:
        """About to act on the first cue."""
        first = self.cues[0].act
        if isinstance(first, Fight):
            return begin(set_up_battle(book, self.situation).position)
        hearing = hear(book, self.situation, [it.act for it in self.cues])
        agenda = hearing.state.agenda
        before, due = (agenda[:-1], agenda[-1]) if hearing.is_spent else (agenda, Do(first))
        state = replace(hearing.state, agenda=before)
        return perform(book, state, (), seeded(0), hearing.situation).state.then(due)

    def ending(self, book: Rulebook) -> Position:
        return self.played(book)[0]

    def played(self, book: Rulebook) -> tuple[Position, list[str]]:
        """Where it ends, and all that was said on the way."""
        (first, *cues), volleys = self.cues, self.volleys
        state, said = self._opening(book), [first.text]
        while True:
            _, state, need = advance(book, state)
            if need is None and cues:
                said.append(cues[0].text)
                state = State(state.position, (Do(cues.pop(0).act),))
            elif need is None or (isinstance(need, NeedsRoll) and need.roll and not volleys):
                return state.position, said
            elif isinstance(need, NeedsRoll):
                faces = [min(self.face, it) for it in need.sides]
                said.append(f"roll {', '.join(map(str, faces))}")
                state, volleys = need.given_faces(faces), volleys - bool(need.roll)
            elif (
                isinstance(need, NeedsPick)
                and need.type is Type.TRUTH
                and len(said) < _MOST_ANSWERS
            ):
                said.append("yes")
                state = need.picking(True)
            else:
                state = need.usual(self.situation.party(need.role))
