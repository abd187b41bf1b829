"""Selections of units, nations and rules as noun phrases."""

import re
from dataclasses import replace

from houserules.ir.declarations import Table
from houserules.ir.expressions import (
    ALL_UNITS,
    EVERY_UNIT,
    ONE,
    RESERVE,
    Expression,
    Fact,
    Names,
    Nearness,
    Not,
    Selection,
    Spaces,
    Symbol,
    Term,
    Type,
    Units,
    Whose,
)
from houserules.ir.vocabulary import FACTS
from houserules.wording import places
from houserules.wording.english import listed, phrase, possessive, relative, with_article
from houserules.wording.nouns import table_name
from houserules.wording.voice import BATTLEFIELD, Voice

_A_PLACE = re.compile(r"that (space|territory|sea zone)")
_GROUPS = {"advantage": ("national advantage", "national advantages")}


def units_in_words(voice: Voice, units: Units, many: bool, joined_by: str) -> str:
    """The holder's go without saying."""
    units = _without_trait(units)
    place, but = whereabouts(voice, units, many), _left_out(voice, units.excepted, many)
    if not units.chosen:
        return voice.nouns.units(units, many, joined_by, place, but)
    chosen = voice.variable(units.chosen).noun
    if units == Units(groups=(ALL_UNITS,), where=units.where, chosen=units.chosen):
        return phrase(chosen if many else f"of {chosen}", place)
    return voice.nouns.units(units, many, joined_by, phrase(f"among {chosen}", place), but)


def _without_trait(units: Units) -> Units:
    """To leave out all units that have one trait is to ask for its opposite."""
    out = units.excepted
    if not (out and len(out.traits) == 1):
        return units
    (trait,), kinds = out.traits, Units(units.named, units.groups)
    if isinstance(trait, Term):
        has_opposite = trait.of_unit and bool(trait.denies)
    else:
        has_opposite = isinstance(trait, Fact) and not FACTS[trait.name].role
    if has_opposite and replace(out, traits=()) in (EVERY_UNIT, kinds):
        return replace(units, traits=(*units.traits, Not(trait)), excepted=None)
    return units


def whereabouts(voice: Voice, units: Units, many: bool) -> str:
    where = units.where
    if where is None:
        return ""
    if where == Spaces():
        return "anywhere on the board"
    if where == Spaces((Fact(RESERVE),)):
        return "waiting to be placed"
    if len(where.near) == 1 and where == Spaces(near=(Nearness(where.near[0].to, ONE),)):
        return f"in or next to {places.one_space(voice, where.near[0].to)}"
    if where != Spaces((Fact("here"),)):
        several = places.spaces(voice, where, conjunction="or")
        is_area = many or several.startswith("the ")
        return f"in {several if is_area else places.one_space(voice, where)}"
    if voice.here == BATTLEFIELD and is_off_the_field(units):
        return ""
    known = {voice.here, *(it.noun for _, it in voice.variables)}
    is_only = [*filter(_A_PLACE.fullmatch, known)] == [voice.here]
    return "there" if is_only or voice.here == "it" else f"in {voice.here}"


def is_off_the_field(units: Units) -> bool:
    return any(isinstance(it, Fact) and FACTS[it.name].place for it in units.traits)


def _left_out(voice: Voice, units: Units | None, many: bool) -> str:
    if units is None:
        return ""
    if units == replace(EVERY_UNIT, whose=Whose.YOUR):
        return f"{voice.owners or possessive(voice.nation.noun)} own"
    words = owned(voice, units) if many else one_owned(voice, units)
    return re.sub(r"^(units|a unit)(?= that)", "those" if many else "one", words)


def owned(voice: Voice, units: Units, joined_by: str = "and") -> str:
    """In the plural, with whose they are."""
    words = voice.units(units, joined_by=joined_by)
    if units.chosen or units.whose in (None, Whose.ENEMY):
        return words
    if units.whose is Whose.OWN:
        return f"{possessive(voice.side.noun)} {words}" if voice.is_side else f"friendly {words}"
    return f"{voice.owners or possessive(voice.nation.noun)} {words}"


def one_owned(voice: Voice, units: Units) -> str:
    """In the singular, with its article."""
    if units.whose is Whose.YOUR or units.chosen:
        return f"one of {owned(voice, units, 'or')}"
    friendly = "friendly" if units.whose is Whose.OWN else ""
    return with_article(phrase(friendly, voice.any_unit(units)))


def counted_units(voice: Voice, units: Units, many: bool = True) -> str:
    """As they follow "the number of" or "for each"."""
    words = voice.units(units) if many else voice.any_unit(units)
    is_placed = units.where or units.chosen or units.is_of_the_move
    scope = "" if is_placed else "in the battle" if voice.in_battle else "on the board"
    if units.whose is Whose.OWN and voice.in_battle and not (voice.is_side or is_placed):
        return f"{words} on {voice.side.noun}"
    if units.whose not in (Whose.OWN, Whose.YOUR):
        return phrase(words, scope)
    if is_placed or not voice.in_battle:
        if units.whose is Whose.OWN:
            return phrase("friendly", words, scope)
        return phrase("" if many else "of", owned(voice, units, "and" if many else "or"), scope)
    return phrase(words, f"that {voice.does('have')}", scope)


def names(voice: Voice, selection: Names, many: bool = True, conjunction: str = "and") -> str:
    """Without an article, unless they are just listed by name."""
    if selection.only_first:
        return f"the first {names(voice, replace(selection, only_first=False), many=False)}"
    named = [places.thing(voice, it) for it in selection.named]
    if is_listed(voice, selection):
        return listed(named, conjunction)
    sides = [it.name for it in selection.named if _is_side(voice, it) and isinstance(it, Symbol)]
    before, after = [], []
    if sides and len(sides) == len(named):
        before.append(listed(map(voice.nouns.adjective, sides), "or"))
    elif named:
        after.append(f"among {listed(named)}")
    if table := voice.nouns.declared(Table, selection.table):
        after.append(f"on {table_name(table)}")
    if selection.type is Type.NATION:
        one, several = "nation", "nations"
        whose = {Whose.OWN: f"on {voice.owning('side')}", Whose.YOUR: f"that is {voice.holder}"}
        before += ["enemy"] * (selection.whose is Whose.ENEMY)
    else:
        one, several = _GROUPS.get(selection.group, ("technology", "technologies"))
        whose = {
            Whose.YOUR: f"that {voice.does('have')}",
            Whose.OWN: f"that {voice.side.noun} {voice.side.agreeing('have')}",
            Whose.ENEMY: "that an enemy has",
        }
    after += [whose[selection.whose]] if selection.whose in whose and selection.whose else []
    traits = [_trait(voice, it, many) for it in selection.traits]
    but = f"other than {names(voice, selection.excepted)}" if selection.excepted else ""
    return phrase(*before, several if many else one, *after, listed(traits), but)


def is_listed(voice: Voice, selection: Names) -> bool:
    is_bare = selection == Names(selection.type, selection.named) and bool(selection.named)
    return selection.only_first or (
        is_bare and not any(_is_side(voice, it) for it in selection.named)
    )


def _is_side(voice: Voice, named: Expression) -> bool:
    return isinstance(named, Symbol) and named.name in voice.nouns.book.sides


def _trait(voice: Voice, trait: Expression, many: bool) -> str:
    if not isinstance(trait, Term):
        return relative([places.trait_predicate(voice, trait)], many)
    if trait.says.startswith("you "):
        return voice.as_nation("that", many).retold(trait.says)
    return f"that {'count' if many else 'counts'} as {trait.name}"


def members(voice: Voice, selection: Selection, many: bool = True) -> str:
    """As they follow "the number of", or in the singular "for each"."""
    if isinstance(selection, Units):
        return counted_units(voice, selection, many)
    if isinstance(selection, Spaces):
        return places.bare(voice, selection, many)
    words = names(voice, selection, many)
    return f"of {words}" if is_listed(voice, selection) and not many else words
