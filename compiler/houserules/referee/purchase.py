"""What a purchase costs."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from houserules.diagnostics import Code, Finding, RulesError, Span
from houserules.ir.expressions import Role
from houserules.ir.situation import Troop
from houserules.ir.vocabulary.acts import BE_BOUGHT
from houserules.referee.permissions import may_at
from houserules.referee.pieces import Piece, Place
from houserules.referee.rulings import Ruling, explain
from houserules.referee.scene import Scene
from houserules.referee.setup import arriving
from houserules.referee.standing import Bar
from houserules.referee.view import View


@dataclass(frozen=True)
class Item:
    unit: str
    count: int
    price: Fraction
    ruling: Ruling

    @property
    def subtotal(self) -> int:
        return math.ceil(self.count * self.price)


@dataclass(frozen=True)
class Receipt:
    nation: str
    items: tuple[Item, ...]

    @property
    def total(self) -> int:
        return sum(item.subtotal for item in self.items)


def bill(scene: Scene, nation: str, troops: Iterable[Troop]) -> Receipt:
    """Each type of unit is one item, however it was listed, and is rounded up on its own."""
    counts: Counter[Piece] = Counter()
    for troop in troops:
        piece = arriving(scene, Role.ATTACKER, troop)._replace(nation=troop.nation or nation)
        check_on_sale(scene.view_of(piece), troop.span)
        counts[piece] += troop.count
    items = [
        Item(piece.unit, count, scene.number(piece, "cost"), explain(scene.view_of(piece), "cost"))
        for piece, count in counts.items()
    ]
    return Receipt(nation, tuple(items))


def check_on_sale(view: View, span: Span | None) -> None:
    scene, piece = view.scene, view.piece
    assert piece
    rule, _ = scene.declaration(piece)
    refusal = f"No {piece.unit} is for sale to {scene.book.nations[piece.nation].called}"
    if bar := scene.standing.bar(piece.nation, rule):
        hint = f"If it has, add `--has {piece.nation}:{rule.name}`."
        hint = hint if bar is Bar.NOT_ACQUIRED and piece.place is not Place.BOARD else ""
        message = f"{refusal}: that takes {rule.name}, which it does not have."
        raise RulesError(Finding(Code.ILLEGAL, message, span, hint, rules=(rule.name,)))
    if not (verdict := may_at(view, BE_BOUGHT.name)):
        message = f"{refusal}: {verdict.rule} forbids it."
        raise RulesError(Finding(Code.ILLEGAL, message, span, rules=(verdict.rule,)))
