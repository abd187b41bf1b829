"""One situation as the referee sees it, and the questions that can be put about it."""

from typing import NamedTuple

from houserules.analysis.search.sketches import Cast
from houserules.diagnostics import RulesError
from houserules.ir.deeds import Act
from houserules.ir.expressions import Expression, Fact, Role, Symbol, Type, Units, Value
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Presence, Situation, Troop
from houserules.narration.situations import Lead, typed
from houserules.record import replace
from houserules.referee.answers import ask
from houserules.referee.drivers import seeded
from houserules.referee.hearing import hear
from houserules.referee.pieces import Piece
from houserules.referee.play import perform
from houserules.referee.setup import in_force
from houserules.referee.view import View
from houserules.wording.english import phrase


class Part(NamedTuple):
    """One of the conditions that must all hold."""

    condition: Expression
    reader: str


class Probe(NamedTuple):
    """A situation of the `book`, with a view of it from the unit or the nation in question."""

    book: Rulebook
    cast: Cast
    situation: Situation
    subject: Troop | None
    view: View
    target: Piece | None = None
    foe_matters: bool = False

    @property
    def lead(self) -> Lead:
        return Lead(self.cast.nation, self.subject, self.cast.foe * self.foe_matters)

    def holds(self, part: Part) -> bool:
        view = self.view
        role = view.role if view.scene.are_allies(part.reader, view.nation) else view.role.other
        return view._replace(nation=part.reader, role=role).holds(part.condition)

    def named(self, with_role: bool = True) -> tuple[Units, str]:
        """The subject, as a question names it."""
        troop = self.subject
        assert troop
        states = ["defending"] * (with_role and self.cast.role is Role.DEFENDER)
        states += ["damaged"] * troop.damaged
        traits = (
            *map(Fact, states),
            *(Fact("marked", Symbol(Type.MARK, it)) for it in troop.marks),
        )
        return Units((troop.unit,), traits=traits), phrase(*states, *troop.marks, typed(troop.unit))


class Question(NamedTuple):
    """What `ask` or `judge` is given, typed and resolved."""

    command: str
    text: str
    meaning: Expression | Act
    situation: Situation

    def gives(self, book: Rulebook, expected: Value) -> bool:
        try:
            return self.put(book) == expected
        except RulesError:
            return False

    def put(self, book: Rulebook) -> object:
        """The answer, as the command comes by it."""
        said = self.situation
        if not isinstance(self.meaning, Act):
            return ask(book, said, self.meaning).value
        book = in_force(book, said)
        hearing = hear(book, said, [self.meaning])
        state = perform(book, hearing.state, (), seeded(0), hearing.situation).state
        return perform(book, state, [self.meaning], None, hearing.situation)


def any_question(situation: Situation) -> Question:
    """For a fault that stops the referee whatever it is asked."""
    return Question("ask", "game round", Fact("game round"), situation)


def asking(probe: Probe, text: str, meaning: Expression) -> Question:
    return Question("ask", text, meaning, probe.situation)


def judging(probe: Probe, text: str, act: Act, *more: Presence) -> Question:
    """An act names its own spaces."""
    said = probe.situation
    situation = replace(said, nation=probe.cast.nation, space="", board=(*said.board, *more))
    return Question("judge", text, act, situation)
