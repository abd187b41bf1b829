"""New values for a rule's parameters and regions."""

from collections.abc import Mapping
from dataclasses import replace

from houserules.diagnostics import Code, Span, suggest
from houserules.ir.declarations import Region
from houserules.ir.expressions import Parameter
from houserules.ir.rules import Rule
from houserules.ir.tuning import Tuning
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope, spelt
from houserules.syntax.tree import Tree, unquoted


def resolve_tuning(
    scope: Scope, rules: Mapping[str, Rule], rule: str, name: str, values: Tree, span: Span
) -> Tuning | None:
    if not (full_name := scope.rule(rule, span)):
        return None
    found = rules.get(full_name)
    lines = (*found.parameters, *found.declarations) if found else ()
    known = {spelt(it.name): it for it in lines if isinstance(it, Parameter | Region)}
    match known.get(spelt(name)):
        case Region() as region:
            names = (replace(it, text=unquoted(it.span.text)) for it in values.items)
            spaces = tuple(map(scope.space, names))
            return Tuning(full_name, region.name, replace(region, spaces=spaces), span=span)
        case Parameter() as parameter:
            for extra in values.items[1:2]:
                scope.report(Code.WRONG_KIND, f"`{name}` takes one value.", extra.span)
                return None
            value = Resolver(scope).value(values[0], parameter.type)
            return Tuning(full_name, parameter.name, value, span=span)
    message = f"{full_name} has no parameter called `{name}`."
    scope.report(Code.UNKNOWN_NAME, message, span, suggest(name, known))
    return None
