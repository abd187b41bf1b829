"""Who can still fire on whom: in what is left of this round, or in any later one."""

from collections.abc import Iterator
from functools import lru_cache, singledispatch
from itertools import tee

from houserules.ir.clauses import BATTLE, Trigger, Volley
from houserules.ir.expressions import ROLES, Comparison, Fact, Role, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Clauses
from houserules.ir.vocabulary.events import ROUND_START
from houserules.record import replace
from houserules.referee.dice import Shot
from houserules.referee.fire import give_orders, shots_of
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene

_HORIZON = 30


def _shots_to_come(scene: Scene, role: Role) -> Iterator[Shot]:
    if scene.position.step:
        yield from _shots_of_round(scene, role)
    for later in later_rounds(scene):
        yield from _shots_of_round(give_orders(later), role)


def has_triggers_to_come(scene: Scene) -> bool:
    """Whether a later round would set off an effect, which might end a standoff."""
    events = {ROUND_START, *(step.name for step in scene.book.engagements[BATTLE])}
    return any(
        later.applications(trigger, None, [later.view(role, it) for it in later.nations(role)])
        for later in later_rounds(scene)
        for trigger in scene.book.provisions(Trigger)
        if trigger.clause.event in events
        for role in ROLES
    )


def is_past_all_change(scene: Scene) -> bool:
    """Whether every round from this one on is like this one to the rules."""
    return all(number <= scene.position.round for number in telling_rounds(scene.book.every_clause))


def later_rounds(scene: Scene) -> Iterator[Scene]:
    position = scene.position
    following = position.round + bool(position.step)
    for number in (
        following,
        *(it for it in telling_rounds(scene.book.every_clause) if it > following),
    ):
        yield scene.at(replace(position, round=number))


def _steps_due(scene: Scene, role: Role) -> list[str]:
    """Those in which some of a side's pieces have orders to fire."""
    pieces = [piece for piece, _ in scene.position.pieces if piece.role is role]
    volleys = {number for piece in pieces for number in piece.volleys}
    due = {it.clause.step for it in scene.book.provisions(Volley) if it.number in volleys}
    due |= {piece.step for piece in pieces}
    steps = scene.book.engagements[scene.position.circumstances.engagement]
    return [it.name for it in steps if it.name in due]


def _shots_of_round(scene: Scene, role: Role) -> Iterator[Shot]:
    for step in _steps_due(scene, role):
        yield from shots_of(scene.at(replace(scene.position, step=step)), role)


@lru_cache(maxsize=16)
def telling_rounds(clauses: Clauses) -> list[int]:
    """The rounds in which something may change: those at the numbers that the round is tested on.

    Where a rule works with the round in another way, every round up to a horizon may be one.
    """
    fact = Fact("battle round")
    tested = [constant(it.right) for it in walk(clauses, Comparison) if it.left == fact]
    numbers = [int(number) for number in tested if number is not None]
    if len(numbers) < list(walk(clauses, Fact)).count(fact):
        numbers += range(_HORIZON)
    return sorted({number + later for number in numbers for later in (0, 1)})


def _shots(scene: Scene, role: Role) -> Iterator[Shot]:
    """A side's shots to come. Each is worked out once, and only when it is needed."""
    kept = scene.remember(("reach", role), lambda: [_shots_to_come(scene, role)])
    kept[0], again = tee(kept[0])
    return again


@singledispatch
def threatens(
    scene: Scene,
    role: Role,
    firer: Piece | None = None,
    target: Piece | None = None,
    at_once: bool = False,
) -> bool:
    """Whether a side has a shot to come: any, or one by some piece, or one at some piece.

    `at_once` leaves out all later steps.
    """
    return any(
        (not firer or shot.piece.at_ease == firer.unhurt.at_ease)
        and (not target or any(it.at_ease == target.unhurt.at_ease for it in shot.targets))
        for shot in (shots_of if at_once else _shots)(scene, role)
    )


def is_armed(scene: Scene, piece: Piece) -> bool:
    return threatens(scene, piece.role, firer=piece)


def is_exposed(scene: Scene, piece: Piece) -> bool:
    return threatens(scene, piece.role.other, target=piece)
