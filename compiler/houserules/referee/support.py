"""Sharing out support, for the most power.

This is an assignment problem, solved by augmenting paths. One more support is handed out at a
time, along the best chain of the form: this line serves that unit, which frees the line that
served it before, which serves another unit, and so on.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby, product
from typing import NamedTuple, TypeAlias

from houserules.ir.clauses import Support
from houserules.ir.expressions import Role, Whose
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import FIRE
from houserules.referee.pieces import Piece, grouped, total
from houserules.referee.scene import Scene, View


@dataclass(frozen=True, eq=False)
class _Line:
    """A support clause as one nation's supporters of one type can carry it out."""

    provision: Provision[Support]
    holder: View
    supporter: str
    supporters: frozenset[Piece]
    strength: int
    each: int
    amounts: dict[Piece, Fraction]

    @property
    def contest(self) -> tuple[str, bool]:
        """Lines compete for a unit if they change the same quantity from the same side."""
        change = self.provision.clause.change
        return change.quantity, bool(change.units and change.units.whose is Whose.ENEMY)


class _Served(NamedTuple):
    piece: Piece
    lines: tuple[_Line, ...] = ()

    def can_take(self, line: _Line) -> bool:
        # No unit supports itself, and no supporter serves a unit twice.
        givers = line.strength - (self.piece in line.supporters)
        if self.piece not in line.amounts or self.lines.count(line) >= givers:
            return False
        return line.provision.clause.stacking or all(
            it.provision.clause.stacking for it in self.lines
        )

    def taking(self, line: _Line) -> "_Served":
        return self._replace(lines=tuple(sorted((*self.lines, line), key=id)))

    def giving_up(self, line: _Line) -> "_Served":
        at = self.lines.index(line)
        return self._replace(lines=self.lines[:at] + self.lines[at + 1 :])

    def supported(self, piece: Piece) -> Piece:
        new = ((it.provision.number, it.amounts[self.piece]) for it in self.lines)
        return piece._replace(supports=tuple(sorted((*piece.supports, *new))))


# The power gained, then a bonus for serving the units that ties go to.
_Gain: TypeAlias = tuple[Fraction, int]
_Chain: TypeAlias = tuple[_Gain, list[tuple[_Served, _Served]]]


def with_support(scene: Scene) -> Scene:
    """The scene with every piece's support noted on it."""
    return scene.remember("support", lambda: _share_out(scene))


def _share_out(scene: Scene) -> Scene:
    lines = sorted(_strongest(scene.book, list(_lines(scene))), key=lambda line: line.contest)
    if not lines:
        return scene
    pieces = [(piece, piece, count) for piece, count in scene.position.pieces]
    for (quantity, hostile), rivals in groupby(lines, key=lambda line: line.contest):
        served = _Sharing(scene, quantity, -1 if hostile else 1).solve(list(rivals))
        pieces = list(_noted(pieces, served))
    supported = grouped((now, count) for _, now, count in pieces)
    return scene.at(replace(scene.position, pieces=supported))


def _noted(
    pieces: list[tuple[Piece, Piece, int]], served: Counter[_Served]
) -> Iterator[tuple[Piece, Piece, int]]:
    """Adds one quantity's support to pieces, which are held both as they were and as they are."""
    for was, now, count in pieces:
        for share in [it for it in served if it.piece == was]:
            if some := min(count, served[share]):
                served[share] -= some
                count -= some
                yield was, share.supported(now), some


def _lines(scene: Scene) -> Iterator[_Line]:
    for provision in scene.book.provisions(Support):
        clause = provision.clause
        role_of_quantity = scene.book.quantities[clause.change.quantity].role
        assert clause.change.units
        units = replace(clause.change.units, whose=clause.change.units.whose or Whose.YOUR)
        givers = replace(clause.supporters, whose=Whose.YOUR)
        for holder in (scene.view(role, nation) for role in Role for nation in scene.nations(role)):
            copies = scene.standing.copies(holder.nation, provision.rule)
            for unit, found in groupby(
                holder.members(givers) if copies else (), lambda it: it[0].unit
            ):
                views = (holder._replace(piece=piece) for piece, _ in holder.members(units))
                amounts = {
                    view.piece: view.number(clause.change.value)
                    for view in views
                    if view.piece
                    and role_of_quantity in (None, view.piece.role)
                    and view.holds(clause.condition)
                }
                groups, each = list(found), holder.count(clause.capacity)
                supporters = frozenset(piece for piece, _ in groups)
                for _ in range(copies if amounts else 0):
                    yield _Line(provision, holder, unit, supporters, total(groups), each, amounts)


def _strongest(book: Rulebook, lines: list[_Line]) -> Iterator[_Line]:
    """Each line, without the units for which another line takes its place."""
    for line in lines:
        kept = {
            piece: amount
            for piece, amount in line.amounts.items()
            if not any(_displaces(book, other, line, piece) for other in lines)
        }
        yield replace(line, amounts=kept)


def displacer(scene: Scene, number: int, piece: Piece) -> Rule | None:
    """The rule whose support line takes the place of the one with this number, for a piece."""
    lines = list(_lines(scene))
    for winner, loser in product(lines, lines):
        if loser.provision.number == number and _displaces(scene.book, winner, loser, piece):
            return winner.provision.rule
    return None


def _displaces(book: Rulebook, winner: _Line, loser: _Line, piece: Piece) -> bool:
    ours, theirs = winner.provision, loser.provision
    if piece not in winner.amounts or piece not in loser.amounts or winner.contest != loser.contest:
        return False
    if book.overrides(ours.rule, theirs.rule) or book.overrides(theirs.rule, ours.rule):
        return book.overrides(ours.rule, theirs.rule)
    if (winner.supporter, winner.holder.nation) != (loser.supporter, loser.holder.nation):
        return False
    if ours.layer != theirs.layer:
        return ours.layer > theirs.layer
    if ours.rule is theirs.rule and ours.clause.generation != theirs.clause.generation:
        return ours.clause.generation < theirs.clause.generation
    # Two equal rules about the same pair do not double a supporter's reach.
    stacks = ours.clause.stacking or theirs.clause.stacking
    offers = [(it.amounts[piece], it.each, it.provision.number) for it in (winner, loser)]
    return not stacks and offers[0] > offers[1]


class _Sharing:
    """`sign` is -1 where the supporters want their targets to have the least power."""

    def __init__(self, scene: Scene, quantity: str, sign: int) -> None:
        self._scene, self._quantity, self._sign = scene, quantity, sign
        self._units = Counter({_Served(piece): count for piece, count in scene.position.pieces})
        self._worths: dict[_Served, _Gain] = {}
        self._ranks: list[Piece] = []

    def solve(self, lines: list[_Line]) -> Counter[_Served]:
        eligible = {piece for line in lines for piece in line.amounts}
        self._ranks = sorted(eligible, key=lambda it: (self._scene.number(it, self._quantity), it))
        spare = Counter({line: line.strength * line.each for line in lines})
        while chains := [(chain, it) for it in +spare for chain in self._chains(it, {it})]:
            (gain, moves), line = max(chains, key=lambda found: found[0][0])
            if gain[0] <= 0:
                break
            spare[line] -= 1
            for before, after in moves:
                self._move(before, after)
        return self._units

    def _chains(self, line: _Line, visited: set[_Line]) -> list[_Chain]:
        found: list[_Chain] = []
        for unit in +self._units:
            if unit.can_take(line):
                found.append((self._gain(unit, unit.taking(line)), [(unit, unit.taking(line))]))
            for freed in (it for it in dict.fromkeys(unit.lines) if it not in visited):
                if unit.giving_up(freed).can_take(line):
                    swapped = unit.giving_up(freed).taking(line)
                    power, tie = self._gain(unit, swapped)
                    self._move(unit, swapped)
                    onward = self._chains(freed, visited | {freed})
                    self._move(swapped, unit)
                    found += [
                        ((power + more[0], tie + more[1]), [(unit, swapped), *moves])
                        for more, moves in onward
                    ]
        return [max(found, key=lambda chain: chain[0])] if found else []

    def _move(self, before: _Served, after: _Served) -> None:
        self._units[before] -= 1
        self._units[after] += 1

    def _gain(self, before: _Served, after: _Served) -> _Gain:
        (old, old_tie), (new, new_tie) = self._worth(before), self._worth(after)
        return new - old, new_tie - old_tie

    def _worth(self, unit: _Served) -> _Gain:
        if unit not in self._worths:
            scene, piece, fire = self._scene, unit.supported(unit.piece), FIRE[unit.piece.role]
            is_fire = self._quantity in (fire, f"{fire} dice")
            worth = power_of(scene, piece) if is_fire else scene.number(piece, self._quantity)
            self._worths[unit] = (
                self._sign * worth,
                -self._ranks.index(unit.piece) * len(unit.lines),
            )
        return self._worths[unit]


def power_of(scene: Scene, piece: Piece) -> Fraction:
    """The sum of a piece's values over its ordinary dice."""
    fire = FIRE[piece.role]
    return scene.number(piece, fire) * int(scene.number(piece, f"{fire} dice"))
