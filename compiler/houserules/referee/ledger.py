"""What effects do to everything but pieces: numbers, territories, technologies and the result."""

from dataclasses import replace
from fractions import Fraction
from typing import cast

from houserules.ir import effects as ir
from houserules.ir.effects import CASH, SUMS, Operation, Period
from houserules.ir.expressions import (
    NOBODY,
    NOWHERE,
    Arithmetic,
    Figure,
    Number,
    Of,
    Rounding,
    Value,
    constant,
)
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import LAND
from houserules.ir.vocabulary.events import ACQUISITION, TAKEOVER
from houserules.referee import log, selecting
from houserules.referee.machine import Moment, State
from houserules.referee.pieces import Piece, mark_set_by
from houserules.referee.position import Position
from houserules.referee.triggers import Announce
from houserules.referee.view import View, single
from houserules.referee.world import Key


def key_of(view: View, target: Figure | Of) -> tuple[Key, Value]:
    """Where a quantity's value is kept, and what it is there now."""
    while isinstance(target, Of):
        assert isinstance(target.value, Figure | Of)
        view, target = view.turned_to(target.type, view.evaluate(target.subject)), target.value
    quantity = view.scene.book.quantities[target.quantity]
    value = view.scene.printed(view, quantity)
    key = Key.of(quantity, view)
    return key, Fraction(0) if value is None else value


def adjust(now: Moment, view: View, rule: str, change: ir.Adjust) -> State:
    (key, was), value = key_of(view, change.target), single(view.evaluate(change.value))
    is_cash = key.name == CASH.quantity
    if isinstance(was, Fraction) and isinstance(value, Fraction):
        value = _worked_out(view, change, was, max(value, Fraction(0)) if is_cash else value)
        value = max(Rounding.DOWN.of(value) if is_cash else value, Fraction(0))
    working = None
    if isinstance(change.value, Figure) and is_cash and change.operation in (Operation.SET, *SUMS):
        quantity = now.scene.book.quantities[change.value.quantity]
        working = None if quantity.per_unit else now.scene.reckon(view, quantity.name)
    if (
        key.nation == NOBODY
        or key.space == NOWHERE
        or (value == was and not (working and working.applied))
    ):
        return now.state
    now.log.append(log.Adjusted(key, was, value, rule, working))
    world, quantity = now.scene.world, now.scene.book.quantities[key.name]
    if quantity.until == Period.OWN_TURN:
        world = world.keeping(key.setter, view.nation)
    is_worked_out = quantity.default and constant(quantity.default) is None
    if is_worked_out and change.operation is not Operation.SET and key not in world.figures:
        offset = cast(Fraction, world.figures.get(key.offset, Fraction(0)))
        key, value = key.offset, offset + cast(Fraction, value) - cast(Fraction, was)
    return now.state.within(world.keeping(key, value))


def _worked_out(view: View, change: ir.Adjust, was: Fraction, amount: Fraction) -> Fraction:
    if sign := change.operation.operator:
        amount = view.number(Arithmetic(sign, Number(was), Number(amount), span=change.span))
    return change.rounding.of(amount) if change.rounding else amount


def cede(now: Moment, view: View, rule: str, cession: ir.Cede) -> State:
    world, taker, atlas = now.scene.world, str(view.evaluate(cession.to)), now.scene.book.atlas
    spaces = [it for it in selecting.spaces(view, cession.spaces) if atlas.kind(it) == LAND]
    losers = {it: world.holder(it) for it in spaces if world.holder(it) != taker}
    if taker not in (NOBODY, *now.scene.book.nations):
        return now.state
    now.log.extend(log.Ceded(space, loser, taker, rule) for space, loser in losers.items())
    holders = world.holders.updated(dict.fromkeys(losers, taker), losers if taker == NOBODY else ())
    world = replace(world, holders=holders, former=world.former.updated(losers))
    events = (Announce(TAKEOVER, nations=(view.nation,), space=space) for space in losers)
    return now.state.within(world).then(*events)


def grant(now: Moment, view: View, rule: str, gift: ir.Grant) -> State:
    scene, nation = now.scene, view.nation
    given = scene.book.rules.get(str(view.evaluate(gift.rule)))
    given = scene.book.rules.get(given.held_as, given) if given else None
    if not (given and scene.standing.can_acquire(nation, given)):
        return now.state
    if scene.standing.has(nation, given.name) and not given.repeatable:
        return now.state
    now.log.append(log.Granted(nation, given.name, rule))
    holdings = tuple(sorted((*scene.world.holdings, (nation, given.name))))
    state = now.state.within(replace(scene.world, holdings=holdings))
    return state.then(Announce(ACQUISITION, nations=(nation,), rule=given.name))


def revoke(now: Moment, view: View, rule: str, gift: ir.Grant) -> State:
    """One copy is lost. What a `give` line has given stays."""
    world, taken = now.scene.world, now.scene.book.rules.get(str(view.evaluate(gift.rule)))
    holdings, name = list(world.holdings), (taken.held_as or taken.name) if taken else ""
    if (view.nation, name) not in holdings:
        return now.state
    holdings.remove((view.nation, name))
    now.log.append(log.Granted(view.nation, name, rule, revoked=True))
    return now.state.within(replace(world, holdings=tuple(holdings)))


def win(now: Moment, view: View, rule: str) -> State:
    if now.scene.world.winner != NOBODY:
        return now.state
    side = now.scene.book.side_of(view.nation)
    now.log.append(log.Won(side, rule))
    return now.state.within(replace(now.scene.world, winner=side))


def expired(
    book: Rulebook, position: Position, period: str, nations: tuple[str, ...] = ()
) -> Position:
    """Without the counts and marks that last until a period ends: all, or those of some nations."""
    names = {it.name for it in book.quantities.values() if it.until == period}
    names.add(Key.private(period, "").name)
    figures = position.world.figures
    keys = (it.plain for it in figures)
    owners = {it: figures.get(it.setter, it.nation) for it in keys if it.name in names}
    due = [it for it, owner in owners.items() if not nations or owner in (*nations, "")]
    gone = [*due, *(it.setter for it in due), *(it.offset for it in due)]
    position = replace(position, world=replace(position.world, figures=figures.updated({}, gone)))
    marks = [it.name for it in book.marks.values() if it.until == period]
    marked = [it for it in position.everything() if it[0].marks] if marks else []

    def is_over(piece: Piece, mark: str) -> bool:
        setters = [it for it in book.nations if mark_set_by(mark, it) in piece.marks]
        return not nations or any(it in nations for it in setters or [piece.nation])

    def without(piece: Piece) -> Piece:
        over = [it for it in marks if is_over(piece, it)]
        return piece.unmarked(*over, *(mark_set_by(it, by) for it in over for by in book.nations))

    return position.altered(marked, without)
