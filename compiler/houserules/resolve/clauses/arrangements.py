"""The order of play, and the borders of the map."""

from houserules.diagnostics import Code
from houserules.ir.clauses import ROUND, TURN, Border, Sequence, Skip
from houserules.ir.declarations import Named, Nation, Phase, Step
from houserules.ir.spelling import slug
from houserules.resolve.clauses.common import Lines
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree


def _sequence(resolver: Resolver, line: Tree) -> Sequence:
    scope, name, (_, *groups, when) = resolver.scope, slug(line[0].text), line.parts
    kinds: dict[str, type[Named]] = {ROUND: Nation, TURN: Phase}
    members: list[str] = []
    joined: list[str] = []
    for group in filter(None, groups):
        for word in group.items:
            member = scope.name_of(kinds.get(name, Step), word)
            if member and member in members:
                scope.report(Code.DEFINED_TWICE, f"`{member}` is in the list twice.", word.span)
            members.append(member)
            joined += [member] if word is not group[0] else []
        if group.items[1:] and name != ROUND:
            scope.report(Code.SYNTAX, "Only nations can play `with` each other.", group.span)
    if when and name not in kinds:
        message = "The steps of a fight are the same in every situation."
        hint = "Put the condition on what happens in them."
        scope.report(Code.WRONG_KIND, message, when.span, hint)
    return Sequence(tuple(members), name, tuple(joined), condition=resolver.condition(when))


def _skip(resolver: Resolver, line: Tree) -> Skip:
    phases = tuple(resolver.scope.name_of(Phase, name) for name in line[0].items)
    return Skip(phases, condition=resolver.condition(line.parts[1]))


def _border(resolver: Resolver, line: Tree) -> Border:
    spaces = resolver.scope.space(line[0]), resolver.scope.space(line[1])
    gates = [resolver.scope.space(it) for places in line.items[2:] for it in places.items]
    if spaces[0] and spaces[0] == spaces[1]:
        resolver.scope.report(Code.WRONG_KIND, "A border lies between two spaces.", line.span)
    return Border(spaces, line.kind == "connect", tuple(gates))


LINES: Lines = {"sequence": _sequence, "skip": _skip, "connect": _border, "disconnect": _border}
