"""What acts cost, as sentences."""

from houserules.ir.clauses import Toll
from houserules.ir.vocabulary import acts
from houserules.record import replace
from houserules.wording import places
from houserules.wording.amounts import priced
from houserules.wording.conditions import when
from houserules.wording.english import phrase, sentence
from houserules.wording.voice import Thing, Voice

_DEEDS = {
    acts.BE_BOUGHT.name: "when it is bought, on top of its price",
    acts.BE_PLACED.name: "when it is placed",
    acts.MOVE.name: "when it sets out on a move",
    acts.ENTER.name: "for each space that it enters",
}


def toll_sentences(voice: Voice, toll: Toll) -> list[str]:
    here = places.BOUGHT_FOR if toll.act == acts.BE_BOUGHT.name else "that space"
    voice = replace(voice.on_board(here), unit=Thing("it"))
    fee, deed = priced(voice, voice.nouns.book.quantities[toll.purse.quantity], toll.fee), ""
    if toll.spaces and toll.act == acts.ENTER.name:
        deed = f"whenever it enters {places.one_space(voice, toll.spaces)}"
    elif toll.spaces:
        deed = phrase(_DEEDS[toll.act], "in", places.one_space(voice, toll.spaces))
    payment = phrase("costs its owner", fee, deed or _DEEDS[toll.act])
    return [
        sentence(voice.each(toll.units), payment, when(voice, toll.condition)),
        "What cannot be paid for cannot be done.",
    ]
