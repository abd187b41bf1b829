"""Runs the referee on a veiled scene, up to the next thing that changes the forces."""

from functools import partial

from houserules.chance.branching import OneByOne, is_over, usual
from houserules.chance.effort import Particular
from houserules.chance.endings import ending_of
from houserules.chance.firing import TASKS_OF_FIRE, is_about_to_fire, veiled_exchange
from houserules.chance.lineups import firers_in_step
from houserules.chance.mapping import mapping_of
from houserules.chance.moves import Move, Recasting, Shift
from houserules.chance.stages import Stage
from houserules.chance.veil import Specimens, Veiled
from houserules.diagnostics import RulesError
from houserules.ir.effects import Effect, Verb
from houserules.ir.expressions import Role
from houserules.record import replace
from houserules.referee.battle import GiveOrders, NextRound, OfferWithdrawal, StandDown, is_planned
from houserules.referee.effects import Affect
from houserules.referee.firing import EndFire
from houserules.referee.machine import Moment, NeedsChoice, State, Task
from houserules.referee.triggers import Announce

_MOST_TASKS = 10_000
# These take pieces to another place or owner, which may call for a choice.
_TRAVELS = Verb.PLACE, Verb.MOVE, Verb.DEPLOY, Verb.RELOCATE, Verb.HAND


def find_move(stage: Stage, scene: Veiled) -> Move:
    return _Course(stage, scene).move()


class _Course:
    def __init__(self, stage: Stage, scene: Veiled) -> None:
        self._stage, self._chain = stage, stage.chain
        self._scene, self._state = scene, stage.state

    def move(self) -> Move:
        for done in range(_MOST_TASKS):
            if done and self._state.agenda and isinstance(self._state.agenda[0], NextRound):
                break
            try:
                if move := self._take_a_step():
                    return move
            # A fault may be with a kind of piece that is not here. If not, it will come again.
            except (Particular, RulesError, RecursionError):
                if not done:
                    return self._chain.once(self._stage, lambda: OneByOne(self._stage))
                break
        onward = self._chain.stage(self._state, self._scene.orders)
        return self._chain.once((Shift, onward), lambda: Shift(onward))

    def _take_a_step(self) -> Move | None:
        scene, state = self._scene, self._state
        if is_over(state):
            ending = ending_of(scene, scene.kinds_of(*Role))
            return self._chain.once(ending, lambda: Shift(ending))
        if is_about_to_fire(state):
            if exchange := veiled_exchange(self._chain, scene, state):
                return exchange
            if not any(firers_in_step(scene, it) for it in Role) and not self._has_wounds():
                return self._skip(TASKS_OF_FIRE)
            return self._for_each_kind(state.agenda[TASKS_OF_FIRE - 1], TASKS_OF_FIRE)
        match task := state.agenda[0]:
            case GiveOrders():
                return self._for_each_kind(task) or self._onward()
            case StandDown() | EndFire():
                return self._for_each_kind(task)
            case OfferWithdrawal(withdrawal, role):
                is_wanted = is_planned(scene, role, self._chain.situation.party(role), withdrawal)
                return self._for_each_kind(task) if is_wanted else self._skip()
            case Affect(effect) if effect.verb not in _TRAVELS and effect.count is None:
                return self._for_each_kind(task)
            case Affect(effect, frame) if effect.verb is not Verb.PLACE:
                specimens = Specimens.one_each(scene, scene.kinds_of(*Role))
                members = dict(frame.members(specimens, effect.units))
                is_on_board = members.keys() - {*scene.kinds_of(*Role)}
                if is_on_board or any(scene.count(it, members.__contains__) for it in Role):
                    raise Particular
                return self._skip()
            case Announce(event) if self._has_nothing_to_act_on(event):
                return self._skip()
        result = task.run(Moment(replace(state, agenda=state.agenda[1:]), scene, []))
        if isinstance(result, NeedsChoice):
            result = usual(self._chain, result)
        if not isinstance(result, State):
            raise Particular
        self._state = self._chain.in_its_round(result)
        self._scene = scene.at(self._state.position)
        return None

    def _onward(self) -> Move:
        """Many ways lead to the same orders, and the rest of the round is worked out once."""
        stage = self._chain.stage(self._state, self._scene.orders)
        scene = self._scene.at(stage.state.position, stage.orders)
        return scene.recall(stage, partial(find_move, stage, scene), moves_on=True)

    def _skip(self, tasks: int = 1) -> Move | None:
        self._state = replace(self._state, agenda=self._state.agenda[tasks:])
        return None

    def _has_wounds(self) -> bool:
        return any(it.wounds for it in self._scene.kinds_of(*Role))

    def _has_nothing_to_act_on(self, event: str) -> bool:
        """Saves reading the conditions of triggers that only do things to units that are gone."""
        scene, types = self._scene, set[str]()
        for trigger in scene.book.triggers.get(event, ()):
            for line in trigger.clause.effects:
                if not isinstance(line, Effect) or line.verb is Verb.PLACE or line.units.where:
                    return False
                types.update(scene.book.names_among(line.units))
        return not types or not any(scene.count(it, lambda it: it.unit in types) for it in Role)

    def _for_each_kind(self, task: Task, tasks: int = 1) -> Move | None:
        scene, chain = self._scene, self._chain
        changes, orders, stirred, sequel = mapping_of(scene, task, chain.situation)
        changed = [role for role in Role if changes and scene.count(role, changes.__contains__)]
        if changed and sequel and {*changed} != {it.role for it in changes}:
            raise Particular
        is_stirred = self._state.stirred or any(
            stirred and scene.count(role, stirred.__contains__) for role in Role
        )
        agenda = (*(sequel if changed else ()), *self._state.agenda[tasks:])
        state = replace(self._state, agenda=agenda, stirred=is_stirred)
        if changed:
            recastings = (
                Recasting(roster, {old: new for old, new in changes.items() if old.role is role})
                for role, roster in zip(Role, chain.knowledge.rosters, strict=True)
            )
            onward = chain.stage(state, orders)
            return chain.once((onward, *changes.items()), lambda: Shift(onward, *recastings))
        self._state = state
        self._scene = scene if orders == scene.orders else scene.at(scene.position, orders)
        return None
