"""What it takes for a clause to apply, in one form for every kind of clause."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from houserules.ir import expressions as ir
from houserules.ir.clauses import (
    ROUND,
    Action,
    Aiming,
    Change,
    Conditional,
    Muster,
    Permission,
    Reroll,
    Sequence,
    Support,
    Toll,
    Trigger,
    Volley,
)
from houserules.ir.declarations import Unit
from houserules.ir.expressions import HERE, Expression, Names, Spaces, Type, Units, Whose, conjuncts
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision
from houserules.ir.rules import Rule
from houserules.ir.vocabulary.events import OF_THE_TABLE


class Reach(Enum):
    """Whose rule it can be, seen from the nation whose unit or figure is in question."""

    ITSELF = auto()
    ITS_SIDE = auto()
    THE_ENEMY = auto()
    ANYONE = auto()


@dataclass(frozen=True, eq=False)
class Demand:
    """The `conditions` are read by the rule's holder. Those on the `units`, by their owner."""

    provision: Provision[Conditional]
    conditions: tuple[Expression, ...]
    reach: Reach = Reach.ITSELF
    units: Units | None = None

    @property
    def rule(self) -> Rule:
        return self.provision.rule

    @property
    def change(self) -> Change | None:
        clause = self.provision.clause
        clause = clause.change if isinstance(clause, Support) else clause
        return clause if isinstance(clause, Change) else None

    @property
    def lines(self) -> tuple[Expression, ...]:
        """All that is read to decide whether it applies, and what it comes to."""
        value = [self.change.value] if self.change else []
        return (*self.conditions, *(self.units.traits if self.units else ()), *value)

    def narrowed_to(self, unit: Unit) -> "Demand":
        assert self.units
        return replace(self, units=replace(self.units, named=(unit.name,), groups=()))

    def traits_of(self, unit: Unit | None) -> tuple[Expression, ...]:
        """What a piece of this type must be like, to be among the units."""
        if not (self.units and unit):
            return ()
        out = self.units.excepted
        is_excepted = out and out.traits and unit.is_among(out) and not (out.whose or out.nations)
        spared = [ir.Not(ir.AllOf(out.traits))] if out and is_excepted else []
        return (*self.units.traits, *spared)


@lru_cache(maxsize=8192)
def demand_of(provision: Provision[Conditional]) -> Demand:
    clause = provision.clause
    units: Units | None = None
    conditions, reach = conjuncts(clause.condition), Reach.ITSELF
    match clause:
        case Change(units=units, subjects=subjects):
            conditions += [ir.Member(HERE, subjects)] if isinstance(subjects, Spaces) else []
            is_on_nations = isinstance(subjects, Names) and subjects.type is Type.NATION
            reach = Reach.ANYONE if is_on_nations else reach
        case Support(supporters=supporters, change=Change(units=units)):
            conditions += [some(replace(supporters, whose=Whose.YOUR))]
        case Permission(units=units, spaces=spaces) | Toll(units=units, spaces=spaces):
            conditions += [ir.Member(HERE, spaces)] if spaces else []
        case Muster(sites=sites):
            conditions += [ir.Member(HERE, sites)]
        case Sequence(name=name) if name == ROUND and provision.rule.holders:
            reach = Reach.ANYONE
        case Action():
            conditions = []  # Its name stands for it, whether or not it can be taken.
        case Volley(firers=units) | Reroll(units=units) | Aiming(units=units):
            pass
        case Trigger():
            conditions = [it for it in conditions if not any(walk(it, ir.Variable))]
            reach = _reach_of_trigger(clause, provision.rule)
    if units:
        conditions += [ir.Member(HERE, units.where)] if units.where else []
        reach = _reach(units, provision.rule)
    return Demand(provision, tuple(conditions), reach, units)


def some(units: Units, least: int = 1) -> Expression:
    return ir.Comparison(ir.Relation.AT_LEAST, ir.Fact("count", units), ir.Number.of(least))


def _reach(units: Units, rule: Rule) -> Reach:
    if units.whose is Whose.ENEMY:
        return Reach.THE_ENEMY
    if units.whose is Whose.YOUR or not (rule.holders or rule.acquired):
        return Reach.ITSELF
    if units.whose is Whose.OWN:
        return Reach.ITS_SIDE
    return Reach.ANYONE if units.nations else Reach.ITSELF


def _reach_of_trigger(trigger: Trigger, rule: Rule) -> Reach:
    """Seen from the nation whose doing the event is."""
    if trigger.event in OF_THE_TABLE:
        return Reach.ANYONE if rule.holders else Reach.ITSELF
    reaches = {Whose.YOUR: Reach.ITSELF, Whose.OWN: Reach.ITS_SIDE, Whose.ENEMY: Reach.THE_ENEMY}
    return reaches[trigger.whose] if trigger.whose else Reach.ANYONE
