"""Battles in which a rule may act, from the units and facts of its lines and from its examples."""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.ir.clauses import BATTLE, Aiming, Change, Permission, Trigger, Volley
from houserules.ir.effects import Effect, Engage, Verb
from houserules.ir.expressions import (
    ALWAYS,
    Comparison,
    Fact,
    Figure,
    Number,
    Role,
    Spaces,
    Symbol,
    Type,
    Units,
    Whose,
    constant,
)
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Approach, Party, Setting, Situation, Stated, Troop
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.record import replace
from houserules.wording.english import listed
from houserules.worth.arena import Force
from houserules.worth.bearing import figures_read
from houserules.worth.table import Table, holders_of

LANDING = "landing"
_AMPHIBIOUS = Setting("amphibious", ALWAYS)
_OF_LANDINGS = {"amphibious", "landed", "offshore"}
_MOST_FEATURED = 3


class Occasion(NamedTuple):
    """The `table`'s nation holds the rule. A `fight` is a theatre, a landing or a short fight.

    Each side has its `featured` units, and the usual mix for the rest of its money. They are
    `as_told` if they are an example's.
    """

    fight: str
    role: Role
    table: Table
    featured: Force = ()
    against: Force = ()
    setting: str = ""
    is_as_told: bool = False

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
    def __init__(self, table: Table, rule: Rule, lines: tuple[Node, ...]) -> None:
        self._table, self._book, self._rule, self._lines = table, table.book, rule, lines
        self._words = {it.name for it in walk(lines, Fact)}
        self._words |= {it.quantity for it in walk(lines, Change)}
        aimed = [it.targets for it in lines if isinstance(it, Volley | Aiming | Permission)]
        placed = [it.units for it in walk(lines, Effect) if it.verb is Verb.PLACE]
        excepted = [it.excepted for it in walk(lines, Units)]
        selections = [it for it in walk(lines, Units) if it not in (*placed, *excepted)]

        def is_hostile(units: Units) -> bool:
            is_shielded = any(
                it.targets == units and it.units.whose is Whose.ENEMY
                for it in walk(lines, Permission)
            )
            return units.whose is Whose.ENEMY or (units in aimed and not is_shielded)

        self._own = [it for it in selections if not is_hostile(it)]
        self._hostile = [it for it in selections if is_hostile(it)]

    def occasions(self) -> Iterator[Occasion]:
        """The plainest come first."""
        yield from self._at(self._table)
        yield from self._of_examples()
        for situation, setting in self._variations():
            found = self._at(Table(self._book, situation, self._table.nation))
            yield from (it._replace(setting=setting) for it in found if self._is_in_place(it))

    def _is_in_place(self, occasion: Occasion) -> bool:
        """Nobody attacks a territory of their own side's, and no fleet fights in one."""
        book, space = self._book, self._book.atlas.spaces.get(occasion.table.situation.space)
        if space is None or space.kind == SEA:
            return not space or occasion.fight == SEA
        is_home = book.side_of(space.owner) == book.side_of(occasion.table.nation)
        return occasion.fight != SEA and is_home == (occasion.role is Role.DEFENDER)

    def _named(self, selections: list[Units]) -> list[str]:
        """One unit of each selection, unless it has all units."""
        found: list[str] = []
        for names in sorted(map(self._book.names_among, selections), key=len):
            able = [it for it in names if it in self._table.own.wares]
            if len(names) < len(self._book.units):
                found += able if len(able) <= _MOST_FEATURED else self._table.own.by_use(able)[:1]
        return list(dict.fromkeys(found))

    def _at(self, table: Table) -> Iterator[Occasion]:
        own, hostile = self._named(self._own), self._named(self._hostile)
        wares = table.own.wares
        is_landing = bool(self._words & _OF_LANDINGS)
        bombards = any("bombard" in it for it in self._words)
        roles = sorted(Role, key=lambda it: it is not self._likeliest_role())
        for fight in [LANDING, LAND, SEA] if is_landing else [LAND, SEA, *[LANDING] * bombards]:
            for role in roles:
                sides = (own, role), (hostile, role.other)
                ours, theirs = (tuple(self._troops(table, it, fight, by)) for it, by in sides)
                is_afloat = all(wares[it].kind != LAND for it in hostile) or fight != SEA
                if (ours or not own) and (theirs or not hostile or is_afloat):
                    yield Occasion(fight, role, table, ours, theirs)
        yield from self._short_fights(table, own, hostile, roles)

    def _likeliest_role(self) -> Role:
        defends = {"defending", "defense", "defense dice"} & self._words
        return Role.DEFENDER if defends and "attack" not in self._words else Role.ATTACKER

    def _troops(self, table: Table, units: list[str], fight: str, role: Role) -> Iterator[Troop]:
        armoury, theatre = table.own, SEA if fight == SEA else LAND
        for ware in (armoury.wares[it] for it in units if it in armoury.wares):
            if armoury.can_field(ware, theatre, role):
                yield Troop(ware.name)
            elif (ware.kind, fight, role) == (SEA, LANDING, Role.ATTACKER):
                yield Troop(ware.name, approach=Approach.OFFSHORE)

    def _short_fights(
        self, table: Table, own: list[str], hostile: list[str], roles: list[Role]
    ) -> Iterator[Occasion]:
        """Those that a phase of every turn brings, such as raids, if its lines act in them."""
        book = self._book
        for trigger in (it.clause for it in book.live(Trigger) if it.clause.event in book.phases):
            for line in (it for it in walk(trigger, Engage) if it.engagement != BATTLE):
                steps = {it.name for it in book.engagements[line.engagement]}
                lines = [it.clause for step in steps for it in book.triggers.get(step, ())]
                named = {name for it in walk(tuple(lines), Units) for name in book.names_among(it)}
                fliers = table.own.by_use(
                    it.name
                    for it in table.own.wares.values()
                    if it.kind == AIR and it.name in named
                )
                guards = [it for it in (*own, *hostile) if book.units[it].kind == LAND]
                raiders = tuple(Troop(it) for it in [it for it in fliers if it in own] or fliers)[
                    :1
                ]
                for role in roles if raiders else ():
                    forces = raiders, tuple(map(Troop, guards[:_MOST_FEATURED]))
                    ours, theirs = forces if role is Role.ATTACKER else forces[::-1]
                    yield Occasion(line.engagement, role, table, ours, theirs)

    def _of_examples(self) -> Iterator[Occasion]:
        book, asked = self._book, self._table
        holders = holders_of(book, self._rule)
        for example in (it for it in self._rule.examples if not it.situation.tunings):
            said, held = example.situation, {self._rule.name, self._rule.held_as}
            troops = (it for role in Role for it in said.party(role).troops)
            if any(it.unit not in book.units for it in troops):
                continue
            setting = (
                f'as in the example "{example.title}"' if example.title else "as in its example"
            )
            given = [it.nation for it in said.holdings if it.rule in held]
            situation = replace(
                asked.situation,
                holdings=(
                    *asked.situation.holdings,
                    *(it for it in said.holdings if it.rule not in held),
                ),
                switched_on=(*asked.situation.switched_on, *said.switched_on),
                settings=tuple(it for it in said.settings if it.fact != "battle round"),
                space=said.space,
                board=said.board,
            )
            if not said.has_forces:
                if situation != asked.situation and not said.board:
                    found = self._at(Table(book, situation, asked.nation))
                    yield from (it._replace(setting=setting) for it in found)
                continue
            for role in Role:
                ours, theirs = said.party(role), said.party(role.other)
                nation = ours.nation or asked.nation
                is_foe = not theirs.nation or book.side_of(theirs.nation) != book.side_of(nation)
                if is_foe and nation in (book.nations_among(given) if given else holders):
                    ordered = situation
                    for side in Role:
                        ordered = ordered.with_party(side, _orders(said.party(side)))
                    table = Table(book, ordered, nation, theirs.nation)
                    fight = _fight_of(book, said)
                    yield Occasion(fight, role, table, ours.troops, theirs.troops, setting, True)

    def _variations(self) -> Iterator[tuple[Situation, str]]:
        """With what its lines speak of: switches that actions throw, later rounds, and places."""
        plain, book = self._table.situation, self._book
        read = (book.quantities[it] for it in sorted(figures_read(self._lines)))
        switches = [it.name for it in read if it.is_counter and it.type is Type.TRUTH]
        if switches := [it for it in switches if book.quantities[it].default != ALWAYS]:
            thrown = (Stated(Figure(it), ALWAYS) for it in switches)
            yield replace(plain, board=(*plain.board, *thrown)), f"with {listed(switches)}"
        for test in walk(self._lines, Comparison):
            number = constant(test.right)
            if test.left in (Fact("game round"), Fact("territory value")) and number is not None:
                assert isinstance(test.left, Fact)
                others = tuple(it for it in plain.settings if it.fact != test.left.name)
                for value in (number, number + 1):
                    settings = *others, Setting(test.left.name, Number(value))
                    where = f"where the {test.left.name} is {shown(value)}"
                    yield replace(plain, settings=settings), where
        named = [it.name for it in walk(self._lines, Symbol) if it.type is Type.SPACE]
        if any(walk(self._lines, Spaces)) and not plain.space:
            sides = self._table.nation, self._table.enemy
            spaces = book.atlas.spaces.values()
            named += (it.name for it in spaces if it.is_capital and it.owner in sides)
        for space in list(dict.fromkeys(named))[:_MOST_FEATURED]:
            yield replace(plain, space=space), f"in {space}"


def _orders(party: Party) -> Party:
    return Party(plans=party.plans, uses=party.uses)


def _fight_of(book: Rulebook, said: Situation) -> str:
    troops = [it for role in Role for it in said.party(role).troops]
    facts = {it.fact for it in said.settings}
    if said.engagement not in ("", BATTLE):
        return said.engagement
    if "amphibious" in facts:
        return LANDING
    is_at_sea = "sea battle" in facts or any(book.units[it.unit].kind == SEA for it in troops)
    return SEA if is_at_sea else LAND
