"""Ways to bring an event about, with enough on the board for its triggers to have work to do."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.analysis.findings.rehearsals import Cue, Rehearsal
from houserules.analysis.search.probes import Probe
from houserules.analysis.search.sketches import with_troop
from houserules.ir import deeds
from houserules.ir.declarations import Unit
from houserules.ir.effects import CASH
from houserules.ir.expressions import NOBODY, ZERO, Of, Role, Symbol, Type, Units
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import NO_PARTY, Plan, Situation, Stated, Troop
from houserules.ir.vocabulary import AIR, LAND, SEA, events
from houserules.narration.situations import typed
from houserules.referee.order import phases_of_turn, turns_of_round

_MOST_TYPES, _HORDE = 3, 20
_HIT, _MIDDLING, _MISS = 1, 3, 6
_ONWARD = Cue("end phase", deeds.Advance("phase"))
_OF_A_MOVE = (events.DEPARTURE, events.ENTRY, events.ARRIVAL, events.TAKEOVER)


def is_in_battle(book: Rulebook, event: str) -> bool:
    return event in events.IN_BATTLE or event in book.steps or event in book.withdrawals


def occasions(probe: Probe, event: str, things: list[str]) -> Iterator[Rehearsal]:
    """`things` are the units and figures over which the triggers may clash."""
    if is_in_battle(probe.book, event):
        yield from _battles(
            probe, event, [probe.book.units[it] for it in things if it in probe.book.units]
        )
        return
    said = replace(probe.situation, attacker=NO_PARTY, defender=NO_PARTY, space="")
    penniless = Stated(Of(CASH, Symbol(Type.NATION, probe.cast.nation), Type.NATION), ZERO)
    poor = [replace(said, board=(*said.board, penniless))] * ("cash" in things)
    for situation in (said, *poor, replace(said, from_start=True)):
        yield from _turns(probe, event, situation)
        yield from _journeys(probe, event, situation)


def _battles(probe: Probe, event: str, units: list[Unit]) -> Iterator[Rehearsal]:
    book, said = probe.view.scene.book, probe.situation
    kinds = {book.units[it.unit].kind for role in Role for it in said.party(role).troops}
    kinds |= {{"sea battle": SEA, "amphibious": LAND}.get(it.fact, AIR) for it in said.settings}
    usable = [it for it in book.units.values() if book.declarer(it).name in book.in_play]
    plans = (Plan(event),) if event in book.withdrawals else ()
    for kind in (it for it in (LAND, SEA) if kinds <= {AIR, it}):
        fighters = [it for it in usable if it.kind == kind and it.printed("attack") != ZERO]
        wanted = [it for it in units if it in usable and it.kind in (kind, AIR)]
        troops = [Troop(it.name, 2) for it in dict.fromkeys([*fighters[:1], *wanted[:_MOST_TYPES]])]
        situation = replace(said, nation="")
        for role, party in zip(Role, map(said.party, Role), strict=True):
            situation = situation.with_party(
                role, replace(party, troops=(*party.troops, *troops), plans=plans)
            )
        cues = (Cue("fight", deeds.Fight()),)
        if units and not wanted:
            continue
        if event in (events.BATTLE_START, events.ROUND_START):
            yield Rehearsal(situation, cues, _HIT, volleys=0)
            continue
        if event == events.INCOMING_HITS:
            # A side must have more units than it takes hits, for their number to show.
            horde = Troop(fighters[0].name, _HORDE) if fighters else None
            lopsided = (with_troop(situation, it, horde) for it in reversed(Role) if horde)
            yield from (Rehearsal(it, cues, _HIT, volleys=2) for it in lopsided)
            continue
        yield from [Rehearsal(situation, cues, _MISS, volleys=3)] * (event != events.BATTLE_END)
        yield Rehearsal(situation, cues, _HIT)


def _turns(probe: Probe, event: str, said: Situation) -> Iterator[Rehearsal]:
    scene, nation = probe.view.scene, probe.cast.nation
    phases, turns = phases_of_turn(scene, nation), turns_of_round(scene)
    endings = {events.end_of(it): it for it in phases} | {events.TURN_END: phases[-1]}
    if event in phases:
        cue = Cue(f"skip to {event}", deeds.Advance(event))
        yield Rehearsal(replace(said, phase=event), (cue,), _MIDDLING)
    elif event in endings:
        yield Rehearsal(replace(said, phase=endings[event]), (_ONWARD,), _MIDDLING)
    elif event in (events.TURN_START, events.GAME_ROUND_START, events.GAME_ROUND_END):
        own = (at for at, turn in enumerate(turns) if nation in turn and event == events.TURN_START)
        before = turns[next(own, 0) - 1][0]
        last = phases_of_turn(scene, before)[-1]
        yield Rehearsal(replace(said, nation=before, phase=last), (_ONWARD,), _MIDDLING)


def _journeys(probe: Probe, event: str, said: Situation) -> Iterator[Rehearsal]:
    scene, nation, space = probe.view.scene, probe.cast.nation, probe.situation.space
    world, atlas = scene.world, scene.book.atlas
    walkers = (
        it for it in scene.book.units.values() if it.kind == LAND and it.printed("move") != ZERO
    )
    unit = next((it.name for it in walkers), "")
    squads, force = (deeds.Squad(Units((unit,))),), f"1 {typed(unit)}"
    # Those with something built in them come first.
    own = sorted(
        (it for it in atlas.spaces if world.holder(it) == nation), key=lambda it: not world.at(it)
    )
    if event == events.PLACEMENT and own and unit:
        site = space or own[0]
        cue = Cue(f"place {force} in {typed(site)}", deeds.Deploy(squads, site))
        yield Rehearsal(said, (cue,), _MIDDLING)

    def is_goal(name: str) -> bool:
        is_hostile = world.holder(name) != NOBODY and not scene.are_allies(
            world.holder(name), nation
        )
        return name == space if space else is_hostile

    ways = [(start, it) for start in own for it in atlas.neighbours[start] if is_goal(it)]
    for start, goal in ways[:1] if event in _OF_A_MOVE and unit else ():
        cue = Cue(
            f"move {force} from {typed(start)} to {typed(goal)}", deeds.Move(squads, start, goal)
        )
        yield Rehearsal(said, (cue, *[_ONWARD] * (2 if event == events.TAKEOVER else 0)), _HIT)
