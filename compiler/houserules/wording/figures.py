"""Changes to the quantities of spaces, nations, technologies and the game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from houserules.ir.clauses import Change
from houserules.ir.declarations import Quantity, Subject
from houserules.ir.effects import Operation
from houserules.ir.expressions import ANSWERS, Expression, Figure, Names, Spaces, Type, constant
from houserules.ir.spelling import numeral
from houserules.wording import places
from houserules.wording.adverbials import Form, about, joined, leading
from houserules.wording.amounts import measured, predicate, rate, saying
from houserules.wording.blanks import counts_things, is_before_a_noun
from houserules.wording.conditions import adverbials
from houserules.wording.english import phrase, relative, sentence, with_article
from houserules.wording.quantities import meaning, said_of
from houserules.wording.selections import is_listed, names
from houserules.wording.values import value
from houserules.wording.voice import YOU, Voice

BOUNDS = {Operation.AT_LEAST: "no less than", Operation.AT_MOST: "no more than"}
_THAT_TECHNOLOGY = "that technology"
_MULTIPLES = {Fraction(1, 2): "half", Fraction(2): "twice"}


def figure_sentences(voice: Voice, change: Change, rule: str) -> Iterator[str]:
    """`rule` is the one whose line it is."""
    quantity = voice.nouns.book.quantities[change.quantity]
    subjects = change.subjects or (Spaces() if quantity.subject is Subject.SPACE else None)
    whose, subject = "" if voice.holder == YOU else voice.holder, ""
    # A space's figure is read under the rules of whoever asks, so it changes only for the holder.
    if voice.holder == YOU and quantity.subject is Subject.SPACE:
        whose = YOU
    voice = owner = voice if quantity.in_battle else voice.on_board()
    if isinstance(subjects, Spaces):
        voice = voice.at(places.antecedent(voice, subjects))
    elif subjects and subjects.type is Type.NATION:
        whose = _nations(voice, subjects)
        owner = voice.as_nation(whose)
    elif subjects:
        subject = _rules(voice, subjects, rule)
        voice = replace(voice, rule=subject if is_listed(voice, subjects) else _THAT_TECHNOLOGY)
    parts = adverbials(voice, change.condition)
    if isinstance(subjects, Spaces) and places.is_listed(subjects):
        subject = places.each_space(voice, subjects)
    elif isinstance(subjects, Names) and voice.rule == _THAT_TECHNOLOGY:
        predicates, parts = about(voice.rule, parts)
        subject = phrase(subject, relative(predicates))
    elif isinstance(subjects, Spaces):
        predicates, parts = about(voice.here, parts)
        subject = places.one_space(voice, subjects, predicates)
    owner = replace(owner, here=subject, rule=subject) if subject else owner
    said = _as_its_rule_says(voice, owner, quantity, change)
    text = said_of(subject, said) if said else _by_name(voice, owner, quantity, change)
    is_for_all = quantity.subject is Subject.SPACE and YOU not in f"{quantity.says} {subject}"
    is_named = whose in text and not is_for_all
    times = [it for it in parts if it.form is Form.SETTING and isinstance(subjects, Spaces)]
    parts = [it for it in parts if it not in times]
    yield sentence(
        f"for {whose}," if whose and not is_named else "",
        f"{leading(times)}," if times else "",
        voice.abridged(phrase(text, joined(parts)), voice.here, is_owner_only=True),
    )
    is_obscure = quantity.says and not quantity.measure and quantity.type is Type.NUMBER
    if is_obscure and not said and not voice.nouns.declares(rule, quantity):
        yield meaning(voice, quantity)


def _nations(voice: Voice, nations: Names) -> str:
    words = names(voice, nations, many=False)
    if not is_listed(voice, nations):
        return f"each {words}"
    return f"each of {words}" if nations.named[1:] else words


def _rules(voice: Voice, rules: Names, own: str) -> str:
    words = names(voice, rules, many=False)
    if not is_listed(voice, rules):
        return with_article(words)
    if words == voice.nouns.rule(own):
        return "this technology"
    return f"each of {words}" if rules.named[1:] else words


def _step(voice: Voice, change: Change) -> tuple[bool, str, str]:
    """Whether an addition or a subtraction raises, by what number if by one, and for each what."""
    number, raises = constant(change.value), change.operation is Operation.ADD
    size, each = (number, "") if number is not None else rate(voice, change.value) or (None, "")
    return (raises, "", "") if size is None else (raises == (size >= 0), numeral(abs(size)), each)


def _as_its_rule_says(voice: Voice, owner: Voice, quantity: Quantity, change: Change) -> str:
    """In the quantity's own English, or nothing if the change does not fit into that."""
    operation, amount, number = change.operation, change.value, constant(change.value)
    if not quantity.says:
        return ""
    if quantity.type is Type.TRUTH:
        return predicate(owner, quantity, amount) if amount in ANSWERS.values() else ""
    is_counted = counts_things(quantity.says)
    if operation is Operation.MULTIPLY:
        if not (is_counted and number):
            return ""
        rounding = f", rounded {change.rounding}" if change.rounding else ""
        return (
            saying(owner, quantity, f"{_MULTIPLES.get(number) or _times(voice, amount)} as many")
            + rounding
        )
    if operation in (Operation.ADD, Operation.SUBTRACT):
        raises, size, each = _step(voice, change)
        if size and quantity.measure:
            words = f"{size} {quantity.measure[size != '1']} {'more' if raises else 'less'}"
        elif size and is_before_a_noun(quantity.says):
            words = f"{size} {'more' if raises else 'fewer' if is_counted else 'less'}"
        else:
            return ""
        return phrase(saying(owner, quantity, words), each)
    if number is None and not quantity.says.endswith("{}"):
        return ""
    if operation in BOUNDS:
        words = f"{BOUNDS[operation]} {measured(voice, quantity, amount)}"
        is_bounded = re.search(r"(up to|least|most|than) \{\}", quantity.says)
        fits = quantity.measure or (is_counted and not is_bounded)
        return saying(owner, quantity, words) if fits else ""
    if quantity.at_zero and number == 0:
        return owner.retold(predicate(voice, quantity, amount))
    words = phrase(measured(voice, quantity, amount), _normally(voice, quantity, amount))
    return saying(owner, quantity, words)


def _times(voice: Voice, factor: Expression) -> str:
    words = value(voice, factor)
    return words if words.endswith("%") else f"{words} times"


def _by_name(voice: Voice, owner: Voice, quantity: Quantity, change: Change) -> str:
    name, amount = value(owner, Figure(quantity.name)), value(voice, change.value)
    if change.operation is Operation.SET:
        return phrase(name, "is", amount, _normally(voice, quantity, change.value))
    if change.operation in BOUNDS:
        return f"{name} is {BOUNDS[change.operation]} {amount}"
    if change.operation is Operation.MULTIPLY:
        rounding = f", rounded {change.rounding}" if change.rounding else ""
        return f"{name} is multiplied by {amount}{rounding}"
    raises, size, each = _step(voice, change)
    return f"{name} is {'raised' if raises else 'lowered'} by {phrase(size, each) or amount}"


def _normally(voice: Voice, quantity: Quantity, amount: Expression) -> str:
    """Each space and technology has a figure of its own, so none is normal."""
    normal = voice.nouns.normal_value(quantity.name, None)
    is_common = quantity.subject not in (Subject.SPACE, Subject.RULE)
    is_other = constant(normal) not in (None, constant(amount))
    return f"(normally {value(voice, normal)})" if normal and is_common and is_other else ""
