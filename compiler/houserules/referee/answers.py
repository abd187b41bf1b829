"""Questions: an expression in a situation, with a ruling for each figure in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from houserules.diagnostics import Code, fault
from houserules.ir import expressions as ir
from houserules.ir.expressions import ALWAYS, Expression, Figure, Role, Value, Whose
from houserules.ir.node import Node, rewrite, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Setting, Situation, Troop
from houserules.ir.vocabulary import FACTS, FIRE, LAND, SEA
from houserules.referee.battle import line_up
from houserules.referee.dice import Roll
from houserules.referee.drivers import Fight, no_dice, standing_orders
from houserules.referee.fire import give_orders, roll_of
from houserules.referee.pieces import Piece, Place, grouped
from houserules.referee.purchase import Receipt, bill
from houserules.referee.rulings import Ruling, explain
from houserules.referee.scene import Scene, typical
from houserules.referee.setup import arriving, set_up
from houserules.referee.support import power_of, with_support


@dataclass(frozen=True)
class Figures:
    """A quantity for each group of like pieces that was asked about. The answer is the first."""

    groups: tuple[tuple[Ruling, int], ...]


@dataclass(frozen=True)
class Power:
    """For each group of like pieces: its value, its number, and its dice."""

    groups: tuple[tuple[Ruling, int, int], ...]


@dataclass(frozen=True)
class Dice:
    step: str
    rolls: tuple[Roll, ...]


Reason: TypeAlias = Figures | Power | Dice | Receipt


@dataclass(frozen=True)
class Answer:
    value: Value
    scene: Scene
    role: Role
    reasons: tuple[Reason, ...]


def role_asked_of(book: Rulebook, question: Expression) -> Role:
    """A question is about the attacker, unless it is about defense."""
    return next(_roles(book, question), Role.ATTACKER)


def _roles(book: Rulebook, root: object) -> Iterator[Role]:
    for node in walk(root, Node):
        if isinstance(node, ir.Fact) and (role := FACTS[node.name].role):
            yield role
        elif isinstance(node, Figure):
            yield from _roles(book, node.of)
            yield from filter(None, [book.quantities[node.quantity].role])


def opening(book: Rulebook, situation: Situation, question: Expression) -> Scene:
    """The situation as its round begins. With no forces given, a ship asked about is at sea."""
    kinds = {book.units[it.of.named[0]].kind for it in walk(question, Figure) if it.of}
    troops = (*situation.attacker.troops, *situation.defender.troops)
    kinds |= {book.units[troop.unit].kind for troop in troops}
    is_ashore = any(it.fact in ("amphibious", "land battle") for it in situation.settings)
    if SEA in kinds and LAND not in kinds and not is_ashore:
        situation = replace(
            situation, settings=(*situation.settings, Setting("sea battle", ALWAYS))
        )
    scene = set_up(book, situation, role_asked_of(book, question))
    if not troops:
        return scene
    fight = Fight(scene.book, line_up(scene.position)).finish(no_dice, standing_orders(situation))
    return scene.at(fight.battle.position)


def ask(book: Rulebook, situation: Situation, question: Expression) -> Answer:
    return answer(opening(book, situation, question), question, situation.nation)


def answer(scene: Scene, question: Expression, nation: str = "") -> Answer:
    """Each part that has reasons to give is answered on its own, and stands in as a constant."""
    inquiry = _Inquiry(scene, role_asked_of(scene.book, question), nation)
    plain = rewrite(question, Figure, inquiry.figure)
    plain = rewrite(rewrite(plain, ir.Fact, inquiry.fact), ir.Bill, inquiry.bill)
    value = scene.view(inquiry.role, nation).evaluate(plain)
    return Answer(value, scene, inquiry.role, tuple(inquiry.reasons))


class _Inquiry:
    def __init__(self, scene: Scene, role: Role, nation: str) -> None:
        self._scene, self._nation = scene, nation
        self.role = role
        self.reasons: list[Reason] = []

    def figure(self, figure: Figure) -> Expression:
        quantity = self._scene.book.quantities[figure.quantity]
        if figure.of:
            scene, pieces = self._subjects(figure, figure.of)
            views = [(scene.view_of(piece), count) for piece, count in pieces]
        elif quantity.per_unit:
            return figure
        else:
            views = [(self._scene.view(self.role, self._nation), 1)]
        groups = [(explain(view, quantity.name, figure.printed), count) for view, count in views]
        groups.sort(key=lambda group: group[0].value, reverse=True)
        self.reasons.append(Figures(tuple(groups)))
        value = groups[0][0].value
        return (
            ir.Number(value)
            if isinstance(value, Fraction)
            else ir.Symbol(quantity.type, str(value))
        )

    def _subjects(self, figure: Figure, units: ir.Units) -> tuple[Scene, list[tuple[Piece, int]]]:
        """The pieces asked about. If the forces hold none, one is taken to be there too."""
        scene, book = self._scene, self._scene.book
        role = next(_roles(book, figure), self.role)
        role = self.role.other if units.whose is Whose.ENEMY else role
        asked = self._nation if role is self.role else ""
        nation = book.nations_among(units.nations)[0] if units.nations else asked
        if nation and not next(_roles(book, figure), None) and nation not in scene.nations(role):
            role = (
                role.other
                if scene.pieces(role.other) and nation in scene.nations(role.other)
                else role
            )

        def present(within: Scene) -> list[tuple[Piece, int]]:
            pieces = within.pieces(role, Place.FIELD, Place.OFFSHORE)
            view = within.view(role)
            return [
                it for it in pieces if view.selects(units, it[0]) and nation in ("", it[0].nation)
            ]

        if not present(scene):
            is_beached = book.units[units.named[0]].kind == SEA and scene.view(role).holds(_ASHORE)
            approach = Approach.OFFSHORE if is_beached else Approach.DIRECT
            troop = Troop(units.named[0], nation=nation, approach=approach, span=units.span)
            stand_in = typical(arriving(scene, role, troop), units)
            if not book.quantities[figure.quantity].in_battle and not scene.position.pieces:
                return scene, [(stand_in, 1)]
            pieces = grouped([*scene.position.pieces, (stand_in, 1)])
            scene = scene.at(replace(scene.position, pieces=pieces))
        if not (found := present(with_support(scene))):
            raise fault(Code.SITUATION, "This situation has no such unit.", units.span)
        return with_support(scene), found

    def fact(self, fact: ir.Fact) -> Expression:
        scene, entry = self._scene, FACTS[fact.name]
        if entry.role and entry.type is ir.Type.NUMBER:
            return ir.Number(self._power(with_support(scene), entry.role))
        if fact.name == "dice" and isinstance(fact.argument, ir.Symbol):
            ordered = give_orders(scene).position
            in_step = scene.at(replace(ordered, step=fact.argument.name))
            rolls = tuple(roll_of(in_step, role) for role in Role)
            self.reasons.append(Dice(fact.argument.name, rolls))
            return ir.Number.of(sum(len(roll.sides) for roll in rolls))
        return fact

    def _power(self, scene: Scene, role: Role) -> Fraction:
        pieces, fire = scene.pieces(role), FIRE[role]
        groups = [
            (explain(scene.view_of(piece), fire), count, int(scene.number(piece, f"{fire} dice")))
            for piece, count in pieces
        ]
        self.reasons.append(Power(tuple(groups)))
        return sum((count * power_of(scene, piece) for piece, count in pieces), Fraction(0))

    def bill(self, purchase: ir.Bill) -> Expression:
        troops = [Troop(lot.unit, lot.count, span=purchase.span) for lot in purchase.lots]
        receipt = bill(self._scene, self._scene.view(Role.ATTACKER, self._nation).nation, troops)
        self.reasons.append(receipt)
        return ir.Number.of(receipt.total)


_ASHORE = ir.Fact("land battle")
