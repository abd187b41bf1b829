"""The parts of a condition, and how they are put together."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from houserules.ir.vocabulary import FACTS
from houserules.wording.english import listed, phrase, possessive
from houserules.wording.voice import Thing

A_BATTLE = "a battle"
_KINDS_OF_BATTLE = [FACTS[name].says for name in ("amphibious", "sea battle", "land battle")]


class Form(Enum):
    """How a part of a condition is put. The parts are said in this order.

    `EITHER` is some clauses of which one must be true, and `CASES` any other alternatives.
    """

    SETTING = auto()
    IF = auto()
    EITHER = auto()
    CASES = auto()
    EXCEPT = auto()
    UNLESS = auto()


_CLAUSES = (Form.IF, Form.EITHER)
_AS_CLAUSES = (
    (r"when (.+) ((?:is|are) \w+ing)", r"\1", r"\2"),
    (r"when (\w+ing)", "they", r"are \1"),
    (r"in (the first \d+ rounds .*)", "", r"it is one of \1"),
    (r"(?:during|in) ((?:the|an?) .*)", "", r"it is \1"),
    (r"outside (.*)", "", r"it is not \1"),
    (r"from (the .*) on", "", r"it is \1 or later"),
)
_OF = "'s "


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
    is_flat = all(len(it) == 1 for it in branches)
    if not (is_flat and all(it.form in (Form.SETTING, Form.EXCEPT) for (it,) in branches)):
        branches = [list(map(as_clause, folded(it))) for it in branches]
    parts = [part for branch in branches for part in branch]
    is_flat = len(parts) == len(branches)
    if is_flat and all(it.form in _CLAUSES for it in parts):
        opening, *others = {it.opening for it in parts}
        if others or not opening:
            return Adverbial(Form.EITHER, clauses(parts, "or"))
        return Adverbial(Form.EITHER, _strung(list(map(_briefly, parts)), "or"), opening)
    if all(it.form is Form.IF for it in parts):
        groups = [clauses(it, "and") for it in branches]
        pause = ";" if any("," in it for it in groups) else ","
        return Adverbial(Form.EITHER, f"{pause} or else ".join(groups))
    if is_flat and not any(it.form in (Form.CASES, Form.UNLESS) for it in parts):
        return Adverbial(Form.CASES, " or ".join(alone([part]) for part in parts))
    cases = (f"({n}) {alone(branch)}" for n, branch in enumerate(branches, start=1))
    return Adverbial(Form.CASES, f"in any of these cases: {'; '.join(cases)}")


def as_clause(part: Adverbial) -> Adverbial:
    """A time or a role as a clause, which can be joined to others by "and" and "or"."""
    for pattern, opening, text in _AS_CLAUSES if part.form is Form.SETTING else ():
        if found := re.fullmatch(pattern, part.text):
            return Adverbial(Form.IF, found.expand(text), found.expand(opening))
    return part


def role_as_clause(part: Adverbial) -> Adverbial:
    """After one "when", a second would seem to be another occasion."""
    return as_clause(part) if part.text.startswith("when ") else part


def unless(parts: list[Adverbial]) -> Adverbial:
    parts = list(map(as_clause, folded(parts)))
    if all(part.form in _CLAUSES for part in parts):
        return Adverbial(Form.UNLESS, f"unless {_all_true(parts)}")
    return Adverbial(Form.UNLESS, f"but not {alone(parts).replace(', if ', ' if ', 1)}")


def alone(parts: list[Adverbial]) -> str:
    return joined(_as_setting(part) if part.form is Form.EXCEPT else part for part in parts)


def _as_setting(exception: Adverbial) -> Adverbial:
    return Adverbial(Form.SETTING, f"when not {exception.text}")


def clauses(parts: Iterable[Adverbial], conjunction: str) -> str:
    said, before = [], ""
    for opening, run in groupby(parts, key=lambda part: part.opening):
        subject, _, verb = opening.rpartition(" ")
        is_same = subject == before and verb in ("has", "have", "hold", "holds")
        said.append(
            phrase(
                verb if is_same and before else opening,
                _strung(list(map(_briefly, run)), conjunction),
            )
        )
        before = opening
    return _strung(said, conjunction)


def _strung(said: list[str], conjunction: str) -> str:
    """A comma shows which "and" or "or" is the outer one."""
    other = " or " if conjunction == "and" else " and "
    is_nested = any(other in it or ", " in it for it in said)
    if is_nested or any(f" {conjunction} " in it for it in said[:-1]):
        return f", {conjunction} ".join(said)
    return listed(said, conjunction)


def _all_true(parts: list[Adverbial]) -> str:
    plain = clauses((it for it in parts if it.form is Form.IF), "and")
    choices = [it for it in parts if it.form is Form.EITHER]
    if not plain and len(choices) == 1:
        return clauses(choices, "or")
    return ", and ".join(filter(None, [plain, *map(_with_either, choices)]))


def _with_either(choice: Adverbial) -> str:
    """The word "either" shows where the alternatives begin."""
    return phrase(choice.opening, "either", choice.text)


def about(noun: str, parts: list[Adverbial]) -> tuple[list[str], list[Adverbial]]:
    """What can be said of one thing in relative clauses, and the other parts."""
    said = {it: _relative(noun, it) for it in parts if it.form is Form.IF}
    return _merged([it for it in said.values() if it], said), [
        it for it in parts if not said.get(it)
    ]


def _relative(noun: str, part: Adverbial) -> str:
    if part.opening == noun:
        return _briefly(part)
    owners = possessive(noun)
    if part.opening.startswith(f"{owners} ") and part.opening.count("'") == 1:
        return f"whose {part.opening.removeprefix(owners).strip()} {part.text}".replace(
            owners, "its"
        )
    if re.search(r"(space|territory|zone)$", noun) and " there " in f"{part.text} ":
        return re.sub(r"(?<!^where) there\b", "", phrase("where", part.opening, part.text))
    verb = r"((?:(?:do|does|did) not |can |cannot )?\w+(?: in)?)"
    found = re.fullmatch(rf"{verb} {re.escape(noun)}( when the turn began)?", part.text)
    if (
        found
        and part.opening
        and noun not in part.opening
        and found[1].split()[0] not in ("is", "are")
    ):
        return f"that {part.opening} {found[1]}{found[2] or ''}"
    return ""


def _merged(relatives: list[str], parts: Iterable[Adverbial]) -> list[str]:
    """Neighbours with one subject name it once, as in "that it can reach and can land in"."""
    subjects = [it.opening for it in parts if it.opening]
    openings = [
        *(f"that {it} " for it in subjects),
        *(f"whose {it.partition(_OF)[2]} " for it in subjects if _OF in it),
    ]
    merged: list[str] = []
    for it in relatives:
        shared = next((start for start in openings if it.startswith(start)), None)
        if shared and merged and merged[-1].startswith(shared):
            merged[-1] += f" and {it.removeprefix(shared)}"
        else:
            merged.append(it)
    return merged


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
    settings, ifs, choices, alternatives, exceptions, escapes = (
        [it for it in found if it.form is form] for form in Form
    )
    if alternatives or choices:
        settings, exceptions = [*settings, *map(_as_setting, exceptions)], []
    runs = groupby(settings, key=lambda part: " round" in part.text)
    text = phrase(
        *(
            (", but only " if is_rounds else " ").join(it.text for it in run)
            for is_rounds, run in runs
        )
    )
    if ifs or choices:
        text = f"{text}, if {_all_true([*ifs, *choices])}".removeprefix(", ")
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
