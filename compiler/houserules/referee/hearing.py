"""A position on the board for one ruling or example, from only the facts that matter."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from houserules.diagnostics import Code, fault, raise_errors
from houserules.ir import deeds
from houserules.ir.clashes import clashes
from houserules.ir.deeds import Act
from houserules.ir.expressions import ROLES, Figure, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Holding, Presence, Situation
from houserules.ir.vocabulary.events import ACQUISITION
from houserules.record import replace
from houserules.referee.drivers import seeded
from houserules.referee.facts import scene_of
from houserules.referee.machine import State
from houserules.referee.play import perform
from houserules.referee.position import Position
from houserules.referee.presuming import (
    presumed_holders,
    presumed_nation,
    presumed_phases,
    presumed_pieces,
)
from houserules.referee.scene import Scene
from houserules.referee.staging import Arrange, Sweep
from houserules.referee.start import has_house_set_up, starting_world
from houserules.referee.turns import BeginPhase, BeginRound, Prepare
from houserules.referee.world import World


def new_game(book: Rulebook, said: Situation) -> State:
    """A game before its set-up has been carried out. What is said changes that set-up."""
    _require_board(book)
    state = _setting_out(book, replace(said, from_start=True))
    return replace(state, agenda=(*state.agenda, BeginRound(1)))


def _require_board(book: Rulebook) -> None:
    if not book.atlas.spaces:
        hint = "Put the rules on an edition that has one, as with `--base EDITION`."
        raise fault(Code.INCOMPLETE, "This game has no board.", hint=hint)


def _setting_out(book: Rulebook, said: Situation) -> State:
    state = _before_set_up(book, said.holdings, said.from_start)
    return replace(state, agenda=(*state.agenda, Arrange(replace(said, holdings=()))))


def _before_set_up(book: Rulebook, held: tuple[Holding, ...], from_start: bool) -> State:
    """Pieces that are swept off afterwards are left out at once, unless a house rule may look."""
    gained = {it.rule for it in (*held, *book.all_gifts)}
    gains = (it.rule for it in book.triggers.get(ACQUISITION, ()))
    is_watched = has_house_set_up(book) or any(gained & {it.name, it.held_as} for it in gains)
    world = starting_world(book, fixtures_only=not (from_start or is_watched))
    tasks = Arrange(Situation(holdings=held)), Prepare(), *[Sweep()] * (not from_start)
    return State(Position.at_peace(world), tasks)


def staged(book: Rulebook, situation: Situation, bare: World) -> World:
    """The world in which a question is asked or a described battle is fought."""
    held = tuple(
        it for it in situation.holdings if it.rule in book.rules and book.rules[it.rule].acquired
    )
    said = replace(situation, nation=situation.nation or bare.nations[0], holdings=held)
    said = replace(said, board=(*presumed_holders(_opening_scene(book), said), *said.board))
    ready = State(
        _after_set_up(book, held, said.from_start), (Arrange(replace(said, holdings=())),)
    )
    world = perform(book, ready, (), seeded(0), said).state.position.world
    return replace(world, turns=bare.turns, phases=bare.phases)


@lru_cache(maxsize=64)
def _after_set_up(book: Rulebook, held: tuple[Holding, ...], from_start: bool) -> Position:
    state = _before_set_up(book, held, from_start)
    return perform(book, state, (), seeded(0), Situation()).state.position


def _opening_scene(book: Rulebook) -> Scene:
    return scene_of(book, Position.at_peace(starting_world(book)))


class Hearing(NamedTuple):
    """`assumed` has what the `situation` has besides what was said.

    `other_phases` are those in which the first act could be meant too. If the first act is to
    begin a phase, the `state` already does that, and the act `is_spent`.
    """

    state: State
    situation: Situation
    assumed: Situation
    other_phases: tuple[str, ...] = ()
    is_spent: bool = False


def hear(book: Rulebook, said: Situation, acts: Sequence[Act]) -> Hearing:
    """The state has yet to be played: its set-up may ask questions, and roll dice."""
    _require_board(book)
    scene = _opening_scene(book)
    raise_errors(clashes(book))
    said, act = _with_forces_on_board(scene, said), next(iter(acts), None)
    if said.from_start and not (said.nation or said.phase or said.settings or act):
        return Hearing(new_game(book, said), said, Situation())
    nation = said.nation or presumed_nation(scene, said, act)
    full = replace(said, nation=nation)
    pieces = () if said.from_start else tuple(presumed_pieces(scene, full, acts))
    full = replace(full, board=(*said.board, *pieces))
    held = tuple(presumed_holders(scene, full, isinstance(act, deeds.Fight | deeds.Ignore)))
    full = replace(full, board=(*held, *full.board))
    phases = (said.phase,) if said.phase else presumed_phases(scene, full, act)
    full = replace(full, phase=phases[0])
    state = _setting_out(book, full)
    is_spent = isinstance(act, deeds.Advance) and act.goal == full.phase
    state = replace(state, agenda=(*state.agenda, BeginPhase())) if is_spent else state
    is_stated = said.nation or (act and act.nation)
    assumed = Situation(
        nation="" if is_stated else nation,
        phase="" if said.phase or is_spent else full.phase,
        board=(*held, *pieces),
    )
    return Hearing(state, full, assumed, phases[1:], is_spent)


def _with_forces_on_board(scene: Scene, said: Situation) -> Situation:
    """Forces that are given as for a battle stand in its space."""
    if not (said.has_forces and said.space):
        return replace(said, nation=said.nation or said.attacker.nation)
    view = scene.view_for(next(iter(scene.book.nations)))
    nations = {
        it: said.party(it).nation or str(view.evaluate(Figure(f"usual {it}"))) for it in ROLES
    }
    forces = (
        Presence(nations[it], said.space, said.party(it).troops)
        for it in ROLES
        if said.party(it).troops
    )
    return replace(said, nation=said.nation or nations[Role.ATTACKER], board=(*said.board, *forces))
