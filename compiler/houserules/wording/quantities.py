"""What a rule's own quantities are."""

import re
from collections.abc import Iterator
from dataclasses import replace

from houserules.ir.declarations import Quantity, Subject
from houserules.ir.expressions import ALWAYS, Expression, Figure, Number, Type, constant
from houserules.ir.vocabulary import QUANTITIES
from houserules.wording.adverbials import clauses
from houserules.wording.amounts import predicate, saying
from houserules.wording.blanks import counts_things, how_many_of
from houserules.wording.counters import flag_state
from houserules.wording.english import has_subject, phrase, possessive, sentence
from houserules.wording.values import NO_NATION, value
from houserules.wording.voice import Thing, Voice

_SUBJECTS = {Subject.UNIT: "units", Subject.SPACE: "a space", Subject.RULE: "a technology"}


def said_of(subject: str, says: str) -> str:
    """A quantity's English may be a predicate, or a whole clause."""
    return (
        phrase(subject and f"for {subject},", says) if has_subject(says) else phrase(subject, says)
    )


def _its(quantity: Quantity) -> str:
    owner = "their" if quantity.per_unit else "its" if quantity.subject in _SUBJECTS else "the"
    return f"{owner} {quantity.name}"


def meaning(voice: Voice, quantity: Quantity, normally: str = "") -> str:
    """For a quantity that has English of its own."""
    subject, name = _SUBJECTS.get(quantity.subject, ""), _its(quantity)
    says, usually = saying(voice, quantity, "{}"), normally and f", normally {normally}"
    if asked := how_many_of(says, "they" if quantity.per_unit else "it" if subject else "a nation"):
        owner = f"{possessive(subject)} {quantity.name}" if subject else name
        return sentence(owner, "is", asked, usually)
    named, fits = re.subn(r"\b(on|at|to|by|from) (an? )?\{\}", rf"\1 {name}", says)
    if fits or quantity.type is not Type.NUMBER:
        return sentence(said_of(subject, named.replace("{}", name)), usually)
    text = said_of(subject, says.replace("{}", "N")).replace(" a N", " an N")
    return sentence(f"{text}, where N is {name}", usually)


def is_only_named(quantity: Quantity) -> bool:
    """Whether its sentence just says what its name means, since it is 0 until a line changes it."""
    is_of_a_thing = quantity.subject in _SUBJECTS and not quantity.is_counter
    return is_of_a_thing and bool(quantity.says) and constant(quantity.default) == 0


def quantity_sentences(voice: Voice, quantity: Quantity) -> Iterator[str]:
    default, subject = quantity.default, _SUBJECTS.get(quantity.subject, "")
    if default is None or default == NO_NATION:
        return
    if not quantity.in_battle:
        voice = voice.on_board("it" if subject else "the territory")
    number, says = constant(default), quantity.says
    if quantity.type is Type.TRUTH:
        state = flag_state(
            replace(voice, here=subject, rule=subject, unit=Thing(subject, True)),
            quantity,
            default == ALWAYS,
        )
        yield from [sentence("normally,", clauses([state], "and"))] if default == ALWAYS else []
        return
    if says and isinstance(default, Number) and default.percent and number == 1:
        return
    # Its English is all that other cards use of it, and says nothing at its normal value.
    if says and quantity.per_unit and (number == 0 or _follows_its_like(default)):
        return
    if quantity.per_unit and (number is not None or not says or says.endswith("{}")):
        yield sentence("units normally", predicate(voice, quantity, default))
    elif not says:
        name = value(replace(voice, here=subject, rule=subject), Figure(quantity.name))
        yield sentence(name, "is normally" if subject else "is", value(voice, default))
    elif number == 0 and subject:
        yield from [meaning(voice, quantity)] if quantity.name not in says else []
    elif number is not None:
        name = f"({_its(quantity)})" if quantity.name not in says else ""
        yield sentence("normally,", said_of(subject, predicate(voice, quantity, default)), name)
    elif quantity.name in says and counts_things(says):
        yield sentence(
            "normally,",
            said_of(subject, saying(voice, quantity, "as many")),
            "as",
            value(voice, default),
        )
    else:
        yield meaning(voice, quantity, value(voice, default))


def _follows_its_like(default: Expression) -> bool:
    """Whether it is, unless some rule says otherwise, another quantity that a rule has made up."""
    return isinstance(default, Figure) and default.quantity not in QUANTITIES
