"""What triggers and actions do, line by line. No loop is unbounded."""

from __future__ import annotations

from enum import StrEnum
from typing import TypeAlias

from houserules.ir.expressions import (
    ALWAYS,
    ONE,
    ZERO,
    Collection,
    Expression,
    Figure,
    Names,
    Of,
    Operator,
    Rounding,
    Spaces,
    Summary,
    Units,
    Value,
)
from houserules.ir.node import Node

CASH = Figure("cash")


class Operation(StrEnum):
    SET = "set"
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    AT_LEAST = "at least"
    AT_MOST = "at most"

    @property
    def operator(self) -> Operator | None:
        """What works out the new value from the old one and the amount. A `set` needs none."""
        return _OPERATORS.get(self)

    def is_idle_at(self, amount: Value | None) -> bool:
        return self in _IDLE_AMOUNTS and amount == _IDLE_AMOUNTS[self]


SUMS = (Operation.ADD, Operation.SUBTRACT)
LIMITS = (Operation.AT_LEAST, Operation.AT_MOST)
_IDLE_AMOUNTS = {Operation.ADD: 0, Operation.SUBTRACT: 0, Operation.MULTIPLY: 1}
_OPERATORS = {
    Operation.ADD: Operator.PLUS,
    Operation.SUBTRACT: Operator.MINUS,
    Operation.MULTIPLY: Operator.TIMES,
    Operation.AT_LEAST: Operator.AT_LEAST,
    Operation.AT_MOST: Operator.AT_MOST,
}


class Period(StrEnum):
    """How long a mark, a counter or a limit lasts. A phase's name is a period too."""

    GAME = "game"
    ROUND = "round"
    TURN = "turn"
    PHASE = "phase"
    OWN_TURN = "next turn"
    BATTLE = "battle"


class Verb(StrEnum):
    PLACE = "place"
    REMOVE = "remove"
    DESTROY = "destroy"
    HIT = "hit"
    REPAIR = "repair"
    REFRESH = "refresh"
    MARK = "mark"
    UNMARK = "unmark"
    CONVERT = "convert"
    HOLD_BACK = "hold back"
    COMMIT = "commit"
    HAND = "hand"
    MOVE = "move"
    RELOCATE = "relocate"
    DEPLOY = "deploy"
    HALT = "halt"
    WITHDRAW = "withdraw"


class Effect(Node):
    """Does something to pieces: with no `count`, to all of the units.

    `into` is the mark, the unit that they become, or the withdrawal that they take. `to` is their
    new owner. `destination` has the spaces to which they may go: all to one, unless they are
    `spread`, with up to `most_in_each`. A repair may be `by` only some hits.
    """

    verb: Verb
    units: Units
    count: Expression | None = None
    for_each: Units | None = None
    into: str = ""
    to: Expression | None = None
    destination: Spaces | None = None
    spread: bool = False
    most_in_each: Expression | None = None
    by: Expression | None = None


class Adjust(Node):
    """Changes a counter, cash, or the printed value of another quantity, from now on."""

    operation: Operation
    target: Figure | Of
    value: Expression
    rounding: Rounding | None = None


class Cede(Node):
    spaces: Spaces
    to: Expression


class Grant(Node):
    """The holder acquires a technology or an advantage, or loses one that is `revoked`."""

    rule: Expression
    revoked: bool = False


class Win(Node):
    """The holder's side wins the game."""


class Call(Node):
    """Sets off a declared event, with a value for each of its slots."""

    event: str
    arguments: tuple[Expression, ...] = ()


class Engage(Node):
    """Some pieces meet the enemy where they stand, for one pass through a sequence of steps."""

    engagement: str
    units: Units
    against: Units | None = None


class Let(Node):
    name: str
    value: Expression


class Draw(Node):
    """Rolls on a table, again and again until the result meets the condition.

    If it `is_a_deck`, each of its numbers is a card, which is gone until all have been drawn.
    """

    name: str
    table: str
    dice: Expression | None = None
    condition: Expression = ALWAYS
    is_a_deck: bool = False


class Choose(Node):
    """The holder picks one thing, or from `least` to `most` pieces (all, if there is no `most`).

    With a `preference`, only the options at which `rank` is highest or lowest are offered. If it
    is only `usual`, the others are offered after them. With `half_by`, the pieces are divided in
    two as evenly as that figure allows, and one part is picked. The pieces may cost no more than
    a `budget` in all.
    """

    name: str
    among: Collection
    condition: Expression = ALWAYS
    least: Expression = ONE
    most: Expression | None = ONE
    preference: Summary | None = None
    rank: Expression | None = None
    usual: bool = False
    half_by: Expression | None = None
    budget: Expression | None = None


class Purchase(Node):
    """The holder buys `count` units, or any number, and puts them in some spaces or the reserve.

    With a `budget` they are paid from that and not in cash. `name` is for what they cost.
    """

    units: Units
    count: Expression | None = None
    budget: Expression | None = None
    destination: Spaces | None = None
    most_in_each: Expression | None = None
    name: str = "spent"


class Bid(Node):
    """Both players name a number. The lower, which is given the `name`, takes the side."""

    name: str
    side: str
    lowest: Expression = ZERO


class Require(Node):
    """Like `Limit` and `Price`, a guard: if it fails, the rest of its block does not happen."""

    condition: Expression


class Limit(Node):
    """A rule's limits for one period count the same uses. Each copy of the rule has its own."""

    times: Expression
    period: str


class Price(Node):
    amount: Expression
    purse: Figure = CASH


class If(Node):
    condition: Expression
    body: tuple[Statement, ...]
    otherwise: tuple[Statement, ...] = ()


class May(Node):
    """The holder is asked whether to do something. `title` goes on from "may"."""

    title: str
    body: tuple[Statement, ...]
    otherwise: tuple[Statement, ...] = ()


class ForEach(Node):
    """A `repeat` line is one over a range, with no name."""

    name: str
    among: Collection
    body: tuple[Statement, ...]
    condition: Expression = ALWAYS


class As(Node):
    """Each of some nations carries out the lines, as if the rule were its own."""

    nations: Names
    body: tuple[Statement, ...]


Guard: TypeAlias = Require | Limit | Price
Statement: TypeAlias = (
    Effect
    | Adjust
    | Cede
    | Grant
    | Win
    | Call
    | Engage
    | Let
    | Draw
    | Choose
    | Purchase
    | Bid
    | Guard
    | If
    | May
    | ForEach
    | As
)
