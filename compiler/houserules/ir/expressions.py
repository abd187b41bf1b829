"""Values, conditions, and selections of units, spaces, nations and rules."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar

from houserules.ir.node import Node

# A tuple is a list of spaces.
Value: TypeAlias = Fraction | bool | str | tuple[str, ...]
_Real = TypeVar("_Real", Fraction, int, float)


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
    SPACE = "space"
    SPACES = "list of spaces"
    REGION = "region"
    PHASE = "phase"
    ENGAGEMENT = "engagement"
    ACT = "act"
    SETUP = "set-up"
    STATE = "state"


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> Role:
        return Role.DEFENDER if self is Role.ATTACKER else Role.ATTACKER


# Several times as fast to go through as the enumeration.
ROLES = tuple(Role)


class Whose(StrEnum):
    """Whose are meant, seen from the rule's holder. `OWN` is its whole side."""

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
    AT_MOST = "at most"
    AT_LEAST = "at least"

    def of(self, left: _Real, right: _Real) -> _Real:
        result: _Real = _OPERATORS[self](left, right)
        return result


_OPERATORS: dict[Operator, Callable[[Any, Any], Any]] = {
    Operator.PLUS: operator.add,
    Operator.MINUS: operator.sub,
    Operator.TIMES: operator.mul,
    Operator.DIVIDED_BY: operator.truediv,
    Operator.AT_MOST: min,
    Operator.AT_LEAST: max,
}


class Rounding(StrEnum):
    UP = "up"
    DOWN = "down"
    OFF = "off"

    def of(self, exact: Fraction) -> Fraction:
        """`OFF` is to the nearest whole number, and up from a half."""
        if self is Rounding.UP:
            return Fraction(math.ceil(exact))
        return Fraction(math.floor(exact + Fraction(self is Rounding.OFF, 2)))


class Summary(StrEnum):
    TOTAL = "total"
    HIGHEST = "highest"
    LOWEST = "lowest"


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


class Variable(Node):
    """A name that an earlier line of an effect has given to something."""

    name: str
    type: Type


class Units(Node):
    """The units that are `named` or in one of the `groups`, and have all of the `traits`.

    A group is a kind, a tag, or `ALL_UNITS`. `chosen` is a variable that holds the pieces. Without
    `where`, they are those in the battle, or on the whole board if there is no battle.
    """

    named: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    whose: Whose | None = None
    nations: tuple[str, ...] = ()
    traits: tuple[Expression, ...] = ()
    excepted: Units | None = None
    where: Spaces | None = None
    chosen: str = ""

    @property
    def is_of_the_move(self) -> bool:
        return Fact("moving") in self.traits


ALL_UNITS = "units"


class Nearness(Node):
    """Within `steps` of some spaces, or next to one of them if there are no `steps`.

    One that is `chained` may be any distance away, through spaces that fit the rest of its list.
    """

    to: Spaces
    steps: Expression | None = None
    chained: bool = False


class Spaces(Node):
    """Those `named` (by symbols, regions, facts or variables), or all, that fit the rest.

    `whose` and `nations` are about the holder, or about the `original` one. Each of the `traits`
    is a condition that is read in the space.
    """

    named: tuple[Expression, ...] = ()
    kind: str = ""
    whose: Whose | None = None
    nations: tuple[str, ...] = ()
    original: bool = False
    traits: tuple[Expression, ...] = ()
    near: tuple[Nearness, ...] = ()
    inside: tuple[Spaces, ...] = ()
    holding: tuple[Units, ...] = ()
    lacking: tuple[Units, ...] = ()
    excepted: Spaces | None = None


class Names(Node):
    """Nations or rules: those `named`, those on a `table`, or all, that fit the rest.

    A nation may be named by its side. `group` narrows rules to the technologies or the advantages
    that the holder can acquire, and `whose` to those that somebody has.
    """

    type: Type
    named: tuple[Expression, ...] = ()
    group: str = ""
    whose: Whose | None = None
    traits: tuple[Expression, ...] = ()
    excepted: Names | None = None
    only_first: bool = False
    table: str = ""


class Dice(Node):
    """As a value, the sum of the best `kept`, or of all. Without `sides`, the game's own dice."""

    count: Expression
    sides: Expression | None = None
    kept: Expression | None = None


class Range(Node):
    """The whole numbers from one to another."""

    low: Expression
    high: Expression


Selection: TypeAlias = Units | Spaces | Names
Collection: TypeAlias = Units | Spaces | Names | Dice | Range


class Figure(Node):
    """A quantity: of whatever is at hand, or `of` one named unit.

    It is read as the rules have changed it, as `printed`, or at its `base`: after only `set` lines.
    """

    quantity: str
    of: Units | None = None
    printed: bool = False
    base: bool = False


class Fact(Node):
    """Something that the referee reads off the position."""

    name: str
    argument: Units | Spaces | Names | Symbol | Variable | None = None


class Term(Node):
    """A word that a rule has defined. It carries its meaning, so it can be borrowed freely."""

    name: str
    meaning: Expression
    of_unit: bool = False
    says: str = ""
    denies: str = ""
    of_space: bool = False


class Parameter(Node):
    """One with no `value` must be given one by the set that uses the rule."""

    name: str
    value: Expression | None = None
    type: Type = Type.NUMBER


class Of(Node):
    """A value, read with another space, nation, rule or chosen piece at hand."""

    value: Expression
    subject: Expression
    type: Type


class Aggregate(Node):
    """A number is read for each member of a selection, and the results are summed up."""

    summary: Summary
    value: Expression
    over: Selection


class Member(Node):
    """`item is in among`. A list of spaces is in another if all of it is."""

    item: Expression
    among: Spaces | Names


class Rounded(Node):
    value: Expression
    rounding: Rounding


class Lot(Node):
    unit: str
    count: int


class Bill(Node):
    """What a purchase comes to."""

    lots: tuple[Lot, ...]


class Permitted(Node):
    """A question: whether the rules allow one type of unit an act."""

    units: Units
    act: str
    target: Units | None = None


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
    | Variable
    | Of
    | Aggregate
    | Member
    | Rounded
    | Dice
    | Bill
    | Permitted
    | Arithmetic
    | Comparison
    | Not
    | AllOf
    | AnyOf
)

ALWAYS = AllOf()
NEVER = Not(ALWAYS)
ANSWERS: dict[str, Expression] = {"yes": ALWAYS, "no": NEVER}
ZERO = Number.of(0)
ONE = Number.of(1)
EVERY_UNIT = Units(groups=(ALL_UNITS,))
HERE = Fact("here")
YOU = Fact("you")

# The holder of a neutral territory or of a sea zone, and the space of what is not on the map.
NOBODY, NOWHERE, RESERVE = "nobody", "nowhere", "reserve"


def conjuncts(condition: Expression) -> list[Expression]:
    """The conditions that must all hold."""
    if isinstance(condition, AllOf):
        return [it for operand in condition.operands for it in conjuncts(operand)]
    return [condition]


def divisible(number: Expression, by: Expression) -> Expression:
    share = Arithmetic(Operator.DIVIDED_BY, number, by)
    return Comparison(Relation.IS, share, Rounded(share, Rounding.DOWN))


def divisibility(test: Node) -> tuple[Expression, Expression] | None:
    """The number and the divisor, if this is what `divisible` makes of them."""
    match test:
        case Comparison(_, Arithmetic(_, number, by)) if test == divisible(number, by):
            return number, by
    return None


def constant(expression: Expression | None) -> Fraction | None:
    """The number that an expression is, if it is just a number."""
    if isinstance(expression, Parameter):
        return constant(expression.value)
    return expression.value if isinstance(expression, Number) else None
