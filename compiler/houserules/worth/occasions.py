"""Battles in which a rule may act, made up from the units and facts that its lines speak of."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from houserules.ir.clauses import BATTLE, Change, Trigger
from houserules.ir.effects import Engage, ForEach
from houserules.ir.expressions import (
    ALWAYS,
    Fact,
    Role,
    Units,
)
from houserules.ir.node import Node, walk
from houserules.ir.situation import Approach, Setting, Situation, Troop
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.record import replace
from houserules.wording.english import listed, phrase
from houserules.worth.arena import Force
from houserules.worth.bearing import battle_lines
from houserules.worth.cast import MOST_FEATURED, Cast
from houserules.worth.table import Table

LANDING = "landing"
_AMPHIBIOUS = Setting("amphibious", ALWAYS)
_OF_LANDINGS = {"amphibious", "landed", "offshore", "came by"}
_OF_ROLE = {Role.ATTACKER: {"attacking", "attack"}, Role.DEFENDER: {"defending", "defense"}}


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
    """For the lines of one rule."""

    def __init__(self, table: Table, lines: tuple[Node, ...]) -> None:
        self._book, self._lines = table.book, lines
        self._cast, self._words = Cast(table.own, lines), _words_of(lines)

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
        (own, hostile), wanted = self._cast.named, self._cast.as_wanted
        is_afloat = all(self._book.units[it].kind != LAND for it in hostile)
        for fight in fights:
            for role in self._roles:
                ours = tuple(wanted(it, True) for it in _troops(table, own, fight, role))
                theirs = tuple(
                    wanted(it, False) for it in _troops(table, hostile, fight, role.other)
                )
                if (ours or not own) and (theirs or is_afloat or fight != SEA):
                    idle = all(_roles_in(_words_of(it)) == {role.other} for it in self._lines)
                    forces = ours, theirs
                    yield Occasion(
                        fight, role, table, forces, self._cast.barred, is_the_enemys=idle
                    )

    def _raiders(self, fight: str) -> set[str]:
        """Those for which a trigger of one of its steps has something to do."""
        steps = {it.name for it in self._book.engagements[fight]}
        lines = tuple(it.clause for it in self._book.live(Trigger) if it.clause.event in steps)
        looped = (it.among for it in walk(lines, ForEach) if isinstance(it.among, Units))
        return {name for it in looped for name in self._book.names_among(it)}

    def _short_fights(self, table: Table) -> Iterator[Occasion]:
        """Those that a phase of every turn brings, such as raids, by the longest-range aircraft."""
        book, wares = self._book, table.own.wares
        triggers = tuple(it.clause for it in book.live(Trigger) if it.clause.event in book.phases)
        fights = dict.fromkeys(it.engagement for it in walk(triggers, Engage))
        fliers = sorted((it for it in wares.values() if it.kind == AIR), key=lambda it: -it.move)
        for fight, role in product((it for it in fights if it != BATTLE and fliers), self._roles):
            raiding, raided = self._cast.named[:: 1 if role is Role.ATTACKER else -1]
            able = (it for it in fliers if it.name in raiding and it.name in self._raiders(fight))
            raider = next(able, fliers[0]).name
            guards = [it for it in raided if it != raider and book.units[it].kind != SEA]
            guards += (it for it in raiding if book.units[it].kind == LAND and it not in guards)
            forces = {
                Role.ATTACKER: (Troop(raider),),
                Role.DEFENDER: tuple(map(Troop, guards[:MOST_FEATURED])),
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
            if (ware.kind, theatre, role) == (AIR, SEA, Role.DEFENDER):
                decks = armoury.decks(ware.name)
                yield from [Troop(decks[0])] if {*decks}.isdisjoint(units) else []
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
