"""A value that players give to what a rule leaves to them."""

from dataclasses import replace
from typing import TypeVar

from houserules.ir.declarations import Region
from houserules.ir.expressions import Expression, Parameter
from houserules.ir.node import Node, rewrite

T = TypeVar("T")


class Tuning(Node):
    """For a parameter of a rule, or for one of its regions."""

    rule: str
    parameter: str
    value: Expression | Region

    def applied(self, root: T) -> T:
        value = self.value
        if isinstance(value, Region):
            return rewrite(root, Region, lambda it: value if it.name == self.parameter else it)

        def tune(it: Parameter) -> Parameter:
            is_it = it.name == self.parameter
            return replace(it, value=value if is_it else rewrite(it.value, Parameter, tune))

        return rewrite(root, Parameter, tune)
