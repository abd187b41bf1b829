"""The lines that have effects under them: `on`, `procedure` and `action`."""

from dataclasses import replace

from houserules.diagnostics import Code, suggest
from houserules.ir.clauses import BATTLE, TURN, Action, InBattle, Trigger
from houserules.ir.declarations import Engagement, Phase, Procedure, Step, Withdrawal
from houserules.ir.expressions import Type, Whose
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import EVENTS, Needs, events
from houserules.resolve.clauses.common import Lines
from houserules.resolve.effects.blocks import resolve_effects
from houserules.resolve.expressions import Resolver
from houserules.resolve.sketches import aliases_of, title_of
from houserules.syntax.tree import Tree

_EVENT_SYNONYMS = {
    "start of turn": events.TURN_START,
    "end of turn": events.TURN_END,
    "start of battle": events.BATTLE_START,
    "end of battle": events.BATTLE_END,
    "game start": events.SETUP,
    "set up": events.SETUP,
}


def _occasion(words: Tree) -> tuple[Whose | None, str]:
    """Whose turn or deed is meant, and the rest of the words."""
    first, _, rest = words.text.partition(" ")
    if rest and first in (*Whose, "any"):
        return None if first == "any" else Whose(first), rest
    return Whose.YOUR, words.text


def _trigger(resolver: Resolver, line: Tree) -> Trigger:
    scope, (whose, text) = resolver.scope, _occasion(line[0])
    kinds = (Withdrawal, Step, Phase, Engagement, Procedure)
    declared = next(filter(None, (scope.lookup(kind, text) for kind in kinds)), None)
    if declared and text.replace("-", " ") in EVENTS and declared.name != text:
        declared = None  # An event's own name goes before another's alias.
    event = declared.name if declared else text.replace("-", " ")
    event = event if declared else _EVENT_SYNONYMS.get(event, event)
    if event.startswith("end of ") and (
        phase := scope.lookup(Phase, event.removeprefix("end of "))
    ):
        event = events.end_of(phase.name)
    elif not declared and event not in EVENTS:
        known = [*EVENTS, *(it.name for kind in kinds for it in scope.all(kind))]
        message = f"There is no event called `{text}`."
        scope.report(Code.UNKNOWN_NAME, message, line[0].span, suggest(text, known))
    is_of_a_phase = isinstance(declared, Phase) or event.startswith("end of ")
    if is_of_a_phase or event in events.PLACELESS:
        resolver = replace(resolver, lacks=Needs.SPACE)
    if event == events.ROLL:
        resolver = resolver.offering(Needs.UNIT).knowing(events.ROLLER, Type.UNITS)
        for face in (events.HIGHEST_ROLL, events.LOWEST_ROLL):
            resolver = resolver.knowing(face, Type.NUMBER)
    return _handler(resolver, line, event, whose, line.parts[1])


def _procedure(resolver: Resolver, line: Tree) -> Trigger:
    """A procedure's own lines are a trigger on it, like any that other rules add."""
    return _handler(resolver, line, slug(line[0].text), Whose.YOUR, None)


def _handler(
    resolver: Resolver, line: Tree, event: str, whose: Whose | None, when: Tree | None
) -> Trigger:
    procedure = resolver.scope.exactly(Procedure, event)
    for slot in procedure.slots if procedure else ():
        resolver = resolver.knowing(slot.name, slot.type)
    condition = resolver.offering(Needs.SETTLED_FIGURES).condition(when)
    return Trigger(event, resolve_effects(resolver, line), whose, condition=condition)


def _action(resolver: Resolver, line: Tree) -> Action:
    scope, during = resolver.scope, resolver.scope.only(line, "during")
    times = [it for it in during.items if it.text != BATTLE] if during else []
    in_battle, phases = InBattle.NEVER, []
    if during and times != during.items:
        in_battle = InBattle.TOO if times else InBattle.ONLY
    resolver = resolver if in_battle is InBattle.ONLY else replace(resolver, lacks=Needs.SPACE)
    whose = _occasion(times[0])[0] if times else None if during else Whose.YOUR
    for words in times:
        text = _occasion(words)[1]
        phase = None if text in (TURN, "phase") else scope.find(Phase, text, words.span)
        phases += [phase.name] if phase else []
    return Action(
        slug(line[0].text),
        title_of(line[0], line.parts[1]),
        resolve_effects(resolver, line),
        aliases_of(line),
        tuple(phases),
        whose,
        in_battle,
        condition=resolver.offering(Needs.SETTLED_FIGURES).condition(line.parts[2]),
    )


LINES: Lines = {"trigger": _trigger, "procedure": _procedure, "action": _action}
