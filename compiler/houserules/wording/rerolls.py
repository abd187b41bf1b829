"""Rerolls as sentences."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.ir.clauses import Reroll
from houserules.ir.expressions import EVERY_UNIT, constant
from houserules.wording.amounts import priced
from houserules.wording.conditions import when
from houserules.wording.english import phrase, sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice

_ANY_TIME, _A_SIDE = "in a battle", "a side"


def reroll_sentences(voice: Voice, reroll: Reroll) -> Iterator[str]:
    voice = voice.or_side(_A_SIDE)
    voice = replace(voice, is_aside=reroll.is_of_hits)
    deed = phrase("make the enemy" * reroll.is_of_hits, "reroll", _dice(voice, reroll))
    if reroll.fee and reroll.purse:
        fee = priced(voice, voice.nouns.book.quantities[reroll.purse.quantity], reroll.fee)
        deed = f"{deed}, paying {fee} for {'it' if constant(reroll.count) == 1 else 'each'}"
    proviso = when(voice, reroll.condition)
    proviso = proviso.replace(f"{_A_SIDE}'s", "its").replace(_A_SIDE, "it")
    occasion = _occasion(voice, reroll)
    if occasion == _ANY_TIME and proviso.startswith("in "):
        occasion, proviso = proviso, ""
    if reroll.fee and proviso[:1].isalpha():
        proviso = f", {proviso}"
    yield sentence(f"{occasion},", voice.holder, "may", deed, proviso)
    if constant(reroll.count) != 1:
        yield "No die is rerolled twice."


def _occasion(voice: Voice, reroll: Reroll) -> str:
    if reroll.battles is None:
        return "in each round of a battle" if reroll.count else _ANY_TIME
    is_one = constant(reroll.battles) == 1
    battles = (
        "one battle" if is_one else f"up to {value(voice, reroll.battles, nested=True)} battles"
    )
    return phrase("in", "each round of" if reroll.count else "", battles, "a turn")


def _dice(voice: Voice, reroll: Reroll) -> str:
    one, many = ("hit", "hits") if reroll.is_of_hits else ("missed die", "missed dice")
    if reroll.count is None:
        dice = f"any {many}"
    elif constant(reroll.count) == 1:
        dice = f"one {one}"
    else:
        dice = f"{value(voice, reroll.count, nested=True)} {many}"
    if replace(reroll.units, whose=None) == EVERY_UNIT:
        return dice
    units = voice.units(reroll.units, joined_by="or")
    return (
        f"{dice} scored by {units}" if reroll.is_of_hits else f"{dice} of {voice.pronoun} {units}"
    )
