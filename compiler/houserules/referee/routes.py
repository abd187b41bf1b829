"""The ways from one space to another, and whether some pieces may take them."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise, product
from typing import TypeAlias

from houserules.ir.atlas import Atlas
from houserules.ir.clauses import Support
from houserules.ir.expressions import NOBODY, Figure
from houserules.ir.vocabulary import AIR, LAND
from houserules.ir.vocabulary.acts import ENTER, MOVE, PASS, STOP
from houserules.referee.permissions import may_at
from houserules.referee.pieces import MOVING, Group, Piece, Place, grouped
from houserules.referee.refusals import Refusal, insist, the
from houserules.referee.rulings import explain
from houserules.referee.scene import Scene
from houserules.referee.support import with_support
from houserules.referee.view import Journey, View

Route: TypeAlias = tuple[str, ...]

_MOST_ROUTES = 40
# Steps that cost nothing can make a route this much longer than a piece's move.
_SLACK = 4
_MOVE, _STEP_COST = Figure("move"), Figure("step cost")


def on_journey(scene: Scene, piece: Piece, space: str, route: Route, previous: str = "") -> View:
    journey = Journey(route, previous) if previous else Journey(route)
    return scene.view_of(piece)._replace(space=space, journey=journey)


def step_cost(scene: Scene, piece: Piece, route: Route, at: int) -> int:
    return on_journey(scene, piece, route[at], route, route[at - 1]).count(_STEP_COST)


def range_left(scene: Scene, piece: Piece, route: Route = ()) -> int:
    return on_journey(scene, piece, piece.space, route).count(_MOVE) - piece.moved


def may_step(scene: Scene, piece: Piece, ends: Route, previous: str, space: str) -> bool:
    """Whether the piece may cross one border, on its way between two `ends`."""
    is_under_way = previous != piece.space or _has_set_out(scene, piece)
    if is_under_way and not may_at(on_journey(scene, piece, previous, ends), PASS.name):
        return False
    return may_at(on_journey(scene, piece, space, ends, previous), ENTER.name).allowed


def _has_set_out(scene: Scene, piece: Piece) -> bool:
    """A piece that goes on in the same phase passes through the space where it had stopped."""
    return piece.moved > 0 and scene.world.phase in piece.deeds


class Convoy:
    """Pieces that move together. In its `scene` they are `moving`."""

    def __init__(self, scene: Scene, pieces: Sequence[Group]) -> None:
        self.scene = scene.at(scene.position.altered(pieces, lambda it: it.marked(MOVING)))
        self.pieces = _supported(self.scene, [(it.marked(MOVING), n) for it, n in pieces])

    def route(self, stops: Route) -> Route:
        """The best legal way through some stops. If there is none, why the best way is not."""
        refusal = Refusal(f"there is no way from {stops[0]} to {stops[-1]}")
        # A detour that is too long says less than what bars the direct way.
        for is_legal in (True, False):
            legs = [self._shortest(*leg, stops, is_legal) for leg in pairwise(stops)]
            joined = (
                (stops[0], *(it for leg in each for it in leg[1:])) for each in product(*legs)
            )
            for at, route in enumerate(sorted(islice(joined, _MOST_ROUTES), key=self._drawbacks)):
                try:
                    self.check(route)
                except Refusal as error:
                    refusal = refusal if at else error
                    continue
                if is_legal:
                    return route
                hint = f"To go that way, add `via {', '.join(route[1:-1])}`."
                raise Refusal(f"the way to {stops[-1]} is through a neutral territory", hint=hint)
        raise refusal

    def check(self, route: Route) -> None:
        scene = self.scene
        for piece in self.pieces:
            insist(on_journey(scene, piece, route[0], route), MOVE.name)
        for piece in self.pieces:
            self._check_range(piece, route)
        for at, piece in product(range(1, len(route)), self.pieces):
            previous, space = route[at - 1 : at + 1]
            if at > 1 or _has_set_out(scene, piece):
                insist(
                    on_journey(scene, piece, previous, route), PASS.name, f"go on from {previous}"
                )
            insist(on_journey(scene, piece, space, route, previous), ENTER.name, f"enter {space}")
        for piece in self.pieces:
            end = on_journey(scene, piece, route[-1], route, route[-2])
            insist(end, STOP.name, f"end its move in {route[-1]}")

    def _check_range(self, piece: Piece, route: Route) -> None:
        scene, left = self.scene, range_left(self.scene, piece, route)
        needed = sum(step_cost(scene, piece, route, at) for at in range(1, len(route)))
        # Free steps do not set going a unit that has no move at all.
        needed = max(needed, int(left + piece.moved <= 0))
        if needed > left:
            ruling = explain(on_journey(scene, piece, route[0], route), _MOVE.quantity)
            rules = (ruling.source, *(it.rule.name for it in ruling.reckoning.applied))
            via = f" by way of {', '.join(route[1:-1])}" if route[2:] else ""
            rest = max(left, 0)
            spent = f"has {rest} of its move left", f"have {rest} of their move left"
            fresh = f"moves {left}", f"move {left}"
            reach = the(scene.book, piece, *(spent if piece.moved else fresh))
            raise Refusal(f"{reach}, and {route[-1]} is {needed} away{via}", *rules)

    def _drawbacks(self, route: Route) -> tuple[object, ...]:
        """Of ways that are equally long, the one that meets the fewest enemies."""
        scene, nation = self.scene, self.pieces[0].nation
        holders = [scene.world.holder(it) for it in route[1:-1]]
        pieces = (piece for it in route[1:-1] for piece, _ in scene.world.at(it))
        return (
            sum(step_cost(scene, self.pieces[0], route, at) for at in range(1, len(route))),
            sum(not scene.are_allies(nation, it.nation) for it in pieces),
            sum(it != NOBODY and not scene.are_allies(nation, it) for it in holders),
            route,
        )

    def _shortest(self, start: str, end: str, stops: Route, is_legal: bool) -> list[Route]:
        """Unless `is_legal`, the ways over the pieces' own element, or failing that over any.

        Entering a neutral may have its price, so no legal way goes through one unasked.
        """
        scene, atlas, kind = self.scene, self.scene.book.atlas, self.scene.kind(self.pieces[0])
        ends = stops[0], stops[-1]

        def is_legal_step(previous: str, space: str) -> bool:
            is_neutral = atlas.kind(space) == LAND and scene.world.holder(space) == NOBODY
            if is_neutral and space != end:
                return False
            return all(may_step(scene, it, ends, previous, space) for it in self.pieces)

        def is_natural(previous: str, space: str) -> bool:
            is_at_home = space == end or kind in (AIR, atlas.kind(space))
            return is_at_home or is_legal_step(previous, space)

        if not is_legal:
            anyhow = _search(atlas, start, end, lambda *_: True, len(atlas.spaces))
            natural = _search(atlas, start, end, is_natural, len(atlas.spaces))
            return natural or anyhow
        longest = min(range_left(scene, it, ends) for it in self.pieces) + _SLACK
        direct = atlas.distances(end).get(start, longest)
        return _search(atlas, start, end, is_legal_step, direct) or _search(
            atlas, start, end, is_legal_step, longest
        )


def _search(
    atlas: Atlas, start: str, end: str, is_open: Callable[[str, str], bool], longest: int
) -> list[Route]:
    """The shortest routes, breadth first, leaving out spaces from which the end is too far."""
    to_go, seen = atlas.distances(end), {start}
    frontier: dict[str, list[Route]] = {start: [(start,)]}
    for length in range(1, longest + 1):
        following: dict[str, list[Route]] = defaultdict(list)
        for previous, routes in frontier.items():
            for space in atlas.neighbours[previous]:
                is_useful = space not in seen and length + to_go.get(space, longest) <= longest
                if is_useful and is_open(previous, space):
                    following[space] += [(*it, space) for it in routes[:_MOST_ROUTES]]
        if end in following or not following:
            return following[end]
        frontier = following
        seen |= following.keys()
    return []


def _supported(scene: Scene, pieces: list[Group]) -> list[Piece]:
    """Support for a move comes from the pieces that make it."""
    if not any(it.clause.change.quantity == _MOVE.quantity for it in scene.book.live(Support)):
        return [piece for piece, _ in pieces]
    circumstances = scene.position.circumstances._replace(
        engagement=MOVING, space=pieces[0][0].space
    )
    company = grouped((it._replace(place=Place.FIELD), n) for it, n in pieces)
    together = scene.at(replace(scene.position, circumstances=circumstances, pieces=company))
    return [it._replace(place=Place.BOARD) for it, _ in with_support(together).position.pieces]


def within_range(scene: Scene, piece: Piece) -> Iterator[str]:
    """The spaces that the piece could still get to, the nearest first, beginning with its own."""
    ends, left = (piece.space, piece.space), range_left(scene, piece)
    best, queue = {piece.space: 0}, [(0, piece.space)]
    while queue:
        cost, previous = heapq.heappop(queue)
        if cost == best[previous]:
            yield previous
        for space in scene.book.atlas.neighbours[previous] if cost == best[previous] else ():
            if best.get(space, left + 1) > cost:
                total = cost + step_cost(scene, piece, (previous, space), 1)
                is_better = total < best.get(space, left + 1)
                if is_better and may_step(scene, piece, ends, previous, space):
                    best[space] = total
                    heapq.heappush(queue, (total, space))


def can_reach(scene: Scene, piece: Piece, space: str) -> bool:
    if piece.place is not Place.BOARD or space == piece.space:
        return space == piece.space
    try:
        Convoy(scene, [(piece, 1)]).route((piece.space, space))
    except Refusal:
        return False
    return True
