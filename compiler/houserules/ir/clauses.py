"""Lines of a rule that change how the game is played."""

from dataclasses import field
from enum import StrEnum
from typing import TypeAlias

from houserules.ir.effects import Operation, Price, Statement
from houserules.ir.expressions import (
    ALWAYS,
    EVERY_UNIT,
    ONE,
    Expression,
    Figure,
    Names,
    Rounding,
    Spaces,
    Units,
    Whose,
)
from houserules.ir.node import Node, walk
from houserules.record import replace


class Conditional(Node):
    """`generation` counts the `based on` lines through which a rule has inherited the clause."""

    condition: Expression = field(default=ALWAYS, kw_only=True)
    generation: int = field(default=0, kw_only=True)


class Change(Conditional):
    """`units` is None unless the quantity is a unit's. `subjects` are spaces, nations or rules."""

    operation: Operation
    quantity: str
    units: Units | None
    value: Expression
    rounding: Rounding | None = None
    subjects: Spaces | Names | None = None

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
    spaces: Spaces | None = None


class Toll(Conditional):
    """The owner pays the `fee` from the `purse` for each unit's act, or else it is refused."""

    fee: Expression
    purse: Figure
    units: Units
    act: str
    spaces: Spaces | None = None


class Berth(Node):
    count: Expression
    units: Units


class Load(Conditional):
    """One full load of the `carriers`. Their cargo must fit one such line."""

    carriers: Units
    berths: tuple[Berth, ...]


class Muster(Conditional):
    """Each of the `sites` lets up to `capacity` new units be placed in a turn, or any number.

    They are placed there, or in a sea zone next to it.
    """

    sites: Spaces
    units: Units
    capacity: Expression | None = None


class Border(Conditional):
    """Joins or parts two spaces. A border with `gates` is a canal."""

    spaces: tuple[str, ...]
    joins: bool = True
    gates: tuple[str, ...] = ()


class Skip(Conditional):
    phases: tuple[str, ...]


class Volley(Conditional):
    """Fire besides a unit's ordinary dice. The condition is read when the round begins.

    One that is `unlimited` does not count against a step's one die for each target.
    """

    name: str
    title: str
    step: str
    firers: Units
    targets: Units = EVERY_UNIT
    dice: Expression = ONE
    hits_on: Expression | None = None
    most_firers: Expression | None = None
    by_target_type: bool = False
    unlimited: bool = False


class Reroll(Conditional):
    """Up to `count` dice in each round, or any number: misses, or the enemy's hits.

    Each takes a `fee` from the `purse`, and they may be for only some `battles` in a turn.
    """

    count: Expression | None
    units: Units
    fee: Expression | None = None
    purse: Figure | None = None
    battles: Expression | None = None

    @property
    def is_of_hits(self) -> bool:
        return self.units.whose is Whose.ENEMY


class Aiming(Conditional):
    """What a hit of the units does: any hit, or one by a die that shows `face` or less.

    It counts as `worth` hits, and goes on the `targets` while any can take it. If it is `picked`,
    the side that scored it places it.
    """

    units: Units
    targets: Units = EVERY_UNIT
    face: Expression | None = None
    picked: bool = False
    worth: Expression = ONE

    @property
    def is_at_any(self) -> bool:
        return replace(self.targets, whose=None) == EVERY_UNIT


ROUND, TURN, BATTLE = "round", "turn", "battle"


class Sequence(Conditional):
    """The nations of a round, the phases of a turn, or the steps of a battle or other engagement.

    Each nation that is `joined` shares the turn of the one before it.
    """

    steps: tuple[str, ...]
    name: str = BATTLE
    joined: tuple[str, ...] = ()


class Trigger(Conditional):
    """`whose` turn or deed sets it off, where that matters. None is anyone's."""

    event: str
    effects: tuple[Statement, ...]
    whose: Whose | None = Whose.YOUR


class InBattle(StrEnum):
    """Whether an action may be taken while a battle is being fought."""

    NEVER = "never"
    TOO = "too"
    ONLY = "only"


class Action(Conditional):
    """What a player may elect to do, in some `phases` (or any) of `whose` turn (or anyone's)."""

    name: str
    title: str
    effects: tuple[Statement, ...]
    aliases: tuple[str, ...] = ()
    phases: tuple[str, ...] = ()
    whose: Whose | None = Whose.YOUR
    in_battle: InBattle = InBattle.NEVER


Clause: TypeAlias = (
    Change
    | Support
    | Permission
    | Toll
    | Load
    | Muster
    | Border
    | Skip
    | Volley
    | Reroll
    | Aiming
    | Sequence
    | Trigger
    | Action
)


def units_concerned(clause: Conditional) -> Units | None:
    """Those whose figures, acts or dice a line is about."""
    match clause:
        case Support(change=change):
            return change.units
        case Load(carriers=units) | Volley(firers=units):
            return units
        case Change() | Permission() | Toll() | Muster() | Reroll() | Aiming():
            return clause.units
    return None


def purses_in(root: object) -> list[Figure]:
    """The counters from which rerolls, tolls and prices are paid."""
    fees = [it.purse for it in walk(root, Reroll) if it.purse]
    return fees + [it.purse for it in walk(root, Toll)] + [it.purse for it in walk(root, Price)]


def is_taken_in_battle(clause: Clause) -> bool:
    return isinstance(clause, Action) and clause.in_battle is not InBattle.NEVER
