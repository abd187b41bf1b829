"""Triggers and their effects as sentences."""

from dataclasses import replace

from houserules.ir.clauses import Effect, Trigger, Verb
from houserules.ir.expressions import AllOf, Expression, Fact, Role, Whose, conjuncts, constant
from houserules.ir.vocabulary import EVENTS, FACTS
from houserules.wording.conditions import Adverbial, Form, adverbials, folded, joined
from houserules.wording.english import phrase, sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice

_A_SIDE = "a side"

# What the holder does to its own units, and to the enemy's.
_DEEDS = {
    Verb.PLACE: ("get {units}", "place {units}"),
    Verb.REMOVE: ("remove {units}", "remove {units}"),
    Verb.DESTROY: ("lose {units}", "destroy {units}"),
    Verb.REPAIR: ("repair {units} free of charge", "repair {units}"),
    Verb.MARK: ('mark {units} as "{into}"', 'mark {units} as "{into}"'),
    Verb.CONVERT: ("turn {units} into {into}", "turn {units} into {into}"),
    Verb.HOLD_BACK: (
        "hold back {units}: they wait, and neither fire nor take hits",
        "make {units} wait: they neither fire nor take hits",
    ),
    Verb.COMMIT: ("bring in {units}", "let in {units}"),
}


def trigger_sentence(voice: Voice, trigger: Trigger) -> str:
    role, rest = _role_in(trigger.condition)
    condition = trigger.condition if voice.names else rest
    voice = replace(voice.or_side(f"the {role}" if role else _A_SIDE), is_aside=True)
    event = Adverbial(Form.SETTING, _event(voice, trigger))
    event, *others = folded([event, *adverbials(voice, condition)])
    occasion = ", ".join(filter(None, [event.text, joined(others).removeprefix(", ")]))
    actor = voice.holder
    if actor == _A_SIDE:
        actor = "it" if _A_SIDE in occasion else "each side"
    deeds = (voice.agreeing(_deed(voice, effect)) for effect in trigger.effects)
    return sentence(f"{occasion},", actor, ", then ".join(deeds))


def _role_in(condition: Expression) -> tuple[Role | None, Expression]:
    """The role that a condition insists on, and the rest of the condition."""
    parts = conjuncts(condition)
    for part in parts:
        if isinstance(part, Fact) and (role := FACTS[part.name].role):
            return role, AllOf(tuple(it for it in parts if it != part))
    return None, condition


def _event(voice: Voice, trigger: Trigger) -> str:
    if withdrawal := voice.nouns.book.withdrawals.get(trigger.event):
        return f"when {voice.does(withdrawal.title)}"
    return EVENTS.get(trigger.event) or f"at the start of {voice.nouns.step(trigger.event)}"


def _deed(voice: Voice, effect: Effect) -> str:
    nouns, units, number = voice.nouns, effect.units, constant(effect.count)
    is_enemy = units.whose is Whose.ENEMY
    if effect.count is None:
        whom = f"{'all' if is_enemy else voice.pronoun} {nouns.units(units)}"
    elif number is None:
        whom = f"as many {nouns.units(units)} as {value(voice, effect.count)}"
    else:
        whom = f"{value(voice, effect.count)} {nouns.units(units, number != 1, 'or')}"
    into = effect.into
    if effect.verb is Verb.CONVERT:
        into = f"1 {nouns.unit(into, many=False)}" if number == 1 else nouns.unit(into)
    deed = _DEEDS[effect.verb][is_enemy].format(units=whom, into=into)
    if each := effect.for_each:
        if each.whose in (None, Whose.YOUR):
            return f"{deed} for each of {voice.pronoun} {nouns.units(each)}"
        return phrase(
            deed, "for each", "friendly" if each.whose is Whose.OWN else "", nouns.any_unit(each)
        )
    return deed
