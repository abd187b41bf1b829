"""Expressions without the names that authors have given to their parts."""

from houserules.ir import expressions as ir
from houserules.ir.expressions import Expression
from houserules.ir.node import N, Node, rewrite, walk


def bare(expression: Expression) -> Expression:
    """Without the terms and parameters that it is known by."""
    if isinstance(expression, ir.Term):
        return bare(expression.meaning)
    if isinstance(expression, ir.Parameter) and expression.value:
        return bare(expression.value)
    return expression


def plain(node: N) -> N:
    """With every term and parameter in it replaced by what it stands for."""

    def spelt_out(part: Node) -> Node:
        part = bare(part) if isinstance(part, ir.Term | ir.Parameter) else part
        return type(part)(**{name: rewrite(it, Node, spelt_out) for name, it in vars(part).items()})

    is_plain = not any(walk(node, ir.Term)) and not any(walk(node, ir.Parameter))
    return node if is_plain else rewrite(node, Node, spelt_out)
