"""Fights on the board: which are due, taking the pieces up for one, and putting them back."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from houserules.diagnostics import Code, fault
from houserules.ir.clauses import BATTLE
from houserules.ir.deeds import Squad
from houserules.ir.effects import Period
from houserules.ir.expressions import NOBODY, RESERVE, Role
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.acts import ATTACK, BLOCK, CAPTURE, DEFEND, SUPPORT_LANDING
from houserules.referee import log
from houserules.referee.battle import course_of
from houserules.referee.cargo import cleared
from houserules.referee.choices import draw
from houserules.referee.frames import Forget, fresh_mark
from houserules.referee.landing import commander
from houserules.referee.ledger import expired
from houserules.referee.machine import Moment, State, Task
from houserules.referee.permissions import may
from houserules.referee.pieces import FOUGHT, Group, Piece, Pieces, Place, grouped
from houserules.referee.position import Circumstances, Position
from houserules.referee.scene import Scene


class Front(NamedTuple):
    """Where a nation can fight. If it need not, `is_meant` is whether it looks as if it will."""

    nation: str
    space: str
    is_forced: bool
    is_meant: bool


def _takes_part(scene: Scene, piece: Piece) -> bool:
    """Cargo at sea does not."""
    is_at_sea = scene.book.atlas.kind(piece.space) == SEA
    return not (is_at_sea and (piece.aboard or scene.kind(piece) == LAND))


def _attackers(scene: Scene, nation: str, space: str) -> list[Group]:
    led = (it for it in scene.world.at(space) if commander(scene, it[0]) == nation)
    return [it for it in led if _takes_part(scene, it[0]) and may(scene, it[0], ATTACK.name)]


def _defenders(scene: Scene, nation: str, space: str) -> list[Group]:
    foes = (it for it in scene.world.at(space) if not scene.are_allies(it[0].nation, nation))
    return [it for it in foes if _takes_part(scene, it[0]) and may(scene, it[0], DEFEND.name)]


def blockers(scene: Scene, nation: str, space: str) -> list[Piece]:
    return [it for it, _ in _defenders(scene, nation, space) if may(scene, it, BLOCK.name)]


def _landings_from(scene: Scene, zone: str, nation: str) -> list[Group]:
    ashore = (it for near in scene.book.atlas.neighbours[zone] for it in scene.world.at(near))
    landed = (it for it in ashore if it[0].landed and it[0].came_from == zone)
    return [it for it in landed if commander(scene, it[0]) == nation]


def fronts(scene: Scene) -> list[Front]:
    """The battles that are left to the nations in turn, those at sea first."""
    world, atlas, found = scene.world, scene.book.atlas, []
    for nation in world.nations:
        for space in sorted(
            world.pieces.keys() - {RESERVE}, key=lambda it: (atlas.kind(it) != SEA, it)
        ):
            is_foreign = atlas.kind(space) == LAND and not scene.are_allies(
                world.holder(space), nation
            )
            has_foes = bool(_defenders(scene, nation, space))
            if (nation, space) in world.settled or not (has_foes or is_foreign):
                continue
            ours = [
                it for it, _ in _attackers(scene, nation, space) if scene.number(it, "hits") >= 1
            ]
            is_invaded = world.holder(space) != NOBODY and any(
                may(scene, it, CAPTURE.name) for it in ours
            )
            if ours and (has_foes or is_invaded):
                is_forced = atlas.kind(space) == LAND or bool(blockers(scene, nation, space))
                has_come = any(it.moved and scene.number(it, "attack") for it in ours)
                is_meant = has_come and not _landings_from(scene, space, nation)
                found.append(Front(nation, space, is_forced, is_forced or is_meant))
    return found


def settled(state: State, nation: str, space: str) -> State:
    world = state.position.world
    return state.within(replace(world, settled=tuple(sorted({*world.settled, (nation, space)}))))


@dataclass(frozen=True)
class FightAll(Task):
    def run(self, now: Moment) -> State:
        left = fronts(now.scene)
        if meant := [it for it in left if it.is_meant]:
            return now.state.then(Join(meant[0].nation, meant[0].space), self)
        return now.state


@dataclass(frozen=True)
class Join(Task):
    """Fights a battle, after those that must clear the way for its landing."""

    nation: str
    space: str
    support: tuple[Squad, ...] = ()

    def run(self, now: Moment) -> State:
        scene, nation, space = now.scene, self.nation, self.space
        due = {it.space: it for it in fronts(scene) if it.nation == nation}
        if space not in due:
            return now.state
        attackers = _attackers(scene, nation, space)
        zones = sorted({piece.came_from for piece, _ in attackers if piece.landed})
        if first := [it for it in zones if it in due and due[it].is_forced]:
            return now.state.then(Join(nation, first[0]), self)
        ships = [it for zone in zones for it in scene.world.at(zone) if scene.kind(it[0]) == SEA]
        ships = [it for it in ships if commander(scene, it[0]) == nation]
        ships = [it for it in ships if may(scene, it[0], SUPPORT_LANDING.name)]
        if self.support:
            lack = "There are {found} {what} that can support this landing, not {wanted}."
            named = draw(scene, ships, self.support, lack)
            ships = [*named, *(it for it in ships if not scene.number(it[0], "bombard"))]
        now = replace(now, state=settled(now.state, nation, space))
        return _take_up(now, nation, BATTLE, attackers, ships)


def skirmishes(now: Moment, nation: str, engagement: str, pieces: Pieces) -> State:
    """One fight in each space where the pieces are."""
    if now.scene.position.circumstances.engagement:
        raise fault(Code.ILLEGAL, f"A rule begins a {engagement} while another fight is on.")
    state, mark = now.state, fresh_mark(now.state, engagement)
    spaces = sorted({piece.space for piece, _ in pieces} - {RESERVE})
    position = state.position.altered(pieces, lambda it: it.marked(mark))
    return state.at(position).then(
        *(_Skirmish(nation, engagement, mark, it) for it in spaces), Forget(mark)
    )


@dataclass(frozen=True)
class _Skirmish(Task):
    nation: str
    engagement: str
    mark: str
    space: str

    def run(self, now: Moment) -> State:
        pieces = [it for it in now.scene.world.at(self.space) if self.mark in it[0].marks]
        return _take_up(now, self.nation, self.engagement, pieces, []) if pieces else now.state


def _take_up(
    now: Moment, nation: str, engagement: str, attackers: list[Group], ships: list[Group]
) -> State:
    scene, space = now.scene, attackers[0][0].space
    defenders, is_at_sea = _defenders(scene, nation, space), scene.book.atlas.kind(space) == SEA
    strength = Counter(dict.fromkeys(scene.book.nations, 0))
    for piece, count in defenders:
        strength[piece.nation] += count
    holder = scene.world.holder(space)
    is_held = holder != NOBODY and not scene.are_allies(holder, nation)
    foes = (it for it, _ in strength.most_common() if not scene.are_allies(it, nation))
    is_landing = any(piece.landed for piece, _ in attackers)
    facts = ("amphibious", is_landing), ("land battle", not is_at_sea), ("sea battle", is_at_sea)
    leader = holder if is_held else next(foes, NOBODY)
    circumstances = Circumstances(nation, leader, facts, engagement, space, on_board=True)
    flying = {piece.hull for piece, _ in attackers} - {0}
    pieces = grouped(
        [
            *(
                (it._replace(place=Place.ABOARD if it.aboard in flying else Place.FIELD), n)
                for it, n in attackers
            ),
            *((it._replace(place=Place.OFFSHORE), n) for it, n in ships),
            *((it._replace(place=Place.FIELD, role=Role.DEFENDER), n) for it, n in defenders),
        ]
    )
    world = now.state.position.world.plus((it, -n) for it, n in (*attackers, *ships, *defenders))
    position = Position(circumstances, world, pieces)
    idle = [it._replace(place=Place.OFFSHORE) for it, _ in ships if not scene.number(it, "bombard")]
    now.log.append(log.FightBegan(circumstances, tuple(it for it in pieces if it[0] not in idle)))
    course = course_of(position, scene.book.engagements[engagement])
    return replace(now.state, position=position, stirred=True).then(*course, _PutBack())


@dataclass(frozen=True)
class _PutBack(Task):
    def run(self, now: Moment) -> State:
        scene, circumstances = now.scene, now.scene.position.circumstances
        is_battle = circumstances.engagement == BATTLE

        def back(piece: Piece) -> Piece:
            is_idle = piece.place is Place.OFFSHORE and not scene.number(piece, "bombard")
            if is_battle and not is_idle:
                piece = piece.having_done(FOUGHT)
                # A unit that retreats from a landing goes back to its ship.
                is_carried = piece.landed and piece.place is Place.WITHDRAWN
                piece = piece._replace(aboard=piece.aboard if is_carried else 0, landed=False)
            return piece.on_board

        left = [(back(it), n) for it, n in scene.position.pieces if it.place is not Place.LOST]
        position = Position.at_peace(scene.world.plus(left))
        position = expired(scene.book, position, Period.BATTLE)
        nation, space = circumstances.attacker, circumstances.space
        after = scene.at(position)
        if is_battle and scene.book.atlas.kind(space) == SEA and blockers(after, nation, space):
            # No landing is made from a sea zone that the enemy still holds.
            position = position.altered(
                _landings_from(after, space, nation), lambda it: it._replace(landed=False)
            )
        return cleared(now.state.at(position), now.log)
