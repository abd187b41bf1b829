"""The rules that are in one game, and how they rank."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from houserules.ir.rules import Preference, Program, Rule, RuleSet, SetKind, Tie
from houserules.ir.situation import Holding


class Layer(NamedTuple):
    """Higher layers win. `depth` puts a derived edition above the one it is derived from."""

    tier: int
    depth: int = 0

    @property
    def is_base_game(self) -> bool:
        return self.tier == _EDITION


_EDITION, _EDITION_EXTRAS, _CONVENTION, _HOUSE = range(4)


@dataclass(frozen=True, eq=False)
class Ranking:
    """`rules` has all that can come into play; `in_play` leaves out what is switched off."""

    program: Program
    editions: tuple[str, ...]
    rules: Mapping[str, Rule]
    in_play: frozenset[str]
    gifts: tuple[Holding, ...]
    preferences: tuple[Preference, ...]
    subjects: tuple[str, ...]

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


def reachable(edges: Mapping[str, Iterable[str]], start: str) -> set[str]:
    """All that is one or more edges away."""
    found: set[str] = set()
    frontier = [start]
    while frontier:
        fresh = set(edges.get(frontier.pop(), ())) - found
        found |= fresh
        frontier += fresh
    return found
