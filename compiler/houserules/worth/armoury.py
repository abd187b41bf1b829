"""What units one nation has, and the mix in which it usually fields those that it can buy."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from houserules.diagnostics import Code, RulesError
from houserules.ir.clauses import Support
from houserules.ir.declarations import Business
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation, Troop
from houserules.ir.vocabulary import AIR, SEA
from houserules.ir.vocabulary.acts import ATTACK, DEFEND, MOVE
from houserules.record import replace
from houserules.referee.cargo import room_for
from houserules.referee.permissions import may
from houserules.referee.pieces import Piece, board_piece
from houserules.referee.purchase import check_on_sale
from houserules.referee.setup import set_up
from houserules.referee.start import setup_of

VALUES = {Role.ATTACKER: "attack", Role.DEFENDER: "defense"}
# A force is made up by money, which a free unit would never use up.
_LEAST_PRICE = 0.5


class Ware(NamedTuple):
    """`power` is the sum of the values of its dice, in each role."""

    name: str
    kind: str
    price: float
    power: dict[Role, float]
    hits: float
    move: float
    roles: tuple[Role, ...]

    @property
    def outlay(self) -> float:
        return max(self.price, _LEAST_PRICE)

    @property
    def is_armed(self) -> bool:
        return any(self.power.values())

    @property
    def is_combatant(self) -> bool:
        """It both gives hits and takes them."""
        return self.is_armed and self.hits > 0


class Armoury:
    def __init__(self, book: Rulebook, situation: Situation, nation: str) -> None:
        self.nation, self.given = nation, {it.fact for it in situation.settings}
        self._scenes = {
            it: set_up(book, replace(situation, nation=nation), it, is_battle=False) for it in Role
        }
        self.scene = self._scenes[Role.ATTACKER]
        self.book = self.scene.book
        self.room = cache(self._room)

    @cached_property
    def wares(self) -> dict[str, Ware]:
        return {it: self._ware(it) for it in self.book.units if self._has(it)}

    @cached_property
    def on_sale(self) -> list[Ware]:
        return [it for it in self.wares.values() if not self.refusal(it.name)]

    def piece(self, unit: str, role: Role = Role.ATTACKER) -> Piece:
        return Piece(role, unit, self.nation)

    def _has(self, unit: str) -> bool:
        rule, _ = self.scene.declaration(self.piece(unit))
        return not self.scene.standing.bar(self.nation, rule)

    def refusal(self, unit: str) -> str:
        """Why the nation cannot buy the unit, if it cannot."""
        try:
            check_on_sale(self.scene.view_of(self.piece(unit)), None)
        except RulesError as error:
            if error.findings[0].code is not Code.ILLEGAL:
                raise
            return error.findings[0].message
        return ""

    def cost(self, force: Iterable[Troop]) -> float:
        return sum(it.count * float(self.scene.number(self.piece(it.unit), "cost")) for it in force)

    def _ware(self, unit: str) -> Ware:
        def figure(name: str, role: Role = Role.ATTACKER) -> float:
            return float(self._scenes[role].number(self.piece(unit, role), name))

        power = {
            role: figure(name, role)
            * min(figure(f"{name} dice", role), figure(f"{name} dice kept", role))
            for role, name in VALUES.items()
        }
        can_attack = figure("move") > 0 and self._may_set_out(unit)
        can_defend = may(self._scenes[Role.DEFENDER], self.piece(unit, Role.DEFENDER), DEFEND.name)
        roles = (Role.ATTACKER,) * can_attack + (Role.DEFENDER,) * can_defend.allowed
        kind = self.book.units[unit].kind
        return Ware(unit, kind, figure("cost"), power, figure("hits"), figure("move"), roles)

    def _may_set_out(self, unit: str) -> bool:
        """In the phase in which attacks are made: the first for moving."""
        phases = [it.name for it in self.book.phases.values() if Business.MOVING in it.business]
        world = replace(self.scene.world, phases=tuple(phases[:1]))
        scene = self.scene.at(replace(self.scene.position, world=world))
        return all(may(scene, self.piece(unit), it.name) for it in (MOVE, ATTACK))

    def _room(self, ship: str, cargo: str) -> int:
        pieces = (board_piece(it, self.nation, self.piece(it).space) for it in (ship, cargo))
        return room_for(self.scene, *pieces)

    def cargo(self, ship: str) -> list[str]:
        return [it for it in self.wares if self.room(ship, it)]

    def decks(self, aircraft: str) -> list[str]:
        """The ships that carry it, the commonest first."""
        ships = (it.name for it in self.on_sale if it.kind == SEA)
        return self.by_use(it for it in ships if self.room(it, aircraft))

    def supported_by(self, unit: str) -> list[str]:
        """Its own side's units, the commonest first."""
        lines = (
            it.clause
            for it in self.book.live(Support)
            if self.scene.standing.copies(self.nation, it.rule) and not it.clause.change.is_on_enemy
        )
        served = (it.change.units for it in lines if unit in self.book.names_among(it.supporters))
        names = (name for it in served if it for name in self.book.names_among(it))
        return self.by_use(it for it in dict.fromkeys(names) if it in self.wares and it != unit)

    def by_use(self, units: Iterable[str]) -> list[str]:
        return sorted(units, key=lambda it: -self.stock[it])

    @cached_property
    def stock(self) -> Counter[str]:
        """How many of each unit all nations have when the game begins."""
        stock: Counter[str] = Counter()
        for stack in setup_of(self.book).stacks:
            stock[stack.unit] += stack.count
        return stock

    def can_field(self, ware: Ware, theatre: str, role: Role) -> bool:
        if ware.kind == AIR and (theatre, role) == (SEA, Role.DEFENDER):
            return role in ware.roles and bool(self.decks(ware.name))
        return role in ware.roles and ware.kind in (theatre, AIR)

    def mix(self, theatre: str, role: Role, barred: Collection[str] = ()) -> dict[str, float]:
        """The share of the money that goes to each unit. Empty if none can fight there."""
        able = [
            it
            for it in self.on_sale
            if self.can_field(it, theatre, role) and it.power[role] and it.hits >= 1
            if it.kind != AIR or role is Role.ATTACKER or it.power[role] >= it.power[role.other]
            if it.name not in barred
        ]
        money = {it.name: self.stock[it.name] * it.outlay for it in able}
        if not any(money[it.name] for it in able if it.kind == theatre):
            money = dict.fromkeys(money, 1.0)
        if not any(it.kind == theatre for it in able):
            return {}
        for aircraft in (it.name for it in able if it.kind == AIR):
            money[aircraft] *= self._share_of(theatre)
        return {name: it / sum(money.values()) for name, it in money.items() if it}

    def _share_of(self, theatre: str) -> float:
        """Aircraft are divided between land and sea as the other armed units are, by price."""
        armed = [it for it in self.wares.values() if it.is_armed and it.kind != AIR]
        money = {it.name: self.stock[it.name] * it.outlay for it in armed}
        here = sum(money[it.name] for it in armed if it.kind == theatre)
        return here / sum(money.values()) if here else 1 / 2
