"""Triggers and their effects as sentences."""

from dataclasses import replace

from houserules.ir.clauses import Effect, Trigger, Verb
from houserules.ir.expressions import Whose
from houserules.ir.vocabulary import EVENTS
from houserules.wording.conditions import Voice, constant, fold_kind_of_battle, joined, role_in
from houserules.wording.english import phrase, sentence, third_person

# What the holder does, before and after the units that it does it to.
_DEEDS = {
    Verb.PLACE: ("get", ""),
    Verb.REMOVE: ("remove", ""),
    Verb.DESTROY: ("lose", "with no dice rolled"),
    Verb.REPAIR: ("repair", "free of charge"),
    Verb.MARK: ("mark", "as “{}”"),
    Verb.CONVERT: ("turn", "into {}"),
    Verb.HOLD_BACK: ("hold back", "(waiting units neither fire nor take hits)"),
    Verb.COMMIT: ("bring in", ""),
}


def trigger_sentences(voice: Voice, trigger: Trigger) -> list[str]:
    role, rest = role_in(trigger.condition)
    if voice.holder:
        holder, condition = voice.holder, trigger.condition
    else:
        holder, condition = (f"the {role}" if role else "a side"), rest
    inner = replace(voice, holder=holder, about_enemy=True)
    event, *others = fold_kind_of_battle([_event(inner, trigger), *inner.adverbials(condition)])
    deeds = [_deed(inner, effect) for effect in trigger.effects]
    deeds = deeds if inner.takes_plural else [third_person(deed) for deed in deeds]
    is_introduced = "a side" in phrase(event, *others)
    actor = holder if holder != "a side" else "that side" if is_introduced else "each side"
    when = joined(others).removeprefix(", ")
    return [sentence(f"{event},", f"{when}," * bool(when), actor, ", then ".join(deeds))]


def _event(voice: Voice, trigger: Trigger) -> str:
    if withdrawal := voice.nouns.book.withdrawals.get(trigger.event):
        verb = withdrawal.title if voice.takes_plural else third_person(withdrawal.title)
        return f"when {voice.holder} {verb}"
    return EVENTS.get(trigger.event) or f"at the start of {voice.nouns.step(trigger.event)}"


def _deed(voice: Voice, effect: Effect) -> str:
    nouns, units, number = voice.nouns, effect.units, constant(effect.count)
    is_enemy = units.whose is Whose.ENEMY
    enemy = "enemy" * is_enemy
    if effect.count is None:
        owner = "all" if is_enemy else voice.pronoun
        whom = f"{owner} {nouns.units(units, role=enemy)}"
    elif number is None:
        whom = f"as many {nouns.units(units, role=enemy)} as {voice.value(effect.count)}"
    else:
        whom = f"{voice.value(effect.count)} {nouns.units(units, number != 1, 'or', enemy)}"
    verb, tail = _DEEDS[effect.verb]
    verb = {"get": "place", "lose": "destroy"}.get(verb, verb) if is_enemy else verb
    into = nouns.unit(effect.into) if effect.verb is Verb.CONVERT else effect.into
    per = ""
    if each := effect.for_each:
        side = "enemy" if each.whose is Whose.ENEMY else "friendly"
        per = f"for each {nouns.units(each, False, 'or', side)}"
    return phrase(verb, whom, tail.replace("{}", into), per)
