"""What a rule declares, in words."""

from collections.abc import Iterator
from itertools import pairwise

from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import (
    Business,
    Declaration,
    Nation,
    Phase,
    Quantity,
    Step,
    Withdrawal,
)
from houserules.ir.expressions import ONE, constant
from houserules.wording.english import (
    listed,
    phrase,
    sentence,
)
from houserules.wording.nouns import Nouns
from houserules.wording.quantities import quantity_sentences
from houserules.wording.values import value
from houserules.wording.voice import Voice

_BUSINESS = {
    Business.BUYING: "bought",
    Business.MOVING: "moved",
    Business.FIGHTING: "sent into battle",
    Business.PLACING: "placed",
}


def declaration_sentences(voice: Voice, declaration: Declaration) -> Iterator[str]:
    nouns = voice.nouns
    match declaration:
        case Nation(called=called, side=side) if side:
            yield sentence(called, "fights for", nouns.nation(side))
        case Quantity():
            yield from quantity_sentences(voice, declaration)
        case Phase():
            yield from _phase(nouns, declaration)
        case Step():
            yield from _step(nouns, declaration)
        case Withdrawal(title=verb):
            yield withdrawal_sentence(nouns, f"units that may {verb}", declaration)


def withdrawal_sentence(nouns: Nouns, subject: str, withdrawal: Withdrawal) -> str:
    who = "all together or not at all" if withdrawal.together else "each as its owner chooses"
    steps = [it.name for it in nouns.book.engagements.get(BATTLE, ())]
    following = dict(pairwise(steps)).get(withdrawal.step)
    when = phrase(
        nouns.step(withdrawal.step), f"(just before {nouns.step(following)})" if following else ""
    )
    return sentence(f"{subject} do so in {when},", who)


def _phase(nouns: Nouns, phase: Phase) -> Iterator[str]:
    name = f"the {nouns.phase(phase.name)} phase"
    if phase.before or phase.after:
        place = "just before" if phase.before else "just after"
        yield sentence(
            name, "comes", place, f"the {nouns.phase(phase.before or phase.after)} phase"
        )
    if phase.business:
        yield sentence("units are", listed(_BUSINESS[it] for it in phase.business), "in", name)
    if phase.like:
        yield sentence("the rules of", f"the {nouns.phase(phase.like)} phase", "hold in", name)


def _step(nouns: Nouns, step: Step) -> Iterator[str]:
    name = nouns.step(step.name)
    if step.before or step.after:
        place = "just before" if step.before else "just after"
        yield sentence(name, "comes", place, nouns.step(step.before or step.after))
    if step.one_die_per_target:
        yield sentence(f"in {name}, no more dice are rolled than there are targets")
    if step.rounds != ONE:
        yield sentence(
            name, "is fought", _how_long(nouns, step), ", and casualties are removed after each"
        )
    elif step.removes_casualties:
        yield sentence(f"all casualties are removed at the end of {name}")


def _how_long(nouns: Nouns, step: Step) -> str:
    if step.rounds is None:
        return "round after round, until nobody can fire in it"
    most = value(Voice(nouns), step.rounds)
    return (
        f"for up to {most} rounds" if constant(step.rounds) else f"for no more rounds than {most}"
    )
