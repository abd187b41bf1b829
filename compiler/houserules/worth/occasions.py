"""Battles in which a rule may act, made up from the units and facts that its lines speak of."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from houserules.ir.clauses import BATTLE, Aiming, Change, Permission, Trigger, Volley
from houserules.ir.effects import Effect, Engage, ForEach, Verb
from houserules.ir.expressions import (
    ALWAYS,
    ZERO,
    Comparison,
    Fact,
    Relation,
    Role,
    Units,
    Whose,
    constant,
)
from houserules.ir.node import Node, walk
from houserules.ir.situation import Approach, Setting, Situation, Troop
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.ir.vocabulary.events import BATTLE_END
from houserules.record import replace
from houserules.referee.view import typical
from houserules.wording.english import listed, phrase
from houserules.worth.arena import Force
from houserules.worth.bearing import battle_lines
from houserules.worth.table import Table

LANDING = "landing"
_AMPHIBIOUS = Setting("amphibious", ALWAYS)
_OF_LANDINGS = {"amphibious", "landed", "offshore", "came by"}
_OF_ROLE = {Role.ATTACKER: {"attacking", "attack"}, Role.DEFENDER: {"defending", "defense"}}
_MOST_FEATURED, _MOST_WANTED = 3, 30


class Occasion(NamedTuple):
    """The `table`'s nation holds the rule. A `fight` is a theatre, a landing or a short fight.

    Each side has its `featured` units, and for the rest of its money the usual mix less those that
    are `barred`. The featured ones are `as_told` if they are an example's. In a role for which the
    rule has no line, all that shows `is_the_enemys` use of it.
    """

    fight: str
    role: Role
    table: Table
    featured: tuple[Force, Force] = ((), ())
    barred: tuple[frozenset[str], frozenset[str]] = (frozenset(), frozenset())
    setting: str = ""
    is_as_told: bool = False
    is_the_enemys: bool = False

    @property
    def theatre(self) -> str:
        return SEA if self.fight == SEA else LAND

    @property
    def is_battle(self) -> bool:
        return self.fight in (LAND, SEA, LANDING)

    @property
    def situation(self) -> Situation:
        situation = self.table.battle(self.theatre, self.role)
        if self.fight == LANDING and _AMPHIBIOUS not in situation.settings:
            return replace(situation, settings=(*situation.settings, _AMPHIBIOUS))
        return situation if self.is_battle else replace(situation, engagement=self.fight)


class Planner:
    """For the lines of one rule. Pairs have what is the holder's, and then the enemy's."""

    def __init__(self, table: Table, lines: tuple[Node, ...]) -> None:
        self._armoury, self._book, self._lines = table.own, table.book, lines
        self._words = _words_of(lines)
        tests = (
            it for it in walk(lines, Comparison) if (it.relation, it.right) == (Relation.IS, ZERO)
        )
        absent = [it for test in tests for it in list(walk(test.left, Units))[:1] if not it.traits]
        placed = [it.units for it in walk(lines, Effect) if it.verb is Verb.PLACE]
        excepted = [it.excepted for it in walk(lines, Units)]
        present = [it for it in walk(lines, Units) if it not in (*placed, *excepted, *absent)]
        own, hostile = map(self._one_of_each, self._by_side(present))
        self._named = own, list(dict.fromkeys([*hostile, *self._prey_of(own)]))
        ours, theirs = (
            frozenset(name for it in side for name in self._book.names_among(it))
            for side in self._by_side(absent)
        )
        self._barred = ours, theirs
        self._fewest = dict(self._thresholds())
        self._marks = {unit: marks for unit, marks in self._marks_wanted() if marks}

    def _thresholds(self) -> Iterator[tuple[str, int]]:
        """The numbers of units from which on a line acts."""
        for test in walk(self._lines, Comparison):
            match test.left, test.relation, constant(test.right):
                case Fact("count", Units() as units), relation, Fraction() as number if (
                    relation in (Relation.AT_LEAST, Relation.MORE_THAN) and number < _MOST_WANTED
                ):
                    fewest = math.ceil(number) + (relation is Relation.MORE_THAN)
                    yield from ((it, fewest) for it in self._one_of_each([units])[:1])

    def _by_side(self, selections: list[Units]) -> tuple[list[Units], list[Units]]:
        lines = (it for it in self._lines if isinstance(it, Volley | Aiming | Permission))
        aimed = [
            it.targets
            for it in lines
            if isinstance(it, Volley) or it.units.whose is not Whose.ENEMY
        ]
        hostile = [it for it in selections if it.whose is Whose.ENEMY or it in aimed]
        return [it for it in selections if it not in hostile], hostile

    def _one_of_each(self, selections: list[Units]) -> list[str]:
        """All the units of a short list, the commonest of a long one, and none for all units."""
        found, wares = list[str](), self._armoury.wares
        for names in sorted(map(self._book.names_among, selections), key=len):
            able = [it for it in names if it in wares]
            if len(names) < len(self._book.units):
                common = self._armoury.by_use(it for it in able if all(wares[it].power.values()))
                found += able if len(able) <= _MOST_FEATURED else (common or able)[:1]
        return list(dict.fromkeys(found))

    def _prey_of(self, units: list[str]) -> list[str]:
        """The targets of those that only fire volleys."""
        unarmed = {it for it in units if not self._armoury.wares[it].is_combatant}
        volleys = (it.clause for it in self._book.live(Volley))
        fired = (it for it in volleys if unarmed & {*self._book.names_among(it.firers)})
        return self._one_of_each([it.targets for it in fired])[:1]

    def at(self, table: Table, setting: str = "") -> Iterator[Occasion]:
        """The likeliest come first."""
        of_raids = battle_lines(self._book) - battle_lines(self._book, with_raids=False)
        battles = () if of_raids.issuperset(self._lines) else self._battles(table)
        for occasion in (*battles, *self._short_fights(table)):
            if _is_in_place(occasion):
                marks = listed(mark for it in occasion.featured for one in it for mark in one.marks)
                yield occasion._replace(setting=phrase(setting, marks and f"with {marks} units"))

    @property
    def _roles(self) -> list[Role]:
        defends = _roles_in(self._words) == {Role.DEFENDER}
        return [Role.DEFENDER, Role.ATTACKER] if defends else list(Role)

    def _battles(self, table: Table) -> Iterator[Occasion]:
        fights = [SEA, LAND] if "sea battle" in self._words else [LAND, SEA]
        bombards = [it for it in self._words if it.startswith("bombard")]
        if self._words & _OF_LANDINGS or bombards:
            fights.insert(0, LANDING)
        own, hostile = self._named
        is_afloat = all(self._book.units[it].kind != LAND for it in hostile)
        for fight in fights:
            for role in self._roles:
                ours = self._enough(_troops(table, own, fight, role))
                theirs = self._enough(_troops(table, hostile, fight, role.other))
                if (ours or not own) and (theirs or is_afloat or fight != SEA):
                    idle = all(_roles_in(_words_of(it)) == {role.other} for it in self._lines)
                    forces = ours, theirs
                    yield Occasion(fight, role, table, forces, self._barred, is_the_enemys=idle)

    def _enough(self, troops: Iterable[Troop]) -> Force:
        return tuple(
            replace(it, count=self._fewest.get(it.unit) or 1, marks=self._marks.get(it.unit, ()))
            for it in troops
        )

    def _raiders(self, fight: str) -> set[str]:
        """Those for which a trigger of one of its steps has something to do."""
        steps = {it.name for it in self._book.engagements[fight]}
        lines = tuple(it.clause for it in self._book.live(Trigger) if it.clause.event in steps)
        looped = (it.among for it in walk(lines, ForEach) if isinstance(it.among, Units))
        return {name for it in looped for name in self._book.names_among(it)}

    def _marks_wanted(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """For each unit, those that a line asks for and that no line of a battle gives in time."""
        late = [it for it in self._lines if isinstance(it, Trigger) and it.event == BATTLE_END]
        effects = walk(tuple(it for it in self._lines if it not in late), Effect)
        given = {it.into for it in effects if it.verb is Verb.MARK}
        for units in (it.units for it in walk(self._lines, Change) if it.units):
            for unit in self._one_of_each([units]):
                marks = typical(self._armoury.piece(unit), units).marks
                yield unit, tuple(it for it in marks if it in self._book.marks and it not in given)

    def _short_fights(self, table: Table) -> Iterator[Occasion]:
        """Those that a phase of every turn brings, such as raids, by the longest-range aircraft."""
        book, wares = self._book, table.own.wares
        triggers = tuple(it.clause for it in book.live(Trigger) if it.clause.event in book.phases)
        fights = dict.fromkeys(it.engagement for it in walk(triggers, Engage))
        fliers = sorted((it for it in wares.values() if it.kind == AIR), key=lambda it: -it.move)
        for fight, role in product((it for it in fights if it != BATTLE and fliers), self._roles):
            raiding, raided = self._named[:: 1 if role is Role.ATTACKER else -1]
            able = (it for it in fliers if it.name in raiding and it.name in self._raiders(fight))
            raider = next(able, fliers[0]).name
            guards = [it for it in raided if it != raider and book.units[it].kind != SEA]
            guards += (it for it in raiding if book.units[it].kind == LAND and it not in guards)
            forces = {
                Role.ATTACKER: (Troop(raider),),
                Role.DEFENDER: tuple(map(Troop, guards[:_MOST_FEATURED])),
            }
            yield Occasion(fight, role, table, (forces[role], forces[role.other]))


def _words_of(lines: object) -> set[str]:
    return {it.name for it in walk(lines, Fact)} | {it.quantity for it in walk(lines, Change)}


def _roles_in(words: set[str]) -> set[Role]:
    firsts = {it.split()[0] for it in words}
    return {role for role, signs in _OF_ROLE.items() if signs & firsts}


def _troops(table: Table, units: list[str], fight: str, role: Role) -> Iterator[Troop]:
    armoury, theatre = table.own, SEA if fight == SEA else LAND
    for ware in (armoury.wares[it] for it in units if it in armoury.wares):
        if armoury.can_field(ware, theatre, role):
            yield Troop(ware.name)
        elif (ware.kind, fight, role) == (SEA, LANDING, Role.ATTACKER):
            yield Troop(ware.name, approach=Approach.OFFSHORE)


def _is_in_place(occasion: Occasion) -> bool:
    """Nobody attacks a territory of their own side's, and no fleet fights in one."""
    book = occasion.table.book
    space = book.atlas.spaces.get(occasion.table.situation.space)
    if space is None or space.kind == SEA:
        return not space or occasion.fight == SEA
    is_home = book.side_of(space.owner) == book.side_of(occasion.table.nation)
    return occasion.fight != SEA and is_home == (occasion.role is Role.DEFENDER)
