"""What some acts take for granted: whose turn and which phase it is, and who stands where."""

from collections.abc import Iterable, Iterator, Sequence

from houserules.ir import deeds
from houserules.ir.clauses import Action
from houserules.ir.deeds import Act, Squad
from houserules.ir.effects import Choose, Effect, Purchase, Verb
from houserules.ir.expressions import RESERVE, Figure, Symbol, Units, Whose
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Control, Presence, Situation, Troop
from houserules.ir.vocabulary import LAND, SEA
from houserules.referee.acts import BUSINESS
from houserules.referee.order import phases_of_turn, turns_of_round
from houserules.referee.scene import Scene
from houserules.referee.start import starting_world


def _holder(scene: Scene, said: Situation, space: str) -> str:
    stated = (
        it.nation for it in reversed(said.board) if isinstance(it, Control) and space in it.spaces
    )
    return next(stated, scene.world.holder(space))


def presumed_nation(scene: Scene, said: Situation, act: Act | None) -> str:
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


def presumed_pieces(scene: Scene, said: Situation, acts: Sequence[Act]) -> Iterator[Presence]:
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


def presumed_holders(scene: Scene, said: Situation, is_attack: bool = False) -> Iterator[Control]:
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


def presumed_phases(scene: Scene, said: Situation, act: Act | None) -> tuple[str, ...]:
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
