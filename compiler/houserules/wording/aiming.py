"""What the hits of some units do, as sentences."""

from houserules.ir.clauses import Aiming
from houserules.ir.expressions import ONE, constant
from houserules.record import replace
from houserules.wording.adverbials import leading, role_as_clause
from houserules.wording.conditions import adverbials
from houserules.wording.english import phrase, sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice


def aiming_sentence(voice: Voice, line: Aiming) -> str:
    firers, voice = voice.subject(line.units)
    targets = replace(line.targets, whose=None)
    victims = f"{voice.units(targets, joined_by='or')}, while any are left"
    if line.picked:
        deed = phrase("their side chooses the casualty", f"among {victims}" * (not line.is_at_any))
    elif not line.is_at_any:
        deed = f"the hit must be taken on {victims}"
    else:
        hits = "hit" if line.worth == ONE else "hits"
        deed = f"that counts as {value(voice, line.worth, nested=True)} {hits}"
    proviso = leading(map(role_as_clause, adverbials(voice, line.condition)))
    return sentence(f"when {firers} hit", _roll(voice, line), proviso and f", {proviso}", ",", deed)


def _roll(voice: Voice, line: Aiming) -> str:
    if line.face is None:
        return ""
    face = value(voice, line.face, nested=True)
    return f"with a roll of {face}" + " or less" * (constant(line.face) != ONE.value)
