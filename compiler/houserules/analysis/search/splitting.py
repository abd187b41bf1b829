"""From a clause's demand to its cases."""

import math
from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from houserules.analysis.search.cases import ANY_CASE, Case, Domain, all_of
from houserules.analysis.search.demands import Demand, Reach
from houserules.analysis.search.intervals import natural
from houserules.analysis.search.marks import Bearers, bearers
from houserules.ir import expressions as ir
from houserules.ir.clauses import Change
from houserules.ir.expressions import (
    HERE,
    NOWHERE,
    Expression,
    Fact,
    Relation,
    Role,
    Symbol,
    Type,
    Whose,
)
from houserules.ir.node import Node, walk
from houserules.ir.plainness import bare
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import FACTS, LAND, Needs

# The variables that have no word of their own. They are about the unit or figure in question.
NATION, ROLE, UNIT, RULE, THEATRE, FIGHT = "nation", "role", "unit", "rule", "theatre", "fight"

_THEATRES = {"land battle": {"ashore", "landing"}, "amphibious": {"landing"}, "sea battle": {"sea"}}
_SAME_FOR_ALL = {"battle round", "game round", "step", "phase", "in play", "current nation"}
_SAME_FOR_ALL |= {"here", "holder", "earlier holder", "former holder", "territory value"}
_ORIGINAL_HOLDER = ir.Figure("original holder")
_TERRITORY_VALUE = Fact("territory value")
_TINY = 1e-9


class _Reader(Node):
    """Who reads a condition. Variables of a `stranger` are its own, since it could be anyone."""

    reach: Reach = Reach.ITSELF
    stranger: str = ""


class _Count(NamedTuple):
    """One that goes only by the type of unit and by its side."""

    units: frozenset[str]
    whose: Whose | None


class Splitter:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._known: dict[Demand, list[Case]] = {}

    def cases(self, demand: Demand) -> list[Case]:
        if demand not in self._known:
            traits = demand.units.traits if demand.units else ()
            self._known[demand] = all_of(
                [
                    [self._setting(demand)],
                    *(self.split(it, demand) for it in demand.conditions),
                    *map(self.split, traits),
                ]
            )
        return self._known[demand]

    def split(self, condition: Expression, of: Demand | None = None) -> list[Case]:
        is_own = of is None or of.reach is Reach.ITSELF
        reader = _Reader() if is_own or of is None else _Reader(of.reach, str(of.provision.number))
        return self._split(condition, True, reader)

    def _setting(self, demand: Demand) -> Case:
        book, units, change = self._book, demand.units, demand.change
        holders = demand.rule.holders if demand.reach is Reach.ITSELF else ()
        owners = {*book.nations_among(holders)} & {
            *book.nations_among(units.nations if units else ())
        }
        if change and isinstance(change.subjects, ir.Names) and change.subjects.type is Type.NATION:
            owners &= {*(self._listed(change.subjects, True) or owners)}
        found: dict[Hashable, Domain] = {NATION: Domain.of(owners)}
        if units:
            found[UNIT] = Domain.of(book.names_among(units))
        if change and (role := book.quantities[change.quantity].role):
            found[ROLE] = Domain.of([role])
        if change and (rules := _rules_named(change)):
            found[RULE] = Domain.of(rules)
        return found

    def _split(self, condition: Expression, wanted: bool, reader: _Reader) -> list[Case]:
        match condition := bare(condition):
            case ir.Not(operand):
                return self._split(operand, not wanted, reader)
            case ir.AllOf(operands) | ir.AnyOf(operands):
                parts = [self._split(it, wanted, reader) for it in operands]
                is_all = isinstance(condition, ir.AllOf) == wanted
                return all_of(parts) if is_all else [it for part in parts for it in part]
            case ir.Comparison(relation, left, right):
                relation = relation if wanted else relation.opposite
                found = self._compared(bare(left), relation, bare(right), reader)
            case ir.Member(item, among) if (names := self._listed(among, wanted)) is not None:
                found = [{self._variable(bare(item), reader): Domain.of(names, wanted)}]
                # A route is in a list only if all of it is, so it is no one value.
                is_several = isinstance(item, Fact) and FACTS[item.name].type is Type.SPACES
                found = None if is_several or isinstance(item, ir.Variable) else found
            case ir.Member(item, ir.Spaces() as among) if item == HERE and wanted:
                opaque: list[Case] = [{self._variable(condition, reader): Domain.of([True])}]
                found = all_of([opaque, *self._implied(among, reader)])
            case Fact():
                found = self._fact(condition, wanted, reader)
            case _:
                found = None
        if found is None:
            found = [{self._variable(condition, reader): Domain.of([wanted])}]
        return [it for it in found if all(domain.meet(Domain()) for domain in it.values())]

    def _implied(self, spaces: ir.Spaces, reader: _Reader) -> Iterator[list[Case]]:
        """Some of what is true of the space at hand, if it is one of these."""
        if spaces.named or spaces.kind:
            listed = self._listed(ir.Spaces(spaces.named, spaces.kind), True)
            listed = self._listed(ir.Spaces(kind=spaces.kind), True) if listed is None else listed
            yield [{HERE: Domain.of(listed)}] if spaces.kind and listed is not None else ANY_CASE
        holder = _ORIGINAL_HOLDER if spaces.original else Fact("holder")
        if spaces.nations:
            yield [
                {holder: Domain.of([*self._book.nations_among(spaces.nations), *spaces.nations])}
            ]
        if spaces.nations and spaces.original and self._is_printed(_ORIGINAL_HOLDER.quantity):
            yield [{HERE: Domain.of(self._printed_for(self._book.nations_among(spaces.nations)))}]
        if spaces.whose and not reader.stranger:
            ties = {Whose.OWN: (Whose.YOUR, Whose.OWN)}.get(spaces.whose, (spaces.whose,))
            yield [{(holder, Whose): Domain.of(ties)}]
        for trait in spaces.traits:
            yield self._split(trait, True, reader)
        for inner in spaces.inside:
            yield self._split(ir.Member(HERE, inner), True, reader)
        for units, is_there in (
            *zip(spaces.holding, repeat(True)),
            *zip(spaces.lacking, repeat(False)),
        ):
            yield [{(units, HERE, reader.stranger): Domain.of([is_there])}]

    def _is_printed(self, quantity: str) -> bool:
        """Whether every space keeps what the board gives it."""
        return quantity not in self._book.adjusted and not self._book.changes(quantity)

    def _printed_for(self, nations: list[str]) -> list[str]:
        return [name for name, it in self._book.atlas.spaces.items() if it.owner in nations]

    def _fact(self, fact: Fact, wanted: bool, reader: _Reader) -> list[Case] | None:
        book, role = self._book, FACTS[fact.name].role
        if role and reader.reach is not Reach.ANYONE:
            is_turned = (reader.reach is Reach.THE_ENEMY) == wanted
            return [{ROLE: Domain.of([role.other if is_turned else role])}]
        if theatres := _THEATRES.get(fact.name):
            others = set().union(*_THEATRES.values()) - theatres
            return [{THEATRE: Domain.of(theatres if wanted else others)}]
        match fact:
            case Fact("landed") if wanted:
                ashore = (name for name, it in book.units.items() if it.kind == LAND)
                implied: dict[Hashable, Iterable[Hashable]] = {
                    THEATRE: ["landing"],
                    ROLE: [Role.ATTACKER],
                    UNIT: ashore,
                    fact: [True],
                }
                return [{variable: Domain.of(it) for variable, it in implied.items()}]
            case Fact("marked", Symbol(_, mark)) if wanted and mark in self.bearers:
                units, roles = self.bearers[mark]
                side: Case = {} if roles == {*Role} else {ROLE: Domain.of(roles)}
                return [{UNIT: Domain.of(units), fact: Domain.of([True]), **side}]
            case Fact("during", Symbol(Type.PHASE, name)):
                phases = (it.name for it in book.phases.values() if name in (it.name, it.like))
                return [{Fact("phase"): Domain.of(phases, wanted)}]
            case Fact("during", Symbol(_, name)):
                return [{FIGHT: Domain.of([name], wanted)}]
        return None

    def _compared(
        self, left: Expression, relation: Relation, right: Expression, reader: _Reader
    ) -> list[Case] | None:
        is_equal = relation is Relation.IS
        if isinstance(left, ir.Number) and isinstance(right, ir.Number):
            return [{}] * relation.holds(left.value, right.value)
        if isinstance(right, Symbol) and left == Fact("kind"):
            units = (name for name, it in self._book.units.items() if it.kind == right.name)
            return [{UNIT: Domain.of(units, is_equal)}]
        if (
            isinstance(right, Symbol)
            and left == _ORIGINAL_HOLDER
            and self._is_printed(_ORIGINAL_HOLDER.quantity)
        ):
            return [{HERE: Domain.of(self._printed_for([right.name]), is_equal)}]
        if isinstance(right, Symbol):
            return [{self._variable(left, reader): Domain.of([right.name], is_equal)}]
        if not isinstance(right, ir.Number):
            (first, second), ways = sorted((left, right), key=hash), (-1, 0, 1)
            signs = [
                it if first is left else -it
                for it in ways
                if relation.holds(Fraction(it), Fraction(0))
            ]
            return [
                {
                    self._variable(ir.Comparison(Relation.IS, first, second), reader): Domain.of(
                        signs
                    )
                }
            ]
        domain = _range(relation, float(right.value), isinstance(left, Fact)).meet(natural(left))
        if domain is None:
            return []
        return [{self._variable(left, reader): domain, **self._following(left, domain, reader)}]

    def _following(self, number: Expression, domain: Domain, reader: _Reader) -> Case:
        """What else is known, where a number is in a domain."""
        if number == _TERRITORY_VALUE and self._is_printed("value"):
            spaces = (
                name
                for name, it in self._book.atlas.spaces.items()
                if domain.admits(float(it.value))
            )
            return {HERE: Domain.of([*spaces, NOWHERE])}
        if not (count := self._count(number)) or (least := domain.extent[0]) < 1:
            return {}
        wider = (it for it in self._counts if it.whose is count.whose and count.units < it.units)
        return {(it, reader.stranger): Domain(low=least) for it in wider}

    @cached_property
    def _counts(self) -> set[_Count]:
        return set(filter(None, map(self._count, walk(self._book.every_clause, Fact))))

    def _count(self, number: Expression) -> _Count | None:
        match number:
            case Fact("count", ir.Units(named, groups, whose) as units) if units == ir.Units(
                named, groups, whose
            ):
                return _Count(frozenset(self._book.names_among(units)), whose)
        return None

    def _variable(self, expression: Expression, reader: _Reader) -> Hashable:
        if expression == Fact("owner") or (expression == ir.YOU and not reader.stranger):
            return NATION
        if count := self._count(expression):
            return count, reader.stranger
        is_shared = isinstance(expression, Fact) and (
            expression.name in _SAME_FOR_ALL or Needs.UNIT in FACTS[expression.name].needs
        )
        return (expression, reader.stranger) if reader.stranger and not is_shared else expression

    def _listed(self, among: ir.Spaces | ir.Names, wanted: bool) -> Iterable[str] | None:
        """The members of a list that is the same throughout a game. Options may add to a region."""
        names = [it for it in among.named if isinstance(it, Symbol)]
        if len(names) < len(among.named):
            return None
        if isinstance(among, ir.Names):
            is_plain = names and among == ir.Names(Type.NATION, among.named)
            nations = self._book.nations_among(it.name for it in names)
            return [*nations, *(it.name for it in names)] if is_plain else None
        if among != ir.Spaces(among.named, among.kind):
            return None
        atlas = (self._with_all_options if wanted else self._book).atlas
        named = {
            space
            for it in names
            for space in (atlas.regions[it.name] if it.type is Type.REGION else [it.name])
        }
        return [
            it for it in (named if names else atlas.spaces) if among.kind in ("", atlas.kind(it))
        ]

    @cached_property
    def bearers(self) -> dict[str, Bearers]:
        return bearers(self._book)

    @cached_property
    def _with_all_options(self) -> Rulebook:
        return self._book.switching_on(self._book.rules)


def _range(relation: Relation, number: float, is_whole: bool) -> Domain:
    above = math.floor(number) + 1.0 if is_whole else number + _TINY
    below = math.ceil(number) - 1.0 if is_whole else number - _TINY
    return {
        Relation.IS: Domain.of([number] if number.is_integer() or not is_whole else []),
        Relation.IS_NOT: Domain.of([number], inside=False),
        Relation.AT_LEAST: Domain(low=number),
        Relation.AT_MOST: Domain(high=number),
        Relation.MORE_THAN: Domain(low=above),
        Relation.LESS_THAN: Domain(high=below),
    }[relation]


def _rules_named(change: Change) -> list[str]:
    subjects = change.subjects
    is_named = isinstance(subjects, ir.Names) and subjects.type is Type.RULE
    named = subjects.named if subjects and is_named else ()
    return [it.name for it in walk(named, Symbol)]
