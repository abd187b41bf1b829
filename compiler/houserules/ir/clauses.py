"""Lines of a rule that change how the game is played."""

from dataclasses import field
from enum import StrEnum
from typing import TypeAlias

from houserules.ir.expressions import ALWAYS, EVERY_UNIT, ONE, Expression, Units, Whose
from houserules.ir.node import Node


class Conditional(Node):
    """`generation` counts the `based on` lines through which a rule has inherited the clause."""

    condition: Expression = field(default=ALWAYS, kw_only=True)
    generation: int = field(default=0, kw_only=True)


class Operation(StrEnum):
    SET = "set"
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    AT_LEAST = "at least"
    AT_MOST = "at most"


class Rounding(StrEnum):
    UP = "up"
    DOWN = "down"


class Change(Conditional):
    """`units` is None for a quantity of the whole game."""

    operation: Operation
    quantity: str
    units: Units | None
    value: Expression
    rounding: Rounding | None = None

    @property
    def is_on_enemy(self) -> bool:
        return self.units is not None and self.units.whose is Whose.ENEMY


class Support(Conditional):
    """Each of the `supporters` applies `change` to up to `capacity` different units."""

    supporters: Units
    capacity: Expression
    change: Change
    stacking: bool = False


class Permission(Conditional):
    allowed: bool
    units: Units
    act: str
    targets: Units | None = None


class Volley(Conditional):
    """Fire besides a unit's ordinary dice. The condition is read when the round begins."""

    name: str
    title: str
    step: str
    firers: Units
    targets: Units = EVERY_UNIT
    dice: Expression = ONE
    hits_on: Expression | None = None
    most_firers: Expression | None = None
    by_target_type: bool = False


class Reroll(Conditional):
    """Up to `count` missed dice in each round."""

    count: Expression
    units: Units


class Sequence(Conditional):
    steps: tuple[str, ...]


class Verb(StrEnum):
    PLACE = "place"
    REMOVE = "remove"
    DESTROY = "destroy"
    REPAIR = "repair"
    MARK = "mark"
    CONVERT = "convert"
    HOLD_BACK = "hold back"
    COMMIT = "commit"


class Effect(Node):
    """With no `count`, all of the units. `into` is the mark, or the unit that they become."""

    verb: Verb
    units: Units
    count: Expression | None = None
    for_each: Units | None = None
    into: str = ""


class Trigger(Conditional):
    event: str
    effects: tuple[Effect, ...]


Clause: TypeAlias = Change | Support | Permission | Volley | Reroll | Sequence | Trigger
