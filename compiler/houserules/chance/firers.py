"""The kinds that fire in each step, by their orders."""

from collections import defaultdict
from typing import NamedTuple

from houserules.chance.veil import Veiled
from houserules.ir.clauses import Volley
from houserules.ir.expressions import Role
from houserules.referee.pieces import IN_RANGE, Piece


class Firers(NamedTuple):
    """A side's kinds that have orders for a step, with only those orders."""

    pieces: tuple[Piece, ...]
    mask: int


_NOBODY = Firers((), 0)


def _is_in_range(piece: Piece) -> bool:
    return piece.place in IN_RANGE


def is_any_in_range(scene: Veiled, role: Role) -> bool:
    return scene.recall(("in range", role), lambda: bool(scene.count(role, _is_in_range)))


def firers_by_step(scene: Veiled) -> dict[tuple[Role, str], Firers]:
    orders = scene.read("orders")

    def firers() -> dict[tuple[Role, str], Firers]:
        steps = {it.number: it.clause.step for it in scene.book.provisions(Volley)}
        found = defaultdict(list)
        for piece in filter(_is_in_range, orders.values()):
            for step in {piece.step, *map(steps.__getitem__, piece.volleys)} - {""}:
                found[piece.role, step].append(_only_for(step, piece, steps))
        return {it: Firers(tuple(some), scene.mask(it[0], some)) for it, some in found.items()}

    return scene.recall(("the firers", orders), firers)


def _only_for(step: str, piece: Piece, steps: dict[int, str]) -> Piece:
    if not piece.volleys:
        return piece
    volleys = tuple(it for it in piece.volleys if steps[it] == step)
    return piece._replace(step=step * (piece.step == step), volleys=volleys)


def firers_in_step(scene: Veiled, role: Role) -> Firers:
    return firers_by_step(scene).get((role, scene.read("step")), _NOBODY)
