"""A rule's clauses as paragraphs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from houserules.ir.clauses import (
    Change,
    Clause,
    Permission,
    Reroll,
    Sequence,
    Support,
    Trigger,
    Volley,
)
from houserules.ir.expressions import EVERY_UNIT, Whose, constant
from houserules.ir.vocabulary import ACTS, HIT
from houserules.wording.changes import change_sentences, support_sentences
from houserules.wording.conditions import when
from houserules.wording.english import common_noun, sentence
from houserules.wording.triggers import trigger_sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice
from houserules.wording.volleys import volley_sentences


def paragraphs(voice: Voice, clauses: Iterable[Clause]) -> list[str]:
    """A remark that several paragraphs would end with is made only after the last."""
    found = [list(_sentences(voice, list(run))) for _, run in groupby(clauses, key=_topic)]
    last_said = {remark: at for at, (_, *remarks) in enumerate(found) for remark in remarks}
    return [
        " ".join([opening, *(it for it in remarks if last_said[it] == at or _is_particular(it))])
        for at, (opening, *remarks) in enumerate(found)
    ]


def _is_particular(remark: str) -> bool:
    """Whether it points back at its own paragraph."""
    return remark.startswith("This") or " that step" in remark or " of them" in remark


def _topic(clause: Clause) -> object:
    """Neighbouring changes to the same units under the same condition share a sentence."""
    if isinstance(clause, Change) and clause.units:
        return clause.units, clause.condition
    return id(clause)


def _sentences(voice: Voice, run: list[Clause]) -> Iterator[str]:
    match clause := run[0]:
        case Change():
            yield from change_sentences(voice, [it for it in run if isinstance(it, Change)])
        case Support():
            yield from support_sentences(voice, clause)
        case Volley():
            yield from volley_sentences(voice, clause)
        case Permission():
            yield _permission(voice, clause)
        case Reroll():
            yield _reroll(voice, clause)
        case Trigger():
            yield trigger_sentence(voice, clause)
        case Sequence():
            steps = (voice.nouns.book.steps.get(name) for name in clause.steps)
            titles = ", ".join(common_noun(step.title) for step in steps if step)
            yield sentence("each round of a battle has these steps, in order:", titles)
        case _:
            assert_never(clause)


def _permission(voice: Voice, permission: Permission) -> str:
    nouns, units, targets = voice.nouns, permission.units, permission.targets
    if targets and units.whose is Whose.ENEMY and permission.act == HIT.name:
        return _shield(voice, permission)
    act = ACTS.get(permission.act)
    withdrawal = nouns.book.withdrawals.get(permission.act)
    deed = act.says if act else withdrawal.title if withdrawal else permission.act
    if targets == EVERY_UNIT:
        deed = f"{deed} any unit"
    elif targets:
        deed = f"{deed} {nouns.units(targets, joined_by='and' if permission.allowed else 'or')}"
    subject, voice = voice.subject(units)
    modal = "may" if permission.allowed else "cannot"
    return sentence(subject, modal, deed, when(voice, permission.condition))


def _shield(voice: Voice, permission: Permission) -> str:
    """What the enemy may hit is told of the holder's units, in the passive."""
    assert permission.targets
    nouns, firers = voice.nouns, replace(permission.units, whose=None)
    subject, _ = voice.subject(replace(permission.targets, whose=None))
    deed = "may be hit" if permission.allowed else "cannot be hit"
    if firers.excepted and not permission.allowed and replace(firers, excepted=None) == EVERY_UNIT:
        deed = f"can be hit only by {nouns.units(firers.excepted)}"
    elif firers != EVERY_UNIT:
        deed = f"{deed} by {nouns.units(firers)}"
    return sentence(subject, deed, when(replace(voice, is_aside=True), permission.condition))


def _reroll(voice: Voice, reroll: Reroll) -> str:
    voice, count = voice.or_side("a side"), value(voice, reroll.count, nested=True)
    misses = "one missed die" if constant(reroll.count) == 1 else f"{count} missed dice"
    if reroll.units != EVERY_UNIT:
        misses = f"{misses} of {voice.pronoun} {voice.nouns.units(reroll.units, joined_by='or')}"
    proviso = when(voice, reroll.condition)
    return sentence(f"in each round of a battle, {voice.holder} may reroll {misses}", proviso)
