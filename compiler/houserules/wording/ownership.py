"""Conditions on whose a unit or a space is."""

from houserules.ir.declarations import Subject
from houserules.ir.expressions import NOBODY, YOU, Expression, Fact, Figure, Type
from houserules.wording.adverbials import Adverbial, stating
from houserules.wording.amounts import saying
from houserules.wording.english import has_subject, phrase, plural_verb
from houserules.wording.values import value
from houserules.wording.voice import Thing, Voice

_OWNER = Fact("owner")
# How a thing stands to the nation that a fact or a figure of it names, affirmed and denied.
_VERBS: dict[Expression, tuple[str, str]] = {
    _OWNER: ("belong to", "do not belong to"),
    Fact("holder"): ("are held by", "are not held by"),
    Fact("former holder"): ("were last taken from", "were not last taken from"),
    Figure("original holder"): ("belonged originally to", "did not belong originally to"),
}


def nation_meant(voice: Voice, nation: Expression) -> Thing:
    return voice.nation if nation == YOU else Thing(value(voice, nation))


def told_apart(voice: Voice) -> str:
    """The space at hand, which may have the name of a nation."""
    is_namesake = any(it.called == voice.here for it in voice.nouns.book.nations.values())
    return phrase(voice.here, "(the territory)" * is_namesake)


def holding(voice: Voice, fact: Fact, holder: Thing, holds: bool) -> Adverbial:
    if holder.noun == NOBODY and not holds:
        holder, holds = Thing("some nation"), True
    space = told_apart(voice)
    if fact.name == "holder":
        return stating(holder, f"{'hold' if holds else 'do not hold'} {space}")
    return stating(holder, f"{'held' if holds else 'did not hold'} {space} when the turn began")


def belonging_to(voice: Voice, nation: Expression, named: str, holds: bool) -> Adverbial | None:
    """That some nation of a unit or a space is the one `named`, said of that unit or space."""
    space = Thing(told_apart(voice))
    if nation in _VERBS:
        thing = voice.unit if nation == _OWNER else space
        return stating(thing, f"{_VERBS[nation][not holds]} {named}")
    if not (holds and isinstance(nation, Figure)):
        return None
    quantity = voice.nouns.book.quantities[nation.quantity]
    if quantity.type is not Type.NATION or not quantity.says or has_subject(quantity.says):
        return None
    says = saying(voice, quantity, named)
    if quantity.subject is Subject.SPACE:
        return stating(space, plural_verb(says))
    return stating(voice.unit, says) if quantity.per_unit else None
