"""New values for a rule's parameters and regions."""

import re
from collections.abc import Mapping
from dataclasses import replace

from houserules.diagnostics import Code, Source, Span, fault, suggest
from houserules.ir.declarations import Region
from houserules.ir.expressions import Parameter
from houserules.ir.rules import Rule
from houserules.ir.tuning import Tuning
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope, spelt
from houserules.store import Store
from houserules.syntax.reader import read_phrase
from houserules.syntax.tree import Tree, unquoted

_OPTION = re.compile(r"([^:]+):([^=]+)=(.+)")
# A name in quotes, or all up to the next comma.
_PLACE = re.compile(r"""["“„][^"“”]*["”“]|[^,\s](?:[^,]*[^,\s])?""")


def resolve_tuning(scope: Scope, rules: Mapping[str, Rule], line: Tree) -> Tuning | None:
    """A header's `set NAME of RULE to VALUES`."""
    found = _tunable(scope, rules, line[1].text, line[0].text, line.span)
    return found and _tuning(scope, *found, line[2].items, line.span)


def typed_tuning(scope: Scope, text: str, store: Store) -> Tuning | None:
    """`--set RULE:NAME=VALUES`. A shell takes quotes away, so only commas part spaces here."""
    if not (parts := _OPTION.fullmatch(text.strip())):
        hint = "Write `--set RULE:PARAMETER=VALUE`."
        raise fault(Code.SYNTAX, f"`{text}` is not a parameter and its value.", hint=hint)
    source = Source("--set", parts[3].strip(), is_file=False)
    whole = Span(source, 0, len(source.text))
    if not (found := _tunable(scope, scope.book.rules, parts[1], parts[2], None)):
        return None
    if isinstance(found[1], Region):
        values = [Tree("place", Span(source, *it.span())) for it in _PLACE.finditer(source.text)]
        values = values or [Tree("place", whole)]
    else:
        values = read_phrase(source, "values", store).items
    return _tuning(scope, *found, values, whole)


def _tunable(
    scope: Scope, rules: Mapping[str, Rule], rule: str, name: str, span: Span | None
) -> tuple[str, Parameter | Region] | None:
    """The rule's full name, and what it has of that name."""
    if not (full_name := scope.rule(rule, span)):
        return None
    found = rules.get(full_name)
    lines = (*found.parameters, *found.declarations) if found else ()
    known = {spelt(it.name): it for it in lines if isinstance(it, Parameter | Region)}
    if spelt(name) in known:
        return full_name, known[spelt(name)]
    message = f"{full_name} has no parameter called `{name}`."
    scope.report(Code.UNKNOWN_NAME, message, span, suggest(name, known))
    return None


def _tuning(
    scope: Scope, rule: str, tuned: Parameter | Region, values: list[Tree], span: Span
) -> Tuning | None:
    if isinstance(tuned, Region):
        spaces = tuple(scope.space(replace(it, text=unquoted(it.span.text))) for it in values)
        return Tuning(rule, tuned.name, replace(tuned, spaces=spaces), span=span)
    if values[1:] or values[0].kind == "numbered_place":
        scope.report(Code.WRONG_KIND, f"`{tuned.name}` takes one value.", values[-1].span)
        return None
    return Tuning(rule, tuned.name, Resolver(scope).value(values[0], tuned.type), span=span)
