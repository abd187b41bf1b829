"""Sharing out support for the most worth.

This is an assignment problem, solved by augmenting paths. Support is handed out along the best
chain of the form: this line serves that unit, which frees the line that served it before, which
serves another unit, and so on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from houserules.ir.clauses import Support
from houserules.ir.rulebook import Provision
from houserules.referee.pieces import Piece, Pieces


@dataclass(frozen=True, eq=False)
class Line:
    """One copy of a support clause: who gives it, to how many `each`, and what whom would get."""

    provision: Provision[Support]
    copy: int
    supporters: frozenset[Piece]
    each: int
    amounts: dict[Piece, Fraction]


class Served(NamedTuple):
    piece: Piece
    lines: tuple[Line, ...] = ()

    def can_take(self, line: Line, strength: int) -> bool:
        # No unit supports itself, and no supporter serves a unit twice.
        givers = strength - (self.piece in line.supporters)
        if self.piece not in line.amounts or self.lines.count(line) >= givers:
            return False
        is_free = all(it.provision.clause.stacking for it in self.lines)
        return is_free or line.provision.clause.stacking

    def taking(self, line: Line) -> Served:
        return Served(self.piece, tuple(sorted((*self.lines, line), key=id)))

    def giving_up(self, line: Line) -> Served:
        at = self.lines.index(line)
        return Served(self.piece, self.lines[:at] + self.lines[at + 1 :])

    def supported(self, piece: Piece) -> Piece:
        new = ((it.provision.number, it.amounts[self.piece]) for it in self.lines)
        return piece._replace(supports=tuple(sorted((*piece.supports, *new))))


class _Move(NamedTuple):
    """`line` serves a unit, and so frees the line that served it, if there was one."""

    line: Line
    before: Served
    after: Served
    freed: Line | None


class _Chain(NamedTuple):
    """`favour` is higher for serving the units that ties go to."""

    gain: Fraction
    favour: int
    moves: tuple[_Move, ...]

    @property
    def merit(self) -> tuple[Fraction, int]:
        return self.gain, self.favour


_NO_CHAIN = _Chain(Fraction(0), 0, ())


class Sharing:
    """`ranks` has the order in which pieces are served when it makes no difference."""

    def __init__(
        self, pieces: Pieces, gain: Callable[[Served, Served], Fraction], ranks: dict[Piece, int]
    ) -> None:
        self.units = {Served(piece): count for piece, count in pieces}
        self._pieces, self._gain, self._ranks = pieces, gain, ranks

    def hand_out(self, lines: list[Line]) -> None:
        """Support that was handed out earlier stays where it is."""
        strengths = {it: sum(n for who, n in self._pieces if who in it.supporters) for it in lines}
        spare = {line: strengths[line] * line.each for line in lines}
        # Where support stacks, one more may be worth more or less than the last.
        is_even = not any(it.provision.clause.stacking for it in lines)
        while any(spare.values()):
            chains = (it for line, it in self._best_chains(strengths).items() if spare[line])
            chain = max(chains, key=lambda it: it.merit, default=_NO_CHAIN)
            if chain.gain <= 0:
                return
            line = chain.moves[0].line
            times = (
                min(spare[line], *(self.units[it.before] for it in chain.moves)) if is_even else 1
            )
            spare[line] -= times
            for move in chain.moves:
                self.units[move.before] -= times
                self.units[move.after] = self.units.get(move.after, 0) + times

    def _best_chains(self, lines: dict[Line, int]) -> dict[Line, _Chain]:
        """The best chain that begins with each line, as Bellman and Ford find shortest paths."""
        moves, best = list(self._moves(lines)), dict[Line, _Chain]()
        for _ in lines:
            known = dict(best)
            for move in moves:
                rest = best.get(move.freed) if move.freed else _NO_CHAIN
                if rest is None or any(_overlap(move, later) for later in rest.moves):
                    continue
                chain = self._before(move, rest)
                if move.line not in best or chain.merit > best[move.line].merit:
                    best[move.line] = chain
            if best == known:
                break
        return best

    def _moves(self, lines: dict[Line, int]) -> Iterator[_Move]:
        for unit in (it for it, count in self.units.items() if count and it.piece in self._ranks):
            for freed in (None, *(it for it in dict.fromkeys(unit.lines) if it in lines)):
                bare = unit.giving_up(freed) if freed else unit
                for line, strength in lines.items():
                    if line is not freed and bare.can_take(line, strength):
                        yield _Move(line, unit, bare.taking(line), freed)

    def _before(self, move: _Move, rest: _Chain) -> _Chain:
        gain = self._gain(move.before, move.after)
        favour = 0 if move.freed else -self._ranks[move.before.piece]
        if not rest.moves:
            return _Chain(gain, favour, (move,))
        return _Chain(rest.gain + gain, rest.favour + favour, (move, *rest.moves))


def _overlap(move: _Move, later: _Move) -> bool:
    return move.line is later.line or move.before == later.before
