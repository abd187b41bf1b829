"""A position under a rulebook: the evaluator of expressions and figures.

Figures are changed by clauses whose values and conditions read other figures, so the two are one
recursion. The linker has made sure that it ends.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar, assert_never

from houserules.diagnostics import Code, fault
from houserules.ir import expressions as ir
from houserules.ir.clauses import Change, Conditional
from houserules.ir.declarations import Quantity, Unit
from houserules.ir.expressions import Expression, Role, Units, Value, Whose
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import FACTS
from houserules.referee.combining import Claim, Reckoning, combine
from houserules.referee.pieces import Group, Piece, Place, total
from houserules.referee.position import Position
from houserules.referee.standing import standing_of

T = TypeVar("T")

_ARITHMETIC: dict[ir.Operator, Callable[[Fraction, Fraction], Fraction]] = {
    ir.Operator.PLUS: operator.add,
    ir.Operator.MINUS: operator.sub,
    ir.Operator.TIMES: operator.mul,
    ir.Operator.DIVIDED_BY: operator.truediv,
}


class Scene:
    """`traits` reads the facts about a piece that are worked out from settled figures."""

    def __init__(
        self,
        book: Rulebook,
        position: Position,
        traits: Mapping[str, Callable[[Scene, Piece], bool]],
    ) -> None:
        self.book = book
        self.position = position
        self.traits = traits
        self.standing = standing_of(book, position.circumstances.holdings)
        self._known: dict[Hashable, Any] = {}

    def at(self, position: Position) -> Scene:
        return self if position is self.position else Scene(self.book, position, self.traits)

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work_out()
        known: T = self._known[key]
        return known

    def pieces(self, role: Role, *places: Place) -> list[Group]:
        """A side's pieces in some places; by default, on the field."""
        wanted = places or (Place.FIELD,)
        return [it for it in self.position.pieces if it[0].role is role and it[0].place in wanted]

    def nations(self, role: Role) -> list[str]:
        """The nations on one side, its leader first."""
        present = (piece.nation for piece, _ in self.position.pieces if piece.role is role)
        return list(dict.fromkeys([self.position.circumstances.leader(role), *present]))

    def view(self, role: Role, nation: str = "") -> View:
        return View(self, role, nation or self.position.circumstances.leader(role))

    def view_of(self, piece: Piece) -> View:
        return View(self, piece.role, piece.nation, piece)

    def declaration(self, piece: Piece) -> tuple[Rule, Unit]:
        """Where rules for different nations each declare the unit, the owner's counts."""
        rivals = self.book.declarations[Unit, piece.unit]
        rule, unit = next(
            (it for it in rivals if self.standing.copies(piece.nation, it[0])), rivals[0]
        )
        assert isinstance(unit, Unit)
        return rule, unit

    def holders(self, subject: View, units: Units | None, in_battle: bool = True) -> list[View]:
        """Those whose rule it would have to be, for a clause on `units` to reach the subject."""
        if units is None or units.whose is not Whose.ENEMY:
            return [subject]
        nations, role = self.book.nations, subject.role.other
        ours = nations[subject.nation].side
        foes = [it.name for it in nations.values() if it.side != ours]
        enemies = self.nations(role) if in_battle else foes
        return [subject._replace(role=role, nation=nation) for nation in enemies]

    def applications(
        self, provision: Provision[Conditional], units: Units | None, holders: list[View]
    ) -> list[View]:
        """The holder for whom a clause applies, once for each copy that it has of the rule."""
        found: list[View] = []
        for view in holders:
            copies = self.standing.copies(view.nation, provision.rule)
            if (
                copies > len(found)
                and view.is_about(units)
                and view.holds(provision.clause.condition)
            ):
                found = [view] * copies
        return found

    # Figures

    def number(self, piece: Piece, quantity: str) -> Fraction:
        value = self.figure(piece, quantity)
        assert isinstance(value, Fraction)
        return value

    def figure(self, piece: Piece, quantity: str) -> Value:
        return self.reckon(self.view_of(piece), quantity).value

    def reckon(self, subject: View, name: str) -> Reckoning:
        quantity = self.book.quantities[name]
        subject = subject if quantity.per_unit else subject._replace(piece=None)
        key = (subject.role, subject.nation, subject.piece, name)
        return self.remember(key, lambda: self._reckon(subject, quantity))

    def printed(self, subject: View, quantity: Quantity) -> Value | None:
        piece = subject.piece if quantity.per_unit else None
        stated = self.declaration(piece)[1].printed(quantity.name) if piece else None
        expression = stated or quantity.default
        return subject.evaluate(expression) if expression else None

    def _reckon(self, subject: View, quantity: Quantity) -> Reckoning:
        unit = subject.piece.unit if subject.piece else ""
        what = f"the {quantity.name}" + (f" of {unit}" if unit else "")
        printed, claims = self.printed(subject, quantity), list(self.claims(subject, quantity))
        if quantity.arms and printed == 0:
            # Only a line that names an unarmed unit can arm it.
            by_name = [it for it in claims if unit in (it.provision.clause.units or Units()).named]
            unarmed = combine(self.book, what, printed, by_name)
            if unarmed and unarmed.value == 0:
                return unarmed
        reckoning = combine(self.book, what, printed, claims)
        if reckoning is None:
            hint = f"Add a line that begins `set {quantity.name}`."
            raise fault(Code.INCOMPLETE, f"No rule in play says what {what} is.", hint=hint)
        return reckoning

    def claims(self, subject: View, quantity: Quantity) -> Iterator[Claim[Change]]:
        piece = subject.piece
        for provision in self.book.changes(quantity.name, piece.unit if piece else ""):
            change = provision.clause
            holders = self.holders(subject, change.units, quantity.in_battle)
            for view in self.applications(provision, change.units, holders):
                yield Claim(provision, view.evaluate(change.value))
        for number, amount in piece.supports if piece else ():
            provision = self.book.support_changes[number]
            if provision.clause.quantity == quantity.name:
                yield Claim(provision, amount)


class View(NamedTuple):
    """A scene as a rule's holder sees it, perhaps with a piece at hand, its own or an enemy's."""

    scene: Scene
    role: Role
    nation: str
    piece: Piece | None = None
    targets: int = 0

    def holds(self, condition: Expression) -> bool:
        return self.evaluate(condition) is True

    def number(self, expression: Expression) -> Fraction:
        value = self.evaluate(expression)
        assert isinstance(value, Fraction)
        return value

    def count(self, expression: Expression) -> int:
        return max(0, int(self.number(expression)))

    def evaluate(self, expression: Expression) -> Value:
        match expression:
            case ir.AllOf(operands):
                return all(map(self.holds, operands))
            case ir.Number(value):
                return value
            case ir.Symbol(name=name):
                return name
            case ir.Fact():
                return self._fact(expression)
            case ir.Figure():
                return self._figure(expression)
            case ir.Comparison(relation, left, right):
                return relation.holds(self.evaluate(left), self.evaluate(right))
            case ir.Term(meaning=inner) | ir.Parameter(value=inner):
                return self.evaluate(inner)
            case ir.Not(operand):
                return not self.holds(operand)
            case ir.AnyOf(operands):
                return any(map(self.holds, operands))
            case ir.Arithmetic(sign, left, right):
                try:
                    return _ARITHMETIC[sign](self.number(left), self.number(right))
                except ZeroDivisionError:
                    raise fault(
                        Code.OUT_OF_RANGE, "This comes to 0 here, and is divided by.", right.span
                    ) from None
            case ir.Bill():
                raise fault(Code.WRONG_KIND, "Only a question can ask for a bill.", expression.span)
            case _:
                assert_never(expression)

    # Selections

    def is_about(self, units: Units | None) -> bool:
        return units is None or self.piece is None or self.selects(units, self.piece)

    def selects(self, units: Units, piece: Piece) -> bool:
        """Whether a piece fits a selection, on whichever side it stands."""
        book = self.scene.book
        out = units.excepted
        return (
            book.units[piece.unit].is_among(units)
            and (not units.nations or piece.nation in book.nations_among(units.nations))
            and all(map(self.scene.view_of(piece).holds, units.traits))
            and not (out and self._owns(out.whose, piece) and self.selects(out, piece))
        )

    def members(self, units: Units) -> list[Group]:
        """The pieces that a selection names: on the field, unless it names another place."""
        names = [it.name for it in units.traits if isinstance(it, ir.Fact)]
        place = next((name for name in names if FACTS[name].place), Place.FIELD)
        return [
            (piece, count)
            for piece, count in self.scene.position.pieces
            if piece.place == place
            and self._owns(units.whose, piece)
            and self.selects(units, piece)
        ]

    def _owns(self, whose: Whose | None, piece: Piece) -> bool:
        if whose is Whose.YOUR and piece.nation != self.nation:
            return False
        return whose is None or (piece.role is self.role) != (whose is Whose.ENEMY)

    def subject_of(self, figure: ir.Figure) -> View:
        """The piece whose figure is meant: the one at hand, or a typical one of the type named."""
        scene, units = self.scene, figure.of
        if units is None:
            return scene.view_of(self.piece) if self.piece else self
        owner = scene.view(self.role.other) if units.whose is Whose.ENEMY else self
        nation = scene.book.nations_among(units.nations)[0] if units.nations else owner.nation
        return scene.view_of(typical(Piece(owner.role, units.named[0], nation), units))

    def _figure(self, figure: ir.Figure) -> Value:
        subject = self.subject_of(figure)
        quantity = self.scene.book.quantities[figure.quantity]
        printed = self.scene.printed(subject, quantity) if figure.printed else None
        return self.scene.reckon(subject, quantity.name).value if printed is None else printed

    def _fact(self, fact: ir.Fact) -> Value:
        scene, position, piece = self.scene, self.scene.position, self.piece
        match fact.name, fact.argument:
            case "attacking" | "defending", _:
                return self.role is FACTS[fact.name].role
            case "battle round", _:
                return Fraction(position.round)
            case "count", Units() as units:
                return Fraction(total(self.members(units)))
            case "has", ir.Symbol(name=rule):
                return scene.standing.has(self.nation, rule)
            case "in play", ir.Symbol(name=rule):
                return rule in scene.book.in_play
            case "step", _:
                return position.step
            case "targets", _:
                return Fraction(self.targets)
            case "outcome", _:
                return position.outcome
            case "territory taken", _:
                return position.taken
        if FACTS[fact.name].assumed or piece is None:
            return dict(position.circumstances.facts)[fact.name]
        match fact.name, fact.argument:
            case "landed", _:
                return piece.landed
            case "damaged", _:
                return piece.damage > 0
            case "kind", _:
                return scene.book.units[piece.unit].kind
            case "marked", ir.Symbol(name=mark):
                return mark in piece.marks
        if FACTS[fact.name].place:
            return piece.place == fact.name
        return scene.traits[fact.name](scene, piece)


def typical(piece: Piece, units: Units) -> Piece:
    """The piece as a selection describes it."""
    facts = [trait for trait in units.traits if isinstance(trait, ir.Fact)]
    names = {fact.name for fact in facts}
    marks = [fact.argument.name for fact in facts if isinstance(fact.argument, ir.Symbol)]
    return piece._replace(
        damage=int("damaged" in names),
        landed=piece.landed or "landed" in names,
        marks=tuple(sorted(marks)),
    )
