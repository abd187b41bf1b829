"""A rule's clauses as paragraphs."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import assert_never

from houserules.ir import clauses as ir
from houserules.ir.clauses import Clause
from houserules.ir.expressions import EVERY_UNIT, constant
from houserules.wording import board
from houserules.wording.changes import change_sentences, support_sentences
from houserules.wording.conditions import when
from houserules.wording.english import sentence
from houserules.wording.figures import figure_sentences
from houserules.wording.permissions import is_of_battles, load_sentence, permission_sentence
from houserules.wording.triggers import action_paragraphs, trigger_paragraphs
from houserules.wording.values import value
from houserules.wording.voice import YOU, Voice
from houserules.wording.volleys import volley_sentences


def paragraphs(voice: Voice, clauses: Iterable[Clause], rule: str) -> list[str]:
    """A remark that several paragraphs would end with is made only after the last."""
    found: list[list[str]] = []
    for _, group in groupby(clauses, key=_topic):
        run = list(group)
        said = list(sentences(voice, run, rule))
        found += [[it] for it in said] if isinstance(run[0], ir.Trigger | ir.Action) else [said]
    last_said = {remark: at for at, (_, *remarks) in enumerate(found) for remark in remarks}
    return [
        " ".join([opening, *(it for it in remarks if last_said[it] == at or _is_particular(it))])
        for at, (opening, *remarks) in enumerate(found)
    ]


def _is_particular(remark: str) -> bool:
    """Whether it points back at its own paragraph."""
    return remark.startswith("This") or " that step" in remark or " of them" in remark


def _topic(clause: Clause) -> object:
    """Neighbouring lines on the same units under the same condition share a sentence."""
    if isinstance(clause, ir.Change) and clause.units:
        return ir.Change, clause.units, clause.condition
    if isinstance(clause, ir.Load):
        return ir.Load, clause.carriers, clause.condition
    return id(clause)


def sentences(voice: Voice, run: list[Clause], rule: str) -> Iterator[str]:
    """For clauses of one topic. Those of a trigger or an action are paragraphs."""
    if voice.is_plural and voice.holder != YOU and _is_of_the_board(voice, run[0]):
        # What "the Allies have" would seem to be what they have between them.
        first, *others = _sentences(voice.as_you(), run, rule)
        if re.search(r"^You |.\byour?\b", first):
            return iter((voice.addressing(first), *others))
    return _sentences(voice, run, rule)


def _is_of_the_board(voice: Voice, clause: Clause) -> bool:
    if isinstance(clause, ir.Change):
        return not voice.nouns.book.quantities[clause.quantity].in_battle
    if isinstance(clause, ir.Permission):
        return not is_of_battles(voice, clause)
    return isinstance(clause, ir.Load | ir.Muster | ir.Skip)


def _sentences(voice: Voice, run: list[Clause], rule: str) -> Iterator[str]:
    match clause := run[0]:
        case ir.Change(units=None):
            yield from figure_sentences(voice, clause, rule)
        case ir.Change():
            yield from change_sentences(voice, [it for it in run if isinstance(it, ir.Change)])
        case ir.Support():
            yield from support_sentences(voice, clause)
        case ir.Volley():
            yield from volley_sentences(voice, clause)
        case ir.Permission():
            yield permission_sentence(voice, clause)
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
            yield _reroll(voice, clause)
        case ir.Trigger():
            yield from trigger_paragraphs(voice, clause)
        case ir.Action():
            yield from action_paragraphs(voice, clause)
        case _:
            assert_never(clause)


def _reroll(voice: Voice, reroll: ir.Reroll) -> str:
    voice, count = voice.or_side("a side"), value(voice, reroll.count, nested=True)
    misses = "one missed die" if constant(reroll.count) == 1 else f"{count} missed dice"
    if reroll.units != EVERY_UNIT:
        misses = f"{misses} of {voice.pronoun} {voice.units(reroll.units, joined_by='or')}"
    proviso = when(voice, reroll.condition)
    return sentence(f"in each round of a battle, {voice.holder} may reroll {misses}", proviso)
