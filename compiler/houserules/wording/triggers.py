"""Triggers and actions: when they happen, and then their instructions."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.clauses import Action, Trigger
from houserules.ir.declarations import Engagement, Procedure
from houserules.ir.expressions import (
    AllOf,
    Comparison,
    Expression,
    Fact,
    Relation,
    Role,
    Symbol,
    Type,
    Whose,
    conjuncts,
)
from houserules.ir.vocabulary import EVENTS, FACTS, events
from houserules.wording.adverbials import Adverbial, Form, folded, leading
from houserules.wording.choices import fresh
from houserules.wording.conditions import adverbials
from houserules.wording.english import listed, phrase, possessive, sentence
from houserules.wording.outlines import briefly, numbered, outline
from houserules.wording.statements import call, instructions, opening_guards
from houserules.wording.voice import YOU, Thing, Voice

_A_SIDE = "a side"
_DOERS = {Whose.OWN: "any friendly nation", Whose.ENEMY: "any enemy", None: "any nation"}
_SLOTS = {
    Type.SPACE: ("a", "space"),
    Type.NATION: ("a", "nation"),
    Type.RULE: ("a", "technology"),
    Type.NUMBER: ("some", "amount"),
    Type.TRUTH: ("some", "condition"),
}


def trigger_paragraphs(voice: Voice, trigger: Trigger) -> Iterator[str]:
    """A list of instructions is addressed to "you", and not told of a holder line by line."""
    is_of_a_fight = _is_of_a_fight(voice, trigger.event)
    tell = _in_a_fight if is_of_a_fight else _on_the_board
    first, *others = tell(voice, trigger)
    # Outside a battle each of several holders acts for itself.
    if voice.holder not in ("", YOU) and (others or (voice.is_plural and not is_of_a_fight)):
        first, *others = tell(voice.as_you(), trigger)
        first = voice.addressing(first)
    yield from (first, *others)
    is_for_all = trigger.event in events.OF_THE_TABLE and not voice.names
    if is_for_all and not all(isinstance(it, ir.As) for it in trigger.effects):
        yield "This is done just once, by the nation that plays first."


def _on_the_board(voice: Voice, trigger: Trigger) -> Iterator[str]:
    doer, condition = _doer_in(voice, trigger)
    occasion, voice = _occasion(voice, trigger, doer)
    opening = ", ".join(filter(None, [occasion, leading(adverbials(voice, condition))]))
    yield from outline(opening, instructions(voice, trigger.effects))


def voice_of_lines(voice: Voice, clause: Trigger | Action) -> Voice:
    """The voice in which the first of its lines is told."""
    if isinstance(clause, Action):
        return voice.as_you().on_board()
    if _is_of_a_fight(voice, clause.event):
        return replace(voice.or_you(), is_aside=True)
    return _occasion(voice, clause)[1]


def _is_of_a_fight(voice: Voice, event: str) -> bool:
    nouns = voice.nouns
    is_declared = event in nouns.book.withdrawals or event in nouns.book.steps
    return is_declared or event in events.IN_BATTLE or bool(nouns.declared(Engagement, event))


def _whose(voice: Voice, whose: Whose | None) -> str:
    if whose is Whose.YOUR:
        return voice.owners
    return f"{_DOERS[whose]}'s"


def _doer_in(voice: Voice, trigger: Trigger) -> tuple[str, Expression]:
    """Whose turn a condition insists on, where the event is a part of a turn. Then the rest."""
    phase = trigger.event.removeprefix(events.end_of(""))
    is_of_a_turn = phase in voice.nouns.book.phases or phase in (events.TURN_START, events.TURN_END)
    parts = conjuncts(trigger.condition)
    for part in parts if is_of_a_turn and trigger.whose is not Whose.YOUR else ():
        match part:
            case Comparison(Relation.IS, Fact("current nation"), Symbol(name=nation)):
                return possessive(voice.nouns.nation(nation)), AllOf(
                    tuple(it for it in parts if it != part)
                )
    return "", trigger.condition


def _occasion(voice: Voice, trigger: Trigger, doer: str = "") -> tuple[str, Voice]:
    event, nouns = trigger.event, voice.nouns
    voice = voice.on_board("that territory" if event == events.TAKEOVER else "that space")
    whose = doer or _whose(voice, trigger.whose)
    if event in EVENTS:
        return EVENTS[event].replace("{whose}", whose), voice
    if procedure := nouns.declared(Procedure, event):
        return _on_procedure(voice, procedure, trigger.whose)
    phase = event.removeprefix(events.end_of(""))
    moment = "start" if phase == event else "end"
    return f"at the {moment} of {whose} {nouns.phase(phase)} phase", voice


def _on_procedure(voice: Voice, procedure: Procedure, whose: Whose | None) -> tuple[str, Voice]:
    arguments, voice = [], voice.at("the space where this happens")
    for slot in procedure.slots:
        article, noun = _SLOTS[slot.type]
        is_unique = sum(it.type is slot.type for it in procedure.slots) == 1
        thing = fresh(voice, slot.name, f"that {noun}") if is_unique else voice.variable(slot.name)
        arguments.append(phrase(article, noun, "" if is_unique else f"({thing.noun})"))
        voice = voice.knowing(slot.name, thing)
    doer = voice.nation if whose is Whose.YOUR else Thing(_DOERS[whose])
    deed = doer.agreeing(call(voice, procedure.name, arguments))
    return f"whenever {doer.noun} {deed}", voice


def _in_a_fight(voice: Voice, trigger: Trigger) -> Iterator[str]:
    role, rest = _role_in(trigger.condition)
    condition = trigger.condition if voice.names else rest
    is_plain = all(isinstance(it, ir.Effect) for it in trigger.effects)
    voice = (
        voice.or_side(f"the {role}" if role else _A_SIDE) if role or is_plain else voice.or_you()
    )
    voice = replace(voice, is_aside=True)
    event = Adverbial(Form.SETTING, _event_of_a_fight(voice, trigger.event))
    event, *others = folded([event, *adverbials(voice, condition)])
    occasion = ", ".join(filter(None, [event.text, leading(others)]))
    if voice.holder == _A_SIDE:
        voice = replace(voice, names=("it" if _A_SIDE in occasion else "each side",))
    yield from outline(occasion, instructions(voice, trigger.effects))


def _role_in(condition: Expression) -> tuple[Role | None, Expression]:
    """The role that a condition insists on, and the rest of the condition."""
    parts = conjuncts(condition)
    for part in parts:
        if isinstance(part, Fact) and (role := FACTS[part.name].role):
            return role, AllOf(tuple(it for it in parts if it != part))
    return None, condition


def _event_of_a_fight(voice: Voice, event: str) -> str:
    nouns = voice.nouns
    if withdrawal := nouns.book.withdrawals.get(event):
        return f"when {voice.does(withdrawal.title)}"
    stage = nouns.step(event) if event in nouns.book.steps else nouns.engagement(event)
    return EVENTS.get(event) or f"at the start of {stage}"


def action_paragraphs(voice: Voice, action: Action) -> Iterator[str]:
    holders = "" if voice.holder in ("", YOU) else f"(for {voice.holder})"
    voice = voice_of_lines(voice, action)
    provisos, lines = opening_guards(voice, action.effects, action.condition)
    whose, phases = _whose(voice, action.whose), listed(map(voice.nouns.phase, action.phases), "or")
    time = f"during {whose} {phases} phase" if phases else f"at any time in {whose} turn"
    opening = f"{phrase(action.title, holders)}: {', '.join([time, *provisos])}, you may"
    steps = instructions(voice, lines, is_action=True)
    if not steps:
        yield sentence(opening, "do this")
    elif all(it.actor == voice.nation for it in steps) and (deeds := briefly(opening, steps)):
        yield sentence(opening, deeds)
    else:
        yield from numbered(f"{opening} do the following", steps)
