"""What units may and cannot do."""

from collections.abc import Sequence
from dataclasses import replace

from houserules.ir.clauses import Load, Permission
from houserules.ir.expressions import EVERY_UNIT, Spaces, Whose, constant
from houserules.ir.vocabulary import acts
from houserules.wording import places
from houserules.wording.adverbials import Form, about, joined, leading
from houserules.wording.amounts import whole
from houserules.wording.conditions import adverbials, when
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.voice import Thing, Voice

_OF_BATTLES = (acts.HIT.name, acts.FIRE_BACK.name, acts.CAPTURE.name)
_PREPOSITIONS = {acts.ENTER.name: "", acts.PASS.name: "", acts.UNLOAD.name: "into"}
# These make no sense without a space. The others happen where the unit is.
_DIRECTED = (*_PREPOSITIONS, acts.STOP.name, acts.BE_PLACED.name)
_THEIR_SPACE = "their space"


def is_of_battles(voice: Voice, permission: Permission) -> bool:
    return permission.act in _OF_BATTLES or permission.act in voice.nouns.book.withdrawals


def permission_sentence(voice: Voice, permission: Permission) -> str:
    units, targets, act = permission.units, permission.targets, permission.act
    if targets and units.whose is Whose.ENEMY and act == acts.HIT.name:
        return _shield(voice, permission)
    deed = phrase("may" if permission.allowed else "cannot", voice.nouns.act(act))
    if targets == EVERY_UNIT:
        deed = f"{deed} any unit"
    elif targets:
        deed = f"{deed} {voice.units(targets, joined_by='and' if permission.allowed else 'or')}"
    if not is_of_battles(voice, permission):
        return _on_the_board(voice.on_board(_THEIR_SPACE), permission, deed)
    subject, voice = voice.subject(units)
    return sentence(subject, deed, when(voice, permission.condition))


def _on_the_board(voice: Voice, permission: Permission, deed: str) -> str:
    act, condition = permission.act, permission.condition
    subject, voice = voice.subject(permission.units)
    spaces = permission.spaces or _implied_spaces(voice, permission)
    there = voice.at(places.antecedent(voice, spaces)) if spaces else voice
    parts = adverbials(there, condition)
    settings = [it for it in parts if it.form is Form.SETTING]
    parts = [it for it in parts if it not in settings]
    if spaces:
        predicates, parts = ([], parts) if places.is_listed(spaces) else about(there.here, parts)
        place = places.one_space(voice, spaces, predicates)
        deed = phrase(deed, _PREPOSITIONS.get(act, "in"), place)
    return sentence(f"{leading(settings)}," if settings else "", subject, deed, joined(parts))


def _implied_spaces(voice: Voice, permission: Permission) -> Spaces | None:
    """Any space, if the verb needs an object or the condition refers back to one."""
    if permission.act not in _DIRECTED:
        return None
    speaks_of_it = when(voice, permission.condition) != when(voice.at(""), permission.condition)
    return Spaces() if speaks_of_it or _PREPOSITIONS.get(permission.act) == "" else None


def _shield(voice: Voice, permission: Permission) -> str:
    """What the enemy may hit is told of the holder's units, in the passive."""
    assert permission.targets
    firers = replace(permission.units, whose=None)
    subject, _ = voice.subject(replace(permission.targets, whose=None))
    deed = "may be hit" if permission.allowed else "cannot be hit"
    if firers.excepted and not permission.allowed and replace(firers, excepted=None) == EVERY_UNIT:
        deed = f"can be hit only by {voice.units(firers.excepted)}"
    elif firers != EVERY_UNIT:
        deed = f"{deed} by {voice.units(firers)}"
    return sentence(subject, deed, when(replace(voice, is_aside=True), permission.condition))


def load_sentence(voice: Voice, loads: Sequence[Load]) -> str:
    """For lines that share their carriers and their condition. Each is one full load."""
    voice = replace(voice.on_board("its space"), unit=Thing("it"))

    def full(load: Load) -> str:
        return listed(
            f"as many {voice.units(it.units, joined_by='or')} as {whole(voice, it.count)}"
            if constant(it.count) is None
            else f"{whole(voice, it.count)} {voice.units(it.units, constant(it.count) != 1, 'or')}"
            for it in load.berths
        )

    cargo = ", or else ".join(map(full, loads))
    return sentence(
        voice.each(loads[0].carriers), "may carry up to", cargo, when(voice, loads[0].condition)
    )
