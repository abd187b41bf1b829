"""Clauses about the map and the order of play."""

from collections.abc import Iterator

from houserules.ir.clauses import BATTLE, ROUND, TURN, Border, Muster, Sequence, Skip
from houserules.ir.expressions import constant
from houserules.ir.vocabulary import SEA
from houserules.wording import places
from houserules.wording.adverbials import about, joined, leading
from houserules.wording.amounts import whole
from houserules.wording.conditions import adverbials, when
from houserules.wording.english import common_noun, listed, phrase, sentence
from houserules.wording.voice import Voice


def muster_sentences(voice: Voice, muster: Muster) -> Iterator[str]:
    voice = voice.on_board(places.antecedent(voice, muster.sites))
    parts, is_named = adverbials(voice, muster.condition), places.is_listed(muster.sites)
    predicates, parts = ([], parts) if is_named else about(voice.here, parts)
    sites, proviso = places.each_space(voice, muster.sites, predicates), leading(parts)
    if voice.here in proviso or " there" in proviso:
        sites, proviso = phrase(sites, joined(parts)), ""
    units, number = muster.units, constant(muster.capacity)
    most = whole(voice, muster.capacity) if muster.capacity else ""
    if number is not None:
        what = f"{most} new {voice.units(units, number != 1, 'or')} per turn in {sites}"
        what = phrase("up to" * (number != 1), what)
    elif most:
        what = f"new {voice.units(units)} in {sites}; the limit in a turn is {most}"
    else:
        what = f"any number of new {voice.units(units)} in {sites}"
    yield sentence(proviso and f"{proviso},", voice.does("may place"), what)
    has_ships = any(it.kind == SEA for it in voice.nouns.book.units_among(units))
    if has_ships and muster.sites.kind != SEA:
        yield "Ships are placed in a sea zone next to it."


def border_sentence(border: Border) -> str:
    spaces = listed(border.spaces)
    if border.gates:
        return sentence(f"a canal that runs through {listed(border.gates)} joins", spaces)
    return sentence(spaces, "border each other" if border.joins else "do not border each other")


def skip_sentence(voice: Voice, skip: Skip) -> str:
    voice, noun = voice.on_board(), "phases" if skip.phases[1:] else "phase"
    phases = listed(map(voice.nouns.phase, skip.phases))
    return sentence(voice.does("skip"), "the", phases, noun, when(voice, skip.condition))


def sequence_sentence(voice: Voice, sequence: Sequence) -> str:
    nouns, owners = voice.nouns, voice.owners
    proviso = when(voice.on_board(), sequence.condition).removeprefix(", ")
    if sequence.name == ROUND:
        opening, turns = "the nations take their turns in this order:", list[list[str]]()
        for name in sequence.steps:
            partners = turns.pop() if name in sequence.joined and turns else []
            turns.append([*partners, nouns.nation(name)])
        members = [phrase(listed(it), "together" * (len(it) > 1)) for it in turns]
    elif sequence.name == TURN:
        opening = f"{owners or 'each'} turn has these phases, in order:"
        members = list(map(nouns.phase, sequence.steps))
    else:
        fight = nouns.engagement(sequence.name)
        some = "these steps, in order" if sequence.steps[1:] else "just one step"
        opening = (
            f"each round of {fight} has these steps, in order:"
            if sequence.name == BATTLE
            else f"{fight} is a single round with {some}:"
        )
        steps = (nouns.book.steps.get(name) for name in sequence.steps)
        members = [common_noun(step.title) for step in steps if step]
    return sentence(
        proviso and f"{proviso},", opening, ("; " if sequence.joined else ", ").join(members)
    )
