"""Puts on the board what was said about it: for a ruling, an example, or an edit of a game."""

from collections import Counter
from dataclasses import dataclass

from houserules.diagnostics import Code, fault
from houserules.ir.expressions import NOBODY, Number
from houserules.ir.situation import Control, Presence, Situation, Stated
from houserules.ir.vocabulary import LAND, SEA
from houserules.record import replace
from houserules.referee.cargo import cleared, embarked, room_for, stow
from houserules.referee.ledger import key_of
from houserules.referee.machine import Moment, State, Task
from houserules.referee.order import phases_of_turn, turns_of_round
from houserules.referee.permissions import can_carry, can_stand
from houserules.referee.pieces import Group, Piece, board_piece, first, total
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.start import is_fixture
from houserules.referee.turns import rested
from houserules.referee.view import single
from houserules.referee.world import World


@dataclass(frozen=True)
class Sweep(Task):
    """Takes off all that could have moved since the set-up."""

    def run(self, now: Moment) -> State:
        position, book = now.scene.position, now.scene.book
        mobile = (it for it in position.everything() if not is_fixture(book, it[0]))
        return now.state.at(position.altered(mobile, lambda _: None))


@dataclass(frozen=True)
class Arrange(Task):
    situation: Situation

    def run(self, now: Moment) -> State:
        scene, said = now.scene, self.situation
        for change in (_holdings, _turn):
            scene = scene.at(Position.at_peace(change(scene, said)))
        for fact in said.board:
            match fact:
                case Presence():
                    world = _presence(scene, fact)
                case Control():
                    world = _control(scene, fact)
                case Stated(target, value):
                    view = scene.view_for(said.nation or scene.position.circumstances.attacker)
                    view = view._replace(space=said.space or view.space)
                    world = scene.world.keeping(
                        key_of(view, target)[0], single(view.evaluate(value))
                    )
            scene = scene.at(Position.at_peace(world))
        state = cleared(now.state.at(scene.position), now.log)
        return state.at(_with_cargo_aboard(scene.at(state.position)))


def _holdings(scene: Scene, said: Situation) -> World:
    book, held = scene.book, Counter(scene.world.holdings)
    for holding in (*said.holdings, *said.lacks):
        rule = book.rules.get(holding.rule)
        if not (rule and rule.acquired and rule.name in book.in_play):
            message = f"{holding.rule} is not a technology or an advantage that is in play."
            raise fault(Code.WRONG_KIND, message, holding.span)
        takers = [
            it for it in book.nations_among([holding.nation]) if scene.standing.is_open_to(it, rule)
        ]
        if not takers:
            raise fault(Code.SITUATION, f"{rule.name} is not for {holding.nation}.", holding.span)
        for key in ((it, rule.held_as or rule.name) for it in takers):
            if holding in said.lacks and not held[key] and scene.standing.has(*key):
                message = f"The rules themselves give {rule.name} to {key[0]}."
                raise fault(Code.SITUATION, message, holding.span, "Change the rules instead.")
            held[key] = 0 if holding in said.lacks else held[key] * rule.repeatable + 1
    return replace(scene.world, holdings=tuple(sorted(held.elements())))


def _turn(scene: Scene, said: Situation) -> World:
    world = scene.world
    for setting in said.settings:
        if setting.fact == "game round" and isinstance(setting.value, Number):
            world = replace(world, round=int(setting.value.value))
    if not world.turns or said.nation not in ("", *world.nations):
        world = rested(scene.at(Position.at_peace(world))).world if world.turns else world
        turns = turns_of_round(scene.at(Position.at_peace(world)))
        at = next((at for at, turn in enumerate(turns) if said.nation in ("", *turn)), None)
        world = replace(world, turns=((said.nation,),) if at is None else turns[at:], phases=())
    if not world.phases or said.phase:
        phases = phases_of_turn(scene.at(Position.at_peace(world)), world.nations[0])
        if said.phase not in ("", *phases):
            raise fault(Code.SITUATION, f"This turn has no {said.phase} phase.")
        world = replace(world, phases=phases[phases.index(said.phase) if said.phase else 0 :])
    return world


def _presence(scene: Scene, fact: Presence) -> World:
    """Pieces that are there already stay as they are, as far as the number allows."""
    world, atlas = scene.world, scene.book.atlas
    wanted: Counter[Piece] = Counter()
    for troop in fact.troops:
        piece = board_piece(troop.unit, troop.nation or fact.nation, fact.space)
        piece = piece._replace(damage=troop.damage, marks=troop.marks)
        company = scene.at(scene.position.plus(wanted.items()))
        is_aground = scene.kind(piece) == SEA and atlas.kind(fact.space) == LAND
        if is_aground and not can_stand(company, piece, fact.space):
            raise fault(
                Code.SITUATION, f"A ship cannot be in {fact.space}, which is land.", troop.span
            )
        if not can_carry(scene, piece, piece.damage):
            message = f"No {troop.unit} can carry that damage: it would be destroyed."
            raise fault(Code.SITUATION, message, troop.span)
        wanted[piece] += troop.count
    kinds = {(it.unit, it.nation) for it in wanted}
    old = [
        it
        for it in world.at(fact.space)
        if (it[0].unit, it[0].nation) in kinds or (not kinds and it[0].nation == fact.nation)
    ]
    new: list[Group] = []
    for piece, count in wanted.items():
        alike = [it for it in old if it[0].unit == piece.unit and it[0].nation == piece.nation]
        alike = [
            it for it in alike if it[0].damage == piece.damage and {*piece.marks} <= {*it[0].marks}
        ]
        kept = first(
            sorted((it for it in alike if it not in new), key=lambda it: not it[0].hull), count
        )
        new += [*kept, (piece, count - total(kept))]
    return world.plus([*((it, -count) for it, count in old), *new])


def _control(scene: Scene, fact: Control) -> World:
    """What stands fixed in a territory goes with it."""
    world, book = scene.world, scene.book
    for space in (it for it in fact.spaces if book.atlas.kind(it) != LAND):
        raise fault(Code.SITUATION, f"Nobody holds {space}, which is a sea zone.", fact.span)
    holders, released = (
        dict.fromkeys(fact.spaces, fact.nation),
        fact.spaces * (fact.nation == NOBODY),
    )
    losers = {it: world.holder(it) for it in fact.spaces if world.holder(it) != fact.nation}
    fixed = [it for space in losers for it in world.at(space) if is_fixture(book, it[0])]
    handed = Position.at_peace(world).altered(
        fixed, lambda it: None if released else it._replace(nation=fact.nation)
    )
    earlier = dict.fromkeys(fact.spaces, NOBODY) | losers if fact.is_new else holders
    return replace(
        handed.world,
        holders=world.holders.updated(holders, released),
        earlier=world.earlier.updated(earlier),
        former=world.former.updated(losers),
    )


def _with_cargo_aboard(scene: Scene) -> Position:
    """Land units that are said to be at sea are on the ships there."""
    position, atlas = scene.position, scene.book.atlas
    for zone in [it for it in scene.world.pieces if atlas.kind(it) == SEA]:
        loose = [
            it for it in scene.world.at(zone) if scene.kind(it[0]) == LAND and not it[0].aboard
        ]
        for piece, count in sorted(loose, key=lambda it: _room(scene, zone, it[0])):
            here = scene.at(position)
            ships = [
                it for it in position.world.at(zone) if scene.are_allies(it[0].nation, piece.nation)
            ]
            holds, left = stow(
                here, (it for it in ships if scene.kind(it[0]) == SEA), [(piece, count)]
            )
            if left:
                message = f"No ship in {zone} has room for {left[0][1]} {piece.unit}."
                hint = f"Say which ships are there, as in `{piece.nation} has 1 SHIP in {zone}`."
                raise fault(Code.SITUATION, message, hint=hint)
            position = embarked(position, holds)
    return position


def _room(scene: Scene, zone: str, passenger: Piece) -> int:
    return sum(room_for(scene, ship, passenger) for ship, _ in scene.world.at(zone))
