"""What a purchase costs."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from houserules.diagnostics import Code, Finding, RulesError, Span
from houserules.ir.expressions import ALWAYS, RESERVE, Role, constant
from houserules.ir.situation import Troop
from houserules.ir.spelling import agreeing
from houserules.ir.vocabulary.acts import BE_BOUGHT
from houserules.record import Record
from houserules.referee.permissions import may_at
from houserules.referee.pieces import NEW, Piece, Place, board_piece
from houserules.referee.rulings import Ruling, explain
from houserules.referee.scene import Scene
from houserules.referee.setup import arriving
from houserules.referee.standing import Bar
from houserules.referee.view import View


class Item(Record):
    unit: str
    count: int
    price: Fraction
    ruling: Ruling

    @property
    def subtotal(self) -> int:
        return math.ceil(self.count * self.price)


class Receipt(Record):
    nation: str
    items: tuple[Item, ...]

    @property
    def total(self) -> int:
        units = {item.unit for item in self.items}
        exact = (sum(it.count * it.price for it in self.items if it.unit == unit) for unit in units)
        return sum(map(math.ceil, exact))


def bill(scene: Scene, nation: str, troops: Iterable[Troop]) -> Receipt:
    """Each type of unit is rounded up on its own, and is one item for each price that it has."""
    items: list[Item] = []
    for piece, count in _wanted(scene, nation, troops).items():
        ordered = board_piece(piece.unit, piece.nation, RESERVE).having_done(NEW)
        # A price may depend on what has been bought before, so they are bought one at a time.
        for lot in [1] * count if has_a_changing_price(scene, piece) else [count]:
            price, last = scene.number(piece, "cost"), items[-1] if items else None
            if last and (last.unit, last.price) == (piece.unit, price):
                items[-1] = replace(last, count=last.count + lot)
            else:
                items.append(Item(piece.unit, lot, price, explain(scene.view_of(piece), "cost")))
            scene = scene.at(replace(scene.position, world=scene.world.plus([(ordered, lot)])))
    return Receipt(nation, tuple(items))


def charges(scene: Scene, nation: str, troops: Iterable[Troop]) -> dict[tuple[str, str], Fraction]:
    """What `charge` lines take on top of the prices, under each counter and rule."""
    from houserules.referee.tolls import fees  # A question does without the machine.

    due: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    for piece, count in _wanted(scene, nation, troops).items():
        for toll, fee in fees(BE_BOUGHT.name, scene.view_of(piece)):
            due[toll.clause.purse.quantity, toll.rule.name] += count * fee
    return {key: amount for key, amount in due.items() if amount}


def _wanted(scene: Scene, nation: str, troops: Iterable[Troop]) -> Counter[Piece]:
    counts: Counter[Piece] = Counter()
    for troop in troops:
        piece = arriving(scene, Role.ATTACKER, troop)._replace(nation=troop.nation or nation)
        check_on_sale(scene.view_of(piece), troop.span)
        counts[piece] += troop.count
    return counts


def has_a_changing_price(scene: Scene, piece: Piece) -> bool:
    changes = (it.clause for it in scene.book.changes("cost", piece.unit))
    return any(it.condition != ALWAYS or constant(it.value) is None for it in changes)


def check_on_sale(view: View, span: Span | None) -> None:
    scene, piece = view.scene, view.piece
    assert piece
    rule, _ = scene.declaration(piece)
    verb = agreeing(piece.unit, "is", "are")
    refusal = f"No {piece.unit} {verb} for sale to {scene.book.nations[piece.nation].called}"
    if bar := scene.standing.bar(piece.nation, rule):
        hint = f"If it has, add `--has {piece.nation}:{rule.name}`."
        hint = hint if bar is Bar.NOT_ACQUIRED and piece.place is not Place.BOARD else ""
        message = f"{refusal}: that takes {rule.name}, which it does not have."
        raise RulesError(Finding(Code.ILLEGAL, message, span, hint, rules=(rule.name,)))
    if not (verdict := may_at(view, BE_BOUGHT.name)):
        message = f"{refusal}: {verdict.rule} forbids it."
        raise RulesError(Finding(Code.ILLEGAL, message, span, rules=(verdict.rule,)))
