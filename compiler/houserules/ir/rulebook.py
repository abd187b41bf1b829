"""One game: the rules that are in it, how they rank, and indexes over them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar, cast

from houserules.ir.clauses import Change, Clause, Conditional, Sequence, Support
from houserules.ir.declarations import Named, Nation, Quantity, Side, Step, Unit, Withdrawal
from houserules.ir.expressions import Units
from houserules.ir.rules import Preference, Program, Rule, RuleSet, SetKind, Tie
from houserules.ir.situation import Holding
from houserules.ir.vocabulary import QUANTITIES

C = TypeVar("C", bound=Conditional, covariant=True)
D = TypeVar("D", bound=Named)


class Layer(NamedTuple):
    """Higher layers win. `depth` puts a derived edition above the one it is derived from."""

    tier: int
    depth: int = 0

    @property
    def is_base_game(self) -> bool:
        return self.tier == _EDITION


_EDITION, _EDITION_EXTRAS, _CONVENTION, _HOUSE = range(4)


@dataclass(frozen=True, eq=False)
class Provision(Generic[C]):
    """A clause as it stands in a game. `number` tells it from all the others."""

    number: int
    rule: Rule
    layer: Layer
    clause: C


@dataclass(frozen=True, eq=False)
class Rulebook:
    """`rules` has all that can come into play; `in_play` leaves out what is switched off."""

    program: Program
    editions: tuple[str, ...]
    rules: Mapping[str, Rule]
    in_play: frozenset[str]
    gifts: tuple[Holding, ...]
    preferences: tuple[Preference, ...]
    subjects: tuple[str, ...]

    def switching_on(self, names: Iterable[str]) -> Rulebook:
        """The same game with some optional rules on, and whatever those require."""
        requires = {name: rule.linked(Tie.REQUIRES) for name, rule in self.rules.items()}
        wanted = {needed for name in names for needed in {name} | reachable(requires, name)}
        wanted &= self.rules.keys()
        return self if wanted <= self.in_play else replace(self, in_play=self.in_play | wanted)

    @cached_property
    def sets(self) -> dict[str, RuleSet]:
        return {ruleset.name: ruleset for ruleset in self.program.sets}

    @property
    def first_set(self) -> RuleSet:
        """The set that was asked for, or that of the first rule that was."""
        return self.sets[self.program.recipe.subjects[0].set]

    @cached_property
    def known_rules(self) -> dict[str, Rule]:
        """Also the rules of loaded sets that this game leaves out."""
        return {rule.name: rule for ruleset in self.program.sets for rule in ruleset.rules}

    def layer(self, rule: Rule) -> Layer:
        kind = self.sets[rule.set].kind
        if not kind.is_game:
            return Layer(_CONVENTION if kind is SetKind.CONVENTION else _HOUSE)
        depth = self.editions.index(rule.set) if rule.set in self.editions else len(self.editions)
        return Layer(_EDITION_EXTRAS if rule.acquired else _EDITION, depth)

    # Precedence

    @cached_property
    def precedence(self) -> list[Preference]:
        """Every line that puts one rule before another."""
        found = list(self.preferences)
        for rule in self.rules.values():
            for link in rule.links:
                if link.tie is Tie.YIELDS_TO:
                    found.append(Preference(link.rule, rule.name, span=link.span))
                elif link.tie in (Tie.OVERRIDES, Tie.REPLACES, Tie.BASED_ON):
                    found.append(Preference(rule.name, link.rule, span=link.span))
        return found

    @cached_property
    def _below(self) -> dict[str, set[str]]:
        edges = defaultdict(list)
        for preference in self.precedence:
            edges[preference.winner].append(preference.loser)
        return {winner: reachable(edges, winner) for winner in edges}

    def prevails(self, winner: Rule, loser: Rule) -> bool:
        """Whether some chain of lines, of any kind, puts one rule before another."""
        return loser.name in self._below.get(winner.name, ())

    def overrides(self, winner: Rule, loser: Rule) -> bool:
        """As `prevails`, but replacing a rule leaves it whole for those who still have it."""
        if not self.prevails(winner, loser):
            return False
        is_replaced = any(it is winner for it in self.replacements.get(loser.name, ()))
        is_also_named = loser.name in winner.linked(Tie.OVERRIDES) or (
            Preference(winner.name, loser.name) in self.preferences
        )
        return not is_replaced or is_also_named

    @cached_property
    def replacements(self) -> dict[str, list[Rule]]:
        """For a rule, those that switch it off."""
        edges = {name: it.linked(Tie.REPLACES, Tie.BASED_ON) for name, it in self.rules.items()}
        found = defaultdict(list)
        for name, rule in self.rules.items():
            for replaced in reachable(edges, name):
                found[replaced].append(rule)
        return dict(found)

    # Clauses

    @cached_property
    def all_provisions(self) -> list[Provision[Clause]]:
        """In the order of their rules' names, since the order of files must not matter."""
        pairs = [(it, clause) for _, it in sorted(self.rules.items()) for clause in it.clauses]
        return [Provision(n, it, self.layer(it), clause) for n, (it, clause) in enumerate(pairs)]

    @cached_property
    def _by_type(self) -> dict[type, list[Provision[Clause]]]:
        found = defaultdict(list)
        for provision in self.all_provisions:
            found[type(provision.clause)].append(provision)
        return found

    def provisions(self, kind: type[C]) -> list[Provision[C]]:
        return cast(list[Provision[C]], self._by_type[kind])

    @cached_property
    def _changes(self) -> dict[tuple[str, str], list[Provision[Change]]]:
        found = defaultdict(list)
        for provision in self.provisions(Change):
            units = provision.clause.units
            for name in [unit.name for unit in self.units_among(units)] if units else [""]:
                found[provision.clause.quantity, name].append(provision)
        return found

    def changes(self, quantity: str, unit: str = "") -> list[Provision[Change]]:
        return self._changes.get((quantity, unit), [])

    @cached_property
    def support_changes(self) -> dict[int, Provision[Change]]:
        """The change that each support line makes, under the number of that line."""
        return {
            it.number: Provision(it.number, it.rule, it.layer, it.clause.change)
            for it in self.provisions(Support)
        }

    # Declarations

    @cached_property
    def declarations(self) -> dict[tuple[type, str], list[tuple[Rule, Named]]]:
        """Every declaration of each name. The one that stands comes first."""

        def standing(rule: Rule) -> tuple[bool, Layer, int]:
            beaten = len(self._below.get(rule.name, ()))
            return rule.name in self.in_play, self.layer(rule), beaten

        found: dict[tuple[type, str], list[tuple[Rule, Named]]] = defaultdict(list)
        for rule in self.rules.values():
            for declaration in rule.declarations:
                found[type(declaration), declaration.name].append((rule, declaration))
        for rivals in found.values():
            rivals.sort(key=lambda rival: standing(rival[0]), reverse=True)
        return dict(found)

    def declared(self, kind: type[D]) -> dict[str, D]:
        standing = (rivals[0][1] for rivals in self.declarations.values())
        return {it.name: it for it in standing if isinstance(it, kind)}

    def declarer(self, declaration: Named) -> Rule:
        return self.declarations[type(declaration), declaration.name][0][0]

    @cached_property
    def units(self) -> dict[str, Unit]:
        return self.declared(Unit)

    @cached_property
    def nations(self) -> dict[str, Nation]:
        return self.declared(Nation)

    @cached_property
    def sides(self) -> dict[str, Side]:
        return self.declared(Side)

    @cached_property
    def steps(self) -> dict[str, Step]:
        return self.declared(Step)

    @cached_property
    def withdrawals(self) -> dict[str, Withdrawal]:
        return self.declared(Withdrawal)

    @cached_property
    def quantities(self) -> dict[str, Quantity]:
        # A borrowed clause may read a quantity of a rule that stayed behind.
        declared = (it for rule in self.known_rules.values() for it in rule.declarations)
        foreign = {it.name: it for it in declared if isinstance(it, Quantity)}
        return QUANTITIES | foreign | self.declared(Quantity)

    def units_among(self, units: Units) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.is_among(units)]

    def nations_among(self, holders: Iterable[str]) -> list[str]:
        """The nations meant by a list of nations and sides. An empty list means all."""
        names = set(holders)
        return [it.name for it in self.nations.values() if not names or {it.name, it.side} & names]

    @cached_property
    def sequences(self) -> list[Provision[Sequence]]:
        """The sequences that nothing outranks. More than one is a conflict, unless they agree."""
        live = [it for it in self.provisions(Sequence) if it.rule.name in self.in_play]
        live = [it for it in live if not any(self.prevails(by.rule, it.rule) for by in live)]
        return [it for it in live if it.layer == max(other.layer for other in live)]

    @cached_property
    def battle_steps(self) -> list[Step]:
        """The steps of a round: the sequence, and the steps that place themselves in it."""
        listed = self.sequences[0].clause.steps if self.sequences else ()
        loose = [step for name, step in sorted(self.steps.items()) if name not in listed]

        def around(step: Step) -> list[Step]:
            earlier = [it for near in loose if near.before == step.name for it in around(near)]
            later = [it for near in loose if near.after == step.name for it in around(near)]
            return [*earlier, step, *later]

        return [it for name in listed if name in self.steps for it in around(self.steps[name])]


def reachable(edges: Mapping[str, Iterable[str]], start: str) -> set[str]:
    """All that is one or more edges away."""
    found: set[str] = set()
    frontier = [start]
    while frontier:
        fresh = set(edges.get(frontier.pop(), ())) - found
        found |= fresh
        frontier += fresh
    return found
