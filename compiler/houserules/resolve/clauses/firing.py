"""Volleys, rerolls, and what a hit does."""

from dataclasses import replace

from houserules.diagnostics import Code
from houserules.ir.clauses import Aiming, Reroll, Volley
from houserules.ir.declarations import Step
from houserules.ir.expressions import EVERY_UNIT, ONE, Units, Whose
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import Needs
from houserules.resolve.clauses.common import Lines, own_units, targets_of
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree


def _volley(resolver: Resolver, line: Tree) -> Volley:
    scope, each = resolver.scope, resolver.offering(Needs.UNIT)
    step, firers, targets, dice, hits_on, most = (
        scope.only(line, kind)
        for kind in ("step", "firers", "targets", "dice", "hits_on", "most_firers")
    )
    as_usual = scope.only(line, "as_usual")
    found = scope.find(Step, step[0].text, step[0].span) if step else None
    lacks = {"step STEP": not step, "fired by UNITS": not firers}
    lacks["hits on 1"] = bool(found and not (hits_on or found.hits_on or as_usual))
    if as_usual and (hits_on or (found and found.hits_on)):
        message = "This volley, or its step, says what it `hits on`."
        scope.report(Code.DEFINED_TWICE, message, as_usual.span, "Leave this line out.")
    if line.is_whole and (missing := [f"`{model}`" for model, lack in lacks.items() if lack]):
        hint = f"Add under it: {', '.join(missing)}."
        scope.report(Code.INCOMPLETE, "This volley is not complete.", line.span, hint)
    return Volley(
        slug(line[0].text),
        line[1].text if line.parts[1] else "",
        found.name if found else "",
        own_units(resolver, firers[0]) if firers else Units(),
        targets_of(resolver, targets[0]) if targets else EVERY_UNIT,
        each.offering(Needs.VOLLEY).number(dice[0]) if dice else ONE,
        each.number(hits_on[0]) if hits_on else None,
        resolver.number(most[0]) if most else None,
        bool(line.lines("by_target_type")),
        bool(line.lines("unlimited")),
        condition=each.condition(firers.parts[1] if firers else None),
    )


def _reroll(resolver: Resolver, line: Tree) -> Reroll:
    (count, _, _, fee, ration, when), units = line.parts, resolver.units(line[2])
    reroll = Reroll(resolver.count(count), units, battles=resolver.count(ration and ration[0]))
    if reroll.is_of_hits != line[1].text.startswith("hit"):
        message = "A side rerolls its own misses, or the hits of `enemy` units."
        resolver.scope.report(Code.WRONG_KIND, message, line[1].span)
    if fee:
        reroll = replace(reroll, fee=resolver.number(fee[0]), purse=resolver.purse(fee[1]))
    return replace(reroll, condition=resolver.offering(Needs.UNIT).condition(when))


def _aiming(resolver: Resolver, line: Tree) -> Aiming:
    units, each = resolver.units(line[0]), resolver.offering(Needs.UNIT)
    face, when = line.parts[2:]
    aiming = Aiming(units, face=each.count(face), condition=each.condition(when))
    if line.kind == "score":
        return replace(aiming, worth=each.count(line[1]) or ONE)
    targets = targets_of(resolver, line[1], units.whose is Whose.ENEMY)
    return replace(aiming, targets=targets, picked=line.kind == "pick")


LINES: Lines = {
    "volley": _volley,
    "reroll": _reroll,
    "aim": _aiming,
    "pick": _aiming,
    "score": _aiming,
}
