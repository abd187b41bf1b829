"""What the rules of one game declare, and which declaration of a name stands."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TypeVar

from houserules.ir.declarations import (
    Mark,
    Named,
    Nation,
    Phase,
    Quantity,
    Side,
    Step,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import Units
from houserules.ir.ranking import Layer, Ranking
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import QUANTITIES

D = TypeVar("D", bound=Named)


class Register(Ranking):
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

    @cached_property
    def rivalries(self) -> list[list[tuple[Rule, Named]]]:
        """The declarations of each name that has several."""
        return [it for it in self.declarations.values() if it[1:]]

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
