"""What units may and cannot do."""

import re
from collections.abc import Sequence
from dataclasses import replace

from houserules.ir.clauses import Berth, Load, Permission
from houserules.ir.expressions import (
    EVERY_UNIT,
    ONE,
    AllOf,
    Expression,
    Fact,
    Spaces,
    Whose,
    conjuncts,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.vocabulary import ACTS, acts
from houserules.wording import places
from houserules.wording.adverbials import Form, about, joined, leading, unless
from houserules.wording.amounts import whole
from houserules.wording.conditions import adverbials, when
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.folding import negated
from houserules.wording.narrowing import narrowed
from houserules.wording.voice import Thing, Voice

_PREPOSITIONS = {
    acts.ENTER.name: "",
    acts.PASS.name: "",
    acts.UNLOAD.name: "into",
    acts.BE_SENT.name: "to",
}
# These make no sense without a space. The others happen where the unit is.
_DIRECTED = (*_PREPOSITIONS, acts.STOP.name, acts.BE_PLACED.name)
_THEIR_SPACE = "their space"


def is_of_battles(voice: Voice, permission: Permission) -> bool:
    return permission.act in acts.IN_BATTLE or permission.act in voice.nouns.book.withdrawals


def can_be_listed(voice: Voice, permission: Permission) -> bool:
    """Whether its verb can share a sentence with others, as in "may load or unload in"."""
    is_plain = permission.act in ACTS and permission.act not in (
        *acts.IN_BATTLE,
        acts.BE_BOUGHT.name,
    )
    preposition = _PREPOSITIONS.get(permission.act, "in")
    fits = preposition == "in" if permission.spaces else bool(preposition)
    # Each act has its own space at hand.
    is_placeless = not _speaks_of_a_space(voice.on_board(), permission.condition)
    return is_plain and fits and is_placeless and not permission.targets


def _speaks_of_a_space(voice: Voice, condition: Expression) -> bool:
    return when(voice, condition) != when(voice.at(""), condition)


def permission_sentence(voice: Voice, permission: Permission, *others: Permission) -> str:
    """The `others` differ from it only in their acts."""
    units, targets, act = permission.units, permission.targets, permission.act
    if targets and units.whose is Whose.ENEMY and act == acts.HIT.name:
        return _shield(voice, permission)
    verbs = [voice.nouns.act(it.act) for it in (permission, *others)]
    deed = f"may {listed(verbs)}" if permission.allowed else f"cannot {listed(verbs, 'or')}"
    if act == acts.CHOOSE_LOSSES.name and not permission.allowed:
        deed = "have their casualties chosen by the other side"
    elif targets == EVERY_UNIT:
        deed = f"{deed} any unit"
    elif targets:
        deed = f"{deed} {voice.units(targets, joined_by='and' if permission.allowed else 'or')}"
    if not is_of_battles(voice, permission):
        here = places.BOUGHT_FOR if act == acts.BE_BOUGHT.name else _THEIR_SPACE
        return _on_the_board(voice.on_board(here), permission, deed)
    subject, voice = voice.subject(units)
    return sentence(subject, deed, when(voice, permission.condition))


def _on_the_board(voice: Voice, permission: Permission, deed: str) -> str:
    act, condition = permission.act, permission.condition
    subject, voice = voice.subject(permission.units)
    spaces = permission.spaces or _implied_spaces(voice, permission)
    if spaces:
        spaces, condition = narrowed(spaces, condition)
    there = voice.at(places.antecedent(voice, spaces)) if spaces else voice
    condition, escape = (condition, None) if permission.allowed else _with_escape(there, condition)
    parts = adverbials(there, condition) + ([unless(adverbials(there, escape))] if escape else [])
    settings = [it for it in parts if it.form is Form.SETTING]
    parts = [it for it in parts if it not in settings]
    is_sole = spaces and spaces == Spaces(excepted=spaces.excepted) and not parts
    if spaces and spaces.excepted and is_sole and not permission.allowed:
        place = places.one_space(voice, spaces.excepted)
        deed = phrase(deed.replace("cannot", "can"), "only", _PREPOSITIONS.get(act, "in"), place)
    elif spaces:
        predicates, parts = ([], parts) if places.is_listed(spaces) else about(there.here, parts)
        place = places.one_space(voice, spaces, predicates)
        deed = phrase(deed, _PREPOSITIONS.get(act, "in"), place)
    proviso = joined(parts).removeprefix(", ")
    if spaces and not re.search(r"\bit\b", proviso):
        proviso = there.abridged(proviso, there.here)
    return sentence(f"{leading(settings)}," if settings else "", subject, deed, proviso)


def _with_escape(voice: Voice, condition: Expression) -> tuple[Expression, Expression | None]:
    """So that "cannot, if they are not" becomes "cannot, unless they are"."""

    def is_denial(part: Expression) -> bool:
        said = [
            re.search(r"\b(not|never|cannot)\b", when(voice, it)) for it in (part, negated(part))
        ]
        return bool(said[0]) and not said[1]

    parts = conjuncts(condition)
    tests = [it for it in parts if any(it.form is not Form.SETTING for it in adverbials(voice, it))]
    denials = list(filter(is_denial, tests))
    if denials != tests:  # After an "if", only a denied permission is worth an "unless".
        denials = [it for it in denials if any(fact.name == "may" for fact in walk(it, Fact))]
    if not denials:
        return condition, None
    return AllOf(tuple(it for it in parts if it not in denials)), negated(AllOf(tuple(denials)))


def _implied_spaces(voice: Voice, permission: Permission) -> Spaces | None:
    """Any space, if the verb needs an object or the condition refers back to one."""
    if permission.act not in _DIRECTED:
        return None
    speaks_of_it = _speaks_of_a_space(voice, permission.condition)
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
    verb = (
        "may carry"
        if all(it.count == ONE for it in walk(tuple(loads), Berth))
        else "may carry up to"
    )
    return sentence(voice.each(loads[0].carriers), verb, cargo, when(voice, loads[0].condition))
