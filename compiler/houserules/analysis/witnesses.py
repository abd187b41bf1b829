"""Small situations in which two clauses might meet, the smallest first.

Only what the clauses read is varied, and each number only around those it is compared with.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import combinations, product
from typing import NamedTuple, TypeVar

from houserules.analysis import tweaks
from houserules.analysis.tweaks import Tweak
from houserules.ir import expressions as ir
from houserules.ir.board import Space
from houserules.ir.clauses import Change, Support
from houserules.ir.declarations import Unit
from houserules.ir.expressions import (
    Fact,
    Figure,
    Names,
    Number,
    Role,
    Spaces,
    Symbol,
    Units,
    Whose,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import MOST_PIECES, Approach, Party, Situation, Troop
from houserules.ir.vocabulary import AIR, FACTS, LAND, SEA

T = TypeVar("T")

_FEW = 20
_VARIED = {"attacking", "defending", "landed", "damaged", "kind", "count", "has", "in play"}


@dataclass(frozen=True)
class Probe:
    """A question, and a situation in which to put it."""

    question: Figure
    situation: Situation


class _Cast(NamedTuple):
    """Whose unit is asked about, and who holds each of the two rules."""

    role: Role
    unit: Unit | None
    nation: str
    holders: tuple[str, ...]
    foes: tuple[str, ...]


class Search:
    """`pair` must both work. `others` can come between them, so they are varied too."""

    def __init__(
        self,
        book: Rulebook,
        pair: Sequence[Provision[Change]],
        others: Sequence[Provision[Change | Support]],
    ) -> None:
        self._book, self._pair, self._others = book, pair, others
        self._quantity = book.quantities[pair[0].clause.quantity]
        self._clauses = (*(it.clause for it in pair), *(it.clause for it in others))
        self._facts = list(dict.fromkeys(walk(self._clauses, Fact)))
        self._names = {fact.name for fact in self._facts}
        self._counts = [it.argument for it in self._facts if isinstance(it.argument, Units)]
        # Counts that share units can meet at any number below those that they name.
        self._overlapping = [
            units
            for pair in combinations(self._counts, 2)
            if any(unit.is_among(pair[1]) for unit in book.units_among(pair[0]))
            for units in pair
        ]
        self._tests = list(walk(self._clauses, ir.Comparison))

    @property
    def is_exhaustive(self) -> bool:
        """Whether finding that the pair never meets shows that it cannot."""
        return (
            all(name in _VARIED or FACTS[name].assumed for name in self._names)
            and not any(units.traits or units.nations for units in self._counts)
            and all(max(self._turns(Fact("count", it))) <= _FEW for it in self._overlapping)
            and all(map(_is_plain, self._tests))
            and all(_is_by_name(it.clause.subjects) for it in self._pair)
        )

    def probes(self) -> Iterator[Probe]:
        casts = [(cast, list(self._menus(cast))) for cast in self._casts()]
        largest = max((sum(map(len, menus)) for _, menus in casts), default=0)
        for size, (cast, menus) in product(range(largest + 1), casts):
            for chosen in _of_size(menus, size):
                situation = reduce(lambda it, tweak: tweak(it), chosen, self._start(cast))
                yield Probe(self._question(cast), situation)

    def _question(self, cast: _Cast) -> Figure:
        is_implied = cast.role is (self._quantity.role or Role.ATTACKER)
        traits = () if is_implied else (Fact("defending"),)
        units = Units((cast.unit.name,), traits=traits) if cast.unit else None
        return Figure(self._quantity.name, units)

    # Who and what

    def _casts(self) -> Iterator[_Cast]:
        quantity = self._quantity
        is_either = not quantity.role and quantity.in_battle and quantity.per_unit
        roles = list(Role) if is_either else [quantity.role or Role.ATTACKER]
        for (nation, holders, foes), role, unit in product(self._nations(), roles, self._units()):
            yield _Cast(role, unit, nation, holders, foes)

    def _units(self) -> list[Unit] | list[None]:
        """One of each type that both clauses speak of, and that the clauses can tell apart."""
        selections = [it.clause.units for it in self._pair if it.clause.units]
        read = {self._quantity.name, "hits", *(it.quantity for it in walk(self._clauses, Figure))}
        everywhere = list(walk(self._clauses, Units))

        def manner(unit: Unit) -> Hashable:
            return unit.kind, *map(unit.is_among, everywhere), *map(unit.printed, sorted(read))

        shared = (it for it in self._book.units.values() if all(map(it.is_among, selections)))
        return _unlike(shared, manner) if selections else [None]

    def _nations(self) -> list[tuple[str, tuple[str, ...], tuple[str, ...]]]:
        book, found = self._book, []
        named = [it.rule.holders for it in (*self._pair, *self._others)]
        named += [it.nations for it in walk(self._clauses, Units)]
        named += [book.rules[it].holders for it in self._rules_named()]
        gifts = (*book.gifts, *(gift for rule in book.rules.values() for gift in rule.gifts))
        groups = [book.nations_among(it) for it in (*named, *((gift.nation,) for gift in gifts))]
        for nation in book.nations.values():
            enemies = [it.name for it in book.nations.values() if it.side != nation.side]
            candidates = [enemies if _is_on_enemy(it) else [nation.name] for it in self._pair]
            for holders in product(*candidates):
                held = zip(holders, self._pair, strict=True)
                if all(who in book.nations_among(it.rule.holders) for who, it in held):
                    foes = tuple(dict.fromkeys(it for it in holders if it in enemies))
                    found += [
                        (nation.name, holders, it) for it in ([foes] if foes else zip(enemies))
                    ]
        found.sort(key=lambda cast: len(cast[2]))
        return _unlike(found, lambda it: tuple(n in g for n in (it[0], *it[2]) for g in groups))

    def _rules_named(self) -> list[str]:
        symbols = walk(self._clauses, Symbol)
        return list(dict.fromkeys(it.name for it in symbols if it.name in self._book.rules))

    def _start(self, cast: _Cast) -> Situation:
        """An ally of the enemy's leader must have a piece there for its rule to count."""
        units = [cast.unit.name] if cast.unit else []
        allies = [Troop(unit, nation=ally) for ally in cast.foes[1:] for unit in units]
        situation = Situation().with_party(cast.role, Party(cast.nation, tuple(map(Troop, units))))
        situation = situation.with_party(cast.role.other, Party(cast.foes[0], tuple(allies)))
        for holder, provision in zip(cast.holders, self._pair, strict=True):
            situation = tweaks.granting(self._book, provision.rule, holder, situation)
        return tweaks.with_its_units(self._book, situation)

    # What to vary

    def _menus(self, cast: _Cast) -> Iterator[list[Tweak]]:
        """For each thing that may be varied, the ways to vary it, the slightest first."""
        names, role, kind = self._names, cast.role, cast.unit.kind if cast.unit else AIR
        for fact in self._facts:
            if isinstance(least := FACTS[fact.name].assumed, Number):
                values = (Number.of(it) for it in self._turns(fact) if it > least.value)
                yield [partial(tweaks.stating, fact.name, value) for value in values]
        if (
            kind == SEA
            and role is Role.ATTACKER
            and names & {"amphibious", "land battle", "sea battle"}
        ):
            yield [partial(tweaks.approaching, Approach.OFFSHORE)]
        elif kind != SEA and names & {"amphibious", "landed"}:
            overland = [partial(tweaks.approaching, Approach.OVERLAND)] if kind == LAND else []
            yield [partial(tweaks.stating, "amphibious", ir.ALWAYS), *overland]
        if kind == AIR and names & {"sea battle", "land battle"}:
            yield [partial(tweaks.stating, "sea battle", ir.ALWAYS)]
        if "damaged" in names:
            yield [partial(tweaks.damaging, role)]
        yield [partial(tweaks.locating, space) for space in self._spaces()]
        yield from ([it] for it in self._grants(cast))
        yield from self._forces(cast)

    def _spaces(self) -> list[str]:
        """One of each kind of space that the clauses can tell apart, as the game begins."""
        book, selections = self._book, list(walk(self._clauses, Spaces))
        if not selections:
            return []
        named = {it.name for it in walk(self._clauses, Symbol)}
        regions = [book.atlas.regions[name] for name in sorted(named)]

        def manner(space: Space) -> Hashable:
            own_name = space.name if space.name in named else ""
            return own_name, space.kind, space.owner, *(space.name in it for it in regions)

        return [it.name for it in _unlike(book.atlas.spaces.values(), manner)]

    def _turns(self, fact: Fact) -> list[int]:
        """The values of a fact around which some test of it may turn."""
        tests = tuple(it for it in self._tests if fact in walk(it, Fact))
        numbers = {int(it.value) for it in walk(tests, Number) if it.value < MOST_PIECES}
        return sorted({near for it in {1, *numbers} for near in (it - 1, it, it + 1)})

    def _grants(self, cast: _Cast) -> Iterator[Tweak]:
        """The ways to make another rule work that has a say in the matter."""
        book, ours = self._book, {it.rule.name for it in self._pair}
        rules: dict[str, Rule] = {it.rule.name: it.rule for it in self._others}
        rules = {name: it for name, it in rules.items() if name not in ours}
        rules |= {name: book.rules[name] for name in self._rules_named()}
        is_two_sided = any(map(_is_on_enemy, (*self._pair, *self._others)))
        for rule in rules.values():
            if rule.name not in book.in_play:
                yield partial(tweaks.switching_on, rule.name)
            for nation in (cast.nation, *cast.foes)[: None if is_two_sided else 1]:
                if rule.acquired:
                    yield partial(tweaks.granting, book, rule, nation)

    def _forces(self, cast: _Cast) -> Iterator[list[Tweak]]:
        """More units: one type for each way of being counted, and each kind of supporter."""
        book, foreign = self._book, {LAND: SEA, SEA: LAND}.get(cast.unit.kind if cast.unit else "")
        supporters = [it.clause.supporters for it in self._others if isinstance(it.clause, Support)]
        wanted = [*self._counts, *supporters]
        holders = {
            cast.role.other if _is_on_enemy(it) else cast.role
            for it in (*self._pair, *self._others)
        }
        places = [
            (holder.other if units.whose is Whose.ENEMY else holder, unit)
            for units, holder in product(wanted, sorted(holders))
            for unit in book.units_among(units)
            if unit.kind != foreign
        ]

        def manner(place: tuple[Role, Unit]) -> Hashable:
            # Only where the subject can be anywhere does it matter where its company can be.
            return place[0], not foreign and place[1].kind, *map(place[1].is_among, wanted)

        for side, unit in _unlike(places, manner):
            own = [it for it in self._counts if unit.is_among(it)]
            turns = {
                1,
                *(
                    n - less
                    for it in own
                    for n in self._turns(Fact("count", it))
                    for less in (0, 1)
                ),
            }
            amounts = range(min(max(turns), _FEW) + 1) if {*own} & {*self._overlapping} else ()
            troops = (Troop(unit.name, n) for n in sorted({*turns, *amounts}) if n > 0)
            yield [partial(tweaks.adding, book, side, troop) for troop in troops]


def _unlike(items: Iterable[T], manner: Callable[[T], Hashable]) -> list[T]:
    found: dict[Hashable, T] = {}
    for item in items:
        found.setdefault(manner(item), item)
    return list(found.values())


def _is_plain(test: ir.Comparison) -> bool:
    """Whether the test turns at a number that it names, if it is about numbers at all."""
    sides = (test.left, test.right)
    fixed = [constant(it) is not None or isinstance(it, Symbol) for it in sides]
    return any(fixed) and not any(walk(sides, ir.Arithmetic))


def _is_by_name(subjects: Spaces | Names | None) -> bool:
    """Spaces that are plainly named are all tried. Nations and rules are not."""
    return subjects is None or (isinstance(subjects, Spaces) and subjects == Spaces(subjects.named))


def _is_on_enemy(provision: Provision[Change | Support]) -> bool:
    clause = provision.clause
    return (clause.change if isinstance(clause, Support) else clause).is_on_enemy


def _of_size(menus: list[list[Tweak]], size: int) -> Iterator[tuple[Tweak, ...]]:
    """The ways to take at most one entry from each menu, so that their places add up to `size`."""
    if size == 0:
        yield ()
    elif size <= sum(map(len, menus)):
        yield from _of_size(menus[1:], size)
        for place, tweak in enumerate(menus[0][:size], start=1):
            yield from ((tweak, *rest) for rest in _of_size(menus[1:], size - place))
