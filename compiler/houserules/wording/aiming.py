"""What the hits of some units do, as sentences."""

from collections.abc import Iterator

from houserules.ir.clauses import Aiming
from houserules.ir.expressions import EVERY_UNIT, ONE, constant
from houserules.record import replace
from houserules.wording.conditions import when
from houserules.wording.english import phrase, sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice


def aiming_sentences(voice: Voice, line: Aiming) -> Iterator[str]:
    firers, voice = voice.subject(line.units)
    proviso = when(voice, line.condition)
    hit = phrase(f"a hit by {firers}", _roll(voice, line))
    targets = voice.units(replace(line.targets, whose=None), joined_by="or")
    is_aimed = replace(line.targets, whose=None) != EVERY_UNIT
    if line.picked:
        deed = "is placed by the side that scored it"
    elif is_aimed:
        deed = f"must be taken on {targets} while any are left"
    else:
        deed = f"counts as {value(voice, line.worth, nested=True)} hits"
    yield sentence(hit, deed, proviso)
    if line.picked and is_aimed:
        yield sentence(f"this must be on {targets} while any are left")


def _roll(voice: Voice, line: Aiming) -> str:
    if line.face is None:
        return ""
    face = value(voice, line.face, nested=True)
    return f"with a roll of {face}" + " or less" * (constant(line.face) != ONE.value)
