"""One game, with indexes over its clauses, and its variants with other rules switched on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Generic, TypeVar, cast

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
from houserules.ir.declarations import Region, Stage, Step, Unit
from houserules.ir.effects import Adjust, Draw
from houserules.ir.expressions import ALWAYS, Figure
from houserules.ir.node import Node, walk
from houserules.ir.ranking import Layer, reachable
from houserules.ir.register import Register
from houserules.ir.rules import Rule, Tie
from houserules.ir.situation import Holding
from houserules.ir.tuning import Tuning

C = TypeVar("C", bound=Conditional, covariant=True)
S = TypeVar("S", bound=Stage)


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
class Rulebook(Register):
    """Its fields are those of `Ranking`."""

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

    # Clauses

    @cached_property
    def all_provisions(self) -> list[Provision[Clause]]:
        """In the order of their rules' names, since the order of files must not matter."""
        rules = ((it, self.layer(it)) for _, it in sorted(self.rules.items()))
        lines = ((rule, layer, it) for rule, layer in rules for it in rule.clauses)
        return [Provision(number, *it) for number, it in enumerate(lines)]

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
    def decks(self) -> set[str]:
        """The tables from which some rule draws cards."""
        return {it.table for it in walk(tuple(self.known_rules.values()), Draw) if it.is_a_deck}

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
