"""A purchase in a game."""

import math
from dataclasses import replace
from fractions import Fraction

from houserules.diagnostics import Code, fault
from houserules.ir.deeds import Buy
from houserules.ir.effects import Period
from houserules.ir.expressions import NOWHERE, RESERVE, Figure
from houserules.ir.vocabulary import LAND, SEA
from houserules.referee import log
from houserules.referee.machine import Moment, State
from houserules.referee.pieces import NEW, Piece, board_piece, grouped
from houserules.referee.purchase import check_on_sale, has_a_changing_price
from houserules.referee.refusals import Refusal, called
from houserules.referee.scene import Scene
from houserules.referee.world import Key


def purchase(now: Moment, nation: str, act: Buy) -> State:
    """Units are bought one at a time, so a price can depend on what has been bought before."""
    scene, bought, rules = now.scene, [], list[str]()
    cash = scene.view_for(nation).count(Figure("cash"))
    due = 0
    if (
        act.space
        and scene.world.holder(act.space) != nation
        and not _is_offshore(scene, act, nation)
    ):
        raise Refusal(f"{called(scene.book, nation)} cannot place these units in {act.space}")
    for squad in act.squads:
        if len(squad.units.named) != 1 or squad.count is None:
            raise fault(Code.ILLEGAL, "Say how many of which unit to buy.", squad.span)
        unit = squad.units.named[0]
        piece = board_piece(unit, nation, RESERVE).having_done(NEW)._replace(came_from=act.space)
        key = Key.private(Period.TURN, nation, space=unit)
        _check_priced_anywhere(scene, piece)
        for _ in range(squad.count):
            view = scene.view_of(piece)._replace(space=act.space or NOWHERE)
            check_on_sale(view, squad.span)
            price, spent = scene.reckon(view, "cost"), scene.world.figures.get(key, Fraction(0))
            assert isinstance(price.value, Fraction)
            assert isinstance(spent, Fraction)
            due += math.ceil(spent + price.value) - math.ceil(spent)
            world = scene.world.plus([(piece, 1)]).keeping(key, spent + price.value)
            scene = scene.at(replace(scene.position, world=world))
            rules += [scene.declaration(piece)[0].name, *(it.rule.name for it in price.applied)]
        bought.append((piece, squad.count))
    if due > cash:
        raise Refusal(f"that costs {due}, and {called(scene.book, nation)} has {cash}", *rules)
    now.log.append(
        log.Bought(nation, grouped(bought), due, cash - due, tuple(dict.fromkeys(rules)))
    )
    return now.state.within(scene.world.keeping(Key("cash", nation), Fraction(cash - due)))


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
