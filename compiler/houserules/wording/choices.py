"""The lines that give a name to something: choices and loops."""

import re
from collections.abc import Sequence
from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.effects import Statement
from houserules.ir.expressions import (
    ONE,
    Arithmetic,
    Dice,
    Expression,
    Fact,
    Names,
    Number,
    Operator,
    Range,
    Spaces,
    Summary,
    Units,
    Whose,
    constant,
)
from houserules.wording import places
from houserules.wording.adverbials import about, joined, provided
from houserules.wording.amounts import whole
from houserules.wording.conditions import adverbials
from houserules.wording.deeds import some_of
from houserules.wording.english import (
    has_relative,
    phrase,
    possessive,
    relative,
    third_person,
    with_article,
)
from houserules.wording.narrowing import narrowed
from houserules.wording.numbers import number_choice
from houserules.wording.references import as_pronoun, chosen_thing, fresh, noun_for, with_member
from houserules.wording.selections import is_listed, names, whereabouts
from houserules.wording.values import value
from houserules.wording.voice import THEY, Voice

# A last relative clause that others of the same subject can join.
_OWN_CLAUSE = re.compile(r' that ((?:is|are|has|have|can|was|were) (?:(?! that | and )[\w" -])+)$')


def _which(words: str, predicates: list[str], many: bool = False) -> str:
    """A second relative clause needs "and", or it would seem to be about the first."""
    clauses = relative(predicates, many)
    link = "," if re.search(r" and (that|whose) ", clauses) else "and"
    return phrase(words, link if clauses and has_relative(words) else "", clauses)


def choice(voice: Voice, line: ir.Choose, rest: Sequence[Statement]) -> tuple[str, Voice]:
    """What the holder does, and the voice for the lines after it."""
    among = line.among
    if isinstance(among, Range):
        return number_choice(voice, line, among, rest)
    if rest and is_paid_for(line, rest[0]):
        line = replace(line, most=None)
    chosen = chosen_thing(voice, line, rest)
    inner = with_member(voice, line.name, among, chosen)
    condition = line.condition
    if isinstance(among, Spaces):
        among, condition = narrowed(among, condition)
    predicates, parts = about(chosen.noun, adverbials(inner, condition))
    if isinstance(among, Units):
        what = _some_units(voice, line, among, predicates)
    elif isinstance(among, Spaces):
        what = places.one_space(voice, among, predicates)
    else:
        assert isinstance(among, Names)
        what = _one_name(voice, among, predicates)
    # What is only `usual` is the answer that the program gives unasked, and binds no player.
    if line.rank and not line.usual:
        what = _preferred(inner, line, what, value(inner, line.rank))
    pronoun = as_pronoun(voice, line, rest)
    is_named = chosen.noun.startswith("the ") and (parts or not pronoun)
    text = phrase("choose", f"{chosen.noun}:" * bool(is_named), what, provided(parts))
    if voice.is_placeless and isinstance(among, Spaces):
        voice = voice.at(chosen.noun)
    return inner.abridged(text), voice.knowing(line.name, pronoun or chosen)


def is_paid_for(line: Statement, following: Statement) -> bool:
    """Whether up to as many pieces are chosen as there is cash, and then cost 1 apiece."""
    match line, following:
        case ir.Choose(name, most=ir.CASH), ir.Price(Fact("count", Units(chosen=paid)), ir.CASH):
            return paid == name
    return False


def _preferred(voice: Voice, line: ir.Choose, what: str, rank: str) -> str:
    """The words for a choice among only those options that are highest or lowest in something."""
    is_highest, chosen = line.preference is Summary.HIGHEST, voice.variable(line.name).noun
    extreme, near = ("highest", "farthest from") if is_highest else ("lowest", "nearest to")
    centres = [it.to for it in line.among.near] if isinstance(line.among, Spaces) else []
    the_one = re.sub(r"^an? ", "the ", what)
    if len(centres) == 1 and line.rank == Fact("distance", centres[0]) and the_one != what:
        return f"the {near.split()[0]} {the_one.removeprefix('the ')}"
    ends = re.fullmatch(r"the distance from (.+) to (.+)", rank)
    for own, other in (ends.groups(), ends.groups()[::-1]) if ends else ():
        if own == chosen and has_relative(what) and the_one != what:
            return f"the {near.split()[0]} {the_one.removeprefix('the ')}, counting from {other}"
        if own == chosen:
            return _which(the_one, [f"is {near} {other}"])
        if own.startswith(owners := f"{possessive(chosen)} "):
            return _which(the_one, [f"whose {own.removeprefix(owners)} is {near} {other}"])
    if rank.startswith(owners := f"{possessive(chosen)} "):
        return f"{what}, with the {extreme} {rank.removeprefix(owners)}"
    if found := re.fullmatch(rf"the (.+) of {re.escape(owners)}(.+)", rank):
        return _which(the_one, [f"whose {found[2]} has the {extreme} {found[1]}"])
    return f"{what}, such that {rank} is as {extreme.removesuffix('est')} as possible"


def _some_units(voice: Voice, line: ir.Choose, among: Units, predicates: list[str]) -> str:
    quota, limit = _quota(voice, line)
    words = _units_which(voice, among, predicates, constant(line.most) != 1)
    needs_of = quota.startswith(("a", "one half")) and not words.startswith("of ")
    is_definite = line.half_by and not words.startswith("of ")
    worth = f", worth at most {value(voice, line.budget)} in all" if line.budget else ""
    return phrase(quota, "of" * needs_of, "the" if is_definite else "", words, limit, worth)


def _units_which(voice: Voice, among: Units, predicates: list[str], many: bool) -> str:
    """As they follow a number. Their place comes last, or the clauses would seem to be about it."""
    is_described = among.where and not (places.is_listed(among.where) or among.chosen)
    place = whereabouts(voice, among, many) if predicates and is_described else ""
    words = some_of(voice, replace(among, where=None) if place else among, many)
    is_plural = many or words.startswith("of ")
    if predicates and (found := _OWN_CLAUSE.search(words)):
        own = third_person(found[1]) if is_plural else found[1]
        words, predicates = words[: found.start()], [own, *predicates]
    return phrase(_which(words, predicates, is_plural), place and f", {place}")


def _one_name(voice: Voice, among: Names, predicates: list[str]) -> str:
    if not is_listed(voice, among):
        excepted = f"(other than {names(voice, among.excepted)})" if among.excepted else ""
        words = with_article(names(voice, replace(among, excepted=None), many=False))
        if " that " in words:
            return phrase(_which(words, predicates), excepted)
        return _which(phrase(words, excepted), predicates)
    if predicates:
        return _which(f"one of {names(voice, among)}", predicates)
    return names(voice, among, conjunction="or")


def _quota(voice: Voice, line: ir.Choose) -> tuple[str, str]:
    """What stands before the units, and what after them."""
    if line.half_by:
        measure = value(replace(voice, unit=THEY), line.half_by).removeprefix("their ")
        return "one half", f"(split them as evenly as possible by {measure})"
    if line.most is None:
        return "one or more" if line.least == ONE else "any number", ""
    most = "one" if line.most == ONE else whole(voice, line.most)
    if constant(line.most) is not None:
        return most if line.least == line.most else f"up to {most}", ""
    if spared := _spared(line):
        return "any number", f"(but leave at least {value(voice, spared)})"
    if line.least == line.most:
        return "a number", f"equal to {most}"
    return "any number", f"(but no more than {most})"


def _spared(line: ir.Choose) -> Expression | None:
    """The number that is left over, if the most that may be chosen is all but some."""
    match line.among, line.most:
        case Units() as units, Arithmetic(
            Operator.MINUS, Fact("count", counted), Number() as spared
        ):
            is_own = counted == replace(units, whose=units.whose or Whose.YOUR)
            return spared if is_own and line.least != line.most else None
    return None


def loop(voice: Voice, line: ir.ForEach) -> tuple[str, Voice]:
    """What leads up to the body, and the voice for that."""
    among = line.among
    if isinstance(among, Range):
        times = whole(voice, among.high)
        leads = {None: f"as many times as {times}", 1: "", 2: "twice over"}
        number = constant(among.high)
        return leads.get(None if number is None else int(number), f"{times} times over"), voice
    member = fresh(voice, line.name, f"that {noun_for(voice, among)}")
    inner, condition = with_member(voice, line.name, among, member), line.condition
    if isinstance(among, Spaces):
        among, condition = narrowed(among, condition)
    predicates, parts = about(member.noun, adverbials(inner, condition))
    if isinstance(among, Dice):
        shown = [
            it.replace("is not", "does not show", 1).replace("is ", "shows ", 1)
            for it in predicates
        ]
        what = _which("die", shown)
    elif isinstance(among, Units):
        what = _units_which(voice, among, predicates, many=False)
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
