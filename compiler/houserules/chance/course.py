"""Runs the referee on a veiled scene, up to the next thing that changes the forces."""

from collections.abc import Callable
from functools import lru_cache, partial
from types import NoneType
from typing import Any

from houserules.chance.branching import OneByOne
from houserules.chance.effort import Particular
from houserules.chance.endings import ending_of
from houserules.chance.firers import firers_by_step, is_any_in_range
from houserules.chance.firing import TASKS_OF_FIRE, is_about_to_fire, veiled_exchange
from houserules.chance.mapping import mapping_of
from houserules.chance.moves import Move, Recasting, Shift
from houserules.chance.orders import orders_given, orders_left
from houserules.chance.stages import Stage
from houserules.chance.threats import threatens_veiled
from houserules.chance.veil import NO_ORDERS, Specimens, Veiled
from houserules.diagnostics import RulesError
from houserules.ir.effects import Effect, Verb
from houserules.ir.expressions import ROLES
from houserules.ir.rulebook import Rulebook
from houserules.record import replace
from houserules.referee import statements as statements  # Else it is loaded in mid-battle.
from houserules.referee.battle import (
    Conclude,
    GiveOrders,
    NextRound,
    OfferWithdrawal,
    StandDown,
    is_planned,
)
from houserules.referee.effects import JOINING, Affect
from houserules.referee.firing import EndFire, Fire
from houserules.referee.machine import MOST_TASKS, Moment, NeedsChoice, State, Task, too_long
from houserules.referee.threats import threatens
from houserules.referee.triggers import Announce

# These take pieces to another place or owner, which may call for a choice.
_TRAVELS = Verb.PLACE, Verb.MOVE, Verb.DEPLOY, Verb.RELOCATE, Verb.HAND


threatens.register(Veiled, threatens_veiled)


def find_move(stage: Stage, scene: Veiled) -> Move:
    return _Course(stage, scene).move()


class _Course:
    """Each method deals with the task at the front, and gives a move if that changes the forces."""

    def __init__(self, stage: Stage, scene: Veiled) -> None:
        self._stage, self._chain = stage, stage.chain
        self._scene, self._state = scene, stage.state

    def move(self) -> Move:
        for done in range(MOST_TASKS):
            task = self._state.agenda[0] if self._state.agenda else None
            if done and type(task) is NextRound:
                break
            try:
                if move := _HANDLERS.get(type(task), _Course._run)(self, task):
                    return move
            # A fault may be with a kind of piece that is not here. If not, it will come again.
            except (Particular, RulesError, RecursionError):
                if not done:
                    return self._chain.once(self._stage, lambda: OneByOne(self._stage))
                break
        else:
            raise too_long(self._scene.book, self._state)
        onward = self._chain.stage(self._state, self._scene.orders)
        return self._chain.once((Shift, onward), lambda: Shift(onward))

    def _run(self, task: Task) -> None:
        rest = replace(self._state, agenda=self._state.agenda[1:])
        result = task.run(Moment(rest, self._scene, []))
        if type(result) is not State:
            if not isinstance(result, NeedsChoice):
                raise Particular
            result = self._chain.usual(result)
        self._state = self._chain.in_its_round(result)
        self._scene = self._scene.at(self._state.position)

    def _skip(self) -> None:
        self._state = replace(self._state, agenda=self._state.agenda[1:])

    def _end(self, _: Conclude | None) -> Move:
        ending = ending_of(self._scene, self._scene.kinds)
        return self._chain.once(ending, lambda: Shift(ending))

    def _give_orders(self, task: GiveOrders) -> Move | None:
        """Many ways lead to the same orders, and the rest of the round is worked out once."""
        if task.anew:
            return self._for_each_kind(task)
        orders = orders_given(self._scene)
        self._skip()
        stage = self._chain.stage(self._state, orders)
        scene = self._scene.at(stage.state.position, stage.orders)
        return scene.recall(stage, partial(find_move, stage, scene), moves_on=True)

    def _stand_down(self, _: StandDown) -> None:
        self._scene = self._scene.at(self._scene.position, NO_ORDERS)
        self._skip()

    def _fire(self, _: Fire) -> Move | None:
        scene, state, step = self._scene, self._state, self._state.position.step
        if not is_about_to_fire(state):
            raise Particular
        firers = firers_by_step(scene)
        ordered = [role for role in ROLES if (role, step) in firers]
        present = [role for role in ordered if scene.has_any(role, firers[role, step].mask)]
        if present[1:] or (present and is_any_in_range(scene, present[0].other)):
            return veiled_exchange(self._chain, scene, state, present)
        if scene.recall("wounds", lambda: any(it.wounds for it in scene.kinds)):
            return self._for_each_kind(state.agenda[TASKS_OF_FIRE - 1], TASKS_OF_FIRE)
        if ordered:
            self._scene = scene.at(scene.position, orders_left(scene))
        # To lose its orders is a change in a piece, even if it had nobody to fire at.
        stirred = state.stirred or bool(present)
        self._state = replace(state, agenda=state.agenda[TASKS_OF_FIRE:], stirred=stirred)
        return None

    def _offer(self, offer: OfferWithdrawal) -> Move | None:
        party = self._chain.situation.party(offer.role)
        if is_planned(self._scene, offer.role, party, offer.withdrawal):
            return self._for_each_kind(offer)
        self._skip()
        return None

    def _affect(self, task: Affect) -> Move | None:
        scene, effect = self._scene, task.effect
        # Those who join a round that has begun get orders from the forces as they are afterwards.
        joins_late = effect.verb in JOINING and scene.position.step
        if effect.verb not in _TRAVELS and effect.count is None and not joins_late:
            return self._for_each_kind(task)
        members = dict(task.frame.members(Specimens.one_each(scene, scene.kinds), effect.units))
        if effect.verb is Verb.PLACE or members.keys() - scene.kinds:
            raise Particular
        if any(scene.count_among(role, members) for role in ROLES):
            raise Particular
        self._skip()
        return None

    def _announce(self, task: Announce) -> None:
        """Saves reading the conditions of triggers that only do things to units that are gone."""
        scene, types = self._scene, _units_affected(self._scene.book, task.event)
        if types is None or (types and scene.recall(types, partial(_has_any, scene, types))):
            due = scene.recall(task, partial(_set_off_by, scene, task))
            self._state = replace(self._state, agenda=due + self._state.agenda[1:])
        else:
            self._skip()

    def _for_each_kind(self, task: Task, tasks: int = 1) -> Move | None:
        scene, chain = self._scene, self._chain
        changes, orders, stirred, sequel = mapping_of(scene, task, chain.situation)
        changed = [role for role in ROLES if changes and scene.count_among(role, changes)]
        if changed and sequel and {*changed} != {it.role for it in changes}:
            raise Particular
        is_stirred = self._state.stirred or any(
            stirred and scene.count_among(role, stirred) for role in ROLES
        )
        agenda = (*(sequel if changed else ()), *self._state.agenda[tasks:])
        state = replace(self._state, agenda=agenda, stirred=is_stirred)
        if changed:
            recastings = (
                Recasting(roster, {old: new for old, new in changes.items() if old.role is role})
                for role, roster in zip(ROLES, chain.knowledge.rosters, strict=True)
            )
            onward = chain.stage(state, orders)
            return chain.once((onward, *changes.items()), lambda: Shift(onward, *recastings))
        self._state = state
        self._scene = scene if orders == scene.orders else scene.at(scene.position, orders)
        return None


def _set_off_by(scene: Veiled, event: Announce) -> tuple[Task, ...]:
    return event.run(Moment(State(scene.position), scene, [])).agenda


def _has_any(scene: Veiled, types: frozenset[str]) -> bool:
    return any(scene.count(role, lambda it: it.unit in types) for role in ROLES)


@lru_cache(maxsize=256)
def _units_affected(book: Rulebook, event: str) -> frozenset[str] | None:
    """None if the event's triggers may do more than something to units in the fight."""
    types = set[str]()
    for line in (it for on in book.triggers.get(event, ()) for it in on.clause.effects):
        if type(line) is not Effect or line.verb is Verb.PLACE or line.units.where:
            return None
        types.update(book.names_among(line.units))
    return frozenset(types)


# Any other task is run as it is.
_HANDLERS: dict[type, Callable[[_Course, Any], Move | None]] = {
    NoneType: _Course._end,
    Conclude: _Course._end,
    GiveOrders: _Course._give_orders,
    StandDown: _Course._stand_down,
    Fire: _Course._fire,
    EndFire: _Course._for_each_kind,
    OfferWithdrawal: _Course._offer,
    Affect: _Course._affect,
    Announce: _Course._announce,
}
