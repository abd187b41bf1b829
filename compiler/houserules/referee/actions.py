"""Actions: who may take one, and when."""

from houserules.ir import deeds, effects
from houserules.ir.clauses import Action, InBattle
from houserules.ir.expressions import Spaces, Variable, Whose
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.referee import log
from houserules.referee.battle import NeedsWithdrawal
from houserules.referee.combining import Claim, Contest, outranks
from houserules.referee.firing import NeedsLosses
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, Need, NeedsRoll, State
from houserules.referee.order import skipper
from houserules.referee.refusals import Refusal, called
from houserules.referee.scene import Scene
from houserules.referee.statements import Perform


def is_open_to(scene: Scene, action: Provision[Action], nation: str) -> bool:
    """Whether it is the kind of turn in which a nation may take the action."""
    whose, in_turn = action.clause.whose, scene.world.nations
    if whose in (None, Whose.YOUR):
        return whose is None or nation in in_turn
    return scene.are_allies(nation, in_turn[0]) == (whose is Whose.OWN)


def action_of(scene: Scene, name: str, nation: str) -> Provision[Action] | None:
    """Of the actions of one name that a nation has, the one that stands."""
    claims = actions_claimed(scene, name, nation)
    return chosen_action(scene, name, claims).provision if claims else None


def actions_claimed(scene: Scene, name: str, nation: str) -> list[Claim[Action]]:
    found = (it for it in scene.book.live(Action) if it.clause.name == name)
    held = [it for it in found if scene.standing.copies(nation, it.rule)]
    # Equal actions agree, so each goes by the first rule that has it.
    return [Claim(it, next(by.rule.name for by in held if by.clause == it.clause)) for it in held]


def chosen_action(scene: Scene, name: str, claims: list[Claim[Action]]) -> Claim[Action]:
    contest = Contest(scene.book, f"the action `{name}`", claims)
    contest.eliminate(outranks)
    contest.agree(contest.claims, lambda claim: f"that of {claim.value}")
    return contest.claims[0]


def invoke(now: Moment, act: deeds.Invoke) -> State:
    scene, book, world = now.scene, now.scene.book, now.scene.world
    nations = [act.nation] if act.nation else list(dict.fromkeys([*world.nations, *book.nations]))
    having = {it: found for it in nations if (found := action_of(scene, act.action, it))}
    able = [it for it in having if is_open_to(scene, having[it], it)]
    if not able:
        raise _lacking(scene, act.action, nations[0], having.get(nations[0]))

    def hindrances(nation: str) -> tuple[bool, bool]:
        is_barred = not scene.view_for(nation).holds(having[nation].clause.condition)
        return is_barred, skipper(scene, nation, world.phase) is not None

    nation = min(able, key=hindrances)
    action, rule, view = having[nation].clause, having[nation].rule.name, scene.view_for(nation)
    is_fighting = bool(scene.position.circumstances.engagement)
    if action.in_battle is (InBattle.NEVER if is_fighting else InBattle.ONLY):
        raise Refusal(f"`{action.name}` is {'not' if is_fighting else 'only'} for battles", rule)
    if action.phases and not is_fighting and not any(map(scene.is_during, action.phases)):
        message = f"`{action.name}` is for the {' or '.join(action.phases)} phase"
        raise Refusal(f"{message}, and this is {world.phase}", rule)
    if action.phases and nation in world.nations and (line := skipper(scene, nation, world.phase)):
        message = f"{called(book, nation)} skips the {world.phase} phase"
        raise Refusal(message, line.rule.name, ground=line.clause)
    now.log.append(log.ActionTaken(nation, action.title, rule))
    frame = Frame(rule, view.role, (nation,), view.space, is_action=True, block=action.name)
    return now.state.then(Perform((effects.Require(action.condition), *action.effects), frame))


def can_interrupt(book: Rulebook, act: deeds.Invoke, need: Need) -> bool:
    """Whether a battle can wait for an action: between rolls, or while losses are being chosen.

    Hits that have been scored are aimed at pieces, so then it must leave the pieces alone.
    """
    actions = [it.clause for it in book.live(Action) if it.clause.name == act.action]
    if all(it.in_battle is InBattle.NEVER for it in actions):
        return False
    if isinstance(need, NeedsLosses):
        lines = walk(tuple(actions), Node)
        return not any(
            isinstance(it, effects.Effect | effects.Purchase | effects.Call) for it in lines
        )
    is_calm = not any(it.struck for it, _ in need.state.position.pieces)
    is_fire = isinstance(need, NeedsRoll) and need.roll is not None
    return is_calm and (is_fire or isinstance(need, NeedsWithdrawal))


def asks_one_space(book: Rulebook, name: str) -> bool:
    """Then that is the one after `to`, and not the one that some units are said to be in."""
    lines = list(walk(tuple(it.clause for it in book.live(Action) if it.clause.name == name), Node))
    chosen = [it.among for it in lines if isinstance(it, effects.Choose)]
    goals = [it.destination for it in lines if isinstance(it, effects.Effect) and it.destination]
    asked = (*chosen, *(it for it in goals if not any(walk(it.named, Variable))))
    return sum(isinstance(it, Spaces) for it in asked) == 1


def _lacking(scene: Scene, name: str, nation: str, action: Provision[Action] | None) -> Refusal:
    who = called(scene.book, nation)
    if action:
        return Refusal(f"{who} cannot do that in this nation's turn", action.rule.name)
    rules = [it.rule.name for it in scene.book.provisions(Action) if it.clause.name == name]
    return Refusal(f"`{name}` comes with a rule that {who} does not have", *rules)
