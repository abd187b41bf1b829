"""One game: the rules that are in it, how they rank, and indexes over them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar, cast

from houserules.diagnostics import Span
from houserules.ir.atlas import Atlas
from houserules.ir.board import Board
from houserules.ir.clauses import (
    Action,
    Border,
    Change,
    Clause,
    Conditional,
    Permission,
    Sequence,
    Support,
    Trigger,
)
from houserules.ir.declarations import (
    Mark,
    Named,
    Nation,
    Phase,
    Quantity,
    Region,
    Side,
    Stage,
    Step,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import Adjust
from houserules.ir.expressions import ALWAYS, Figure, Units
from houserules.ir.node import Node, walk
from houserules.ir.rules import Preference, Program, Rule, RuleSet, SetKind, Tie
from houserules.ir.situation import Holding
from houserules.ir.tuning import Tuning
from houserules.ir.vocabulary import QUANTITIES

C = TypeVar("C", bound=Conditional, covariant=True)
D = TypeVar("D", bound=Named)
S = TypeVar("S", bound=Stage)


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


class Clauses(Node):
    """All those of a game as one node, which remembers its hash and what is found in it."""

    members: tuple[Clause, ...]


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

    def switching_on(self, names: Iterable[str], off: Iterable[str] = ()) -> Rulebook:
        """The same game with some optional rules on, and whatever those require."""
        wanted = {it for name in names for it in {name} | reachable(self._requirements, name)}
        in_play = (self.in_play | (wanted & self.rules.keys())).difference(off)
        if in_play == self.in_play:
            return self
        if in_play not in self._variants:
            if len(self._variants) >= _MOST_VARIANTS:
                del self._variants[next(iter(self._variants))]
            self._variants[in_play] = self._variant(in_play)
        return self._variants[in_play]

    def _variant(self, in_play: frozenset[str]) -> Rulebook:
        """It shares every index that the switched rules have no part in."""
        variant, switched = replace(self, in_play=in_play), in_play ^ self.in_play
        rules = [self.rules[it] for it in switched]
        kinds = {type(it) for rule in rules for it in (*rule.clauses, *rule.declarations)}
        shared = list(_OF_ALL_RULES)
        if switched.isdisjoint(self._rival_declarers):
            shared += [
                *_OF_DECLARATIONS,
                *(it for it, made_of in _OF_LINES.items() if kinds.isdisjoint(made_of)),
            ]
        vars(variant).update((name, getattr(self, name)) for name in shared)
        return variant

    @cached_property
    def rivalries(self) -> list[list[tuple[Rule, Named]]]:
        """The declarations of each name that has several."""
        return [it for it in self.declarations.values() if it[1:]]

    @cached_property
    def _rival_declarers(self) -> set[str]:
        return {rule.name for rivals in self.rivalries for rule, _ in rivals}

    @cached_property
    def all_gifts(self) -> list[Holding]:
        """Also those of rules that are switched off."""
        return [*self.gifts, *(it for rule in self.givers for it in rule.gifts)]

    @cached_property
    def givers(self) -> list[Rule]:
        return [it for it in self.rules.values() if it.gifts]

    @cached_property
    def dependents(self) -> list[Rule]:
        """The rules that require or exclude others, by name."""
        return [it for _, it in sorted(self.rules.items()) if it.linked(Tie.REQUIRES, Tie.EXCLUDES)]

    @cached_property
    def _requirements(self) -> dict[str, list[str]]:
        return {name: rule.linked(Tie.REQUIRES) for name, rule in self.rules.items()}

    @cached_property
    def _variants(self) -> dict[frozenset[str], Rulebook]:
        return {}

    def tuned(self, tunings: Collection[Tuning]) -> Rulebook:
        """The same game with other values for some parameters. The last one given stands."""
        rules = dict(self.rules)
        for tuning in (*(it for each in tunings for it in self._for_heirs(each)), *tunings):
            declarers = (it.name for it, _ in self.declarations.get((Unit, tuning.parameter), ()))
            for name in rules.keys() & ({tuning.rule} if tuning.rule else {*declarers}):
                rules[name] = tuning.applied(rules[name])
        return replace(self, rules=rules) if tunings else self

    def _for_heirs(self, tuning: Tuning) -> Iterator[Tuning]:
        """A rule that is based on a tuned one follows it, unless it restates the parameter."""

        def place(rule: Rule) -> Span | None:
            lines = (*rule.parameters, *rule.declarations)
            return next((it.span for it in lines if it.name == tuning.parameter), None)

        rules = self.known_rules
        original = place(rules[tuning.rule]) if tuning.rule in rules else None
        parents = {it.name: it.linked(Tie.BASED_ON) for it in rules.values()}
        for rule in rules.values() if original else ():
            if place(rule) == original and tuning.rule in reachable(parents, rule.name):
                yield replace(tuning, rule=rule.name)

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

    def _rank(self, rule: Rule) -> tuple[Layer, int]:
        """Where only one can stand, it is the one of the highest rank."""
        return self.layer(rule), len(self._below.get(rule.name, ()))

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
    def every_clause(self) -> Clauses:
        return Clauses(tuple(it.clause for it in self.all_provisions))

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
    def adjusted(self) -> set[str]:
        """The quantities that some effect changes."""
        clauses = tuple(it.clause for kind in (Trigger, Action) for it in self.provisions(kind))
        return {next(walk(it.target, Figure)).quantity for it in walk(clauses, Adjust)}

    @cached_property
    def permissions(self) -> dict[tuple[str, str], list[Provision[Permission]]]:
        """Those in play, under each act and type of unit."""
        found = defaultdict(list)
        for provision in self.live(Permission):
            for unit in self.units_among(provision.clause.units):
                found[provision.clause.act, unit.name].append(provision)
        return found

    @cached_property
    def triggers(self) -> dict[str, list[Provision[Trigger]]]:
        """Those in play for each event: by `before` and `after`, then by layer, then by name."""
        later = defaultdict(list)
        for first, second in self.order_of_triggers:
            later[first].append(second)
        ahead = {name: reachable(later, name) for name in later}

        def place(provision: Provision[Trigger]) -> tuple[int, Layer]:
            return sum(provision.rule.name in it for it in ahead.values()), provision.layer

        found = defaultdict(list)
        for provision in sorted(self.live(Trigger), key=place):
            found[provision.clause.event].append(provision)
        return found

    def running(self, event: str, triggers: list[Provision[Trigger]]) -> Rulebook:
        """The same game, with the triggers of one event in another order."""
        variant = copy(self)
        vars(variant)["triggers"] = self.triggers | {event: triggers}
        return variant

    @cached_property
    def order_of_triggers(self) -> list[tuple[str, str]]:
        """Pairs of rules, the earlier first."""
        rules = self.rules.values()
        variants = defaultdict(list)
        for rule in rules:
            for original in rule.linked(Tie.BASED_ON):
                variants[original].append(rule.name)

        def others(rule: Rule, tie: Tie) -> list[str]:
            """A variant stands where its original does, unless it is placed against that."""
            named = rule.linked(tie)
            kin = [it for name in named for it in sorted(reachable(variants, name))]
            return [*named, *(kin if rule.name not in kin else ())]

        return [
            *((rule.name, other) for rule in rules for other in others(rule, Tie.BEFORE)),
            *((other, rule.name) for rule in rules for other in others(rule, Tie.AFTER)),
        ]

    def live(self, kind: type[C]) -> list[Provision[C]]:
        """Those whose rules are in play."""
        if kind not in self._live:
            self._live[kind] = [it for it in self._by_type[kind] if it.rule.name in self.in_play]
        return cast(list[Provision[C]], self._live[kind])

    @cached_property
    def _live(self) -> dict[type, list[Provision[Clause]]]:
        return {}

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
            return rule.name in self.in_play, *self._rank(rule)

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
    def phases(self) -> dict[str, Phase]:
        return self.declared(Phase)

    @cached_property
    def marks(self) -> dict[str, Mark]:
        return self.declared(Mark)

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
        return [self.units[name] for name in self.names_among(units)]

    def names_among(self, units: Units) -> Collection[str]:
        """The types of unit that a selection can hold."""
        out = units.excepted
        key = (units.named, units.groups, out) if out else (units.named, units.groups)
        if key not in self._selected:
            found = (name for name, unit in self.units.items() if unit.is_among(units))
            self._selected[key] = dict.fromkeys(found)
        return self._selected[key]

    @cached_property
    def _selected(self) -> dict[object, dict[str, None]]:
        return {}

    def nations_among(self, holders: Iterable[str]) -> list[str]:
        """The nations meant by a list of nations and sides. An empty list means all."""
        if (names := tuple(holders)) not in self._members:
            nations = self.nations.values()
            self._members[names] = [
                it.name for it in nations if not names or {it.name, it.side} & {*names}
            ]
        return list(self._members[names])

    @cached_property
    def _members(self) -> dict[tuple[str, ...], list[str]]:
        return {}

    def side_of(self, nation: str) -> str:
        """A nation that has no side is one of its own."""
        return self._sides_of.get(nation) or nation

    @cached_property
    def _sides_of(self) -> dict[str, str]:
        return {name: it.side for name, it in self.nations.items()}

    # Sequences and the map

    def strongest(self, sequences: list[Provision[Sequence]]) -> list[Provision[Sequence]]:
        """Those that nothing outranks. More than one is a conflict, unless they agree."""
        left = [
            it for it in sequences if not any(self.prevails(by.rule, it.rule) for by in sequences)
        ]
        return [it for it in left if it.layer == max(other.layer for other in left)]

    @cached_property
    def sequences(self) -> dict[str, list[Provision[Sequence]]]:
        """Under each name, the strongest of the sequences that hold always and for everyone."""
        found = defaultdict(list)
        for it in self.live(Sequence):
            if it.clause.condition == ALWAYS and not (it.rule.holders or it.rule.acquired):
                found[it.clause.name].append(it)
        return defaultdict(list, {name: self.strongest(it) for name, it in found.items()})

    @cached_property
    def engagements(self) -> dict[str, list[Step]]:
        """The steps of a battle's round, and of each other engagement."""
        named = ((name, it[0].clause.steps) for name, it in self.sequences.items() if it)
        return defaultdict(list, {name: self.arranged(it, self.steps) for name, it in named})

    def arranged(self, listed: tuple[str, ...], stages: Mapping[str, S]) -> list[S]:
        """The stages of a sequence, with those in play that place themselves in it."""
        loose = [
            stage
            for name, stage in sorted(stages.items())
            if name not in listed and self.declarer(stage).name in self.in_play
        ]

        def around(stage: S) -> list[S]:
            earlier = [it for near in loose if near.before == stage.name for it in around(near)]
            later = [it for near in loose if near.after == stage.name for it in around(near)]
            return [*earlier, stage, *later]

        return [it for name in listed if name in stages for it in around(stages[name])]

    @cached_property
    def board(self) -> Board:
        """A derived edition has its base's board, unless it brings its own."""
        boards = (self.sets[name].board for name in reversed(self.editions))
        return next(filter(None, boards), Board())

    @cached_property
    def atlas(self) -> Atlas:
        borders = sorted(self.live(Border), key=lambda it: self._rank(it.rule))
        rules = (rule for name, rule in self.rules.items() if name in self.in_play)
        regions = [it for rule in rules for it in rule.declarations if isinstance(it, Region)]
        return _atlas(self.board, tuple(it.clause for it in borders), tuple(regions))


# Indexes that stay the same when rules are switched on or off. The others do unless a name then
# stands for another declaration, or the rules have the kinds of line that they are made of.
_OF_ALL_RULES = (
    *("_variants", "_requirements", "_rival_declarers", "dependents", "sets", "known_rules"),
    *("_below", "replacements", "all_provisions", "_by_type", "order_of_triggers"),
    *("support_changes", "all_gifts", "every_clause", "adjusted", "givers", "board"),
)
_OF_DECLARATIONS = (
    *("declarations", "rivalries", "units", "nations", "steps", "phases", "quantities"),
    *("_changes", "_selected", "_members", "_sides_of", "marks", "withdrawals"),
)
_OF_LINES: dict[str, tuple[type, ...]] = {
    "triggers": (Trigger,),
    "permissions": (Permission,),
    "sequences": (Sequence,),
    "engagements": (Sequence, Step),
    "atlas": (Border, Region),
}
_MOST_VARIANTS = 128

# Games that differ only in other rules share their map, and the distances worked out on it.
_atlas = lru_cache(maxsize=16)(Atlas)


def reachable(edges: Mapping[str, Iterable[str]], start: str) -> set[str]:
    """All that is one or more edges away."""
    found: set[str] = set()
    frontier = [start]
    while frontier:
        fresh = set(edges.get(frontier.pop(), ())) - found
        found |= fresh
        frontier += fresh
    return found
