"""When a trigger happens, in words."""

import re
from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.clauses import Clause, Trigger
from houserules.ir.declarations import Engagement, Procedure
from houserules.ir.expressions import (
    ALWAYS,
    EVERY_UNIT,
    AllOf,
    Comparison,
    Expression,
    Fact,
    Names,
    Relation,
    Symbol,
    Type,
    Variable,
    Whose,
    conjuncts,
)
from houserules.ir.node import walk
from houserules.ir.vocabulary import EVENTS, events
from houserules.wording.adverbials import (
    A_BATTLE,
    Adverbial,
    Form,
    folded,
    leading,
    role_as_clause,
)
from houserules.wording.english import phrase, possessive
from houserules.wording.references import fresh
from houserules.wording.simple_effects import call
from houserules.wording.values import value
from houserules.wording.voice import BATTLEFIELD, ENEMY, Thing, Voice

_DOERS = {Whose.OWN: "any friendly nation", Whose.ENEMY: "any enemy", None: "any nation"}
_OF_A_TURN = (events.TURN_START, events.TURN_END, events.DEPARTURE, events.ENTRY, events.ARRIVAL)
_SLOTS = {
    Type.SPACE: ("a", "space"),
    Type.NATION: ("a", "nation"),
    Type.RULE: ("a", "technology"),
    Type.NUMBER: ("some", "amount"),
    Type.TRUTH: ("some", "condition"),
}


def with_provisos(occasion: str, parts: list[Adverbial]) -> str:
    """What tells the time goes on from the occasion with no pause."""
    event, *parts = folded([Adverbial(Form.SETTING, occasion), *map(role_as_clause, parts)])
    occasion = event.text
    times = [
        it for it in parts if it.form is Form.SETTING and it.text.startswith(("in ", "during "))
    ]
    is_in_a_phase = bool(times) and all(it.text.startswith("during the ") for it in times)
    occasion = (
        f"{leading(times)}, {occasion}" if is_in_a_phase else phrase(occasion, leading(times))
    )
    occasion = re.sub(r"(a battle ends in) the (\w+ round) of a battle", r"\1 its \2", occasion)
    occasion = re.sub(
        r"each round of an? [\w ]+? in (?=the \w+ round)|in a battle (?=in the)", "", occasion
    )
    occasion = re.sub(r"each round of the game in (?=the \w+ round of the game)", "", occasion)
    occasion = re.sub(r"each round of the game in an? (?=\S+-numbered round of)", "each ", occasion)
    text = ", ".join(filter(None, [occasion, leading(it for it in parts if it not in times)]))
    return re.sub(r"^at any point (in [^,]+), if (?!.* began)", r"\1, as soon as ", text)


def is_of_a_fight(voice: Voice, event: str) -> bool:
    nouns = voice.nouns
    is_declared = event in nouns.book.withdrawals or event in nouns.book.steps
    return is_declared or event in events.IN_BATTLE or bool(nouns.declared(Engagement, event))


def whose_turn(voice: Voice, whose: Whose | None) -> str:
    if whose is Whose.YOUR:
        return voice.owners
    return f"{_DOERS[whose]}'s"


def doer_in(voice: Voice, trigger: Trigger) -> tuple[str, Expression]:
    """Whose turn a condition insists on, and what of it the occasion will leave unsaid."""
    phase = trigger.event.removeprefix(events.end_of(""))
    is_of_a_turn = phase in voice.nouns.book.phases or phase in (events.TURN_START, events.TURN_END)
    parts = conjuncts(trigger.condition)
    for part in parts if is_of_a_turn and trigger.whose is not Whose.YOUR else ():
        match part:
            case Comparison(Relation.IS, Fact("current nation"), Symbol(name=nation)):
                return possessive(voice.nouns.nation(nation)), AllOf(
                    tuple(it for it in parts if it != part)
                )
    told = (*_of_slots(trigger).values(), *_marks_of_the_roller(trigger))
    return "", AllOf(tuple(it for it in parts if it not in told))


def _marks_of_the_roller(trigger: Trigger) -> tuple[Expression, ...]:
    """As a condition, "that unit is marked" would read like something to do."""
    parts = conjuncts(trigger.condition) if trigger.event == events.ROLL else ()
    return tuple(it for it in parts if isinstance(it, Fact) and it.name == "marked")


def _of_slots(trigger: Trigger) -> dict[str, Comparison]:
    """What a condition says that a procedure's slots are, or are not."""
    return {
        it.left.name: it
        for it in conjuncts(trigger.condition)
        if isinstance(it, Comparison) and isinstance(it.left, Variable)
        if isinstance(it.right, Symbol)
    }


def on_the_board(voice: Voice, trigger: Trigger, doer: str = "") -> tuple[str, Voice]:
    event, nouns = trigger.event, voice.nouns
    voice = voice.on_board("that territory" if event == events.TAKEOVER else "that space")
    phase = event.removeprefix(events.end_of(""))
    voice = replace(voice, is_placeless=event in events.PLACELESS or phase in nouns.book.phases)
    whose = doer or whose_turn(voice, trigger.whose)
    if (
        trigger.whose is Whose.ENEMY
        and not doer
        and (event in _OF_A_TURN or phase in nouns.book.phases)
    ):
        voice = voice.knowing("current nation", Thing("that enemy"))
    if event == events.ACQUISITION:
        return f"when {voice.does('gain')} this", voice
    if event == events.ROLL:
        return _on_a_roll(voice, trigger)
    if event in EVENTS:
        return EVENTS[event].replace("{whose}", whose).replace(" by any nation's doing", ""), voice
    if procedure := nouns.declared(Procedure, event):
        return _on_procedure(voice, procedure, trigger)
    moment = "start" if phase == event else "end"
    return f"at the {moment} of {whose} {nouns.phase(phase)} phase", voice


def _on_a_roll(voice: Voice, trigger: Trigger) -> tuple[str, Voice]:
    roller = Thing("that unit")
    voice = replace(voice.at(BATTLEFIELD), in_battle=True, is_aside=True, unit=roller)
    voice = voice.knowing(events.ROLLER, roller)
    for name in (events.HIGHEST_ROLL, events.LOWEST_ROLL):
        voice = voice.knowing(name, Thing(roller.owning(name.replace("roll", "die"))))
    units = replace(EVERY_UNIT, traits=_marks_of_the_roller(trigger))
    rollers = {
        Whose.YOUR: f"one of {voice.owners} {voice.units(units)}",
        Whose.OWN: f"a friendly {voice.any_unit(units)}",
        Whose.ENEMY: f"an enemy {voice.any_unit(units)}",
        None: f"any {voice.any_unit(units)}",
    }
    return f"whenever {rollers[trigger.whose]} has rolled in a battle", voice


def _on_procedure(voice: Voice, procedure: Procedure, trigger: Trigger) -> tuple[str, Voice]:
    arguments, voice = [], voice.at("the space where this happens")
    for slot in procedure.slots:
        article, noun = _SLOTS[slot.type]
        is_unique = sum(it.type is slot.type for it in procedure.slots) == 1
        thing = fresh(voice, slot.name, f"that {noun}") if is_unique else voice.variable(slot.name)
        words = phrase(article, noun, "" if is_unique else f"({thing.noun})")
        if test := _of_slots(trigger).get(slot.name):
            named = value(voice, test.right)
            is_it = test.relation is Relation.IS
            words, thing = (
                (named, Thing(named)) if is_it else (f"{words} (other than {named})", thing)
            )
        arguments.append(words)
        voice = voice.knowing(slot.name, thing)
    deed = call(voice, procedure.name, arguments)
    callers = _callers(voice, procedure)
    if callers and all(
        isinstance(it, Trigger) and is_of_a_fight(voice, it.event) for it in callers
    ):
        voice = replace(voice.at(BATTLEFIELD), in_battle=True, is_aside=True)
    if _is_its_own(procedure, trigger) and ir.Win() not in trigger.effects:
        return f"to {deed}", voice.as_you()
    if _is_of_the_setup(procedure, callers):
        return EVENTS[events.SETUP], replace(voice, is_placeless=True)
    doer = voice.nation if trigger.whose is Whose.YOUR else Thing(_DOERS[trigger.whose])
    return f"whenever {doer.noun} {doer.agreeing(deed)}", voice


def _is_its_own(procedure: Procedure, trigger: Trigger) -> bool:
    """Whether the lines were written under the procedure itself."""
    one, other = procedure.span, trigger.span
    return bool(one and other and (one.source, one.start) == (other.source, other.start))


def _callers(voice: Voice, procedure: Procedure) -> list[Clause]:
    clauses = (it for rule in voice.nouns.book.known_rules.values() for it in rule.clauses)
    return [it for it in clauses if any(call.event == procedure.name for call in walk(it, ir.Call))]


def _is_of_the_setup(procedure: Procedure, callers: list[Clause]) -> bool:
    """Whether nothing else calls it, and each nation does so without fail before play begins."""
    by_all = (ir.As(Names(Type.NATION), (ir.Call(procedure.name),)),)
    match callers:
        case [Trigger(events.SETUP, lines, condition=condition)]:
            return lines == by_all and condition == ALWAYS
    return False


def in_a_fight(voice: Voice, trigger: Trigger) -> str:
    nouns, event = voice.nouns, trigger.event
    doer = {Whose.ENEMY: ENEMY, None: Thing("either side")}.get(trigger.whose, voice.nation)
    if withdrawal := nouns.book.withdrawals.get(event):
        return f"when {doer.noun} {doer.agreeing(withdrawal.title)}"
    if event == events.INCOMING_HITS:
        return f"whenever {doer.noun} {doer.agreeing('are about to take hits')}"
    stage = nouns.step(event) if event in nouns.book.steps else nouns.engagement(event)
    if event == events.ROUND_START:
        return f"{EVENTS[event]} of {A_BATTLE}"
    return EVENTS.get(event) or f"at the start of {stage}"
