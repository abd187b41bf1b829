"""A move: under the pieces' own power, by air, onto ships and off them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from houserules.ir.clauses import Permission
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.ir.vocabulary.acts import ENTER, LAND_AIRCRAFT, MOVE, UNLOAD
from houserules.referee import log
from houserules.referee.boarding import holds_for
from houserules.referee.cargo import cargo_of, embarked, room_for, stow
from houserules.referee.landing import commander, stranded, without_a_landing
from houserules.referee.machine import Moment, State, Task, advance
from houserules.referee.pieces import MOVING, PRIVATE, UNLOADED, Group, Piece, board_piece, grouped
from houserules.referee.position import Position
from houserules.referee.refusals import Refusal, insist, the
from houserules.referee.routes import Convoy, Route, may_step, on_journey, range_left, step_cost
from houserules.referee.scene import Scene
from houserules.referee.tolls import Passage, paying
from houserules.referee.underway import legs_of


@dataclass(frozen=True)
class Travel(Task):
    """Moves the pieces that bear a mark through some `stops`, or refuses to.

    Each kind of unit finds its own route, unless aircraft are to carry the land units.
    """

    mark: str
    nation: str
    stops: Route
    by_air: bool = False

    def run(self, now: Moment) -> State:
        scene = now.scene
        pieces = [it for it in scene.position.bearing(self.mark) if it[0].space == self.stops[0]]
        ground, ships, aircraft = (
            [it for it in pieces if scene.kind(it[0]) == kind] for kind in (LAND, SEA, AIR)
        )
        if not pieces:
            return now.state
        # Ships go before aircraft, which may need their decks.
        state = (
            now.state.then(replace(self, by_air=False))
            if ground or (ships and aircraft)
            else now.state
        )
        now = replace(now, state=state)
        if ground:
            return self._overland(now, ground, aircraft)
        return self._sail(now, ships) if ships else self._fly(now, aircraft, [])

    def _overland(self, now: Moment, ground: list[Group], aircraft: list[Group]) -> State:
        scene, atlas = now.scene, now.scene.book.atlas
        if self.by_air:
            return self._fly(now, aircraft, ground)
        if atlas.kind(self.stops[0]) == SEA:
            return self._unload(now, ground)
        if atlas.kind(self.stops[-1]) == SEA:
            return self._board(now, ground, self.stops[-1])
        try:
            return self._go(now, scene.position, Convoy(scene, ground).route(self.stops), ground)
        except Refusal:
            if any(room_for(scene, it, ground[0][0]) for it, _ in aircraft):
                return self._fly(now, aircraft, ground)
            if not (ferry := self._ferry(scene, ground)):
                raise
        onward = replace(self, stops=(ferry, self.stops[-1]))
        return self._board(replace(now, state=now.state.then(onward)), ground, ferry, goes_on=True)

    def _ferry(self, scene: Scene, ground: list[Group]) -> str:
        """The sea zone across which ships can take the pieces without moving."""
        atlas, (start, *via, end) = scene.book.atlas, self.stops
        zones = [it for it in via or atlas.neighbours[start] if atlas.kind(it) == SEA]
        zones = [it for it in zones if {start, end} <= {*atlas.neighbours[it]}]
        if end in atlas.neighbours[start] and not via:
            return ""
        roomy = (it for it in zones if not stow(scene, self._ships(scene, it), ground)[1])
        wades = zones and all(may_step(scene, it, self.stops, start, zones[0]) for it, _ in ground)
        return next(roomy, zones[0] if via and zones and not wades else "")

    def _ships(self, scene: Scene, zone: str) -> list[Group]:
        friends = (it for it in scene.world.at(zone) if scene.are_allies(it[0].nation, self.nation))
        return [it for it in friends if scene.kind(it[0]) == SEA]

    def _board(self, now: Moment, ground: list[Group], zone: str, goes_on: bool = False) -> State:
        scene, route = now.scene, (self.stops[0], zone)
        if zone not in scene.book.atlas.neighbours[route[0]]:
            hint = "Load them in a sea zone on its coast, then move the ships."
            raise Refusal(f"{zone} does not border {route[0]}", hint=hint)
        holds = holds_for(scene, self._ships(scene, zone), ground, route)
        taking = grouped((hold.carrier, 1) for hold in holds)
        now.log.append(log.Moved(grouped(ground), route, carriers=taking))
        position = embarked(scene.position, holds)
        aboard = [it for it in position.bearing(self.mark) if it[0].space == zone]
        phase, marks = scene.world.phase, () if goes_on else (self.mark,)
        return now.state.at(
            position.altered(aboard, lambda it: it.unmarked(*marks).having_done(phase))
        )

    def _unload(self, now: Moment, ground: list[Group]) -> State:
        scene, route, end = now.scene, self.stops, self.stops[-1]
        if scene.book.atlas.kind(end) == SEA or end not in scene.book.atlas.neighbours[route[0]]:
            hint = "Move the ships first: their cargo goes with them."
            raise Refusal(f"cargo in {route[0]} cannot be put ashore in {end}", hint=hint)
        route, hulls = (route[0], end), {piece.aboard for piece, _ in ground}
        convoy = Convoy(scene, ground)
        convoy.check(route)
        ships = [it for it in scene.world.at(route[0]) if it[0].hull and it[0].hull in hulls]
        for ship, _ in ships:
            insist(on_journey(convoy.scene, ship, end, route), UNLOAD.name, f"unload into {end}")
        carriers = {ship.hull: ship.unit for ship, _ in ships}
        position = scene.position.altered(
            ships, lambda it: it.having_done(UNLOADED)._replace(beachhead=end)
        ).altered(
            ground,
            lambda it: it.having_done(UNLOADED)._replace(
                landed=True, came_by=carriers.get(it.aboard, "")
            ),
        )
        ashore = [it for it in position.bearing(self.mark) if it[0].landed]
        return self._go(now, position, route, ashore)

    def _sail(self, now: Moment, ships: list[Group]) -> State:
        """Allies' aircraft that would be left with no deck go along as cargo."""
        scene, start = now.scene, self.stops[0]
        route = Convoy(scene, ships).route(self.stops)
        if any(_is_a_deck(scene, ship) for ship, _ in ships):
            _check_landing(scene, ships, route, self.nation)
        gone = scene.at(scene.position.plus((it, -count) for it, count in ships))
        guests = [it for it in stranded(gone, start) if commander(scene, it[0]) != self.nation]
        guests = [it for it in guests if scene.are_allies(it[0].nation, self.nation)]
        position = embarked(scene.position, stow(scene, ships, guests)[0])
        sailing = [it for it in position.bearing(self.mark) if scene.kind(it[0]) == SEA]
        return self._go(now, position, route, sailing)

    def _fly(self, now: Moment, aircraft: list[Group], passengers: list[Group]) -> State:
        scene = now.scene
        if passengers:
            if scene.book.atlas.kind(self.stops[-1]) == SEA:
                raise Refusal(f"land units cannot be dropped into {self.stops[-1]}")
            holds = holds_for(scene, aircraft, passengers, (self.stops[0], self.stops[0]))
            position = embarked(scene.position, holds)
            aboard = [it for it in position.bearing(self.mark) if it[0].aboard]
            phase = scene.world.phase
            position = position.altered(
                aboard, lambda it: it.unmarked(self.mark).having_done(phase, UNLOADED)
            )
            scene = scene.at(position)
            aircraft = [it for it in position.bearing(self.mark) if scene.kind(it[0]) == AIR]
        route = Convoy(scene, aircraft).route(self.stops)
        _check_landing(scene, aircraft, route, self.nation)
        return self._go(now, scene.position, route, aircraft)

    def _go(self, now: Moment, position: Position, route: Route, pieces: list[Group]) -> State:
        cargo = cargo_of(position, (piece for piece, _ in pieces))
        paid = replace(now, log=[])  # The move is told before what it has cost.
        state = paying(paid, now.state.at(position), _passages(now.scene, pieces, route))
        now.log.extend([log.Moved(grouped(pieces), route, grouped(cargo)), *paid.log])
        position = state.position
        mark = f"{MOVING}{len(now.state.agenda)}"
        position = position.altered(pieces, lambda it: it.unmarked(self.mark).marked(mark))
        return now.state.at(position).then(*legs_of(mark, self.nation, route))


def _passages(scene: Scene, pieces: list[Group], route: Route) -> Iterator[Passage]:
    for piece, count in pieces:
        yield MOVE.name, on_journey(scene, piece, route[0], route), count
        for previous, space in pairwise(route):
            yield ENTER.name, on_journey(scene, piece, space, route, previous), count


def _is_a_deck(scene: Scene, ship: Piece) -> bool:
    aircraft = (it.name for it in scene.book.units.values() if it.kind == AIR)
    return any(room_for(scene, ship, board_piece(it, ship.nation, ship.space)) for it in aircraft)


def _check_landing(scene: Scene, pieces: list[Group], route: Route, nation: str) -> None:
    """A move may not leave more of the mover's aircraft without a landing than there were."""

    def arrived(piece: Piece) -> Piece:
        cost = sum(step_cost(scene, piece, route, at) for at in range(1, len(route)))
        piece = piece.having_done(scene.world.phase)
        return piece._replace(space=route[-1], moved=piece.moved + cost)

    piece, book = pieces[0][0], scene.book
    is_flight = scene.kind(piece) == AIR
    # Guests go along with their carriers, so a ship's move cannot strand them.
    doomed = without_a_landing(scene.at(scene.position.altered(pieces, arrived)), nation, is_flight)
    if doomed and doomed > without_a_landing(scene, nation, is_flight):
        lines = [it for it in book.live(Permission) if it.clause.act == LAND_AIRCRAFT.name]
        lines = [it for it in lines if scene.standing.copies(piece.nation, it.rule)]
        left = f"with {range_left(scene, arrived(piece))} of its move left"
        message = f"{the(book, piece)} would have nowhere to land from {route[-1]}, {left}"
        raise Refusal(
            message
            if is_flight
            else f"with {the(book, piece)} in {route[-1]}, aircraft could not land",
            *(it.rule.name for it in lines),
            ground=lines[0].clause if lines else None,
        )


def can_cross(scene: Scene, piece: Piece, space: str) -> bool:
    """Whether a land unit could get to a territory on ships that lie between."""
    atlas, mark = scene.book.atlas, f"{PRIVATE}crossing"
    zones = (it for it in atlas.neighbours[piece.space] if atlas.kind(it) == SEA)
    is_near = any(scene.world.at(it) and space in atlas.neighbours[it] for it in zones)
    if not (is_near and scene.kind(piece) == atlas.kind(space) == LAND):
        return False
    position = scene.position.altered([(piece, 1)], lambda it: it.marked(mark))
    try:
        advance(scene.book, State(position, (Travel(mark, piece.nation, (piece.space, space)),)))
    except Refusal:
        return False
    return True
