"""What effects do to cash and to counters, in words."""

import re

from houserules.ir import effects as ir
from houserules.ir.declarations import Quantity
from houserules.ir.effects import CASH, SUMS, Operation, Period
from houserules.ir.expressions import (
    ALWAYS,
    ANSWERS,
    YOU,
    Arithmetic,
    Expression,
    Figure,
    Of,
    Operator,
    Type,
    Variable,
    constant,
)
from houserules.ir.spelling import numeral
from houserules.wording.adverbials import clauses
from houserules.wording.amounts import money, rate
from houserules.wording.counters import counter_state, is_a_state, owner_of
from houserules.wording.english import phrase
from houserules.wording.outlines import Instruction
from houserules.wording.values import NO_NATION, turned, value
from houserules.wording.voice import Thing, Voice

_VERBS = {Operation.ADD: ("add", "to", "raise"), Operation.SUBTRACT: ("take", "off", "lower")}
_LIMITING = {
    Operator.AT_MOST: "lower {} to {} if it is higher",
    Operator.AT_LEAST: "raise {} to {} if it is lower",
}


def adjustment(voice: Voice, line: ir.Adjust) -> Instruction:
    target = line.target
    owner, figure = voice, target
    while isinstance(figure, Of):
        assert isinstance(figure.value, Figure | Of)
        owner, figure = turned(owner, figure), figure.value
    if figure == CASH and (payment := _payment(voice, line, owner)):
        text = voice.reflexive(payment) if owner.holder == voice.holder else payment
        return Instruction(text, owner.nation)
    counter, name = voice.nouns.book.quantities[figure.quantity], value(voice, target)
    state = counter_state(owner, counter, value(voice, line.value))
    if state and is_a_state(voice.nouns.book, counter):
        return Instruction(_new_state(voice, counter, clauses([state], "and")))
    if counter.type is Type.TRUTH and line.value in ANSWERS.values():
        on_or_off = "on" if line.value == ALWAYS else "off"
        whose = owner_of(owner, counter)
        is_others = whose and whose != voice.nation
        text = phrase(
            f'switch "{counter.name}"',
            on_or_off,
            f"for {whose.noun}" if whose and is_others else "",
        )
        return Instruction(text, voice.nation)
    if counter.type is Type.NATION and line.value != NO_NATION:
        nation = voice.nation if line.value == YOU else Thing(value(voice, line.value))
        return Instruction(f"become {name}", nation)
    return Instruction(voice.reflexive(_change(voice, line, name)), voice.nation)


def _new_state(voice: Voice, counter: Quantity, said: str) -> str:
    end = voice.nouns.end_of(counter.until, voice.owners)
    if counter.until == Period.GAME:
        return _now(said)
    if re.search(r"\bthis (turn|round|battle)\b", said):
        return said
    # What has happened stays true, so it is the effect of it that comes to an end.
    is_past = re.search(r"\b(has|have) (not |never )?(been|\w+(ed|en)|paid|lost|made)\b", said)
    return f"{_now(said)} (this counts until {end})" if is_past else f"{said} until {end}"


def _now(state: str) -> str:
    """Without some such word, a state that is brought about would seem to be observed."""
    found = re.search(
        r"\b(is|are|ha(?:s|ve)(?= \w+(?:ed|en|nt|id)\b))\b( not\b| no longer)?", state
    )
    if not found:
        return f"{state} from now on"
    adverb = "no longer" if found[2] else "now"
    return f"{state[: found.end(1)]} {adverb}{state[found.end() :]}"


def _change(voice: Voice, line: ir.Adjust, name: str) -> str:
    if line.operation in _VERBS:
        return _by(voice, line.operation, line.value, name)
    if line.operation is Operation.MULTIPLY:
        rounding = f", rounded {line.rounding}" if line.rounding else ""
        return f"multiply {name} by {value(voice, line.value, nested=True)}{rounding}"
    if bound := line.operation.operator:
        return _LIMITING[bound].format(name, value(voice, line.value))
    match line.value:
        case Arithmetic(Operator.AT_MOST, Arithmetic(Operator.PLUS, was, more), most) if (
            was == line.target
        ):
            return f"{_by(voice, Operation.ADD, more, name)}, which stops at {value(voice, most)}"
        case Arithmetic(bound, was, limit) if was == line.target and bound in _LIMITING:
            return _LIMITING[bound].format(name, value(voice, limit))
    return f"set {name} to {value(voice, line.value)}"


def _by(voice: Voice, operation: Operation, amount: Expression, name: str) -> str:
    """A long amount comes last, where it needs no brackets."""
    (verb, preposition, other_verb), found = _VERBS[operation], rate(voice, amount)
    if isinstance(amount, Variable) or constant(amount) is not None:
        return f"{verb} {value(voice, amount)} {preposition} {name}"
    match amount:
        case Arithmetic(Operator.AT_LEAST, more, least) if constant(least) == 0:
            return f"{other_verb} {name} by {value(voice, more)} (if that comes to more than 0)"
    size = f"{numeral(found[0])} {found[1]}" if found else value(voice, amount)
    return f"{other_verb} {name} by {size}"


def _payment(voice: Voice, line: ir.Adjust, owner: Voice) -> str:
    """What a change to cash is called, if players have a word for it."""
    if line.operation not in SUMS:
        is_all = line.operation is Operation.SET and constant(line.value) == 0
        return f"lose all {owner.pronoun} IPCs" if is_all else ""
    if line.operation is Operation.SUBTRACT:
        return f"pay {money(voice, line.value)}"
    return f"{'collect' if line.value == Figure('income') else 'gain'} {money(voice, line.value)}"
