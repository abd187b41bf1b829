"""Questions: an expression in a situation, with a ruling for each figure in it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, TypeAlias, cast

from houserules.diagnostics import Code, fault
from houserules.ir import expressions as ir
from houserules.ir.expressions import ALWAYS, ROLES, Expression, Figure, Role, Value, Whose
from houserules.ir.node import Node, rewrite, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Setting, Situation, Troop
from houserules.ir.vocabulary import FACTS, FIRE, LAND, SEA
from houserules.ir.vocabulary.acts import HIT
from houserules.ir.vocabulary.events import BATTLE_START, ROUND_START
from houserules.record import Record, replace
from houserules.referee.dice import Roll
from houserules.referee.fire import explained, give_orders, roll_of
from houserules.referee.permissions import Verdict, may
from houserules.referee.pieces import Group, Piece, Place, grouped
from houserules.referee.purchase import Receipt, bill
from houserules.referee.rulings import Ruling, explain
from houserules.referee.scene import Scene
from houserules.referee.setup import arriving, set_up
from houserules.referee.support import power_of, with_support
from houserules.referee.view import View, typical


class Figures(Record):
    """A quantity for each group of like pieces that was asked about. The answer is the first."""

    groups: tuple[tuple[Ruling, int], ...]


class Power(Record):
    """For each group of like pieces: its value, its number, and its dice."""

    groups: tuple[tuple[Ruling, int, int], ...]


class Dice(Record):
    step: str
    rolls: tuple[Roll, ...]


Reason: TypeAlias = Figures | Power | Dice | Receipt | Verdict


class Answer(Record):
    value: Value
    scene: Scene
    role: Role
    reasons: tuple[Reason, ...]

    @property
    def rulings(self) -> list[Ruling]:
        found: list[Ruling] = []
        for reason in self.reasons:
            if isinstance(reason, Figures | Power):
                found += [group[0] for group in reason.groups]
            elif isinstance(reason, Receipt):
                found += [item.ruling for item in reason.items]
        return found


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


def _is_about_battle(book: Rulebook, question: Expression) -> bool:
    figures = (book.quantities[it.quantity] for it in walk(question, Figure))
    facts = (FACTS[it.name] for it in walk(question, ir.Fact))
    is_fire = any(it.role or it.argument is ir.Type.STEP for it in facts)
    return is_fire or any(it.per_unit and it.in_battle for it in figures)


def opening(book: Rulebook, situation: Situation, question: Expression) -> Scene:
    """The situation as its round begins. With no forces given, a ship asked about is at sea."""
    asked = [it.of for it in walk(question, Figure) if it.of]
    asked += [it.units for it in walk(question, ir.Permitted)]
    kinds = {book.units[it.named[0]].kind for it in asked}
    troops = (*situation.attacker.troops, *situation.defender.troops)
    kinds |= {book.units[troop.unit].kind for troop in troops}
    is_ashore = any(it.fact in ("amphibious", "land battle") for it in situation.settings)
    if SEA in kinds and LAND not in kinds and not is_ashore:
        situation = replace(
            situation, settings=(*situation.settings, Setting("sea battle", ALWAYS))
        )
    is_battle = bool(troops) or _is_about_battle(book, question)
    scene = set_up(book, situation, role_asked_of(book, question), is_battle)
    is_opened = scene.book.triggers.keys() & {BATTLE_START, ROUND_START}
    if troops and is_opened and not situation.engagement:
        # Few questions need the battle machine, and importing it would slow them all.
        from houserules.referee.drivers import lined_up

        return lined_up(scene, situation)
    return scene


def ask(book: Rulebook, situation: Situation, question: Expression) -> Answer:
    return answer(opening(book, situation, question), question, situation.nation)


def answer(scene: Scene, question: Expression, nation: str = "") -> Answer:
    """Each part that has reasons to give is answered on its own, and stands in as a constant."""
    inquiry = _Inquiry(scene, role_asked_of(scene.book, question), nation)
    value = inquiry.view.evaluate(inquiry.plain(question))
    return Answer(value, scene, inquiry.role, tuple(inquiry.reasons))


class _Inquiry:
    def __init__(self, scene: Scene, role: Role, nation: str) -> None:
        self._scene, self._nation = scene, nation
        self.role = role
        self.reasons: list[Reason] = []
        is_peace = nation and not scene.position.circumstances.engagement
        self.view = scene.view_for(nation) if is_peace else scene.view(role, nation)

    def plain(self, node: Node) -> Any:
        """Selections and totals are left whole: they read with other things at hand."""
        match node:
            case Figure(base=True):
                return node
            case Figure():
                return self.figure(node, self.view)
            case ir.Of(Figure() as figure, subject, kind):
                return self.figure(figure, self.view.turned_to(kind, self.view.evaluate(subject)))
            case ir.Fact():
                return self.fact(node)
            case ir.Bill():
                return self.bill(node)
            case ir.Permitted():
                return self.permitted(node)
            case ir.Of() | ir.Aggregate() | ir.Member():
                return node
        parts = {name: rewrite(it, Node, self.plain) for name, it in vars(node).items()}
        return replace(node, **parts)

    def figure(self, figure: Figure, at_hand: View) -> Expression:
        quantity = self._scene.book.quantities[figure.quantity]
        if figure.of:
            scene, pieces = self._subjects(figure, figure.of)
            views = [(scene.view_of(piece), count) for piece, count in pieces]
        elif quantity.per_unit:
            return figure
        else:
            views = [(at_hand, 1)]
        groups = [(explain(view, quantity.name, figure.printed), count) for view, count in views]
        groups.sort(key=lambda group: cast(Fraction, group[0].value), reverse=True)
        self.reasons.append(Figures(tuple(groups)))
        value = groups[0][0].value
        if isinstance(value, bool):
            return ALWAYS if value else ir.NEVER
        return (
            ir.Number(value)
            if isinstance(value, Fraction)
            else ir.Symbol(quantity.type, str(value))
        )

    def permitted(self, question: ir.Permitted) -> Expression:
        scene, pieces = self._subjects(Figure("hits", question.units), question.units)
        piece, target = pieces[0][0], None
        if question.target:
            role = piece.role.other if question.act == HIT.name else piece.role
            target = self._stand_in(question.target, role, "")
        self.reasons.append(verdict := may(scene, piece, question.act, target))
        return ALWAYS if verdict else ir.NEVER

    def _subjects(self, figure: Figure, units: ir.Units) -> tuple[Scene, list[Group]]:
        """The pieces asked about. If the forces hold none, one is taken to be there too."""
        scene, (role, nation) = self._scene, self._owner(figure, units)
        if units.where and (there := self.view.members(units)):
            return scene, there

        def present(within: Scene) -> list[Group]:
            pieces = within.pieces(role, Place.FIELD, Place.OFFSHORE)
            own = (it for it in pieces if nation in ("", it[0].nation))
            return [it for it in own if within.view(role).selects(units, it[0])]

        if not present(scene):
            stand_in = [(self._stand_in(units, role, nation), 1)]
            in_battle = scene.book.quantities[figure.quantity].in_battle
            if not (in_battle and scene.position.circumstances.engagement):
                return scene, stand_in
            pieces = grouped([*scene.position.pieces, *stand_in])
            scene = scene.at(replace(scene.position, pieces=pieces))
        if not (found := present(with_support(scene))):
            raise fault(Code.SITUATION, "This situation has no such unit.", units.span)
        return with_support(scene), found

    def _owner(self, figure: Figure, units: ir.Units) -> tuple[Role, str]:
        """The role and the nation of the unit asked about. No nation means any on that side."""
        scene = self._scene
        named = scene.book.nations_among(units.nations)[0] if units.nations else ""
        role = next(_roles(scene.book, figure), None)
        if units.whose is Whose.ENEMY:
            role = self.role.other
        elif role is None:
            # Where the figure has no role of its own, the forces may show which side is meant.
            pieces = (
                it for it, _ in scene.position.pieces if (named or self._nation) in ("", it.nation)
            )
            sides = {it.role for it in pieces if it.unit == units.named[0]}
            role = sides.pop() if len(sides) == 1 else self.role
        return role, named or (self._nation if role is self.role else "")

    def _stand_in(self, units: ir.Units, role: Role, nation: str) -> Piece:
        scene, unit = self._scene, self._scene.book.units[units.named[0]]
        is_offshore = unit.kind == SEA and scene.view(role).holds(ir.Fact("land battle"))
        approach = Approach.OFFSHORE if is_offshore else Approach.DIRECT
        troop = Troop(unit.name, nation=nation, approach=approach, span=units.span)
        return typical(arriving(scene, role, troop), units)

    def fact(self, fact: ir.Fact) -> Expression:
        scene, entry = self._scene, FACTS[fact.name]
        if entry.role and entry.type is ir.Type.NUMBER:
            return ir.Number(self._power(with_support(scene), entry.role))
        if fact.name == "dice" and isinstance(fact.argument, ir.Symbol):
            ordered = give_orders(scene).position
            in_step = scene.at(replace(ordered, step=fact.argument.name))
            rolls = tuple(explained(in_step, roll_of(in_step, role)) for role in ROLES)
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
