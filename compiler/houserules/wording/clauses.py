"""A rule's clauses as paragraphs."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import assert_never

from houserules.ir import clauses as ir
from houserules.ir.clauses import Clause
from houserules.ir.expressions import Whose
from houserules.ir.vocabulary.acts import BE_DESTROYED, BE_PLACED
from houserules.wording import board
from houserules.wording.aiming import aiming_sentence
from houserules.wording.changes import change_sentences
from houserules.wording.declarations import withdrawal_sentence
from houserules.wording.english import capitalized
from houserules.wording.figures import figure_sentences
from houserules.wording.holders import for_one_nation, is_read_in_battle
from houserules.wording.ordering import in_reading_order
from houserules.wording.permissions import (
    can_be_listed,
    load_sentence,
    permission_sentence,
)
from houserules.wording.rerolls import reroll_sentences
from houserules.wording.supports import support_sentences
from houserules.wording.tolls import toll_sentences
from houserules.wording.triggers import action_paragraphs, trigger_paragraphs
from houserules.wording.voice import YOU, Voice
from houserules.wording.volleys import volley_sentences

_WORN_OUT = "One that has taken all its hits stays, takes no more, and holds no ground."


def paragraphs(voice: Voice, clauses: Iterable[Clause], rule: str) -> list[str]:
    """A remark that several paragraphs would end with is made only after the last."""
    found: list[list[str]] = []
    subject = ""
    for _, group in groupby(
        _gathered(voice, in_reading_order(list(clauses))), key=partial(_topic, voice)
    ):
        speaker, run = for_one_nation(voice, list(group))
        said, before = list(sentences(speaker, run, rule)), subject
        subject = _subject(speaker, run[0])
        if found and len(said) == 1 and (both := _on_either_occasion(found[-1][0], said[0])):
            found[-1][0] = both
        elif isinstance(run[0], ir.Trigger | ir.Action):
            found += [[it] for it in said]
        elif subject and subject == before and _can_go_on(found[-1], said[0], subject):
            start = said[0].lower().index(subject)
            again = capitalized(f"{said[0][:start]}they{said[0][start + len(subject) :]}")
            found[-1] = [f"{found[-1][0]} {again}", *said[1:]]
        else:
            found.append(said)
    last_said = {remark: at for at, (_, *remarks) in enumerate(found) for remark in remarks}
    return [
        " ".join([opening, *(it for it in remarks if last_said[it] == at or _is_particular(it))])
        for at, (opening, *remarks) in enumerate(found)
    ]


def _on_either_occasion(one: str, other: str) -> str:
    """Two triggers in one sentence, if they differ only in the moment that they open with."""
    (first, _, deed), (second, _, same) = one.partition(", "), other.partition(", ")
    are_moments = all(re.match(r"(At the (start|end) of|When) ", it) for it in (first, second))
    if not (are_moments and deed == same and deed.endswith(".")):
        return ""
    return f"{first}, and also {second[0].lower()}{second[1:]}, {deed}"


def _gathered(voice: Voice, clauses: Iterable[Clause]) -> list[Clause]:
    """Permissions that can share a sentence are brought together. Their order means nothing."""
    groups: dict[object, list[Clause]] = {}
    for it in clauses:
        groups.setdefault(
            _topic(voice, it) if isinstance(it, ir.Permission) else id(it), []
        ).append(it)
    return [it for group in groups.values() for it in group]


def _can_go_on(paragraph: list[str], next_sentence: str, subject: str) -> bool:
    """A sentence that opens with a condition would seem to lend it to one that follows."""
    opening, *remarks = paragraph
    is_open = opening.lower().startswith(subject) and not re.search(r"\. (?!They )", opening)
    return is_open and not remarks and subject in next_sentence.lower()


def _subject(voice: Voice, clause: Clause) -> str:
    """The units that a line is about, in small letters. The next line may call them "they"."""
    if not (isinstance(clause, ir.Change | ir.Permission) and clause.units):
        return ""
    if isinstance(clause, ir.Permission) and clause.act == BE_PLACED.name:
        return ""  # It is about new units, and the lines around it are not.
    is_told_plainly = clause.units.whose is not Whose.ENEMY and (
        voice.holder == YOU or not voice.is_plural
    )
    return voice.subject(clause.units)[0].lower() if is_told_plainly else ""


def _is_particular(remark: str) -> bool:
    """Whether it points back at its own paragraph."""
    return remark.startswith("This") or " that step" in remark or " of them" in remark


def _topic(voice: Voice, clause: Clause) -> object:
    """Neighbouring lines on the same units under the same condition share a sentence."""
    if isinstance(clause, ir.Change) and clause.units:
        return ir.Change, clause.units, clause.condition
    if isinstance(clause, ir.Load):
        return ir.Load, clause.carriers, clause.condition
    if isinstance(clause, ir.Permission) and can_be_listed(voice, clause):
        return ir.Permission, clause.units, clause.allowed, clause.spaces, clause.condition
    return id(clause)


def sentences(voice: Voice, run: list[Clause], rule: str) -> Iterator[str]:
    """For clauses of one topic. Those of a trigger or an action are paragraphs."""
    is_standing = not isinstance(run[0], ir.Trigger | ir.Action | ir.Support | ir.Sequence)
    if (
        voice.is_plural
        and voice.holder != YOU
        and is_standing
        and not is_read_in_battle(voice, run[0])
    ):
        # What "the Allies have" would seem to be what they have between them.
        first, *others = _sentences(voice.as_you(), run, rule)
        if re.search(r"^You |.\byour?\b", first):
            return iter((voice.addressing(first), *others))
    return _sentences(voice, run, rule)


def _sentences(voice: Voice, run: list[Clause], rule: str) -> Iterator[str]:
    match clause := run[0]:
        case ir.Change(units=None):
            yield from figure_sentences(voice, clause, rule)
        case ir.Change():
            yield from change_sentences(voice, [it for it in run if isinstance(it, ir.Change)])
        case ir.Support():
            yield from support_sentences(voice, clause)
        case ir.Volley():
            yield from volley_sentences(voice, clause, rule)
        case ir.Permission():
            yield permission_sentence(voice, *(it for it in run if isinstance(it, ir.Permission)))
            yield from _how_they_withdraw(voice, clause, rule)
            yield from [_WORN_OUT] * (clause.act == BE_DESTROYED.name and not clause.allowed)
        case ir.Toll():
            yield from toll_sentences(voice, clause)
        case ir.Load():
            yield load_sentence(voice, [it for it in run if isinstance(it, ir.Load)])
        case ir.Muster():
            yield from board.muster_sentences(voice, clause)
        case ir.Border():
            yield board.border_sentence(clause)
        case ir.Skip():
            yield board.skip_sentence(voice, clause)
        case ir.Sequence():
            yield board.sequence_sentence(voice, clause)
        case ir.Reroll():
            yield from reroll_sentences(voice, clause)
        case ir.Aiming():
            yield aiming_sentence(voice, clause)
        case ir.Trigger():
            yield from trigger_paragraphs(voice, clause)
        case ir.Action():
            yield from action_paragraphs(voice, clause)
        case _:
            assert_never(clause)


def _how_they_withdraw(voice: Voice, permission: ir.Permission, rule: str) -> Iterator[str]:
    """If the rule itself has made up this way to leave a battle."""
    withdrawal = voice.nouns.book.withdrawals.get(permission.act)
    if withdrawal and permission.allowed and voice.nouns.declares(rule, withdrawal):
        yield withdrawal_sentence(voice.nouns, "they", withdrawal)
