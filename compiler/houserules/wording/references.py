"""What later lines call the thing that a line has chosen, or is going through."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from houserules.ir import effects as ir
from houserules.ir.effects import Statement
from houserules.ir.expressions import (
    Collection,
    Dice,
    Names,
    Range,
    Spaces,
    Symbol,
    Type,
    Units,
    Variable,
    constant,
)
from houserules.ir.node import Node, walk
from houserules.ir.vocabulary import LAND, SEA
from houserules.wording import places
from houserules.wording.voice import Thing, Voice


def uses(root: object, name: str) -> int:
    variables = sum(it.name == name for it in walk(root, Variable))
    return variables + sum(it.chosen == name for it in walk(root, Units))


def fresh(voice: Voice, name: str, noun: str) -> Thing:
    """The plain noun for something, or the author's name for it if that noun is taken."""
    is_taken = noun == voice.here and not voice.is_placeless
    is_taken |= any(it.noun == noun for _, it in voice.variables)
    return voice.variable(name) if is_taken else Thing(noun)


def noun_for(voice: Voice, among: Collection, many: bool = False) -> str:
    if isinstance(among, Spaces):
        is_land = bool(among.named) and all(
            isinstance(it, Symbol) and voice.nouns.book.atlas.kind(it.name) == LAND
            for it in among.named
        )
        return places.noun_for(voice, replace(among, kind=LAND) if is_land else among)
    if isinstance(among, Names):
        return "nation" if among.type is Type.NATION else among.group or "technology"
    if isinstance(among, Dice | Range):
        return "die" if isinstance(among, Dice) else "number"
    types = voice.nouns.book.units_among(among)
    kinds = {it.kind for it in types}
    if len(types) == 1 and not (
        many and voice.nouns.unit(types[0].name) == voice.nouns.unit(types[0].name, False)
    ):
        return voice.nouns.unit(types[0].name, many)
    if len(kinds) == 1 and kinds != {LAND}:
        return voice.nouns.units(Units(groups=tuple(kinds)), many)
    return "units" if many else "unit"


def with_member(voice: Voice, name: str, among: Collection, member: Thing) -> Voice:
    voice = voice.knowing(name, member)
    if isinstance(among, Units):
        return replace(voice.at(member.owning("space")), unit=member)
    if isinstance(among, Spaces):
        return voice.at(member.noun)
    is_rule = isinstance(among, Names) and among.type is Type.RULE
    return replace(voice, rule=member.noun) if is_rule else voice


def chosen_thing(voice: Voice, line: ir.Choose, rest: Sequence[Statement]) -> Thing:
    """As in "that territory", or by the author's name if there is another such about."""
    is_plural = constant(line.most) != 1
    named = Thing(voice.variable(line.name).noun, is_plural)
    later = (it for it in walk(tuple(rest), Node) if isinstance(it, ir.Choose | ir.ForEach))
    if any(_is_alike(line.among, it.among) and uses(tuple(rest), it.name) for it in later):
        return named
    if _has_rival(voice, line.among):
        return named
    noun = noun_for(voice, line.among, is_plural)
    plain = fresh(voice, line.name, f"{'those' if is_plural else 'that'} {noun}")
    return plain._replace(is_plural=is_plural)


def _is_alike(one: Collection, other: Collection) -> bool:
    if isinstance(one, Names) and isinstance(other, Names):
        return one.type is other.type
    if isinstance(one, Spaces) and isinstance(other, Spaces):
        return {one.kind, other.kind} != {LAND, SEA}
    return type(one) is type(other)


def _has_rival(voice: Voice, among: Collection) -> bool:
    if isinstance(among, Spaces):
        chosen = [it.noun for _, it in voice.variables]
        known = chosen if voice.is_placeless else [*chosen, voice.here]
        alike = (Spaces(kind=it) for it in ("", LAND, SEA) if _is_alike(among, Spaces(kind=it)))
        is_named = not voice.is_placeless and voice.here in chosen and voice.here.startswith("the ")
        return is_named or any(places.antecedent(voice, it) in known for it in alike)
    return isinstance(among, Names) and among.type is Type.NATION and voice.holder == "that nation"


def as_pronoun(voice: Voice, line: ir.Choose, rest: Sequence[Statement]) -> Thing | None:
    """If the very next lines are all that speak of it, and do something to it."""
    after = tuple(dropwhile(lambda it: _acts_on(it, line.name), rest))
    if len(after) == len(rest) or uses(after, line.name) or voice.holder == "it":
        return None
    return Thing("it") if constant(line.most) == 1 else Thing("them", is_plural=True)


def _acts_on(line: Statement, name: str) -> bool:
    match line:
        case ir.Effect(units=Units(chosen=chosen, named=(), traits=(), excepted=None), count=None):
            return chosen == name and uses(line, name) == 1
        case ir.Grant(first) | ir.Call(_, (first, *_)) | ir.Cede(Spaces(named=(first,))):
            return isinstance(first, Variable) and first.name == name and uses(line, name) == 1
    return False
