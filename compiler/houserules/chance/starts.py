"""Where the fight that a situation describes begins: a battle, or a raid or the like."""

from contextlib import suppress
from functools import reduce

from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.clauses import BATTLE, Action, Trigger
from houserules.ir.effects import Choose, Effect, Engage, Verb
from houserules.ir.expressions import Fact, Role, Spaces, Variable
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.record import replace
from houserules.referee.battle import begin, course_of
from houserules.referee.fronts import defenders
from houserules.referee.machine import State
from houserules.referee.pieces import Group, Piece, Place, grouped
from houserules.referee.scene import Scene
from houserules.referee.selecting import fits
from houserules.referee.setup import set_up, set_up_battle
from houserules.referee.view import typical


def start_of(book: Rulebook, situation: Situation) -> tuple[Scene, State]:
    if situation.engagement in ("", BATTLE) or situation.step:
        scene = set_up_battle(book, replace(situation, engagement=""))
        return scene, begin(scene.position)
    scene = _skirmish(book, situation)
    steps = scene.book.engagements[situation.engagement]
    return scene, State(scene.position, course_of(scene.position, steps))


def _skirmish(book: Rulebook, situation: Situation) -> Scene:
    """It is fought on the board, where what stands in the space takes part and can be harmed."""
    scene = set_up(book, situation)
    if not scene.pieces(Role.ATTACKER):
        hint = 'Give its force, as in `--attack "3 UNIT"`.'
        raise fault(Code.SITUATION, "The attacker has no unit that can fight.", hint=hint)
    if not situation.space:
        capitals = scene.view(Role.DEFENDER).evaluate(Fact("capital"))
        if not (capitals and isinstance(capitals, tuple)):
            message = f"A {situation.engagement} needs a place."
            raise fault(Code.SITUATION, message, hint="Add `--in TERRITORY`.")
        scene = set_up(book, replace(situation, space=capitals[0]))
    position, circumstances = scene.position, scene.position.circumstances
    standing = defenders(scene, circumstances.attacker, circumstances.space, alone=True)
    listed = {piece.unit for piece, _ in scene.pieces(Role.DEFENDER)}
    pieces: list[Group] = [(_as_sent(scene, it), n) for it, n in position.pieces]
    pieces += (
        (piece._replace(place=Place.FIELD, role=Role.DEFENDER), count)
        for piece, count in standing
        if piece.unit not in listed
    )
    world = position.world.plus((piece, -count) for piece, count in standing)
    circumstances = circumstances._replace(on_board=True)
    return scene.at(
        replace(position, circumstances=circumstances, world=world, pieces=grouped(pieces))
    )


def _as_sent(scene: Scene, piece: Piece) -> Piece:
    """An attacker bears the marks by which the rules pick the units for such a fight."""
    return reduce(Piece.marked, _marks(scene, piece) if piece.role is Role.ATTACKER else (), piece)


def _marks(scene: Scene, piece: Piece) -> list[str]:
    engagement = scene.position.circumstances.engagement
    lines = walk(tuple(it.clause for it in scene.book.live(Trigger)), Engage)
    due = (it.units for it in lines if it.engagement == engagement)
    return [mark for units in due for mark in typical(piece, units).marks]


def is_out_of_bounds(book: Rulebook, situation: Situation) -> bool:
    """Whether actions send units to such a fight, and none could send them to its space."""
    if situation.engagement in ("", BATTLE) or not situation.space:
        return False
    scene = set_up(book, situation)
    marks = {it for piece, _ in scene.pieces(Role.ATTACKER) for it in _marks(scene, piece)}
    actions = (it.clause for it in scene.book.live(Action))
    senders = (it for it in actions if marks & {line.into for line in walk(it, Effect)})
    goals, view = list(map(_goals_of, senders)), scene.view(Role.ATTACKER)
    with suppress(RulesError):
        return bool(goals) and all(it and not fits(view, it, situation.space) for it in goals)
    return False


def _goals_of(action: Action) -> Spaces | None:
    """The spaces to which it moves units, unless they depend on an earlier choice."""
    moves = tuple(it.destination for it in walk(action, Effect) if it.verb is Verb.MOVE)
    names = {it.name for it in walk(moves, Variable)}
    match [it.among for it in walk(action, Choose) if it.name in names]:
        case [Spaces() as goals] if not any(walk(goals, Variable)):
            return goals
    return None
