"""Lines of a rule that give a name to something."""

from enum import StrEnum
from typing import TypeAlias

from houserules.ir.effects import Period
from houserules.ir.expressions import ALL_UNITS, ONE, Expression, Role, Term, Type, Units
from houserules.ir.node import Node


class Named(Node):
    name: str
    title: str = ""
    aliases: tuple[str, ...] = ()


class Printed(Node):
    quantity: str
    value: Expression


class Unit(Named):
    plural: str = ""
    kind: str = ""
    tags: tuple[str, ...] = ()
    figures: tuple[Printed, ...] = ()

    def printed(self, quantity: str) -> Expression | None:
        return next((it.value for it in self.figures if it.quantity == quantity), None)

    def is_among(self, units: Units) -> bool:
        """Whether pieces of this type can be selected. Owners and traits are left open."""
        listed = self.name in units.named or any(
            group in (ALL_UNITS, self.kind) or group in self.tags for group in units.groups
        )
        out = units.excepted
        is_plain = out and not (out.traits or out.nations or out.whose or out.chosen)
        ruled_out = out and is_plain and self.is_among(out)
        return listed and not ruled_out


class Side(Named):
    adjective: str = ""


class Nation(Named):
    """`called` is the name as it stands in a sentence, with its article."""

    side: str = ""
    called: str = ""
    adjective: str = ""
    color: str = ""


class Subject(StrEnum):
    """What has a value of a quantity. Each nation has its own value for a rule."""

    UNIT = "units"
    NATION = "nations"
    SIDE = "sides"
    SPACE = "spaces"
    RULE = "technologies"
    GAME = "game"


class Quantity(Named):
    """A figure that rules may change. What effects do to it lasts `until` a period ends.

    `says` is what units do, with `{}` for the value, and `at_zero` what they do at 0. For a yes or
    no, those are the English of each. `measure` is what the value counts, in the singular and the
    plural. A quantity that `arms` a unit gives it a die when above 0.
    """

    type: Type = Type.NUMBER
    subject: Subject = Subject.UNIT
    default: Expression | None = None
    says: str = ""
    at_zero: str = ""
    measure: tuple[str, ...] = ()
    role: Role | None = None
    arms: bool = False
    in_battle: bool = True
    help: str = ""
    until: str = Period.GAME.value
    is_counter: bool = False

    @property
    def per_unit(self) -> bool:
        return self.subject is Subject.UNIT


class Definition(Named):
    term: Term | None = None
    type: Type = Type.TRUTH


class Mark(Named):
    """A label that an effect puts on pieces, `until` a period ends."""

    until: str = Period.GAME.value


class State(Named):
    """One of the words that a counter or a quantity can be, such as a kind of weather."""


class Tag(Named):
    """A tag that rules may speak of before any unit has it."""


class Ability(Named):
    """An act of the rules' own, to allow, forbid and ask about. Its title is its verb."""


class Region(Named):
    """A region has the spaces of all its declarations that are in play, and of the board's."""

    spaces: tuple[str, ...] = ()


class Row(Node):
    """The result for the rolls from `low` to `high`. `second` is the face of a second die."""

    low: int
    high: int
    result: Expression
    second: int = 0


class Table(Named):
    type: Type = Type.NUMBER
    rows: tuple[Row, ...] = ()


class Slot(Node):
    """`preposition` stands before the slot's value in a call."""

    name: str
    type: Type
    preposition: str = ""


class Procedure(Named):
    """An event that effects set off. `says` is its English, with each slot's name in braces."""

    slots: tuple[Slot, ...] = ()
    says: str = ""


class Engagement(Named):
    """A kind of fight besides the battle, which its `sequence` line declares."""


class Stage(Named):
    """A member of a sequence, which may place itself `before` or `after` another."""

    before: str = ""
    after: str = ""


class Business(StrEnum):
    BUYING = "buying"
    MOVING = "moving"
    FIGHTING = "fighting"
    PLACING = "placing"


class Phase(Stage):
    """What holds `during` the phase that it is `like` holds in it too."""

    business: tuple[Business, ...] = ()
    like: str = ""


class Step(Stage):
    """A step of a battle round. Its volleys hit on `hits_on` unless they say otherwise.

    It is fought for some `rounds` of its own, or with none for as long as anyone can fire in it.
    """

    hits_on: Expression | None = None
    one_die_per_target: bool = False
    removes_casualties: bool = False
    rounds: Expression | None = ONE


class Withdrawal(Named):
    """A way to leave a battle. Its name is an act to allow, and an event to wait for."""

    step: str = ""
    together: bool = False


Declaration: TypeAlias = (
    Unit
    | Side
    | Nation
    | Quantity
    | Definition
    | Mark
    | State
    | Tag
    | Ability
    | Region
    | Table
    | Procedure
    | Engagement
    | Phase
    | Step
    | Withdrawal
)
