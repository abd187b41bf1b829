"""Fights on the board: taking the pieces up for one, and putting them back."""

from collections import Counter
from dataclasses import dataclass, replace

from houserules.diagnostics import Code, fault
from houserules.ir.clauses import BATTLE
from houserules.ir.deeds import Squad
from houserules.ir.effects import Engage, Period
from houserules.ir.expressions import NOBODY, RESERVE, Role
from houserules.ir.vocabulary import SEA
from houserules.ir.vocabulary.acts import SUPPORT_LANDING
from houserules.referee import log
from houserules.referee.battle import course_of
from houserules.referee.cargo import cleared
from houserules.referee.choices import draw
from houserules.referee.frames import Forget, Frame, fresh_mark
from houserules.referee.fronts import (
    attackers,
    blockers,
    combatants,
    defenders,
    fronts,
    landings_from,
)
from houserules.referee.landing import commander
from houserules.referee.ledger import expired
from houserules.referee.machine import Moment, State, Task
from houserules.referee.permissions import may
from houserules.referee.pieces import FOUGHT, Group, Piece, Place, grouped
from houserules.referee.position import Circumstances, Position
from houserules.referee.scene import Scene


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
        ours = attackers(scene, nation, space)
        zones = sorted({piece.came_from for piece, _ in ours if piece.landed})
        at_sea = (it for it in map(scene.world.battlefield, zones) if it != space)
        if first := [it for it in at_sea if it in due and due[it].is_forced]:
            return now.state.then(Join(nation, first[0]), self)
        ships = [it for zone in zones for it in scene.world.at(zone) if scene.kind(it[0]) == SEA]
        ships = [it for it in ships if commander(scene, it[0]) == nation and it not in ours]
        ships = [it for it in ships if _lies_offshore(scene, it[0])]
        if self.support:
            lack = "There are {found} {what} that can support this landing, not {wanted}."
            named = draw(scene, ships, self.support, lack)
            ships = [*named, *(it for it in ships if not scene.number(it[0], "bombard"))]
        now = replace(now, state=settled(now.state, nation, space))
        return _take_up(now, nation, BATTLE, space, ours, defenders(scene, nation, space), ships)


def _lies_offshore(scene: Scene, ship: Piece) -> bool:
    """A ship that has only to unload does so, even if it may give no support."""
    is_unloading = bool(ship.beachhead) and not scene.number(ship, "bombard")
    return is_unloading or may(scene, ship, SUPPORT_LANDING.name).allowed


def skirmishes(now: Moment, frame: Frame, line: Engage) -> State:
    """One fight in each space where the pieces are."""
    engagement, pieces = line.engagement, frame.members(now.scene, line.units)
    if now.scene.position.circumstances.engagement:
        raise fault(Code.ILLEGAL, f"A rule begins a {engagement} while another fight is on.")
    state, mark = now.state, fresh_mark(now.state, engagement)
    spaces = sorted({piece.space for piece, _ in pieces} - {RESERVE})
    position = state.position.altered(pieces, lambda it: it.marked(mark))
    return state.at(position).then(
        *(_Skirmish(frame, line, mark, it) for it in spaces), Forget(mark)
    )


@dataclass(frozen=True)
class _Skirmish(Task):
    frame: Frame
    line: Engage
    mark: str
    space: str

    def run(self, now: Moment) -> State:
        scene, nation, space = now.scene, self.frame.nation, self.space
        if not (ours := [it for it in scene.world.at(space) if self.mark in it[0].marks]):
            return now.state
        theirs = defenders(scene, nation, space, alone=True)
        if against := self.line.against:
            view, present = self.frame.view(scene), combatants(scene, space, alone=True)
            foes = (it for it in present if not scene.are_allies(it[0].nation, nation))
            theirs = [it for it in foes if view._replace(space=space).selects(against, it[0])]
        return _take_up(now, nation, self.line.engagement, space, ours, theirs, [])


def _take_up(
    now: Moment,
    nation: str,
    engagement: str,
    space: str,
    ours: list[Group],
    theirs: list[Group],
    ships: list[Group],
) -> State:
    scene, is_at_sea = now.scene, now.scene.book.atlas.kind(space) == SEA
    strength = Counter(dict.fromkeys(scene.book.nations, 0))
    for piece, count in theirs:
        strength[piece.nation] += count
    holder = scene.world.holder(space)
    is_held = holder != NOBODY and not scene.are_allies(holder, nation)
    foes = (it for it, _ in strength.most_common() if not scene.are_allies(it, nation))
    is_landing = any(piece.landed for piece, _ in ours)
    facts = ("amphibious", is_landing), ("land battle", not is_at_sea), ("sea battle", is_at_sea)
    leader = holder if is_held else next(foes, NOBODY)
    circumstances = Circumstances(nation, leader, facts, engagement, space, on_board=True)
    flying = {piece.hull for piece, _ in ours} - {0}
    pieces = grouped(
        [
            *(
                (it._replace(place=Place.ABOARD if it.aboard in flying else Place.FIELD), n)
                for it, n in ours
            ),
            *((it._replace(place=Place.OFFSHORE), n) for it, n in ships),
            *((it._replace(place=Place.FIELD, role=Role.DEFENDER), n) for it, n in theirs),
        ]
    )
    world = now.state.position.world.plus((it, -n) for it, n in (*ours, *ships, *theirs))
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

        ships = {it.hull for it, _ in scene.position.everything() if scene.kind(it) == SEA}

        def back(piece: Piece) -> Piece:
            is_idle = piece.place is Place.OFFSHORE and not scene.number(piece, "bombard")
            if is_battle and not is_idle:
                piece = piece.having_done(FOUGHT)
                # A unit that retreats from a landing goes back to its ship.
                is_carried = piece.place is Place.WITHDRAWN and (
                    piece.landed or piece.aboard in ships
                )
                piece = piece._replace(aboard=piece.aboard if is_carried else 0, landed=False)
            return piece.on_board

        left = [(back(it), n) for it, n in scene.position.pieces if it.place is not Place.LOST]
        position = Position.at_peace(scene.world.plus(left))
        position = expired(scene.book, position, Period.BATTLE)
        nation, space = circumstances.attacker, circumstances.space
        after = scene.at(position)
        fought_over = {piece.space for piece, _ in scene.pieces(Role.DEFENDER, *Place)} | {space}
        zones = (it for it in fought_over if is_battle and scene.book.atlas.kind(it) == SEA)
        # No landing is made from a sea zone that the enemy still holds.
        barred = [
            it
            for at in zones
            if blockers(after, nation, at)
            for it in landings_from(after, at, nation)
        ]
        position = position.altered(barred, lambda it: it._replace(landed=False))
        return cleared(now.state.at(position), now.log)
