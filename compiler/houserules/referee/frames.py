"""For whom the lines of a trigger or an action are carried out, and with what at hand."""

from dataclasses import dataclass
from typing import NamedTuple

from houserules.ir.expressions import NOWHERE, Role, Type, Units, Value, Whose
from houserules.record import replace
from houserules.referee.choices import Question
from houserules.referee.machine import Moment, State, Task
from houserules.referee.pieces import PRIVATE, Pieces, grouped
from houserules.referee.scene import Scene
from houserules.referee.view import NO_JOURNEY, Journey, View


class Frame(NamedTuple):
    """In a fight, all of a side's `holders` act as one. The first speaks for them.

    `piece` is a mark that the piece at hand bears. In a frame that `is_action`, what cannot be done
    is refused. In others it is left out. `block` is the event or action that the lines are under.
    """

    rule: str
    role: Role
    holders: tuple[str, ...]
    space: str = NOWHERE
    journey: Journey = NO_JOURNEY
    names: tuple[tuple[str, Value], ...] = ()
    piece: str = ""
    subject_rule: str = ""
    is_action: bool = False
    block: str = ""

    @property
    def nation(self) -> str:
        return self.holders[0]

    def view(self, scene: Scene) -> View:
        rule, view = self.subject_rule or self.rule, scene.view(self.role, self.nation)
        view = view._replace(space=self.space, rule=rule, journey=self.journey, names=self.names)
        return view.turned_to(Type.UNITS, self.piece) if self.piece else view

    def knowing(self, name: str, value: Value) -> "Frame":
        return self._replace(names=(*self.names, (name, value)))

    def members(self, scene: Scene, units: Units) -> Pieces:
        """Unless it says otherwise, a selection is of the pieces of those who have the rule."""
        if not (units.whose or units.nations or units.chosen or units.is_of_the_move):
            units = replace(units, whose=Whose.YOUR)
        views = (self.view(scene)._replace(nation=nation) for nation in self.holders)
        return grouped({group for view in views for group in scene.members(view, units)})

    def question(self, state: State, topic: str) -> Question:
        return Question(self.nation, self.rule, topic, self.can_refuse(state))

    def can_refuse(self, state: State) -> bool:
        return self.is_action and not state.binding


def fresh_mark(state: State, name: str) -> str:
    """One that no task further down the agenda is using."""
    return f"{PRIVATE}{len(state.agenda)} {name}"


@dataclass(frozen=True)
class Forget(Task):
    mark: str

    def run(self, now: Moment) -> State:
        return now.state.at(now.state.position.without_mark(self.mark))
