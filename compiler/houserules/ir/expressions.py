"""Values, conditions and selections of units."""

from __future__ import annotations

import operator
from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import Any, TypeAlias

from houserules.ir.node import Node

Value: TypeAlias = Fraction | bool | str


class Type(StrEnum):
    NUMBER = "number"
    TRUTH = "condition"
    UNITS = "list of units"
    RULE = "rule"
    NATION = "nation"
    STEP = "step"
    MARK = "mark"
    KIND = "kind"
    CASUALTY_ORDER = "casualty order"
    DICE_METHOD = "dice method"
    OUTCOME = "outcome"


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> Role:
        return Role.DEFENDER if self is Role.ATTACKER else Role.ATTACKER


class Whose(StrEnum):
    """Whose units are meant, seen from the rule's holder."""

    YOUR = "your"
    OWN = "own"
    ENEMY = "enemy"


class Relation(StrEnum):
    IS = "is"
    IS_NOT = "is not"
    AT_LEAST = "is at least"
    AT_MOST = "is at most"
    MORE_THAN = "is more than"
    LESS_THAN = "is less than"

    @property
    def opposite(self) -> Relation:
        return _RELATIONS[self][1]

    def holds(self, left: Value, right: Value) -> bool:
        return _RELATIONS[self][0](left, right)


_RELATIONS: dict[Relation, tuple[Callable[[Any, Any], bool], Relation]] = {
    Relation.IS: (operator.eq, Relation.IS_NOT),
    Relation.IS_NOT: (operator.ne, Relation.IS),
    Relation.AT_LEAST: (operator.ge, Relation.LESS_THAN),
    Relation.AT_MOST: (operator.le, Relation.MORE_THAN),
    Relation.MORE_THAN: (operator.gt, Relation.AT_MOST),
    Relation.LESS_THAN: (operator.lt, Relation.AT_LEAST),
}


class Operator(StrEnum):
    PLUS = "+"
    MINUS = "-"
    TIMES = "*"
    DIVIDED_BY = "/"


class Number(Node):
    value: Fraction
    percent: bool = False

    @staticmethod
    def of(whole: int) -> Number:
        return Number(Fraction(whole))


class Symbol(Node):
    """A named value: a step, a nation, a rule, or one word of a fixed choice."""

    type: Type
    name: str


class Units(Node):
    """The units that are `named` or in one of the `groups`, and have all of the `traits`.

    A group is a kind, a tag, or `ALL_UNITS`.
    """

    named: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    whose: Whose | None = None
    nations: tuple[str, ...] = ()
    traits: tuple[Expression, ...] = ()
    excepted: Units | None = None


ALL_UNITS = "units"


class Figure(Node):
    """A quantity: of the game, of the unit at hand, or `of` one named unit."""

    quantity: str
    of: Units | None = None
    printed: bool = False


class Fact(Node):
    """Something that the referee reads off the position."""

    name: str
    argument: Units | Symbol | None = None


class Term(Node):
    """A word that a rule has defined. It carries its meaning, so it can be borrowed freely."""

    name: str
    meaning: Expression
    of_unit: bool = False
    says: str = ""
    denies: str = ""


class Parameter(Node):
    name: str
    value: Expression


class Lot(Node):
    unit: str
    count: int


class Bill(Node):
    """What a purchase comes to."""

    lots: tuple[Lot, ...]


class Arithmetic(Node):
    operator: Operator
    left: Expression
    right: Expression


class Comparison(Node):
    relation: Relation
    left: Expression
    right: Expression


class Not(Node):
    operand: Expression


class AllOf(Node):
    operands: tuple[Expression, ...] = ()


class AnyOf(Node):
    operands: tuple[Expression, ...]


Expression: TypeAlias = (
    Number
    | Symbol
    | Figure
    | Fact
    | Term
    | Parameter
    | Bill
    | Arithmetic
    | Comparison
    | Not
    | AllOf
    | AnyOf
)

ALWAYS = AllOf()
ZERO = Number.of(0)
ONE = Number.of(1)
EVERY_UNIT = Units(groups=(ALL_UNITS,))


def conjuncts(condition: Expression) -> list[Expression]:
    """The conditions that must all hold."""
    if isinstance(condition, AllOf):
        return [it for operand in condition.operands for it in conjuncts(operand)]
    return [condition]


def constant(expression: Expression | None) -> Fraction | None:
    """The number that an expression is, if it is just a number."""
    if isinstance(expression, Parameter):
        return constant(expression.value)
    return expression.value if isinstance(expression, Number) else None
