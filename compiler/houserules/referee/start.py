"""The world as a board's set-up has it."""

from fractions import Fraction
from functools import lru_cache

from houserules.diagnostics import Code, fault
from houserules.ir.board import Board, Setup
from houserules.ir.declarations import Unit
from houserules.ir.expressions import NOBODY, Figure, Role, Value, constant
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary.events import SETUP
from houserules.referee.facts import scene_of
from houserules.referee.frozen import Frozen
from houserules.referee.pieces import Piece, board_piece
from houserules.referee.position import Circumstances, Position
from houserules.referee.scene import Scene
from houserules.referee.world import Key, World


def bare_scene(book: Rulebook, world: World | None = None) -> Scene:
    """Before any nation is in turn, which is where the figures that always hold are read."""
    anyone = next(iter(book.nations), NOBODY)
    return scene_of(book, Position(Circumstances(anyone, anyone), world or World()))


def setup_of(book: Rulebook) -> Setup:
    if not book.nations:
        raise fault(Code.INCOMPLETE, "This game has no nations.")
    view = bare_scene(book).view(Role.ATTACKER)
    return book.atlas.setups.get(str(view.evaluate(Figure("setup"))), Setup(""))


def has_house_set_up(book: Rulebook) -> bool:
    return any(not it.layer.is_base_game for it in book.triggers.get(SETUP, ()))


def is_fixture(book: Rulebook, piece: Piece) -> bool:
    """Pieces that never move are taken to be where the set-up has them, unless it is said not."""
    return _is_fixed(book.units[piece.unit])


def _is_fixed(unit: Unit) -> bool:
    return constant(unit.printed("move")) == 0


@lru_cache(maxsize=128)
def starting_world(book: Rulebook, fixtures_only: bool = False) -> World:
    """Cargo has yet to be put aboard, and nobody is in turn."""
    units = frozenset(name for name, it in book.units.items() if not fixtures_only or _is_fixed(it))
    return _world(book.board, setup_of(book), units, frozenset(book.nations))


@lru_cache(maxsize=16)
def _world(board: Board, setup: Setup, units: frozenset[str], nations: frozenset[str]) -> World:
    holders = {it.name: it.owner for it in board.spaces if it.owner != NOBODY}
    holders |= {space: it.nation for it in setup.conquests for space in it.spaces}
    cash: Frozen[Key, Value] = Frozen(
        {Key("cash", it.nation): Fraction(it.cash) for it in setup.treasuries}
    )
    stacks = (it for it in setup.stacks if it.unit in units and it.nation in nations)
    world = World(holders=Frozen(holders), earlier=Frozen(holders), figures=cash)
    return world.plus((board_piece(it.unit, it.nation, it.space), it.count) for it in stacks)
