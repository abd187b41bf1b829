"""The pieces that effects can put each mark on."""

from collections import defaultdict
from typing import NamedTuple

from houserules.ir.clauses import Action, Trigger
from houserules.ir.effects import As, Choose, Effect, ForEach, Period, Verb
from houserules.ir.expressions import Fact, Role, Units, Whose, conjuncts
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import FACTS, LAND


class Bearers(NamedTuple):
    units: set[str]
    roles: set[Role]


def bearers(book: Rulebook) -> dict[str, Bearers]:
    """A mark stays on a piece that is converted. One that no effect gives is left out."""
    found: dict[str, Bearers] = defaultdict(lambda: Bearers(set(), set()))
    clauses: list[Trigger | Action] = [it.clause for it in book.provisions(Trigger)]
    clauses += [it.clause for it in book.provisions(Action)]
    effects = [(clause, it) for clause in clauses for it in walk(clause, Effect)]
    for clause, effect in (it for it in effects if it[1].verb is Verb.MARK):
        mark = book.marks.get(effect.into)
        for units in _sources(clause, effect.units):
            found[effect.into].units.update(_types(book, units))
            found[effect.into].roles.update(
                _roles(clause, units) if mark and mark.until == Period.BATTLE else Role
            )
    for clause, effect in (it for it in effects if it[1].verb is Verb.CONVERT):
        converted = {it for units in _sources(clause, effect.units) for it in _types(book, units)}
        for each in (it for it in found.values() if it.units & converted):
            each.units.add(effect.into)
    return dict(found)


def _sources(clause: Trigger | Action, units: Units) -> list[Units]:
    """Pieces that go by a name are among those that they were chosen from."""
    lines: list[Choose | ForEach] = [*walk(clause, Choose), *walk(clause, ForEach)]
    named = [it.among for it in lines if it.name == units.chosen and isinstance(it.among, Units)]
    return named or [units]


def _types(book: Rulebook, units: Units) -> set[str]:
    is_landed = Fact("landed") in units.traits
    return {it.name for it in book.units_among(units) if it.kind == LAND or not is_landed}


def _roles(clause: Trigger | Action, units: Units) -> list[Role]:
    facts = (FACTS[it.name] for it in conjuncts(clause.condition) if isinstance(it, Fact))
    role = next((it.role for it in facts if it.role), None)
    if role is None or units.nations or units.chosen or any(walk(clause, As)):
        return list(Role)
    return [role.other if units.whose is Whose.ENEMY else role]
