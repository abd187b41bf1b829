"""A value that players give to what a rule leaves to them."""

from dataclasses import replace
from typing import TypeVar

from houserules.ir.declarations import Printed, Region, Unit
from houserules.ir.expressions import Expression, Parameter
from houserules.ir.node import Node, rewrite

T = TypeVar("T")


class Tuning(Node):
    """For a parameter of a rule, one of its regions, or with no `rule` a unit's printed figure."""

    rule: str
    parameter: str
    value: Expression | Region | Printed

    def applied(self, root: T) -> T:
        value = self.value
        if isinstance(value, Region):
            return rewrite(root, Region, lambda it: value if it.name == self.parameter else it)
        if isinstance(value, Printed):
            return rewrite(
                root, Unit, lambda it: _reprinted(it, value) if it.name == self.parameter else it
            )

        def tune(it: Parameter) -> Parameter:
            is_it = it.name == self.parameter
            return replace(it, value=value if is_it else rewrite(it.value, Parameter, tune))

        return rewrite(root, Parameter, tune)


def _reprinted(unit: Unit, figure: Printed) -> Unit:
    others = (it for it in unit.figures if it.quantity != figure.quantity)
    return replace(unit, figures=(*others, figure))
