"""A player's act: whether it may be done now, and the tasks that carry it out."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import assert_never

from houserules.ir import deeds
from houserules.ir.clauses import TURN, Permission
from houserules.ir.declarations import Business
from houserules.ir.deeds import Act, Squad
from houserules.ir.expressions import NOBODY, RESERVE
from houserules.ir.vocabulary.acts import BLOCK
from houserules.referee import log
from houserules.referee.actions import invoke
from houserules.referee.buying import purchase
from houserules.referee.choices import draw
from houserules.referee.deploying import deploy
from houserules.referee.engagements import FightAll, Join, settled
from houserules.referee.frames import Forget, fresh_mark
from houserules.referee.fronts import blockers, fronts
from houserules.referee.machine import Moment, State, Task, advance
from houserules.referee.movers import movers
from houserules.referee.moves import Travel
from houserules.referee.order import check_turn, sequence_of, skipper, turns_of_round
from houserules.referee.permissions import may
from houserules.referee.pieces import Group
from houserules.referee.placing import places_for
from houserules.referee.refusals import Refusal, called
from houserules.referee.scene import Scene
from houserules.referee.turns import IDLE, NEXT_PHASE, NEXT_ROUND, NEXT_TURN, EndPhase, PlayOn

BUSINESS: dict[type, Business] = {
    deeds.Buy: Business.BUYING,
    deeds.Move: Business.MOVING,
    deeds.Fight: Business.FIGHTING,
    deeds.Ignore: Business.FIGHTING,
    deeds.Deploy: Business.PLACING,
}


@dataclass(frozen=True)
class Do(Task):
    act: Act

    def run(self, now: Moment) -> State:
        act, scene = self.act, now.scene
        if scene.world.winner != NOBODY:
            raise Refusal("the game is over")
        match act:
            case deeds.Invoke():
                return invoke(now, act)
            case deeds.Advance():
                return _advance(now, act)
        if _can_pass_on(scene, BUSINESS[type(act)]):
            return now.state.then(EndPhase(), self)
        nations = doers(scene, act.nation, BUSINESS[type(act)])
        match act:
            case deeds.Buy():
                return purchase(now, _owner(nations, act.squads, scene), act)
            case deeds.Move():
                return _move(now, nations, act)
            case deeds.Deploy():
                return _deploy(now, nations, act)
            case deeds.Fight() | deeds.Ignore():
                return _fight(now, nations, act)
            case _:
                assert_never(act)


def _can_pass_on(scene: Scene, business: Business) -> bool:
    """An act of the next phase ends one that is only for actions, if that asks for nothing."""
    phases = [scene.book.phases[it] for it in scene.world.phases[:2]]
    if phases[0].business or business not in phases[-1].business:
        return False
    return advance(scene.book, State(scene.position).then(EndPhase())).need is None


def doers(scene: Scene, named: str, business: Business) -> tuple[str, ...]:
    """The nations that may do some business now, if they are the one named. Else it is refused."""
    book, world = scene.book, scene.world
    check_turn(scene, named)
    if business not in book.phases[world.phase].business:
        later = [it for it in world.phases if business in book.phases[it].business]
        hint = f"`skip to {later[0]}` goes on to it." if later else "That is over for this turn."
        rule = sequence_of(scene, TURN, list(world.nations)).rule.name
        raise Refusal(f"there is no {business} in the {world.phase} phase", rule, hint=hint)
    lines = {it: skipper(scene, it, world.phase) for it in ([named] if named else world.nations)}
    for nation, line in lines.items():
        if line and all(lines.values()):
            message = f"{called(book, nation)} skips the {world.phase} phase"
            raise Refusal(message, line.rule.name, ground=line.clause)
    return tuple(nation for nation, line in lines.items() if not line)


def _owner(nations: tuple[str, ...], squads: tuple[Squad, ...], scene: Scene) -> str:
    named = {it for squad in squads for it in squad.units.nations}
    for nation in named - {*nations}:
        check_turn(scene, nation)
        doers(scene, nation, Business.BUYING)
    if len(named) > 1:
        raise Refusal("each nation buys for itself")
    return named.pop() if named else nations[0]


def _advance(now: Moment, act: deeds.Advance) -> State:
    world = now.scene.world
    check_turn(now.scene, act.nation)
    if act.leaving not in ("", world.phase):
        raise Refusal(f"this is the {world.phase} phase, not {act.leaving}")
    players = [it for turn in turns_of_round(now.scene) for it in turn]
    if act.goal in now.scene.book.nations and act.goal not in players:
        raise Refusal(f"{called(now.scene.book, act.goal)} has no turn")
    if act.goal not in (NEXT_PHASE, NEXT_TURN, NEXT_ROUND, *world.phases[1:], *players):
        how = "has begun" if act.goal == world.phase else "is not among those left of this turn"
        rule = sequence_of(now.scene, TURN, list(world.nations)).rule.name
        raise Refusal(f"the {act.goal} phase {how}", rule)
    # What is under way, such as a question, is finished first.
    return replace(now.state, agenda=(*now.state.agenda, PlayOn(act.goal)), goal=IDLE)


def _move(now: Moment, nations: tuple[str, ...], act: deeds.Move) -> State:
    scene, stops = now.scene, (act.origin, *act.via, act.destination)
    if any(one == other for one, other in pairwise(stops)):
        raise Refusal(f"that is no move: it goes from {stops[0]} to where it is")
    nation, pieces = movers(scene, nations, act)
    mark = fresh_mark(now.state, "chosen")
    state = now.state.at(scene.position.altered(pieces, lambda it: it.marked(mark)))
    return state.then(Travel(mark, nation, stops, act.by_air), Forget(mark))


def _deploy(now: Moment, nations: tuple[str, ...], act: deeds.Deploy) -> State:
    scene, space = now.scene, act.space
    waiting = [it for it in scene.world.at(RESERVE) if it[0].nation in nations]

    def readiness(group: Group) -> tuple[object, ...]:
        piece = group[0]
        can_go = space in places_for(scene, piece) if nations[1:] else True
        return (
            not can_go,
            piece.came_from != space,
            bool(piece.came_from),
            nations.index(piece.nation),
        )

    lack = "There are {found} {what} waiting to be placed, not {wanted}."
    pieces = draw(scene, sorted(waiting, key=readiness), act.squads, lack)
    return deploy(now, pieces, space)


def _fight(now: Moment, nations: tuple[str, ...], act: deeds.Fight | deeds.Ignore) -> State:
    scene, state = now.scene, now.state
    due = [it for it in fronts(scene) if it.nation in nations]
    if not (named := [it for it in due if act.space in ("", it.space)]):
        hint = f"There are battles in: {', '.join(it.space for it in due)}." if due else ""
        raise Refusal(f"there is no battle to fight{act.space and f' in {act.space}'}", hint=hint)
    nation, space = named[0][:2]
    if isinstance(act, deeds.Ignore):
        if named[0].is_forced:
            rules = (may(scene, it, BLOCK.name).rule for it in blockers(scene, nation, space))
            lines = (
                it.rule.name for it in scene.book.live(Permission) if it.clause.act == BLOCK.name
            )
            raise Refusal(f"the battle in {space} must be fought", *rules, *lines)
        now.log.append(log.FightDeclined(nation, space))
        return settled(state, nation, space)
    state = replace(state, goal=IDLE).then(PlayOn()) if act.to_the_end else state
    return state.then(Join(nation, space, act.support) if act.space else FightAll())
