"""The evaluator of expressions."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from houserules.diagnostics import Code, fault
from houserules.ir import expressions as ir
from houserules.ir.expressions import NOWHERE, Expression, Role, Type, Units, Value, Whose
from houserules.referee import selecting
from houserules.referee.pieces import Group, Piece

if TYPE_CHECKING:
    from houserules.referee.scene import Scene

_LARGEST = 10**15


class Journey(NamedTuple):
    """A move, at the step from the `previous` space."""

    route: tuple[str, ...] = ()
    previous: str = NOWHERE


NO_JOURNEY = Journey()


class View(NamedTuple):
    """A scene as a rule's holder sees it, with a space at hand and perhaps a piece or a rule.

    `names` are the variables of an effect. One for pieces holds a mark that only those bear.
    """

    scene: Scene
    role: Role
    nation: str
    piece: Piece | None = None
    targets: int = 0
    space: str = NOWHERE
    rule: str = ""
    journey: Journey = NO_JOURNEY
    names: tuple[tuple[str, Value], ...] = ()

    def holds(self, condition: Expression) -> bool:
        return _EVALUATORS[type(condition)](self, condition) is True

    def number(self, expression: Expression) -> Fraction:
        value = self.evaluate(expression)
        assert isinstance(value, Fraction)
        return value

    def count(self, expression: Expression) -> int:
        return max(0, int(self.number(expression)))

    def evaluate(self, expression: Expression) -> Value:
        return _EVALUATORS[type(expression)](self, expression)

    def _parameter(self, parameter: ir.Parameter) -> Value:
        if parameter.value is None:
            message = f"`{parameter.name}` has been given no value."
            raise fault(Code.INCOMPLETE, message, parameter.span)
        return self.evaluate(parameter.value)

    def _comparison(self, test: ir.Comparison) -> bool:
        left, right = self.evaluate(test.left), self.evaluate(test.right)
        return test.relation.holds(single(left), single(right))

    def _rounded(self, rounded: ir.Rounded) -> Fraction:
        return rounded.rounding.of(self.number(rounded.value))

    def _out_of_place(self, expression: ir.Bill | ir.Dice | ir.Permitted) -> NoReturn:
        raise fault(Code.WRONG_KIND, "This cannot be worked out here.", expression.span)

    def _arithmetic(self, sum: ir.Arithmetic) -> Fraction:
        try:
            result = sum.operator.of(self.number(sum.left), self.number(sum.right))
        except ZeroDivisionError:
            message = "This comes to 0 here, and is divided by."
            raise fault(Code.OUT_OF_RANGE, message, sum.right.span) from None
        if max(abs(result.numerator), result.denominator) > _LARGEST**2:
            raise fault(Code.OUT_OF_RANGE, "This comes to too large a number.", sum.span)
        return result

    def _aggregate(self, aggregate: ir.Aggregate) -> Fraction:
        each = [(it.number(aggregate.value), n) for it, n in selecting.each(self, aggregate.over)]
        if aggregate.summary is ir.Summary.TOTAL:
            return sum((value * count for value, count in each), Fraction(0))
        extreme = max if aggregate.summary is ir.Summary.HIGHEST else min
        return extreme((value for value, _ in each), default=Fraction(0))

    # What is at hand

    def turned_to(self, kind: Type, thing: Value) -> View:
        """The view with another thing at hand. For chosen pieces, that is the first of them."""
        name = str(single(thing))
        if kind is Type.UNITS:
            pieces = self.scene.position.bearing(name)
            return self._replace(piece=pieces[0][0] if pieces else None)
        if kind is Type.NATION:
            return self._replace(nation=name, role=self.scene.view_for(name).role)
        if kind is Type.RULE:
            return self._replace(rule=name)
        return self._replace(space=name) if kind in (Type.SPACE, Type.SPACES) else self

    def knowing(self, name: str, value: Value) -> View:
        return self._replace(names=(*self.names, (name, value)))

    def for_piece(self) -> View:
        """As the owner of the piece at hand sees it, in the same space and on the same journey."""
        if self.piece is None or self.piece.nation == self.nation:
            return self
        return self._replace(role=self.scene.view_of(self.piece).role, nation=self.piece.nation)

    def is_about(self, units: Units | None) -> bool:
        return units is None or self.piece is None or self.selects(units, self.piece)

    def selects(self, units: Units, piece: Piece) -> bool:
        return selecting.selects(self, units, piece)

    def members(self, units: Units) -> list[Group]:
        return self.scene.members(self, units)

    def subject_of(self, figure: ir.Figure) -> View:
        """The piece whose figure is meant: the one at hand, or a typical one of the type named."""
        scene, units = self.scene, figure.of
        if units is None:
            return self.for_piece() if scene.book.quantities[figure.quantity].per_unit else self
        owner = scene.view(self.role.other) if units.whose is Whose.ENEMY else self
        nation = scene.book.nations_among(units.nations)[0] if units.nations else owner.nation
        piece = typical(Piece(owner.role, units.named[0], nation), units)
        return scene.view_of(piece)._replace(space=self.space)

    def _figure(self, figure: ir.Figure) -> Value:
        subject = self.subject_of(figure)
        quantity = self.scene.book.quantities[figure.quantity]
        if quantity.per_unit and subject.piece is None:
            return Fraction(0) if quantity.type is Type.NUMBER else ir.NOBODY  # The piece is gone.
        stage = self.scene.printed if figure.printed else self.scene.base
        printed = stage(subject, quantity) if figure.printed or figure.base else None
        return self.scene.reckon(subject, quantity.name).value if printed is None else printed


# A table is several times as fast as a `match`, and this is the referee's innermost loop.
_EVALUATORS: dict[type, Callable[[View, Any], Value]] = {
    ir.Number: lambda _, it: it.value,
    ir.Symbol: lambda _, it: it.name,
    ir.Variable: lambda view, it: dict(view.names)[it.name],
    ir.Parameter: View._parameter,
    ir.Term: lambda view, it: view.evaluate(it.meaning),
    ir.Fact: lambda view, it: view.scene.readers[it.name](view, it),
    ir.Figure: View._figure,
    ir.Of: lambda view, it: view.turned_to(it.type, view.evaluate(it.subject)).evaluate(it.value),
    ir.Aggregate: View._aggregate,
    ir.Arithmetic: View._arithmetic,
    ir.Rounded: View._rounded,
    ir.Comparison: View._comparison,
    ir.Member: lambda view, it: selecting.is_member(view, it.item, it.among),
    ir.Not: lambda view, it: not view.holds(it.operand),
    ir.AllOf: lambda view, it: all(map(view.holds, it.operands)),
    ir.AnyOf: lambda view, it: any(map(view.holds, it.operands)),
    ir.Bill: View._out_of_place,
    ir.Permitted: View._out_of_place,
    ir.Dice: View._out_of_place,
}


def single(value: Value) -> Value:
    """Where one space is needed, a list of them stands for its first."""
    return next(iter(value), NOWHERE) if isinstance(value, tuple) else value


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
