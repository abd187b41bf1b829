"""What a rule's own quantities and counters are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from houserules.ir.declarations import Quantity, Subject
from houserules.ir.effects import Period
from houserules.ir.expressions import ZERO, Figure, Type, constant
from houserules.wording.amounts import predicate, saying
from houserules.wording.english import has_subject, listed, phrase, sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice

_SUBJECTS = {Subject.UNIT: "units", Subject.SPACE: "a space", Subject.RULE: "a technology"}
_KEPT = {
    Subject.NATION: "for each nation",
    Subject.SPACE: "for each space",
    Subject.RULE: "for each nation and technology",
}


def said_of(subject: str, says: str) -> str:
    """A quantity's English may be a predicate, or a whole clause."""
    return (
        phrase(subject and f"for {subject},", says) if has_subject(says) else phrase(subject, says)
    )


def meaning(voice: Voice, quantity: Quantity) -> str:
    """For a quantity that has English of its own."""
    subject = _SUBJECTS.get(quantity.subject, "")
    name = f"{'their' if quantity.per_unit else 'its' if subject else 'the'} {quantity.name}"
    if quantity.type is not Type.NUMBER:
        return sentence(said_of(subject, saying(voice, quantity, name)))
    text = said_of(subject, saying(voice, quantity, "N")).replace(" a N", " an N")
    return sentence(f"{text}, where N is {name}")


def quantity_sentences(voice: Voice, quantity: Quantity) -> Iterator[str]:
    default, subject = quantity.default, _SUBJECTS.get(quantity.subject, "")
    if default is None:
        return
    if not quantity.in_battle:
        voice = voice.on_board("it" if subject else "the territory")
    is_number = constant(default) is not None
    if quantity.per_unit and (is_number or not quantity.says or quantity.says.endswith("{}")):
        yield sentence("units normally", predicate(voice, quantity, default))
    elif not quantity.says:
        name = value(replace(voice, here=subject, rule=subject), Figure(quantity.name))
        yield sentence(name, "is normally" if subject else "is", value(voice, default))
    elif is_number and not subject:
        yield sentence(predicate(voice, quantity, default), f"(the {quantity.name})")
    elif quantity.subject is Subject.RULE and default == ZERO:
        yield meaning(voice, quantity)
    else:
        yield phrase(meaning(voice, quantity), sentence("normally that is", value(voice, default)))


def counter_sentences(voice: Voice, counters: Sequence[Quantity]) -> Iterator[str]:
    """Those that are kept alike share a sentence."""
    is_one_nations = len(voice.names) == 1 and not voice.is_plural
    voice = voice.on_board("the space")
    alike = groupby(counters, lambda it: (it.subject, it.default, it.until))
    for (subject, default, until), run in alike:
        yield sentence(
            "keep track of",
            listed(f'"{it.name}"' for it in run),
            "" if is_one_nations and subject is Subject.NATION else _KEPT.get(subject, ""),
            f", starting from {value(voice, default)}" if default and default != ZERO else "",
            f", and start afresh at {voice.nouns.end_of(until, voice.owners)}"
            if until != Period.GAME
            else "",
        )
