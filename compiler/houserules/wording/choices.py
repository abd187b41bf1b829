"""The lines that give a name to something: choices, loops, rolls on tables, and sums."""

import re
from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.declarations import Table
from houserules.ir.expressions import (
    ONE,
    Collection,
    Dice,
    Fact,
    Names,
    Not,
    Range,
    Spaces,
    Summary,
    Type,
    Units,
    Variable,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.spelling import numeral
from houserules.wording import places
from houserules.wording.adverbials import about, joined, provided
from houserules.wording.amounts import whole
from houserules.wording.conditions import adverbials, when
from houserules.wording.deeds import some_of
from houserules.wording.english import listed, phrase, plural_verb, with_article
from houserules.wording.selections import is_listed, names
from houserules.wording.tables import table_name
from houserules.wording.values import dice_in_words, value
from houserules.wording.voice import Thing, Voice

_CHOSEN_NUMBER = "the number chosen"


def fresh(voice: Voice, name: str, noun: str) -> Thing:
    """The plain noun for something, or the author's name for it if that noun is taken."""
    is_taken = noun == voice.here or any(it.noun == noun for _, it in voice.variables)
    return voice.variable(name) if is_taken else Thing(noun)


def _with_member(voice: Voice, name: str, among: Collection, member: Thing) -> Voice:
    voice = voice.knowing(name, member)
    if isinstance(among, Units):
        return replace(voice, unit=member, here=member.owning("space"))
    if isinstance(among, Spaces):
        return voice.at(member.noun)
    is_rule = isinstance(among, Names) and among.type is Type.RULE
    return replace(voice, rule=member.noun) if is_rule else voice


def _which(words: str, predicates: list[str]) -> str:
    """A second relative clause needs "and", or it would seem to be about the first."""
    if not predicates:
        return words
    return phrase(
        words, "and" * bool(re.search(r" that (?!nation)", words)), "that", listed(predicates)
    )


def choice(voice: Voice, line: ir.Choose, is_paid_for: bool = False) -> tuple[str, Voice]:
    """What the holder does, and the voice for the lines after it."""
    among, label = line.among, voice.variable(line.name).noun
    if isinstance(among, Range):
        chosen = fresh(voice, line.name, _CHOSEN_NUMBER)
        called = "" if chosen.noun == _CHOSEN_NUMBER else f"as {label}"
        text = phrase("choose", called, "a number", _span(voice, among, is_paid_for))
        return text, voice.knowing(line.name, chosen)
    chosen = Thing(label, is_plural=constant(line.most) != 1)
    inner = _with_member(voice, line.name, among, chosen)
    parts = adverbials(inner, line.condition)
    lacked = Not(Fact("has", Variable(line.name, Type.RULE)))
    predicates, parts = about(label, parts)
    if isinstance(among, Units):
        quota = _quota(voice, line)
        words = some_of(voice, among, quota != "one")
        quota = phrase(quota, "of" * (quota.startswith("a") and not words.startswith("of ")))
        if words.startswith("of "):
            predicates = predicates if chosen.is_plural else list(map(plural_verb, predicates))
        what = _which(phrase(quota, words), predicates)
    elif isinstance(among, Spaces):
        what = places.one_space(voice, among, predicates)
    else:
        assert isinstance(among, Names)
        what = names(voice, among, many=False, conjunction="or")
        what = what if is_listed(voice, among) else with_article(what)
        (lack,) = adverbials(inner, lacked)
        relatives = f"that {voice.does('do not have')} yet" * (lack in parts)
        parts = [it for it in parts if it != lack]
        what = _which(
            phrase(what, "and" * bool(relatives and " that " in what), relatives), predicates
        )
    text = phrase(f"choose as {label}", what, provided(parts))
    if line.rank:
        extreme = "high" if line.preference is Summary.HIGHEST else "low"
        text = f"{text} ({value(inner, line.rank)} must be as {extreme} as possible)"
    return text, voice.knowing(line.name, chosen)


def _span(voice: Voice, numbers: Range, is_paid_for: bool) -> str:
    low = whole(voice, numbers.low)
    if is_paid_for:
        return f"from {low} up to what {voice.nation.noun} can pay for"
    if (high := constant(numbers.high)) and high - 1 == constant(numbers.low):
        return f"({low} or {numeral(high)})"
    return f"from {low} up to {whole(voice, numbers.high)}"


def _quota(voice: Voice, line: ir.Choose) -> str:
    if line.most is None:
        return "one or more" if line.least == ONE else "any number"
    most = "one" if line.most == ONE else whole(voice, line.most)
    if constant(line.most) is None:
        return f"a number ({'exactly' if line.least == line.most else 'at most'} {most})"
    return most if line.least == line.most else f"up to {most}"


def loop(voice: Voice, line: ir.ForEach) -> tuple[str, Voice]:
    """What leads up to the body, and the voice for that."""
    among = line.among
    if isinstance(among, Range):
        times = whole(voice, among.high)
        leads = {None: f"as many times as {times}", 1: "", 2: "twice over"}
        number = constant(among.high)
        return leads.get(None if number is None else int(number), f"{times} times over"), voice
    member = fresh(voice, line.name, f"that {_noun(voice, among)}")
    inner = _with_member(voice, line.name, among, member)
    predicates, parts = about(member.noun, adverbials(inner, line.condition))
    if isinstance(among, Dice):
        shown = [
            it.replace("is not", "does not show", 1).replace("is ", "shows ", 1)
            for it in predicates
        ]
        what = _which("die", shown)
    elif isinstance(among, Units):
        words = some_of(voice, among, many=False)
        what = _which(
            words, list(map(plural_verb, predicates)) if words.startswith("of ") else predicates
        )
    elif isinstance(among, Spaces):
        what = places.each_space(voice, among, predicates).removeprefix("each ")
        what = f"of {what}" if places.is_one(among) and not predicates else what
    else:
        what = _which(
            phrase("of" * is_listed(voice, among), names(voice, among, False)), predicates
        )
    called = "" if member.noun.startswith("that ") else f"({member.noun})"
    proviso = joined(parts).removeprefix(", ")
    return phrase("for each", what, called, proviso and f", {proviso}"), inner


def _noun(voice: Voice, among: Units | Spaces | Names | Dice) -> str:
    if isinstance(among, Spaces):
        return places.noun_for(among)
    if isinstance(among, Names):
        return "nation" if among.type is Type.NATION else among.group or "technology"
    if isinstance(among, Dice):
        return "die"
    types = voice.nouns.book.units_among(among)
    return voice.nouns.unit(types[0].name, many=False) if len(types) == 1 else "unit"


def draw(voice: Voice, line: ir.Draw) -> tuple[str, Voice]:
    table = voice.nouns.declared(Table, line.table) or Table(line.table, line.table)
    usual = "the technology rolled" if table.type is Type.RULE else "the result"
    result = fresh(voice, line.name, usual)
    inner, name = voice.knowing(line.name, result), table_name(table)
    if line.dice is None:
        text = f"roll on {name}"
    elif isinstance(line.dice, Dice) and line.dice.kept is None:
        text = f"roll {dice_in_words(voice, line.dice)} on {name}"
    else:
        text = f"look up {value(voice, line.dice, nested=True)} on {name}"
    text = text if result.noun == usual else f"{text} for {result.noun}"
    proviso = when(inner, line.condition).removeprefix(", ")
    if line.dice and not any(walk(line.dice, Dice)):
        return phrase(text, proviso and f", going on only {proviso}"), inner
    if line.condition == Not(Fact("has", Variable(line.name, Type.RULE))):
        return f"{text}, rolling again for one that {voice.does('have')} already", inner
    if proviso.startswith("if "):
        return f"{text}, again and again until {proviso.removeprefix('if ')}", inner
    return phrase(text, proviso and f", keeping the result only {proviso}"), inner


def naming(voice: Voice, line: ir.Let) -> tuple[str, Voice]:
    label = voice.variable(line.name)
    if isinstance(line.value, Dice) and line.value.kept is None:
        rolled = fresh(voice, line.name, "the number rolled")
        text = phrase(
            "roll", dice_in_words(voice, line.value), f"for {label.noun}" * (rolled == label)
        )
        return text, voice.knowing(line.name, rolled)
    return f"let {label.noun} be {value(voice, line.value)}", voice.knowing(line.name, label)
