"""A purchase in a game."""

import math
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from houserules.diagnostics import Code, Span, fault
from houserules.ir.deeds import Buy
from houserules.ir.effects import CASH, Period
from houserules.ir.expressions import NOWHERE, RESERVE
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.acts import BE_BOUGHT
from houserules.referee import log
from houserules.referee.machine import Moment, State
from houserules.referee.pieces import NEW, Group, Piece, Pieces, board_piece, grouped
from houserules.referee.purchase import check_on_sale, has_a_changing_price
from houserules.referee.refusals import Refusal, called
from houserules.referee.scene import Scene
from houserules.referee.tolls import paying
from houserules.referee.view import View
from houserules.referee.world import Key


class Order(NamedTuple):
    """Some pieces with their price, and the scene once they are in the reserve."""

    pieces: Pieces
    price: int
    rules: tuple[str, ...]
    scene: Scene


def ordered_piece(unit: str, nation: str, space: str = "") -> Piece:
    return board_piece(unit, nation, RESERVE).having_done(NEW)._replace(came_from=space)


def order(scene: Scene, pieces: Iterable[Group], span: Span | None = None) -> Order:
    """Units are bought one at a time, so a price can depend on what has been bought before."""
    bought, due, rules = list(pieces), 0, list[str]()
    for piece in (it for it, count in bought for _ in range(count)):
        key = Key.private(Period.TURN, piece.nation, space=piece.unit)
        view = _wanted(scene, piece)
        check_on_sale(view, span)
        price, spent = scene.reckon(view, "cost"), scene.world.figures.get(key, Fraction(0))
        assert isinstance(price.value, Fraction)
        assert isinstance(spent, Fraction)
        due += math.ceil(spent + price.value) - math.ceil(spent)
        world = scene.world.plus([(piece, 1)]).keeping(key, spent + price.value)
        scene = scene.at(replace(scene.position, world=world))
        rules += [scene.declaration(piece)[0].name, *(it.rule.name for it in price.applied)]
    return Order(grouped(bought), due, tuple(dict.fromkeys(rules)), scene)


def paid_for(now: Moment, nation: str, bill: Order) -> State:
    cash = now.scene.view_for(nation).count(CASH)
    if bill.price > cash:
        who = called(now.scene.book, nation)
        raise Refusal(f"that costs {bill.price}, and {who} has {cash}", *bill.rules)
    now.log.append(log.Bought(nation, bill.pieces, bill.price, cash - bill.price, bill.rules))
    left = Fraction(cash - bill.price)
    state = now.state.within(bill.scene.world.keeping(Key("cash", nation), left))
    return paying(
        now, state, ((BE_BOUGHT.name, _wanted(now.scene, it), n) for it, n in bill.pieces)
    )


def _wanted(scene: Scene, piece: Piece) -> View:
    return scene.view_of(piece)._replace(space=piece.came_from or NOWHERE)


def purchase(now: Moment, nation: str, act: Buy) -> State:
    scene, pieces = now.scene, []
    is_held = not act.space or scene.world.holder(act.space) == nation
    if not (is_held or _is_offshore(scene, act, nation)):
        raise Refusal(f"{called(scene.book, nation)} cannot place these units in {act.space}")
    for squad in act.squads:
        if len(squad.units.named) != 1 or squad.count is None:
            raise fault(Code.ILLEGAL, "Say how many of which unit to buy.", squad.span)
        piece = ordered_piece(squad.units.named[0], nation, act.space)
        _check_priced_anywhere(scene, piece)
        check_on_sale(scene.view_of(piece)._replace(space=act.space or NOWHERE), squad.span)
        pieces.append((piece, squad.count))
    return paid_for(now, nation, order(scene, pieces, act.span))


def _is_offshore(scene: Scene, act: Buy, nation: str) -> bool:
    atlas, units = scene.book.atlas, (it for squad in act.squads for it in squad.units.named)
    return (
        atlas.kind(act.space) == SEA
        and all(scene.book.units[it].kind != LAND for it in units)
        and any(scene.world.holder(it) == nation for it in atlas.neighbours[act.space])
    )


def _check_priced_anywhere(scene: Scene, piece: Piece) -> None:
    if piece.came_from or not has_a_changing_price(scene, piece):
        return
    view, held = scene.view_of(piece), scene.world.holders.items()
    spaces = [NOWHERE, *(space for space, holder in held if holder == piece.nation)]
    prices = [scene.reckon(view._replace(space=space), "cost") for space in spaces]
    if len({price.value for price in prices}) > 1:
        raise Refusal(
            f"the price of {piece.unit} depends on where it will stand",
            *(it.rule.name for price in prices for it in price.applied),
            hint=f"Say where: `buy 1 {piece.unit} in TERRITORY`.",
            code=Code.SITUATION,
        )
