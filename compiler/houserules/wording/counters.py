"""Counters: what they stand at, and how players keep them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from houserules.ir.clauses import purses_in
from houserules.ir.declarations import Quantity, Subject
from houserules.ir.effects import Adjust, Operation, Period
from houserules.ir.expressions import ANSWERS, NEVER, ZERO, Figure, Type, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.wording.adverbials import Adverbial, Form, clauses, stating
from houserules.wording.blanks import filled, how_many_of
from houserules.wording.english import (
    denied,
    has_subject,
    listed,
    phrase,
    plural_verb,
    sentence,
    with_article,
)
from houserules.wording.values import NO_NATION, value
from houserules.wording.voice import Thing, Voice

_KEPT = {
    Subject.NATION: "for each nation",
    Subject.SIDE: "for each side",
    Subject.SPACE: "for each space",
    Subject.RULE: "for each nation and technology",
}


def owner_of(voice: Voice, quantity: Quantity) -> Thing | None:
    owners = {
        Subject.SPACE: Thing(voice.here),
        Subject.RULE: Thing(voice.rule),
        Subject.NATION: voice.or_you().nation,
        Subject.SIDE: voice.or_you().side,
    }
    return owners.get(quantity.subject)


def counter_state(voice: Voice, counter: Quantity, amount: str) -> Adverbial | None:
    """That a counter stands at some amount, if its rule has words for that."""
    if not (counter.is_counter and counter.says):
        return None
    if counter.type is Type.TRUTH:
        return flag_state(voice, counter, amount == "yes") if amount in ANSWERS else None
    words = filled(voice.or_you().retold(counter.says), "no" if amount == "0" else amount)
    words = with_article(words[2:]) if words.startswith("1 ") else words
    return _said_of_its_owner(voice, counter, counter.says, words)


def flag_state(voice: Voice, flag: Quantity, holds: bool) -> Adverbial:
    """That a quantity which is yes or no is the one or the other."""
    says = flag.says if holds else flag.at_zero or denied(flag.says)
    if not says:
        whose = owner_of(voice, flag) if flag.subject is not Subject.NATION else None
        is_so = f"is switched {'on' if holds else 'off'}"
        return Adverbial(
            Form.IF, phrase(is_so, f"for {whose.noun}" if whose else ""), f'"{flag.name}"'
        )
    return _said_of_its_owner(voice, flag, says, voice.or_you().retold(says))


def _said_of_its_owner(voice: Voice, quantity: Quantity, says: str, words: str) -> Adverbial:
    owner = voice.unit if quantity.per_unit else owner_of(voice, quantity)
    if has_subject(says) or owner is None:
        is_local = quantity.subject is Subject.SPACE
        return Adverbial(Form.IF, phrase(words, f"in {voice.here}" * is_local))
    return stating(owner, plural_verb(words))


def is_a_state(book: Rulebook, counter: Quantity) -> bool:
    """Whether it is only ever set outright, so that its English can stand in for its name."""
    if counter.type is Type.NUMBER:
        return counter.is_counter and bool(counter.says) and counter.name not in _tallies(book)
    # Other lines call the nation that a counter holds by the counter's name.
    return counter.is_counter and bool(counter.says) and counter.type is not Type.NATION


@lru_cache(maxsize=4)
def _tallies(book: Rulebook) -> frozenset[str]:
    lines = walk(tuple(book.known_rules.values()), Adjust)
    counting = (
        it for it in lines if it.operation is not Operation.SET or constant(it.value) is None
    )
    purses = purses_in(tuple(book.known_rules.values()))
    changed = (*(it.target for it in counting), *purses)
    return frozenset(it.quantity for it in walk(changed, Figure))


def starting_states(voice: Voice, counters: Sequence[Quantity]) -> Iterator[str]:
    voice, book = voice.on_board("the space"), voice.nouns.book
    for counter in counters:
        if is_a_state(book, counter) and counter.default and counter.default not in (ZERO, NEVER):
            state = counter_state(voice.at("each space"), counter, value(voice, counter.default))
            yield sentence("to begin with,", clauses([state] if state else [], "and"))
        elif counter.type is Type.NATION and counter.default and counter.default != NO_NATION:
            name = value(voice.at("each space"), Figure(counter.name))
            until = voice.nouns.end_of(counter.until, voice.owners)
            again = f", and again at {until}" if counter.until != Period.GAME else ""
            yield sentence("to begin with", again, ",", name, "is", value(voice, counter.default))


def tally_sentences(voice: Voice, counters: Sequence[Quantity]) -> Iterator[str]:
    """Those that are kept alike share a sentence."""
    is_one_nations = len(voice.names) == 1 and not voice.is_plural
    voice, book = voice.on_board("the space"), voice.nouns.book
    tallies = (it for it in counters if not is_a_state(book, it) and it.type is not Type.NATION)
    for (subject, default, until), run in groupby(
        tallies, lambda it: (it.subject, it.default, it.until)
    ):
        whose = "" if is_one_nations and subject is Subject.NATION else _KEPT.get(subject, "")
        afresh = f", and start afresh at {voice.nouns.end_of(until, voice.owners)}"
        yield sentence(
            whose and f"{whose},",
            "keep track of",
            listed(_glossed(voice, it) for it in run),
            f", starting from {value(voice, default)}"
            if default and default not in (ZERO, NEVER)
            else "",
            afresh if until != Period.GAME else "",
        )


def _glossed(voice: Voice, counter: Quantity) -> str:
    """Conditions use its English and sums use its name, so a player needs the two together."""
    says = voice.retold(counter.says)
    gloss = "" if counter.name in says else how_many_of(says, "it")
    return phrase(f'"{counter.name}"', gloss and f"({gloss})")
