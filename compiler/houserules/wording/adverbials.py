"""The parts of a condition, and how they are put together."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from houserules.ir.vocabulary import FACTS
from houserules.wording.english import listed, phrase
from houserules.wording.voice import Thing

A_BATTLE = "a battle"
_KINDS_OF_BATTLE = [FACTS[name].says for name in ("amphibious", "sea battle", "land battle")]


class Form(Enum):
    """How a part of a condition is put. The parts are said in this order."""

    SETTING = auto()
    IF = auto()
    EITHER = auto()
    EXCEPT = auto()
    UNLESS = auto()


class Adverbial(NamedTuple):
    """`if` clauses that have the same `opening`, such as "the enemy has", say it once."""

    form: Form
    text: str
    opening: str = ""


def stating(subject: Thing, predicate: str) -> Adverbial:
    """`predicate` is in the plural."""
    return Adverbial(Form.IF, subject.agreeing(predicate), subject.noun)


def _briefly(part: Adverbial) -> str:
    """A subject is not named again in its own predicate."""
    if not part.opening:
        return part.text
    return re.sub(rf"{re.escape(part.opening)}'s (?![\w ]+'s)", "its ", part.text)


def either(branches: list[list[Adverbial]]) -> Adverbial:
    parts = [part for branch in branches for part in branch]
    if len(parts) > len(branches) or any(it.form in (Form.EITHER, Form.UNLESS) for it in parts):
        cases = (f"({n}) {alone(branch)}" for n, branch in enumerate(branches, start=1))
        return Adverbial(Form.EITHER, f"in any of these cases: {'; '.join(cases)}")
    if all(part.form is Form.IF for part in parts):
        return Adverbial(Form.EITHER, f"if {clauses(parts, 'or')}")
    return Adverbial(Form.EITHER, " or ".join(alone([part]) for part in parts))


def unless(parts: list[Adverbial]) -> Adverbial:
    parts = [
        Adverbial(Form.IF, it.text.replace("during", "it is", 1))
        if it.text.startswith("during the ")
        else it
        for it in parts
    ]
    if all(part.form is Form.IF for part in parts):
        return Adverbial(Form.UNLESS, f"unless {clauses(parts, 'and')}")
    return Adverbial(Form.UNLESS, f"but not {alone(parts).replace(', if ', ' if ', 1)}")


def alone(parts: list[Adverbial]) -> str:
    return joined(_as_setting(part) if part.form is Form.EXCEPT else part for part in parts)


def _as_setting(exception: Adverbial) -> Adverbial:
    return Adverbial(Form.SETTING, f"when not {exception.text}")


def clauses(parts: Iterable[Adverbial], conjunction: str) -> str:
    runs = groupby(parts, key=lambda part: part.opening)
    join = f" {conjunction} ".join
    return join(phrase(opening, join(map(_briefly, run))) for opening, run in runs)


def about(noun: str, parts: list[Adverbial]) -> tuple[list[str], list[Adverbial]]:
    """The predicates of one subject, which can stand in a relative clause, and the other parts."""
    own = [it for it in parts if it.form is Form.IF and it.opening == noun]
    return list(map(_briefly, own)), [it for it in parts if it not in own]


def folded(parts: Iterable[Adverbial]) -> list[Adverbial]:
    """Makes one phrase of "in the first round of a battle" and "in a sea battle"."""
    found = list(dict.fromkeys(parts))
    kinds = [it for text in _KINDS_OF_BATTLE if (it := Adverbial(Form.SETTING, text)) in found]
    hosts = [it for it in found if it.form is Form.SETTING and f" {A_BATTLE}" in it.text]
    if kinds and hosts:
        merged = hosts[0].text.replace(A_BATTLE, kinds[0].text.removeprefix("in "))
        found[found.index(hosts[0])] = Adverbial(Form.SETTING, merged)
        found.remove(kinds[0])
    return found


def joined(parts: Iterable[Adverbial]) -> str:
    """It may begin with a comma."""
    found = folded(parts)
    settings, ifs, alternatives, exceptions, escapes = (
        [it for it in found if it.form is form] for form in Form
    )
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
        text = f"{text}, if {clauses(ifs, 'and')}".removeprefix(", ")
    for part in alternatives:
        text = f"{text}, and then only {part.text}" if text else part.text
    if exceptions:
        text = f"{text}, except {listed((it.text for it in exceptions), 'or')}"
    return ", ".join([text, *(it.text for it in escapes)])


def leading(parts: Iterable[Adverbial]) -> str:
    """As the opening of a sentence, without the comma that follows."""
    text = joined(parts).removeprefix(", ")
    return f"except {text.removeprefix('but not ')}" if text.startswith("but not ") else text


def provided(parts: list[Adverbial]) -> str:
    """As the end of an instruction, where "if" would seem to make all of it conditional."""
    text = joined(parts)
    if text.startswith("if "):
        return f", so long as {text.removeprefix('if ')}"
    return f", but only {text}" if text[:1].isalpha() else text
