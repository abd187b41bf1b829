"""A move that has been allowed, border by border, with the events that it sets off."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserules.ir.declarations import Business
from houserules.ir.vocabulary import AIR
from houserules.ir.vocabulary.events import ARRIVAL, DEPARTURE, ENTRY
from houserules.referee import log
from houserules.referee.cargo import cargo_of, cleared
from houserules.referee.landing import can_land
from houserules.referee.machine import Moment, State, Task
from houserules.referee.pieces import Piece, grouped
from houserules.referee.routes import Route, range_left, step_cost
from houserules.referee.scene import Scene
from houserules.referee.triggers import Announce
from houserules.referee.view import Journey


def legs_of(mark: str, nation: str, route: Route) -> Iterator[Task]:
    """For the pieces that bear a mark."""
    yield Announce(DEPARTURE, (), (nation,), route[0], Journey(route))
    yield from (_Step(mark, nation, route, at) for at in range(1, len(route)))
    yield from (_Arrive(mark, nation, route), _Halt(mark))


@dataclass(frozen=True)
class _Step(Task):
    mark: str
    nation: str
    route: Route
    at: int

    def run(self, now: Moment) -> State:
        scene, (previous, space) = now.scene, self.route[self.at - 1 : self.at + 1]
        # A piece that an effect has put somewhere else has ended its move.
        pieces = [it for it in scene.position.bearing(self.mark) if it[0].space == previous]
        if not pieces:
            return now.state

        def stepped(piece: Piece) -> Piece:
            moved = piece.moved + step_cost(scene, piece, self.route, self.at)
            piece = piece.gone_to(space)._replace(came_from=previous, moved=moved)
            # Only a landing that has to be fought for still depends on its ships.
            is_free = not piece.landed or not _is_contested(scene, space, self.nation)
            piece = piece._replace(aboard=0, landed=False) if is_free else piece
            return piece.having_done(scene.world.phase)

        state = cleared(now.state.at(scene.position.altered(pieces, stepped)), now.log)
        journey = Journey(self.route, previous)
        return state.then(Announce(ENTRY, nations=(self.nation,), space=space, journey=journey))


@dataclass(frozen=True)
class _Arrive(Task):
    mark: str
    nation: str
    route: Route

    def run(self, now: Moment) -> State:
        *_, previous, end = self.route
        if not any(piece.space == end for piece, _ in now.scene.position.bearing(self.mark)):
            return now.state
        journey = Journey(self.route, previous)
        return now.state.then(Announce(ARRIVAL, (), (self.nation,), end, journey))


def _is_contested(scene: Scene, space: str, nation: str) -> bool:
    owners = [scene.world.holder(space), *(piece.nation for piece, _ in scene.world.at(space))]
    return not all(scene.are_allies(nation, it) for it in owners)


@dataclass(frozen=True)
class _Halt(Task):
    """Aircraft set their passengers down, unless there is a battle to drop them into."""

    mark: str

    def run(self, now: Moment) -> State:
        scene, position = now.scene, now.scene.position
        aircraft = (it for it, _ in position.bearing(self.mark) if scene.kind(it) == AIR)
        safe = [it for it in aircraft if it.hull and not _is_contested(scene, it.space, it.nation)]
        later = (scene.book.phases[it].business for it in scene.world.phases[1:])
        fliers = [it for it in position.bearing(self.mark) if scene.kind(it[0]) == AIR]
        if not any(Business.MOVING in it for it in later):
            aloft = grouped(it for it in fliers if not can_land(scene, it[0], it[0].space))
            now.log.extend([log.StillAloft(aloft, range_left(scene, aloft[0][0]))] if aloft else [])
        position = position.altered(cargo_of(position, safe), lambda it: it._replace(aboard=0))
        return cleared(now.state.at(position.without_mark(self.mark)), now.log)
