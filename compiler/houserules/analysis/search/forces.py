"""The pieces that can be added to a situation, to change what some selection holds."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from houserules.analysis.search.sketches import Cast, Sketch, Tweak, fielding, landing, stating
from houserules.analysis.search.survey import Survey
from houserules.ir.declarations import Unit
from houserules.ir.expressions import HERE, RESERVE, Fact, Role, Spaces, Symbol, Type, Units, Whose
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Presence, Troop
from houserules.ir.vocabulary import AIR, LAND, SEA

_MOST_OF_A_KIND, _MOST_ON_THE_BOARD = 20, 4


class Offer(NamedTuple):
    dial: Hashable
    options: list[Tweak]
    complete: bool


class Forces:
    def __init__(self, book: Rulebook, survey: Survey, cast: Cast, in_battle: bool) -> None:
        self._book, self._survey, self._cast, self._in_battle = book, survey, cast, in_battle

    def dials(self, units: Units, nation: str, role: Role, space: str) -> Iterator[Offer]:
        """One for each type of piece, and each owner, that the selections can tell apart."""
        is_fighting = self._in_battle and units.where in (None, Spaces((HERE,)))
        is_plain = is_fighting and _is_plain(units)
        facts = [it for it in units.traits if isinstance(it, Fact)]
        marks = tuple(it.name for it in walk(tuple(facts), Symbol) if it.type is Type.MARK)
        kinds = self._survey.one_of_each(self._book.units_among(units))
        for unit in (it for it in kinds if not is_fighting or self._can_join(it, role)):
            amounts, are_all = self._amounts(unit, units)
            for owner in self._owners(units, nation):
                dial = (
                    self._survey.manner_in_counts(unit),
                    owner,
                    units.traits,
                    is_fighting or units.where,
                )
                troops = [
                    Troop(unit.name, it, owner, Fact("damaged") in facts, marks=marks)
                    for it in amounts
                ]
                if is_fighting:
                    yield Offer(dial, [fielding(role, it) for it in troops], is_plain and are_all)
                else:
                    placings = [
                        self._placing(units, it, space) for it in troops[:_MOST_ON_THE_BOARD]
                    ]
                    yield Offer(dial, placings, complete=False)

    def _can_join(self, unit: Unit, role: Role) -> bool:
        """An attacking ship may lie offshore, and see the troops."""
        subject, is_attacker = self._cast.unit, self._cast.role is Role.ATTACKER
        if role is Role.ATTACKER and not self._survey.can_move(unit):
            return False
        is_foreign = subject is not None and {subject.kind, unit.kind} == {LAND, SEA}
        return not is_foreign or (unit.kind == LAND and is_attacker)

    def theatres(self, offshore: bool | None) -> list[Tweak]:
        """The other kinds of battle. In a landing, something comes ashore."""
        subject, is_attacker = self._cast.unit, self._cast.role is Role.ATTACKER
        kind, waves = subject.kind if subject else AIR, self._first_waves()
        if kind == SEA:
            return [
                landing(Approach.OFFSHORE, it)
                for it in waves
                if is_attacker and offshore is not False
            ]
        if kind == LAND and is_attacker:
            return [landing(Approach.DIRECT), *(landing(Approach.OVERLAND, it) for it in waves)]
        return [
            *(landing(Approach.DIRECT, it) for it in waves),
            *[stating("sea battle")] * (kind == AIR),
        ]

    def _first_waves(self) -> Sequence[Troop | None]:
        if not (self._in_battle and self._cast.unit):
            return [None]
        book, survey = self._book, self._survey
        troops = survey.one_of_each(
            it for it in book.units.values() if it.kind == LAND and survey.can_move(it)
        )
        return [
            Troop(it.name)
            for it in [it for it in troops if not survey.is_counted(it)][:1] or troops
        ]

    def _owners(self, units: Units, nation: str) -> list[str]:
        """An ally's pieces are needed only where some line counts a nation's own apart."""
        book = self._book
        is_apart = any(_counted(it).whose is Whose.YOUR for it in self._survey.counts)
        allies = [it for it in book.nations_among([book.side_of(nation)]) if it != nation]
        return [nation, *allies[: is_apart and units.whose is Whose.OWN]]

    def _amounts(self, unit: Unit, units: Units) -> tuple[list[int], bool]:
        """With whether no others can matter. A count that several dials share, where another count
        may fix some of them, can turn at any number below those that it names.
        """
        book, survey = self._book, self._survey
        is_enemy = units.whose is Whose.ENEMY
        counts = [
            it
            for it in survey.counts
            if survey.reads_foe
            or not _counted(it).whose
            or (_counted(it).whose is Whose.ENEMY) == is_enemy
        ]
        own = [it for it in counts if unit.name in book.names_among(_counted(it))]
        # The subject may be one of those that are counted.
        amounts = {n - less for it in own for n in survey.values_of(it) for less in (0, 1)} | {1}
        kinds = {
            survey.manner_in_counts(it) for fact in own for it in book.units_among(_counted(fact))
        }
        is_shared = len(counts) > 1 and (len(kinds) > 1 or len(own) > 1)
        if is_shared:
            amounts |= {*range(min(max(amounts), _MOST_OF_A_KIND))}
        is_bounded = not is_shared or max(amounts) <= _MOST_OF_A_KIND
        return sorted(it for it in amounts if it > 0), is_bounded and all(
            map(survey.is_only_compared, own)
        )

    def _placing(self, units: Units, troop: Troop, at_hand: str) -> Tweak:
        atlas, where = self._book.atlas, units.where or Spaces()
        named = {
            space
            for it in where.named
            if isinstance(it, Symbol)
            for space in (atlas.regions[it.name] if it.type is Type.REGION else [it.name])
        }
        kind = SEA if self._book.units[troop.unit].kind == SEA else LAND

        def place(sketch: Sketch) -> Sketch:
            here = at_hand or sketch.situation.space
            near = atlas.neighbours[here] if where.near else [here]
            home = (name for name, it in atlas.spaces.items() if it.owner == troop.nation)
            spaces = (
                it for it in (*sorted(named), *near, *home, *atlas.spaces) if atlas.kind(it) == kind
            )
            space = RESERVE if Fact(RESERVE) in where.named else next(spaces, RESERVE)
            return sketch.with_more("board", Presence(troop.nation, space, (troop,)))

        return place


def _is_plain(units: Units) -> bool:
    is_narrowed = units.traits or units.nations or units.where or units.chosen
    return bool(units.whose) and not is_narrowed and not any(walk(units.excepted, Fact))


def _counted(count: Fact) -> Units:
    assert isinstance(count.argument, Units)
    return count.argument
