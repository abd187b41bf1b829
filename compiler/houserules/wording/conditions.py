"""Conditions in words."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from houserules.ir import expressions as ir
from houserules.ir.expressions import Expression, Relation, Type, Units, Whose, constant
from houserules.ir.vocabulary import FACTS, Needs
from houserules.wording.english import listed, ordinal, phrase
from houserules.wording.values import value
from houserules.wording.voice import Voice

_A_BATTLE = "a battle"
_ROUNDS = {"battle round": _A_BATTLE, "game round": "the game"}
_KINDS_OF_BATTLE = [FACTS[name].says for name in ("amphibious", "sea battle", "land battle")]
_AMOUNTS = {
    Relation.IS: "exactly",
    Relation.IS_NOT: "other than",
    Relation.AT_LEAST: "at least",
    Relation.AT_MOST: "at most",
}


class Form(Enum):
    """How a part of a condition is put. The parts are said in this order."""

    SETTING = auto()
    IF = auto()
    EITHER = auto()
    EXCEPT = auto()


class Adverbial(NamedTuple):
    """`if` clauses that have the same `opening`, such as "the enemy has", say it once."""

    form: Form
    text: str
    opening: str = ""


def when(voice: Voice, condition: Expression) -> str:
    """A condition as the end of a sentence. It may begin with a comma."""
    return joined(adverbials(voice, condition))


def only_when(voice: Voice, condition: Expression) -> str:
    text = when(voice, condition)
    return f"only {text}" if text[:1].isalpha() else text


def adverbials(voice: Voice, condition: Expression, holds: bool = True) -> list[Adverbial]:
    """Parts that must all be true. A negation is carried down to the single facts."""
    match condition:
        case ir.Not(operand):
            return adverbials(voice, operand, not holds)
        case ir.AllOf(operands) | ir.AnyOf(operands):
            parts = [adverbials(voice, operand, holds) for operand in operands]
            if isinstance(condition, ir.AllOf) == holds or len(parts) == 1:
                return [adverbial for part in parts for adverbial in part]
            return [_either(parts)]
        case ir.Term(meaning=meaning, of_unit=of_unit, says=says, denies=denies):
            if own_words := says if holds else denies:
                return [Adverbial(Form.IF, own_words, "they" if of_unit else "")]
            return adverbials(voice, meaning, holds)
        case ir.Comparison(relation, left, right):
            return [_comparison(voice, relation if holds else relation.opposite, left, right)]
        case ir.Fact():
            return [_fact(voice, condition, holds)]
    raise TypeError(f"{condition} is not a condition")


def _fact(voice: Voice, fact: ir.Fact, holds: bool) -> Adverbial:
    entry, text = FACTS[fact.name], voice.nouns.fact(fact, holds)
    if Needs.UNIT in entry.needs:
        return Adverbial(Form.IF, text, "they")
    if fact.name == "has":
        return Adverbial(Form.IF, voice.does(text))
    if entry.role and voice.is_aside:
        return Adverbial(Form.SETTING, text.replace("when", f"when {voice.does('are')}"))
    first, _, rest = text.partition(" ")
    form = {"if": Form.IF, "except": Form.EXCEPT}.get(first)
    return Adverbial(form, rest) if form else Adverbial(Form.SETTING, text)


def _comparison(voice: Voice, relation: Relation, left: Expression, right: Expression) -> Adverbial:
    number, is_equal = constant(right), relation is Relation.IS
    if isinstance(left, ir.Fact) and number is not None and number.denominator == 1:
        if left.name in _ROUNDS:
            return _rounds(*_inclusive(relation, int(number)), _ROUNDS[left.name])
        if isinstance(left.argument, Units) and left.argument.whose:
            return _possession(voice, left.argument, *_inclusive(relation, int(number)))
    if isinstance(right, ir.Symbol) and left == ir.Fact("step"):
        return Adverbial(Form.SETTING if is_equal else Form.EXCEPT, f"in {value(voice, right)}")
    if isinstance(right, ir.Symbol) and right.type is Type.KIND:
        kinds = voice.nouns.units(Units(groups=(right.name,)))
        return Adverbial(Form.IF, f"are {kinds}" if is_equal else f"are not {kinds}", "they")
    is_plural = isinstance(left, ir.Figure) and left.quantity.endswith(("s", "dice"))
    verb = relation.replace("is", "are", 1) if is_plural else relation
    return Adverbial(Form.IF, f"{value(voice, left)} {verb} {value(voice, right)}")


def _inclusive(relation: Relation, number: int) -> tuple[Relation, int]:
    if relation is Relation.MORE_THAN:
        return Relation.AT_LEAST, number + 1
    return (Relation.AT_MOST, number - 1) if relation is Relation.LESS_THAN else (relation, number)


def _rounds(relation: Relation, number: int, of: str) -> Adverbial:
    nth = f"the {ordinal(number)} round of {of}"
    if relation is Relation.AT_LEAST:
        return Adverbial(Form.SETTING, f"from {nth} on")
    if relation is Relation.AT_MOST and number != 1:
        return Adverbial(Form.SETTING, f"in the first {number} rounds of {of}")
    return Adverbial(Form.EXCEPT if relation is Relation.IS_NOT else Form.SETTING, f"in {nth}")


def _possession(voice: Voice, units: Units, relation: Relation, number: int) -> Adverbial:
    nouns, bare = voice.nouns, replace(units, whose=None)
    if number == 0 and relation in (Relation.IS, Relation.AT_MOST):
        text = f"no {nouns.units(bare, joined_by='or')}"
    elif (relation, number) in ((Relation.IS_NOT, 0), (Relation.AT_LEAST, 1)):
        text = f"at least one {nouns.any_unit(bare)}"
    else:
        in_all = "in all" if len(units.named + units.groups) > 1 else ""
        text = phrase(_AMOUNTS[relation], str(number), nouns.units(bare, number != 1), in_all)
    if units.whose is Whose.ENEMY:
        return Adverbial(Form.IF, text, "the enemy has")
    if voice.is_side:
        return Adverbial(Form.IF, text, voice.does("have"))
    if units.whose is Whose.YOUR:
        return Adverbial(Form.IF, f"{text} in the battle", voice.does("have"))
    return Adverbial(Form.IF, text, f"{voice.owners or 'their'} side has")


def _either(branches: list[list[Adverbial]]) -> Adverbial:
    parts = [part for branch in branches for part in branch]
    if len(parts) > len(branches) or any(part.form is Form.EITHER for part in parts):
        cases = (f"({n}) {_alone(branch)}" for n, branch in enumerate(branches, start=1))
        return Adverbial(Form.EITHER, f"in any of these cases: {'; '.join(cases)}")
    if all(part.form is Form.IF for part in parts):
        return Adverbial(Form.EITHER, f"if {_clauses(parts, 'or')}")
    return Adverbial(Form.EITHER, " or ".join(_alone([part]) for part in parts))


def _alone(parts: list[Adverbial]) -> str:
    return joined(_as_setting(part) if part.form is Form.EXCEPT else part for part in parts)


def _as_setting(exception: Adverbial) -> Adverbial:
    return Adverbial(Form.SETTING, f"when not {exception.text}")


def _clauses(parts: Iterable[Adverbial], conjunction: str) -> str:
    runs = groupby(parts, key=lambda part: part.opening)
    join = f" {conjunction} ".join
    return join(phrase(opening, join(part.text for part in run)) for opening, run in runs)


def folded(parts: Iterable[Adverbial]) -> list[Adverbial]:
    """Makes one phrase of "in the first round of a battle" and "in a sea battle"."""
    found = list(dict.fromkeys(parts))
    kinds = [it for text in _KINDS_OF_BATTLE if (it := Adverbial(Form.SETTING, text)) in found]
    hosts = [it for it in found if it.form is Form.SETTING and f" {_A_BATTLE}" in it.text]
    if kinds and hosts:
        merged = hosts[0].text.replace(_A_BATTLE, kinds[0].text.removeprefix("in "))
        found[found.index(hosts[0])] = Adverbial(Form.SETTING, merged)
        found.remove(kinds[0])
    return found


def joined(parts: Iterable[Adverbial]) -> str:
    found = folded(parts)
    settings, ifs, alternatives, exceptions = ([it for it in found if it.form is f] for f in Form)
    if alternatives:
        settings, exceptions = [*settings, *map(_as_setting, exceptions)], []
    runs = groupby(settings, key=lambda part: " round" in part.text)
    text = phrase(
        *(
            (", but only " if is_rounds else " ").join(it.text for it in run)
            for is_rounds, run in runs
        )
    )
    if ifs:
        text = f"{text}, if {_clauses(ifs, 'and')}".removeprefix(", ")
    for part in alternatives:
        text = f"{text}, and then only {part.text}" if text else part.text
    return f"{text}, except {listed((it.text for it in exceptions), 'or')}" if exceptions else text
