"""What a player types, cut into acts, each with the dice and answers that follow it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.ir.deeds import Act
from houserules.ir.situation import Input
from houserules.resolve.questions import Questions
from houserules.table.outcomes import Ruling

_PIECE = re.compile(r'(?:"[^"]*"|[^;\n])+')


class Utterance(NamedTuple):
    """`said` are the words of each of the `inputs`."""

    said: tuple[str, ...]
    inputs: tuple[Input, ...]


def pieces_of(texts: Iterable[str]) -> list[str]:
    """A semicolon or a new line parts one from the next."""
    found = (" ".join(piece.split()) for text in texts for piece in _PIECE.findall(text))
    return list(filter(None, found))


def utterances(questions: Questions, texts: Iterable[str]) -> list[Utterance]:
    found: list[Utterance] = []
    for text in pieces_of(texts):
        deed = questions.deed(text)
        if isinstance(deed, Act) or not found:
            found.append(Utterance((), ()))
        found[-1] = Utterance((*found[-1].said, text), (*found[-1].inputs, deed))
    if not found:
        raise fault(Code.INCOMPLETE, "No act is given.", hint="Acts read like `buy 3 UNIT`.")
    return found


class Refused(RulesError):
    """The act is understood, and the rules forbid it."""

    def __init__(self, findings: list[Finding], notes: Iterable[str] = ()) -> None:
        super().__init__(*findings)
        log = tuple(line for it in findings for line in (it.message, *it.hint.splitlines()))
        self.ruling = Ruling(legal=False, log=log, rules=findings[0].rules, notes=tuple(notes))
