"""Events, and whose triggers they set off."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserules.diagnostics import Code, Finding, RulesError
from houserules.ir.clauses import BATTLE, Trigger
from houserules.ir.declarations import Procedure
from houserules.ir.effects import Limit, Price
from houserules.ir.expressions import NOWHERE, ROLES, Role, Value, Whose
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Provision
from houserules.ir.rules import Rule
from houserules.ir.vocabulary.events import ACQUISITION, LULL, OF_THE_TABLE
from houserules.record import replace
from houserules.referee.frames import Frame
from houserules.referee.machine import Moment, State, Task
from houserules.referee.scene import Scene
from houserules.referee.standing import Bar, Standing
from houserules.referee.view import NO_JOURNEY, Journey

_DEEPEST = 40


@dataclass(frozen=True)
class Announce(Task):
    """All conditions are read now, before any effect.

    An event is the doing of some `nations`, or else it is one of the table or of a fight. There a
    trigger runs once for each of the `roles`. `names` fills the slots of a procedure, and `rule` is
    the one that was acquired. A procedure that an action calls `is_action` in its own lines.
    """

    event: str
    roles: tuple[Role, ...] = ROLES
    nations: tuple[str, ...] = ()
    space: str = NOWHERE
    journey: Journey = NO_JOURNEY
    names: tuple[tuple[str, Value], ...] = ()
    rule: str = ""
    is_action: bool = False

    def run(self, now: Moment) -> State:
        if not (triggers := now.scene.book.triggers.get(self.event)):
            return now.state

        scene, tasks = now.scene, list[Task]()
        for trigger, frame in self.due(scene, triggers):
            tasks += firing_of(scene, trigger, frame)
        return now.state.then(*tasks)

    def due(
        self, scene: Scene, triggers: list[Provision[Trigger]]
    ) -> Iterator[tuple[Provision[Trigger], Frame]]:
        if self.nations or self.event in OF_THE_TABLE:
            yield from ((it, frame) for it in triggers for frame in self._on_board(scene, it))
        else:
            for role in ROLES:
                due = (it for it in triggers if self._is_awaited(it.clause.whose, role))
                yield from ((it, frame) for it in due for frame in _in_fight(scene, it, role))

    def _is_awaited(self, whose: Whose | None, role: Role) -> bool:
        if whose is None:
            return bool(self.roles)
        return (role.other if whose is Whose.ENEMY else role) in self.roles

    def _on_board(self, scene: Scene, trigger: Provision[Trigger]) -> Iterator[Frame]:
        rule, order = trigger.rule, [it for turn in scene.world.turns for it in turn]
        if self.event == ACQUISITION and self.rule not in (rule.name, rule.held_as):
            return
        everyone = dict.fromkeys([*order, *scene.book.nations])
        holders = [it for it in everyone if self._concerns(scene, trigger.clause.whose, it)]
        is_own = any(
            isinstance(it, Procedure) and it.name == self.event for it in rule.declarations
        )
        copies = {it: self._copies(scene.standing, it, rule, is_own) for it in holders}
        holders = [it for it in holders if copies[it]]
        is_for_all = not (self.nations or rule.holders or rule.acquired)
        for nation in holders[:1] if is_for_all else holders:
            role = scene.view_for(nation).role
            frame = Frame(rule.name, role, (nation,), self.space, self.journey, self.names)
            frame = frame._replace(is_action=self.is_action and is_own, block=self.event)
            yield from [frame] * copies[nation] * frame.view(scene).holds(trigger.clause.condition)

    def _copies(self, standing: Standing, nation: str, rule: Rule, is_own: bool) -> int:
        """A procedure's own lines serve whoever calls it, with the rule or without."""
        if is_own:
            is_off = standing.bar(nation, rule) is Bar.SWITCHED_OFF
            return not (is_off or standing.replacer(nation, rule))
        copies = standing.copies(nation, rule)
        return min(copies, 1) if self.event == ACQUISITION else copies

    def _concerns(self, scene: Scene, whose: Whose | None, nation: str) -> bool:
        if whose is None or not self.nations:
            return True
        if whose is Whose.YOUR:
            return nation in self.nations
        return scene.are_allies(nation, self.nations[0]) == (whose is Whose.OWN)


def firing_of(scene: Scene, trigger: Provision[Trigger], frame: Frame) -> list[Task]:
    from houserules.referee.statements import Perform, with_opening_read  # They announce too.

    effects = with_opening_read(frame.view(scene), frame, trigger.clause.effects)
    return [_Cause(trigger.rule.name), Perform(effects, frame), _Cause()]


def _in_fight(scene: Scene, trigger: Provision[Trigger], role: Role) -> list[Frame]:
    """A side's holders act as one, unless each has uses to count or a price to pay."""
    clause, present = trigger.clause, scene.nations(role)
    if clause.whose is Whose.OWN:
        present += [it for it in scene.book.nations if scene.are_allies(it, present[0])]
    views = (scene.view(role, nation) for nation in dict.fromkeys(present))
    holders = [it.nation for view in views for it in scene.applications(trigger, None, [view])]
    if not holders:
        return []
    nations, space = tuple(dict.fromkeys(holders)), scene.position.circumstances.space
    frame = Frame(trigger.rule.name, role, nations, space, block=clause.event)
    if nations[1:] and any(isinstance(it, Limit | Price) for it in walk(clause.effects, Node)):
        return [frame._replace(holders=(it,)) for it in holders]
    return [frame] * holders.count(nations[0])


@dataclass(frozen=True)
class _Cause(Task):
    """A rule's trigger begins to run, or with no rule the innermost one is done."""

    rule: str = ""

    def run(self, now: Moment) -> State:
        causes = (*now.state.causes, self.rule) if self.rule else now.state.causes[:-1]
        if len(causes) > _DEEPEST:
            circle = tuple(dict.fromkeys(causes[_DEEPEST // 2 :]))
            who = " and ".join(circle)
            how = "set each other off" if circle[1:] else "set themselves off"
            hint = "Give one of them a condition, or a line such as `once per turn`."
            span = now.scene.book.rules[circle[0]].span
            message = f"The triggers of {who} {how} for ever, so nothing was done."
            raise RulesError(Finding(Code.CIRCLE, message, span, hint, rules=circle))
        return replace(now.state, causes=causes)


@dataclass(frozen=True)
class Lull(Task):
    def run(self, now: Moment) -> State:
        state = now.state
        is_due = state.stirred and state.position.circumstances.engagement == BATTLE
        return replace(state, stirred=False).then(Announce(LULL)) if is_due else state
