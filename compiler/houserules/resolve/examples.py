"""An `example` block: a situation, and a script that is played from it."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from houserules.diagnostics import Code
from houserules.ir.declarations import Nation, Printed, Quantity, Unit
from houserules.ir.deeds import Rolls, Scores
from houserules.ir.expressions import Parameter, Role
from houserules.ir.situation import Beat, Example, Expectation, Losses, Refused
from houserules.ir.tuning import Tuning
from houserules.record import replace
from houserules.resolve.deeds import DEEDS, resolve_deed
from houserules.resolve.scope import Scope, spelt
from houserules.resolve.situations import Describer
from houserules.syntax.tree import BROKEN, Tree

_BEATS = (*DEEDS, "losses", "refused", "expectation")


_Tunable: TypeAlias = Callable[[Tree | None], tuple[str, Mapping[str, Parameter]]]


def resolve_example(scope: Scope, tunable: _Tunable, line: Tree) -> Example:
    describer = Describer(scope)
    beats = line.lines(*_BEATS)
    givens = [it for it in line.body if it.kind not in _BEATS and it.kind != BROKEN]
    for late in givens:
        if beats and late.span.start > beats[0].span.start:
            message = "The `given` lines of an example come first."
            scope.report(Code.SYNTAX, message, late.span, "Move it up, or begin another example.")
    tunings = {it: found for it in givens if (found := _tuning(describer, tunable, it))}
    describer.givens([it for it in givens if it not in tunings])
    if not line.lines("expectation", "refused") and line.is_whole:
        hint = "Add a line such as `expect attack of UNIT is 4`."
        scope.report(Code.INCOMPLETE, "This example expects nothing.", line.span, hint)
    script = tuple(replace(_beat(describer, it), span=it.span) for it in beats)
    title = line[0].text if line.parts[0] else "Example"
    return Example(title, replace(describer.situation, tunings=tuple(tunings.values())), script)


def _tuning(describer: Describer, tunable: _Tunable, given: Tree) -> Tuning | None:
    """`given PARAMETER is VALUE`, with `of RULE` for another rule's, or a unit's figure."""
    if given.kind != "setting" or not given.parts[2]:
        return None
    scope, of = describer.scope, given.parts[1]
    quantity, unit = scope.lookup(Quantity, given[0].text), of and scope.lookup(Unit, of.text)
    if quantity and quantity.per_unit and isinstance(unit, Unit):
        figure = Printed(quantity.name, describer.resolver.value(given[2], quantity.type))
        return Tuning("", unit.name, figure)
    rule, parameters = tunable(given.parts[1])
    if not (parameter := parameters.get(spelt(given[0].text))):
        return None
    return Tuning(rule, parameter.name, describer.resolver.value(given[2], parameter.type))


def _beat(describer: Describer, line: Tree) -> Beat:
    scope = describer.scope
    match line.kind:
        case "expectation":
            return Expectation(describer.resolver.condition(line[0]))
        case "losses":
            # On the board, it is not known beforehand who will be on which side.
            troops = describer.troops(line[1])
            if describer.situation.has_forces or line[0].text in tuple(Role):
                return Losses(describer.role(line[0]), troops)
            nation = scope.name_of(Nation, line[0])
            return Losses(None, tuple(replace(it, nation=it.nation or nation) for it in troops))
        case "refused":
            act = resolve_deed(describer, line[1])
            if not isinstance(act, Rolls | Scores):
                return Refused(act, scope.rule(line[0].text, line[0].span) if line.parts[0] else "")
            scope.report(Code.WRONG_KIND, "Only an act or an answer can be refused.", line[1].span)
            return act
    return resolve_deed(describer, line)
