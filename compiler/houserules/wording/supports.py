"""Support, as sentences."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.ir.clauses import Support
from houserules.ir.expressions import (
    constant,
)
from houserules.ir.rulebook import Rulebook
from houserules.wording.changes import bonus, voice_for
from houserules.wording.conditions import when
from houserules.wording.english import sentence
from houserules.wording.values import value
from houserules.wording.voice import Thing, Voice


def support_sentences(voice: Voice, support: Support) -> Iterator[str]:
    change, nouns = support.change, voice.nouns
    voice = voice_for(voice, [change])
    assert change.units
    if constant(support.capacity) == 1:
        served = f"one {voice.any_unit(change.units)}"
    else:
        most = value(voice, support.capacity, nested=True)
        served = f"up to {most} {voice.units(change.units, joined_by='or')}"
    gift = bonus(voice, nouns.book.quantities[change.quantity], change)
    if not voice.in_battle:
        where = "making the whole move with it" if change.quantity == "move" else "in its space"
        served = f"{served} {where}"
        voice = replace(voice, unit=Thing("the supported unit"))
    proviso = when(voice, support.condition)
    yield sentence(voice.each(support.supporters), f"gives {gift} to {served}", proviso)
    if _takes_over(nouns.book, support):
        yield "This takes the place of the usual support."
    if support.stacking:
        yield "A unit may take this from several of them, and on top of other support."
    else:
        yield "No unit is supported twice."


def _takes_over(book: Rulebook, support: Support) -> bool:
    """Whether the base game has another line for some of the same supporters and supported."""

    def pairs(line: Support) -> set[tuple[str, str, str]]:
        served = book.units_among(line.change.units) if line.change.units else []
        givers = book.units_among(line.supporters)
        return {(a.name, b.name, line.change.quantity) for a in givers for b in served}

    base = [it.clause for it in book.provisions(Support) if it.layer.is_base_game]
    return support not in base and any(pairs(line) & pairs(support) for line in base)
