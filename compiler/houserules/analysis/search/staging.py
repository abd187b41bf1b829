"""From a sketch to a situation that can be typed, and to the referee's view of it."""

from houserules.analysis.search.goals import Goal
from houserules.analysis.search.probes import Probe
from houserules.analysis.search.sketches import Cast, Sketch, fielding, granting, with_troop
from houserules.analysis.search.survey import Survey
from houserules.diagnostics import Code, fault
from houserules.ir.expressions import Fact, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Control, Party, Presence, Situation, Troop
from houserules.ir.vocabulary import LAND
from houserules.record import replace
from houserules.referee.scene import Scene
from houserules.referee.setup import arriving, set_up
from houserules.referee.support import with_support


def first_sketch(book: Rulebook, goal: Goal[object], survey: Survey, cast: Cast) -> Sketch:
    parties = {cast.role: Party(cast.nation), cast.role.other: Party(cast.foe)}
    situation = Situation(parties[Role.ATTACKER], parties[Role.DEFENDER])
    if not (goal.matter.in_battle and cast.unit):
        situation = replace(situation, nation=cast.nation)
    has_sides = survey.reads_foe or survey.reads_roles or cast.role is Role.DEFENDER
    if not (goal.matter.in_battle or has_sides):
        situation = Situation(nation=cast.nation)
    sketch = Sketch(situation, Troop(cast.unit.name) if cast.unit else None)
    if cast.adversary:
        sketch = fielding(cast.role.other, Troop(cast.adversary.name))(sketch)
    for holder, demand in zip(cast.holders, goal.demands, strict=True):
        # What a technology says of itself holds before it is acquired.
        is_of_itself = cast.rule and cast.rule in (demand.rule.name, demand.rule.held_as)
        sketch = granting(book, demand.rule, holder, copies=0 if is_of_itself else 1)(sketch)
    return granting(book, book.rules[cast.rule], cast.nation, 0)(sketch) if cast.rule else sketch


def staged(book: Rulebook, goal: Goal[object], survey: Survey, cast: Cast, sketch: Sketch) -> Probe:
    """Raises if the situation cannot occur."""
    (situation, subject), in_battle = sketch, goal.matter.in_battle
    target = Troop(cast.target.name) if cast.target else None
    if in_battle:
        situation = _with_forces(book, cast, sketch)
        situation = with_troop(situation, cast.role.other, target) if target else situation
    situation = _with_defender_at_home(book, _with_its_units(book, situation, subject, target))
    scene = set_up(book, situation, cast.role, in_battle)
    _check_worth(scene, situation)
    view = scene.view(cast.role, cast.nation)._replace(rule=cast.rule)
    if subject:
        piece = arriving(scene, cast.role, subject)
        view = view._replace(piece=piece._replace(damage=subject.damage))
    aim = arriving(scene, cast.role.other if in_battle else cast.role, target) if target else None
    return Probe(book, cast, situation, subject, goal.matter.viewed(view), aim, survey.reads_foe)


def _check_worth(scene: Scene, situation: Situation) -> None:
    """The referee takes a player's word for it, but a witness must be true to the board."""
    if any(it.fact == "territory value" for it in situation.settings) and (
        situation.space or scene.view(Role.ATTACKER).holds(Fact("sea battle"))
    ):
        raise fault(Code.SITUATION, "The board says what this space is worth.")


def supported(probe: Probe, wanted: set[int]) -> Probe:
    """Of the pieces like the subject, the one that has most from the `wanted` lines."""
    scene, subject = with_support(probe.view.scene), probe.view.piece
    alike = (it for it, _ in scene.position.pieces if it._replace(supports=()) == subject)
    piece = max(
        alike,
        key=lambda it: (sum(n in wanted for n, _ in it.supports), len(it.supports)),
        default=subject,
    )
    return probe._replace(view=probe.view._replace(scene=scene, piece=piece))


def _with_forces(book: Rulebook, cast: Cast, sketch: Sketch) -> Situation:
    """An enemy's ally must have a piece in the battle, for its rule to count."""
    situation, subject = sketch
    if subject is None:
        return situation
    foes = (it for it in cast.holders if book.side_of(it) == book.side_of(cast.foe))
    for ally in dict.fromkeys(it for it in foes if it != cast.foe):
        situation = with_troop(situation, cast.role.other, Troop(subject.unit, nation=ally))
    return with_troop(situation, cast.role, subject)


def _with_its_units(book: Rulebook, situation: Situation, *more: Troop | None) -> Situation:
    """Switches on the rules that its units come with."""
    troops = [*situation.attacker.troops, *situation.defender.troops, *filter(None, more)]
    troops += [it for fact in situation.board if isinstance(fact, Presence) for it in fact.troops]
    rules = (book.declarer(book.units[it.unit]).name for it in troops)
    wanted = (*situation.switched_on, *(it for it in rules if it not in book.in_play))
    return replace(situation, switched_on=tuple(dict.fromkeys(wanted)))


def _with_defender_at_home(book: Rulebook, situation: Situation) -> Situation:
    """Nobody attacks a friendly territory."""
    space, defender = situation.space, situation.defender.nation
    is_said = any(isinstance(it, Control) and space in it.spaces for it in situation.board)
    if is_said or not situation.has_forces or book.atlas.kind(space) != LAND:
        return situation
    if book.side_of(book.atlas.spaces[space].owner) == book.side_of(defender):
        return situation
    return replace(situation, board=(Control(defender, (space,)), *situation.board))
