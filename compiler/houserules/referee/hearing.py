"""A position on the board for one ruling or example, from only the facts that matter.

What the acts take for granted is assumed: whose turn and which phase it is, and that the pieces
that they name are there.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from houserules.diagnostics import Code, fault, raise_errors
from houserules.ir import deeds
from houserules.ir.clashes import clashes
from houserules.ir.clauses import Action
from houserules.ir.deeds import Act, Squad
from houserules.ir.effects import Choose, Effect, Purchase, Verb
from houserules.ir.expressions import RESERVE, Figure, Role, Symbol, Units, Whose
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Control, Presence, Situation, Troop
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.events import ACQUISITION
from houserules.record import replace
from houserules.referee.acts import BUSINESS
from houserules.referee.drivers import seeded
from houserules.referee.facts import scene_of
from houserules.referee.machine import State, Task
from houserules.referee.order import phases_of_turn, turns_of_round
from houserules.referee.play import perform
from houserules.referee.position import Position
from houserules.referee.scene import Scene
from houserules.referee.staging import Arrange, Sweep
from houserules.referee.start import has_house_set_up, starting_world
from houserules.referee.turns import BeginPhase, BeginRound, Prepare
from houserules.referee.world import World


def new_game(book: Rulebook, said: Situation) -> State:
    """A game before its set-up has been carried out. What is said changes that set-up."""
    if not book.atlas.spaces:
        hint = "Put the rules on an edition that has one, as with `--base EDITION`."
        raise fault(Code.INCOMPLETE, "This game has no board.", hint=hint)
    tasks = Arrange(_held(said)), Prepare(), Arrange(replace(said, holdings=())), BeginRound(1)
    return State(Position.at_peace(starting_world(book)), tasks)


def _held(situation: Situation) -> Situation:
    return Situation(holdings=situation.holdings)


def _setting_out(book: Rulebook, situation: Situation) -> State:
    sweep: tuple[Task, ...] = () if situation.from_start else (Sweep(),)
    tasks = Arrange(_held(situation)), Prepare(), *sweep, Arrange(replace(situation, holdings=()))
    return State(Position.at_peace(starting_world(book)), tasks)


def staged(book: Rulebook, situation: Situation, bare: World) -> World:
    """The world in which a question is asked or a described battle is fought."""
    held = tuple(
        it for it in situation.holdings if it.rule in book.rules and book.rules[it.rule].acquired
    )
    said = replace(situation, nation=situation.nation or bare.nations[0], holdings=held)
    said = replace(said, board=(*_occupations(_opening_scene(book), said), *said.board))
    ready = State(
        _after_set_up(book, _held(said), said.from_start), (Arrange(replace(said, holdings=())),)
    )
    world = perform(book, ready, (), seeded(0), said).state.position.world
    return replace(world, turns=bare.turns, phases=bare.phases)


@lru_cache(maxsize=64)
def _after_set_up(book: Rulebook, held: Situation, from_start: bool) -> Position:
    """Pieces that are swept off afterwards are left out at once, unless a house rule may look."""
    gained = {it.rule for it in (*held.holdings, *book.all_gifts)}
    gains = (it.rule for it in book.triggers.get(ACQUISITION, ()))
    is_watched = has_house_set_up(book) or any(gained & {it.name, it.held_as} for it in gains)
    world = starting_world(book, fixtures_only=not (from_start or is_watched))
    tasks = Arrange(held), Prepare(), *[Sweep()] * (not from_start)
    return perform(book, State(Position.at_peace(world), tasks), (), seeded(0), held).state.position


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
    state, scene = new_game(book, said), _opening_scene(book)
    raise_errors(clashes(book))
    said, act = _with_forces_on_board(scene, said), next(iter(acts), None)
    if said.from_start and not (said.nation or said.phase or said.settings or act):
        return Hearing(state, said, Situation())
    nation = said.nation or _nation(scene, said, act)
    full = replace(said, nation=nation)
    pieces = () if said.from_start else tuple(_pieces(scene, full, acts))
    full = replace(full, board=(*said.board, *pieces))
    held = tuple(_occupations(scene, full, isinstance(act, deeds.Fight | deeds.Ignore)))
    full = replace(full, board=(*held, *full.board))
    phases = (said.phase,) if said.phase else _phases(scene, full, act)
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
        it: said.party(it).nation or str(view.evaluate(Figure(f"usual {it}"))) for it in Role
    }
    forces = (
        Presence(nations[it], said.space, said.party(it).troops)
        for it in Role
        if said.party(it).troops
    )
    return replace(said, nation=said.nation or nations[Role.ATTACKER], board=(*said.board, *forces))


def _holder(scene: Scene, said: Situation, space: str) -> str:
    stated = (
        it.nation for it in reversed(said.board) if isinstance(it, Control) and space in it.spaces
    )
    return next(stated, scene.world.holder(space))


def _nation(scene: Scene, said: Situation, act: Act | None) -> str:
    """Whose turn the act most likely is."""
    book, found = scene.book, [act.nation] if act else []
    squads = act.squads if isinstance(act, deeds.Buy | deeds.Move | deeds.Deploy) else ()
    found += [it for squad in squads for it in squad.units.nations]
    units = {it for squad in squads for it in squad.units.named}
    presences = [it for it in said.board if isinstance(it, Presence)]
    match act:
        case deeds.Move(origin=space) | deeds.Deploy(space=space) | deeds.Buy(space=space):
            source = space if isinstance(act, deeds.Move) else RESERVE
            there = [it for it in presences if it.space == source]
            found += [it.nation for it in there if units & {troop.unit for troop in it.troops}]
            found += [_holder(scene, said, space), *(it.nation for it in there)]
            found += [it.nation for it, _ in scene.world.at(space)] if said.from_start else []
        case deeds.Fight(space=space) | deeds.Ignore(space=space):
            present = [it.nation for it in presences if space in ("", it.space)]
            found += [it for it in present if not scene.are_allies(it, _holder(scene, said, space))]
        case deeds.Invoke(action=name):
            lines = [it for it in book.live(Action) if it.clause.name == name]
            owners = [
                it.nation
                for it in said.holdings
                if any(it.rule == line.rule.name for line in lines)
            ]
            owners += [it for line in lines for it in line.rule.holders]
            found += owners if all(it.clause.whose is Whose.YOUR for it in lines) else []
    found += [it.nation for it in said.holdings]
    if isinstance(act, deeds.Invoke) and not _picks_on_enemies(book, act):
        named = {it for squad in walk(act, Squad) for it in squad.units.named}
        found += [it.nation for it in presences if named & {troop.unit for troop in it.troops}]
    found += [turns_of_round(scene)[0][0]] if said.from_start else []
    view = scene.view_for(next(iter(book.nations)))
    return next(
        (it for it in found if it in book.nations), str(view.evaluate(Figure("usual attacker")))
    )


def _picks_on_enemies(book: Rulebook, act: deeds.Invoke) -> bool:
    """Whether the pieces that it names may be those of a nation whose turn it is not."""
    lines = tuple(it.clause for it in book.live(Action) if it.clause.name == act.action)
    chosen = (it.among for it in walk(lines, Choose) if isinstance(it.among, Units))
    is_out_of_turn = any(it.whose is not Whose.YOUR for it in lines)
    return is_out_of_turn or any(it.whose is Whose.ENEMY or it.nations for it in chosen)


def _pieces(scene: Scene, said: Situation, acts: Sequence[Act]) -> Iterator[Presence]:
    """Those that the acts name, unless something else accounts for them."""
    presences = (it for it in said.board if isinstance(it, Presence))
    known = {(it.space, troop.unit) for it in presences for troop in it.troops}
    known |= {(it.space, it.unit) for it, _ in starting_world(scene.book, True).everything()}
    for act in acts:
        for squad in walk(act, Squad) if _names_old_pieces(scene.book, act) else ():
            for space in (it.name for it in walk(squad.units.where, Symbol)):
                troops = _troops(space, [squad], known)
                yield from [Presence(said.nation, space, troops)] if troops else []
        if isinstance(act, deeds.Advance | deeds.Invoke):
            return  # There is no telling what these bring.
        if not isinstance(act, deeds.Buy | deeds.Move | deeds.Deploy):
            continue
        source = act.origin if isinstance(act, deeds.Move) else RESERVE
        goal = act.destination if isinstance(act, deeds.Move) else act.space
        troops = () if isinstance(act, deeds.Buy) else _troops(source, act.squads, known)
        yield from [Presence(said.nation, source, troops)] if troops else []
        known |= {
            (space, unit)
            for it in act.squads
            for unit in it.units.named
            for space in (source, goal)
        }
        # Cargo goes where its ship does.
        known |= {
            (goal, unit)
            for space, unit in known
            if space == source and scene.book.atlas.kind(goal) == SEA
        }


def _names_old_pieces(book: Rulebook, act: Act) -> bool:
    """Whether it is an action whose units are not the new ones that it brings."""
    if not isinstance(act, deeds.Invoke):
        return False
    lines = tuple(it.clause for it in book.live(Action) if it.clause.name == act.action)
    brings = any(it.verb is Verb.PLACE for it in walk(lines, Effect)) or any(walk(lines, Purchase))
    return not brings or any(isinstance(it.among, Units) for it in walk(lines, Choose))


def _troops(space: str, squads: Iterable[Squad], known: set[tuple[str, str]]) -> tuple[Troop, ...]:
    return tuple(
        Troop(unit, it.count or 1, "".join(it.units.nations[:1]), span=it.span)
        for it in squads
        for unit in it.units.named[:1]
        if (space, unit) not in known
    )


def _occupations(scene: Scene, said: Situation, is_attack: bool = False) -> Iterator[Control]:
    """A territory is held by those who alone have units in it, unless they are attacking."""
    stated = {space for it in said.board if isinstance(it, Control) for space in it.spaces}
    garrisons: dict[str, list[str]] = {}
    for fact in said.board:
        if isinstance(fact, Presence) and any(it.count for it in fact.troops):
            garrisons.setdefault(fact.space, []).append(fact.nation)
    for space, nations in garrisons.items():
        holder = scene.world.holder(space)
        if scene.book.atlas.kind(space) != LAND or space in stated or said.from_start:
            continue
        foes = [it for it in nations if not (is_attack and scene.are_allies(it, said.nation))]
        sides = {scene.book.side_of(it) for it in foes}
        if len(sides) == 1 and scene.book.side_of(holder) not in sides:
            yield Control(foes[0], (space,))


def _phases(scene: Scene, said: Situation, act: Act | None) -> tuple[str, ...]:
    """The phases in which the act may be meant, the likeliest first."""
    book, phases = scene.book, phases_of_turn(scene, said.nation)
    if isinstance(act, deeds.Advance):
        wanted = [act.leaving, act.goal]
    elif isinstance(act, deeds.Invoke):
        lines = (it.clause for it in book.live(Action) if it.clause.name == act.action)
        wanted = [phase for line in lines for phase in line.phases]
    else:
        business = BUSINESS.get(type(act))
        wanted = [it for it in phases if business in book.phases[it].business]
    if isinstance(act, deeds.Move) and not _is_attack(scene, said, act):
        wanted.reverse()
    return tuple(dict.fromkeys(it for it in wanted if it in phases)) or phases[:1]


def _is_attack(scene: Scene, said: Situation, move: deeds.Move) -> bool:
    spaces = (*move.via, move.destination)
    owners = [_holder(scene, said, it) for it in spaces if scene.book.atlas.kind(it) == LAND]
    owners += [it.nation for it in said.board if isinstance(it, Presence) and it.space in spaces]
    owners += [it.nation for space in spaces for it, _ in scene.world.at(space)] * said.from_start
    return not all(scene.are_allies(it, said.nation) for it in owners)
