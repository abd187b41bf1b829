"""A board meets the rules, which know its nations and units."""

from dataclasses import replace
from typing import TypeVar

from houserules.diagnostics import Code, Span
from houserules.ir.board import Board, Conquest, Setup, Space, Stack, Treasury
from houserules.ir.declarations import Named, Nation, Unit
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.resolve.scope import Scope

N = TypeVar("N", Stack, Treasury, Conquest)


def peopled(scope: Scope, board: Board) -> Board:
    """The board with the true names of its nations and units. It needs its spans no longer."""
    placed = (
        (it.space, scope.lookup(Unit, it.unit)) for each in board.setups for it in each.stacks
    )
    with_ships = {space for space, unit in placed if unit and unit.kind == SEA}

    def true_name(kind: type[Named], text: str, span: Span | None) -> str:
        found = scope.find(kind, text, span) if span else None
        return found.name if found else text

    def owned(node: N) -> N:
        return replace(node, nation=true_name(Nation, node.nation, node.span), span=None)

    def space(it: Space) -> Space:
        return replace(it, owner=true_name(Nation, it.owner, it.span), span=None)

    def stack(it: Stack) -> Stack:
        unit, kind = scope.lookup(Unit, it.unit), scope.atlas.kind(it.space)
        is_cargo = kind == SEA and it.space in with_ships
        if unit and unit.kind not in (AIR, kind) and not is_cargo:
            why = "which is land" if kind == LAND else "where no ship can carry it"
            message = f"No {unit.name} can start in {it.space}, {why}."
            hint = f"List it under a {'sea zone' if kind == LAND else 'territory'} instead."
            scope.report(Code.SITUATION, message, it.span, hint)
        return replace(owned(it), unit=true_name(Unit, it.unit, it.span))

    def setup(it: Setup) -> Setup:
        money, land = tuple(map(owned, it.treasuries)), tuple(map(owned, it.conquests))
        return Setup(it.name, money, land, tuple(map(stack, it.stacks)))

    return replace(
        board, spaces=tuple(map(space, board.spaces)), setups=tuple(map(setup, board.setups))
    )
