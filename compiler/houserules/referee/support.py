"""Which support lines can be carried out in a scene, and the scene once they have been."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property
from itertools import groupby, product

from houserules.ir.clauses import Support
from houserules.ir.expressions import ROLES, Role, Whose
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import FIRE
from houserules.record import replace
from houserules.referee.pieces import Group, Piece, Pieces, grouped
from houserules.referee.scene import Scene
from houserules.referee.sharing import Line, Served, Sharing
from houserules.referee.view import View

SUPPORTED = ("support",)


def with_support(scene: Scene) -> Scene:
    """The scene with every piece's support noted on it."""
    return scene.remember(SUPPORTED, lambda: _share_out(scene))


def power_of(scene: Scene, piece: Piece) -> Fraction:
    """The sum of a piece's values over its ordinary dice."""
    fire = FIRE[piece.role]
    return scene.number(piece, fire) * int(scene.number(piece, f"{fire} dice"))


def displacer(scene: Scene, number: int, piece: Piece) -> Rule | None:
    """The rule whose support line takes the place of the one with this number, for a piece."""
    lines = list(_lines(scene))
    for winner, loser in product(lines, lines):
        if loser.provision.number == number and _displaces(scene.book, winner, loser, piece):
            return winner.provision.rule
    return None


def _share_out(scene: Scene) -> Scene:
    plan = SupportPlan(scene)
    if not plan.lines:
        return scene
    return scene.at(replace(scene.position, pieces=grouped(plan.served(scene.position.pieces))))


class SupportPlan:
    """Who may serve whom. It holds for any numbers of the scene's pieces.

    `lines` are what is left of those `offered`, once some have taken the place of others.
    """

    def __init__(self, scene: Scene) -> None:
        self.offered = list(_lines(scene))
        self.lines = sorted(_pooled(_strongest(scene.book, self.offered)), key=_contest)
        self._contests = [_Contest(scene, list(it)) for _, it in groupby(self.lines, key=_contest)]

    def served(self, pieces: Pieces) -> list[Group]:
        if len(self.lines) == 1 and not self.lines[0].provision.clause.stacking:
            return self._contests[0].served_in_turn(pieces)
        noted = [(piece, piece, count) for piece, count in pieces]
        for contest in self._contests:
            noted = list(_noted(noted, contest.shared(pieces)))
        return [(now, count) for _, now, count in noted]

    def varieties(self, piece: Piece) -> list[Piece]:
        """The piece with each support that it may be given, or none, if no line stacks."""
        found = [piece]
        for contest in self._contests:
            found = [share.supported(it) for it in found for share in contest.shares(piece)]
        return list(dict.fromkeys(found))


def _contest(line: Line) -> tuple[str, bool, Role]:
    """Lines compete for a side's units if they change the same quantity from the same side."""
    change = line.provision.clause.change
    return change.quantity, change.is_on_enemy, next(iter(line.amounts)).role


class _Contest:
    def __init__(self, scene: Scene, lines: list[Line]) -> None:
        self._scene, self._lines = scene, lines
        self._quantity, self._is_hostile, _ = _contest(lines[0])
        self._gain = cache(lambda before, after: self._worth(after) - self._worth(before))
        eligible = {piece for line in lines for piece in line.amounts}
        ties = sorted(eligible, key=lambda piece: (scene.number(piece, self._quantity), piece))
        self._ranks = {piece: rank for rank, piece in enumerate(ties)}
        # A line that is overridden serves only the units that the winner leaves.
        turns = groupby(sorted(lines, key=self._times_overridden), key=self._times_overridden)
        self._turns = [list(equals) for _, equals in turns]

    def _times_overridden(self, line: Line) -> int:
        winners = {it.provision.rule.name: it.provision.rule for it in self._lines}.values()
        return sum(self._scene.book.overrides(winner, line.provision.rule) for winner in winners)

    def _worth(self, unit: Served) -> Fraction:
        scene, piece = self._scene, unit.supported(unit.piece)
        is_fire = self._quantity in (FIRE[piece.role], f"{FIRE[piece.role]} dice")
        value = power_of(scene, piece) if is_fire else scene.number(piece, self._quantity)
        return -value if self._is_hostile else value

    def shares(self, piece: Piece) -> list[Served]:
        """Each is weighed at once, so that sharing out has nothing more to ask of the rules."""
        served = [Served(piece, (line,)) for line in self._lines if piece in line.amounts]
        for before, after in product([Served(piece), *served], served):
            self._gain(before, after)
        return [Served(piece), *served]

    def served_in_turn(self, pieces: Pieces) -> list[Group]:
        """What sharing comes to with one line that does not stack: who gains most comes first."""
        (line,), left, served = self._lines, dict(pieces), []
        givers = sum(left.get(it, 0) for it in line.supporters)
        spare = givers * line.each
        for piece, supported in self._queue:
            # No unit supports itself.
            if givers > (piece in line.supporters) and (some := min(spare, left.get(piece, 0))):
                served.append((supported, some))
                left[piece], spare = left[piece] - some, spare - some
        return [*served, *(it for it in left.items() if it[1])]

    @cached_property
    def _queue(self) -> list[tuple[Piece, Piece]]:
        shares = (Served(piece, (*self._lines,)) for piece in self._ranks)
        gains = {it: gain for it in shares if (gain := self._gain(Served(it.piece), it)) > 0}
        return [
            (it.piece, it.supported(it.piece)) for it in sorted(gains, key=lambda it: -gains[it])
        ]

    def shared(self, pieces: Pieces) -> dict[Served, int]:
        sharing = Sharing(pieces, self._gain, self._ranks)
        for equals in self._turns:
            sharing.hand_out(equals)
        return sharing.units


def _noted(
    pieces: list[tuple[Piece, Piece, int]], served: dict[Served, int]
) -> Iterator[tuple[Piece, Piece, int]]:
    """Adds one quantity's support to pieces, which are held both as they were and as they are."""
    for was, now, count in pieces:
        for share in [it for it in served if it.piece == was]:
            if some := min(count, served[share]):
                served[share] -= some
                count -= some
                yield was, share.supported(now) if share.lines else now, some


def _lines(scene: Scene) -> Iterator[Line]:
    """A line for each clause, holder and type of supporter."""
    holders = [scene.view(role, nation) for role in ROLES for nation in scene.nations(role)]
    present = {piece.unit for piece, _ in scene.position.pieces}
    lines = (
        it
        for it in scene.book.live(Support)
        if not present.isdisjoint(scene.book.names_among(it.clause.supporters))
    )
    for provision, holder in product(lines, holders):
        clause, copies = provision.clause, scene.standing.copies(holder.nation, provision.rule)
        supporters = replace(clause.supporters, whose=Whose.YOUR)
        givers = scene.members(holder, supporters) if copies else []
        if amounts := _amounts(scene, holder, provision) if givers else {}:
            each = holder.count(clause.capacity)
            for _, alike in groupby(givers, key=lambda group: group[0].unit):
                body = frozenset(piece for piece, _ in alike)
                yield from (Line(provision, copy, body, each, amounts) for copy in range(copies))


def _amounts(scene: Scene, holder: View, provision: Provision[Support]) -> dict[Piece, Fraction]:
    clause, units = provision.clause, provision.clause.change.units
    assert units
    role = scene.book.quantities[clause.change.quantity].role
    members = scene.members(holder, replace(units, whose=units.whose or Whose.YOUR))
    views = {
        piece: holder._replace(piece=piece) for piece, _ in members if role in (None, piece.role)
    }
    return {
        piece: view.number(clause.change.value)
        for piece, view in views.items()
        if view.holds(clause.condition)
    }


def _strongest(book: Rulebook, lines: list[Line]) -> Iterator[Line]:
    """Each line, without the units for which another line takes its place."""
    for line in lines:
        kept = {
            piece: amount
            for piece, amount in line.amounts.items()
            if not any(_displaces(book, other, line, piece) for other in lines)
        }
        yield replace(line, amounts=kept)


def _displaces(book: Rulebook, winner: Line, loser: Line, piece: Piece) -> bool:
    """Only a line with the same supporters and the same supported can take another's place."""
    ours, theirs = winner.provision, loser.provision
    is_same_pair = winner.supporters & loser.supporters and piece in winner.amounts
    if not is_same_pair or piece not in loser.amounts or _contest(winner) != _contest(loser):
        return False
    if book.overrides(ours.rule, theirs.rule) or book.overrides(theirs.rule, ours.rule):
        return book.overrides(ours.rule, theirs.rule)
    if ours.layer != theirs.layer:
        return ours.layer > theirs.layer
    if ours.rule is theirs.rule and ours.clause.generation != theirs.clause.generation:
        return ours.clause.generation < theirs.clause.generation
    # A line that offers no more than an equal one does not double the supporter's reach.
    offers = [(it.amounts[piece], it.each, it.provision.number) for it in (winner, loser)]
    stacks = ours.clause.stacking or theirs.clause.stacking
    return not stacks and offers[0] > offers[1] and winner.each >= loser.each


def _pooled(lines: Iterator[Line]) -> list[Line]:
    """Supporters of several types act as one body where they serve the same units."""
    bodies = defaultdict(list)
    for line in lines:
        bodies[line.provision, line.copy, line.each, tuple(line.amounts.items())].append(line)
    return [
        replace(first, supporters=first.supporters.union(*(it.supporters for it in more)))
        for first, *more in bodies.values()
        if first.amounts
    ]
