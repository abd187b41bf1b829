"""`is in`, as a part of a condition."""

from dataclasses import replace

from houserules.ir import expressions as ir
from houserules.ir.expressions import Expression, Type, Whose
from houserules.ir.vocabulary import LAND
from houserules.wording import places
from houserules.wording.adverbials import Adverbial, Form, stating
from houserules.wording.english import (
    phrase,
    with_article,
)
from houserules.wording.ownership import belonging_to, holding, nation_meant
from houserules.wording.selections import is_listed, names
from houserules.wording.values import turned, value
from houserules.wording.voice import BATTLEFIELD, Thing, Voice

_ALWAYS_LAND = (ir.Fact("gates"), ir.Fact("capital"))


def membership(voice: Voice, member: ir.Member, holds: bool) -> Adverbial:
    item, among = member.item, member.among
    verb = "are" if holds else "are not"
    if isinstance(among, ir.Spaces):
        return _location(voice, item, among, holds)
    near, bare = (turned(voice, item), item.value) if isinstance(item, ir.Of) else (voice, item)
    if (
        among.whose
        and among.whose is not Whose.YOUR
        and among == ir.Names(Type.NATION, whose=among.whose)
    ):
        if isinstance(bare, ir.Fact) and bare.name in ("holder", "earlier holder"):
            return holding(near, bare, voice.owner(among.whose), holds)
        side = f"on {voice.owning('side')}" if among.whose is Whose.OWN else "an enemy"
        return stating(nation_meant(voice, item), f"{verb} {side}")
    words = names(voice, among, many=False, conjunction="or")
    if item == ir.Fact("current nation") and is_listed(voice, among):
        return Adverbial(Form.IF, f"it {'is' if holds else 'is not'} the turn of {words}")
    words = words if is_listed(voice, among) else with_article(words)
    found = belonging_to(near, bare, words, holds)
    return found or stating(nation_meant(voice, item), f"{verb} {words}")


def _location(voice: Voice, item: Expression, among: ir.Spaces, holds: bool) -> Adverbial:
    subject, verb = Thing(value(voice, item)), "are" if holds else "are not"
    if item == ir.HERE and voice.here == BATTLEFIELD:
        subject, verb = Thing("the battle"), f"{verb} in"
    elif isinstance(item, ir.Variable) and item.type is Type.UNITS:
        subject, verb = voice.variable(item.name), f"{verb} in"
    elif places.is_collective(item):
        one = places.bare(voice, ir.Spaces((item,), LAND if item in _ALWAYS_LAND else ""), False)
        subject = Thing(phrase("every" if holds else "some", one))
    rest = replace(among, kind="") if item in _ALWAYS_LAND and among.kind == LAND else among
    is_a_space = not verb.endswith(" in")
    if (
        is_a_space
        and rest.whose
        and rest == ir.Spaces(whose=rest.whose)
        and not places.is_collective(item)
    ):
        return holding(voice.at(subject.noun), ir.Fact("holder"), voice.owner(rest.whose), holds)
    trait = rest.traits[0] if len(rest.traits) == 1 else None
    if (
        is_a_space
        and isinstance(trait, ir.Term)
        and rest == ir.Spaces(traits=(trait,))
        and trait.denies
    ):
        said = replace(trait, says=trait.says if holds else trait.denies)
        return Adverbial(Form.IF, places.trait_predicate(voice, said), subject.noun)
    words = places.one_space(voice, among)
    if words.startswith("a space in "):
        verb, words = verb.removesuffix(" in"), words.removeprefix("a space ")
    return stating(subject, f"{verb} {words}")
