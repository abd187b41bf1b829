"""Sharing out support for the most worth.

This is an assignment problem, solved by augmenting paths. One more support is handed out at a
time, along the best chain of the form: this line serves that unit, which frees the line that
served it before, which serves another unit, and so on.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from houserules.ir.clauses import Support
from houserules.ir.rulebook import Provision
from houserules.referee.pieces import Piece, Pieces


@dataclass(frozen=True, eq=False)
class Line:
    """One copy of a support clause: who gives it, to how many `each`, and what whom would get."""

    provision: Provision[Support]
    copy: int
    supporters: dict[Piece, int]
    each: int
    amounts: dict[Piece, Fraction]

    @property
    def strength(self) -> int:
        return sum(self.supporters.values())


class Served(NamedTuple):
    piece: Piece
    lines: tuple[Line, ...] = ()

    def can_take(self, line: Line) -> bool:
        # No unit supports itself, and no supporter serves a unit twice.
        givers = line.strength - (self.piece in line.supporters)
        if self.piece not in line.amounts or self.lines.count(line) >= givers:
            return False
        is_free = all(it.provision.clause.stacking for it in self.lines)
        return is_free or line.provision.clause.stacking

    def taking(self, line: Line) -> Served:
        return self._replace(lines=tuple(sorted((*self.lines, line), key=id)))

    def giving_up(self, line: Line) -> Served:
        at = self.lines.index(line)
        return self._replace(lines=self.lines[:at] + self.lines[at + 1 :])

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


class Sharing:
    """`ties` has the pieces in the order in which they are served when it makes no difference."""

    def __init__(
        self, pieces: Pieces, worth: Callable[[Piece], Fraction], ties: list[Piece]
    ) -> None:
        self.units = Counter({Served(piece): count for piece, count in pieces})
        self._worth = cache(lambda unit: worth(unit.supported(unit.piece)))
        self._rank = {piece: rank for rank, piece in enumerate(ties)}

    def hand_out(self, lines: list[Line]) -> None:
        """Support that was handed out earlier stays where it is."""
        spare = Counter({line: line.strength * line.each for line in lines})
        while chains := [it for line, it in self._best_chains(lines).items() if spare[line]]:
            chain = max(chains, key=lambda it: it.merit)
            if chain.gain <= 0:
                return
            spare[chain.moves[0].line] -= 1
            for move in chain.moves:
                self.units[move.before] -= 1
                self.units[move.after] += 1

    def _best_chains(self, lines: list[Line]) -> dict[Line, _Chain]:
        """The best chain that begins with each line, as Bellman and Ford find shortest paths."""
        moves, best = list(self._moves(lines)), dict[Line, _Chain]()
        for _ in lines:
            known = dict(best)
            for move in moves:
                rest = best.get(move.freed) if move.freed else _Chain(Fraction(0), 0, ())
                if rest is None or any(_overlap(move, later) for later in rest.moves):
                    continue
                chain = self._before(move, rest)
                if move.line not in best or chain.merit > best[move.line].merit:
                    best[move.line] = chain
            if best == known:
                break
        return best

    def _moves(self, lines: list[Line]) -> Iterator[_Move]:
        for unit in +self.units:
            for freed in (None, *(it for it in dict.fromkeys(unit.lines) if it in lines)):
                bare = unit.giving_up(freed) if freed else unit
                takers = (line for line in lines if line is not freed and bare.can_take(line))
                yield from (_Move(line, unit, bare.taking(line), freed) for line in takers)

    def _before(self, move: _Move, rest: _Chain) -> _Chain:
        gain = self._worth(move.after) - self._worth(move.before)
        favour = 0 if move.freed else -self._rank[move.before.piece]
        return _Chain(rest.gain + gain, rest.favour + favour, (move, *rest.moves))


def _overlap(move: _Move, later: _Move) -> bool:
    return move.line is later.line or move.before == later.before
