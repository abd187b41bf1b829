"""Choosing among pieces, or among other things."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from houserules.diagnostics import Code, fault
from houserules.ir.deeds import Squad
from houserules.ir.effects import Statement
from houserules.ir.expressions import Expression, Fact, Symbol, Type, Units, Value
from houserules.ir.situation import Party, Troop
from houserules.ir.spelling import shown
from houserules.referee.casualties import order_of_loss
from houserules.referee.machine import NeedsChoice, State, Task
from houserules.referee.pieces import Group, Pieces, first, grouped, total
from houserules.referee.refusals import Refusal
from houserules.referee.scene import Scene


def draw(scene: Scene, options: Iterable[Group], squads: Iterable[Squad], lack: str) -> list[Group]:
    """The first of the options that fit each squad. `lack` says that too few do."""
    left, chosen = Counter(dict(options)), []
    for squad in squads:
        alike = [it for it in (+left).items() if scene.view_of(it[0]).selects(squad.units, it[0])]
        if total(alike) < (squad.count or 1):
            what = " or ".join(squad.units.named) or "such units"
            message = lack.format(found=total(alike), what=what, wanted=squad.count or 1)
            raise fault(Code.ILLEGAL, message, squad.span)
        chosen += (some := first(alike, squad.count or total(alike)))
        left.subtract(dict(some))
    return chosen


def as_squad(troop: Troop) -> Squad:
    traits: list[Expression] = [Fact("marked", Symbol(Type.MARK, it)) for it in troop.marks]
    traits += [Fact("damaged")] if troop.damaged else []
    nations = (troop.nation,) if troop.nation else ()
    units = Units((troop.unit,), nations=nations, traits=tuple(traits))
    return Squad(units, troop.count, span=troop.span)


@dataclass(frozen=True)
class NeedsPieces(NeedsChoice):
    """`amounts` are the numbers of pieces that may be chosen."""

    options: Pieces
    amounts: range
    _on_choice: Callable[[Pieces], Task]

    def given(self, troops: Iterable[Troop]) -> State:
        return self.described(as_squad(troop) for troop in troops if troop.count)

    def described(self, squads: Iterable[Squad]) -> State:
        """A player's own choice. An illegal one is raised, and changes nothing."""
        lack = "There is a choice of {found} {what} here, not {wanted}."
        chosen = draw(self.scene, self.options, squads, lack)
        if total(chosen) not in self.amounts:
            least, most = self.amounts[0], self.amounts[-1]
            span = f"{least} {'or' if len(self.amounts) == 2 else 'to'} {most}"
            wanted = span if least < most else str(most)
            raise fault(Code.ILLEGAL, f"Choose {wanted} of these, not {total(chosen)}.")
        return self.choosing(chosen)

    def choosing(self, pieces: Iterable[Group]) -> State:
        return self.state.then(self._on_choice(grouped(pieces)))


class Question(NamedTuple):
    """Who is asked, by which rule, and about what.

    The answer is `required` of an action that can still be refused: it must come with the act.
    """

    nation: str
    rule: str
    topic: str
    required: bool = False
    line: Statement | None = None


@dataclass(frozen=True)
class NeedsSubjects(NeedsPieces):
    """The topic is a name for the pieces, or the verb of what is done to them.

    The usual choice is the `suggested` one, or else the fewest and cheapest. An `objection` says
    what is wrong with a choice that is of the right size.
    """

    question: Question
    is_verb: bool = False
    suggested: Pieces | None = None
    objection: Callable[[Pieces], str] = lambda _: ""

    def choosing(self, pieces: Iterable[Group]) -> State:
        if reason := self.objection(chosen := grouped(pieces)):
            raise Refusal(reason, self.question.rule)
        return super().choosing(chosen)

    @property
    def chooser(self) -> str:
        return self.question.nation

    @property
    def offer(self) -> str:
        return self.question.rule * (len(self.amounts) > 1)

    def usual(self, orders: Party) -> State:
        if self.suggested is not None:
            return self.choosing(self.suggested)
        key = order_of_loss(self.scene, orders.losses)
        cheapest = sorted(self.options, key=lambda it: key(it[0]))
        return self.choosing(first(cheapest, self.amounts[-1 if self.offer in orders.uses else 0]))

    @property
    def is_forced(self) -> bool:
        is_all = self.amounts[0] == total(self.options)
        return is_all or (len(self.options) == 1 and len(self.amounts) == 1)


@dataclass(frozen=True)
class NeedsPick(NeedsChoice):
    """One of some spaces, nations, rules or numbers, or no or yes. The first is the usual one."""

    options: tuple[Value, ...]
    type: Type
    _on_choice: Callable[[Value], Task]
    question: Question

    @property
    def chooser(self) -> str:
        return self.question.nation

    @property
    def offer(self) -> str:
        return self.question.rule * (self.type in (Type.TRUTH, Type.NUMBER) and not self.is_forced)

    @property
    def extent(self) -> str:
        numbers = [it for it in self.options if isinstance(it, Fraction)]
        return f"{shown(min(numbers))} to {shown(max(numbers))}"

    def usual(self, orders: Party) -> State:
        return self.picking(self.options[-1 if self.offer in orders.uses else 0])

    def picking(self, value: Value) -> State:
        return self.state.then(self._on_choice(value))

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1
