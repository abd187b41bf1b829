"""Small situations in which some clauses might meet, the smallest first.

Only what the clauses read is varied, and each number only around the numbers that they name.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import TypeAlias

from houserules.ir import expressions as ir
from houserules.ir.clauses import Change
from houserules.ir.declarations import Quantity
from houserules.ir.expressions import (
    ALWAYS,
    Fact,
    Figure,
    Number,
    Role,
    Symbol,
    Units,
    Whose,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.situation import MOST_PIECES, Approach, Holding, Party, Setting, Situation, Troop
from houserules.ir.vocabulary import AIR, FACTS, SEA

_Tweak: TypeAlias = Callable[[Situation], Situation]
_FEW = 6
_VARIED = {"attacking", "defending", "landed", "damaged", "kind", "count", "has", "in play"}


@dataclass(frozen=True)
class Probe:
    """A question, and a situation in which to put it."""

    question: Figure
    situation: Situation


class Search:
    """`pair` must both work. `others` can come between them, so what they read is varied too."""

    def __init__(
        self, book: Rulebook, pair: Sequence[Provision[Change]], others: Sequence[Provision[Change]]
    ) -> None:
        self._book, self._pair = book, pair
        self._quantity: Quantity = book.quantities[pair[0].clause.quantity]
        self._clauses = tuple(it.clause for it in (*pair, *others))
        self._facts = set(walk(self._clauses, Fact))
        self._names = {fact.name for fact in self._facts}
        named = {int(number.value) for number in walk(self._tests(), Number)}
        named = {it for it in named if it < MOST_PIECES}
        self._numbers = sorted({near for it in {1, *named} for near in (it - 1, it, it + 1)})

    def _tests(self) -> tuple[ir.Comparison, ...]:
        return tuple(walk(self._clauses, ir.Comparison))

    @property
    def is_exhaustive(self) -> bool:
        """Whether finding nothing shows that there is nothing to find."""
        counted = [fact.argument for fact in self._facts if isinstance(fact.argument, Units)]
        return (
            all(name in _VARIED or FACTS[name].assumed for name in self._names)
            and not any(units.traits or units.nations for units in counted)
            and all(map(_is_plain, self._tests()))
        )

    def probes(self) -> Iterator[Probe]:
        starts = list(self._starts())
        menus = [list(self._menus(*start)) for start in starts]
        largest = max((sum(len(menu) - 1 for menu in each) for each in menus), default=0)
        for size in range(largest + 1):
            for (role, unit, situation), each in zip(starts, menus, strict=True):
                for tweaks in _of_size(each, size):
                    tweaked = situation
                    for tweak in tweaks:
                        tweaked = tweak(tweaked)
                    yield Probe(self._question(role, unit), tweaked)

    def _question(self, role: Role, unit: str) -> Figure:
        is_implied = role is (self._quantity.role or Role.ATTACKER)
        units = Units((unit,), traits=() if is_implied else (Fact("defending"),))
        return Figure(self._quantity.name, units if unit else None)

    def _starts(self) -> Iterator[tuple[Role, str, Situation]]:
        """Each unit, nation and role that both clauses could speak of."""
        book, quantity = self._book, self._quantity
        selections = [it.clause.units for it in self._pair if it.clause.units]
        units = [it.name for it in book.units.values() if all(map(it.is_among, selections))]
        is_either = not quantity.role and quantity.in_battle and quantity.per_unit
        roles = list(Role) if is_either else [quantity.role or Role.ATTACKER]
        for (nation, foe), role, unit in product(
            self._nations(), roles, units if selections else [""]
        ):
            held = (
                Holding(foe if _is_on_enemy(it) else nation, it.rule.held_as or it.rule.name)
                for it in self._pair
                if it.rule.acquired
            )
            needed = [it.rule.name for it in self._pair]
            needed += [book.declarer(book.units[unit]).name] if unit else []
            situation = Situation(
                holdings=tuple(dict.fromkeys(held)),
                switched_on=tuple(dict.fromkeys(it for it in needed if it not in book.in_play)),
            )
            situation = situation.with_party(role, Party(nation, (Troop(unit),) if unit else ()))
            yield role, unit, situation.with_party(role.other, Party(foe))

    def _nations(self) -> Iterator[tuple[str, str]]:
        nations = self._book.nations
        for nation in nations.values():
            foes = [it.name for it in nations.values() if it.side != nation.side]
            for foe in foes if any(map(_is_on_enemy, self._pair)) else foes[:1]:
                holders = [(foe if _is_on_enemy(it) else nation.name, it.rule) for it in self._pair]
                if all(who in self._book.nations_among(rule.holders) for who, rule in holders):
                    yield nation.name, foe

    def _menus(self, role: Role, unit: str, start: Situation) -> Iterator[list[_Tweak]]:
        """For each thing to vary, the ways to vary it. The first way is to leave it."""
        for name in sorted(self._names):
            if isinstance(least := FACTS[name].assumed, Number):
                values = [Number.of(it) for it in self._numbers if it > least.value]
                yield [_as_is, *(partial(_stating, name, value) for value in values)]
        if self._names & {"amphibious", "landed"}:
            yield [_as_is, partial(_stating, "amphibious", ALWAYS)]
        if "landed" in self._names and role is Role.ATTACKER:
            yield [_as_is, partial(_overland, role)]
        if "damaged" in self._names:
            yield [_as_is, partial(_damaged, role)]
        is_anywhere = not unit or self._book.units[unit].kind == AIR
        if self._names & {"sea battle", "land battle"} and is_anywhere:
            yield [_as_is, partial(_stating, "sea battle", ALWAYS)]
        sides = list(Role) if any(map(_is_on_enemy, self._pair)) else [role]
        for fact in sorted(self._facts, key=repr):
            if isinstance(fact.argument, Symbol) and fact.argument.name in self._book.rules:
                rule = fact.argument.name
                if fact.name == "in play":
                    yield [_as_is, partial(_switching_on, rule)]
                for side in sides if fact.name == "has" else ():
                    yield [_as_is, partial(_holding, Holding(start.party(side).nation, rule))]
        amounts = range(1, self._numbers[-1] + 1) if self._numbers[-1] <= _FEW else self._numbers
        for side, other in self._counted(sides):
            more = sorted({n - (other == unit) for n in amounts} | {*amounts})
            yield [_as_is, *(partial(_adding, side, Troop(other, n)) for n in more if n > 0)]

    def _counted(self, holders: list[Role]) -> list[tuple[Role, str]]:
        """One type of unit for each way of being counted, on each side where it is counted."""
        counts = [fact.argument for fact in self._facts if isinstance(fact.argument, Units)]
        found: dict[object, tuple[Role, str]] = {}
        for units, holder in product(sorted(counts, key=repr), holders):
            side = holder.other if units.whose is Whose.ENEMY else holder
            for unit in self._book.units_among(units):
                manner = side, unit.kind == SEA, unit.kind == AIR, tuple(map(unit.is_among, counts))
                found.setdefault(manner, (side, unit.name))
        return list(found.values())


def _is_plain(test: ir.Comparison) -> bool:
    """Whether the test turns at a number that it names, if it is about numbers at all."""
    sides = (test.left, test.right)
    fixed = [constant(it) is not None or isinstance(it, Symbol) for it in sides]
    return any(fixed) and not any(walk(sides, ir.Arithmetic))


def _is_on_enemy(provision: Provision[Change]) -> bool:
    return bool(provision.clause.units and provision.clause.units.whose is Whose.ENEMY)


def _of_size(menus: list[list[_Tweak]], size: int) -> Iterator[tuple[_Tweak, ...]]:
    """The ways to take one entry from each menu so that their places add up to `size`."""
    if not menus and size == 0:
        yield ()
    elif menus and size <= sum(len(menu) - 1 for menu in menus):
        for place, tweak in enumerate(menus[0][: size + 1]):
            yield from ((tweak, *rest) for rest in _of_size(menus[1:], size - place))


def _as_is(situation: Situation) -> Situation:
    return situation


def _stating(fact: str, value: ir.Expression, situation: Situation) -> Situation:
    return replace(situation, settings=(*situation.settings, Setting(fact, value)))


def _switching_on(rule: str, situation: Situation) -> Situation:
    return replace(situation, switched_on=tuple(dict.fromkeys((*situation.switched_on, rule))))


def _holding(holding: Holding, situation: Situation) -> Situation:
    return replace(situation, holdings=tuple(dict.fromkeys((*situation.holdings, holding))))


def _adding(role: Role, troop: Troop, situation: Situation) -> Situation:
    party = situation.party(role)
    return situation.with_party(role, replace(party, troops=(*party.troops, troop)))


def _damaged(role: Role, situation: Situation) -> Situation:
    party = situation.party(role)
    troops = tuple(replace(troop, damaged=True) for troop in party.troops)
    return situation.with_party(role, replace(party, troops=troops))


def _overland(role: Role, situation: Situation) -> Situation:
    party = situation.party(role)
    troops = tuple(replace(troop, approach=Approach.OVERLAND) for troop in party.troops)
    landing = _stating("amphibious", ALWAYS, situation)
    settings = tuple(dict.fromkeys(landing.settings))
    return replace(landing, settings=settings).with_party(role, replace(party, troops=troops))
