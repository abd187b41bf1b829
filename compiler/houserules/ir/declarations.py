"""Lines of a rule that give a name to something."""

from typing import TypeAlias

from houserules.ir.expressions import ALL_UNITS, Expression, Role, Term, Type, Units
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
        ruled_out = out and not (out.traits or out.nations or out.whose) and self.is_among(out)
        return listed and not ruled_out


class Side(Named):
    adjective: str = ""


class Nation(Named):
    """`called` is the name as it stands in a sentence, with its article."""

    side: str = ""
    called: str = ""
    adjective: str = ""
    color: str = ""


class Quantity(Named):
    """A figure that rules may change.

    `says` is what units do, with `{}` for the value, and `at_zero` what they do at 0. `measure` is
    what the value counts, in the singular and the plural. A quantity that `arms` a unit gives it
    a die when above 0.
    """

    type: Type = Type.NUMBER
    per_unit: bool = True
    default: Expression | None = None
    says: str = ""
    at_zero: str = ""
    measure: tuple[str, ...] = ()
    role: Role | None = None
    arms: bool = False
    in_battle: bool = True
    help: str = ""


class Definition(Named):
    term: Term | None = None
    type: Type = Type.TRUTH


class Mark(Named):
    """A label that an effect puts on pieces."""


class Step(Named):
    """A step of a battle round. Its volleys hit on `hits_on` unless they say otherwise."""

    before: str = ""
    after: str = ""
    hits_on: Expression | None = None
    one_die_per_target: bool = False
    removes_casualties: bool = False


class Withdrawal(Named):
    """A way to leave a battle. Its name is an act to allow, and an event to wait for."""

    step: str = ""
    together: bool = False


Declaration: TypeAlias = Unit | Side | Nation | Quantity | Definition | Mark | Step | Withdrawal
