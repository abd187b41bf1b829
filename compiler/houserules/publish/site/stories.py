"""An example as a player would tell it: the situation, what happens, and how it comes out."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from houserules.analysis.examples import Denied, Happening, Opened, Played, Verified, run_example
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Printed, Region
from houserules.ir.deeds import Advance, Invoke, Rolls
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Example, Situation
from houserules.narration.chronicle import Chronicle
from houserules.narration.situations import Lead, in_words
from houserules.publish.site import claims
from houserules.record import replace
from houserules.wording.english import capitalized, listed, sentence
from houserules.wording.nouns import Nouns
from houserules.wording.values import value
from houserules.wording.voice import Voice

_CITATION = re.compile(r" \[([^][]+/[^][]+)\]$")
# Of a longer stretch of play, only the rule's own part is told.
_MOST_LINES = 14


class Part(StrEnum):
    GIVEN = "given"
    HEADING = "heading"
    PLAY = "play"
    BY_RULE = "by-rule"
    REFUSED = "refused"
    RESULT = "result"
    FAILURE = "failure"


class Line(NamedTuple):
    """`detail` is the value of a result, or the reason for a refusal or a failure."""

    part: str
    text: str
    detail: str = ""


def story_of(book: Rulebook, rule: Rule, example: Example) -> list[Line]:
    seen: list[Happening] = []
    failure = run_example(book, rule, example, seen.append)
    lines: list[Line] = []
    # The set-up of the game is told only where it is what the example is about.
    plays = [it for it in seen if isinstance(it, Played | Denied)]
    if plays[1:] and _is_opening(plays[0]) and not example.situation.from_start:
        seen = [it for it in seen if it is not plays[0]]
    for it in seen:
        match it:
            case Opened(book, situation):
                lines += (Line(Part.GIVEN, text) for text in _setting(book, rule, situation))
            case Played():
                lines += _play(book, rule, it)
            case Denied(line, reason):
                attempt = line.act.span.text.replace('"', "") if line.act.span else "this"
                lines.append(Line(Part.REFUSED, attempt, _with_titles(book, reason.message)))
            case Verified():
                lines.append(Line(Part.RESULT, *claims.claim_in_words(it)))
    return [*lines, Line(Part.FAILURE, failure.message, failure.hint)] if failure else lines


def _setting(book: Rulebook, rule: Rule, situation: Situation) -> Iterator[str]:
    nouns = Nouns(book)
    nation = situation.nation or situation.attacker.nation or situation.defender.nation
    others = tuple(it for it in situation.switched_on if it != rule.name)
    said = replace(situation, switched_on=others, settings=tuple(dict.fromkeys(situation.settings)))
    for role in Role:
        if not (party := said.party(role)).nation:
            said = said.with_party(role, replace(party, nation=f"the {role}"))
    facts = in_words(book, said, Lead(nation or "anyone")).replace("`", "").split("; ")
    for fact in facts:
        fact = re.sub(r"^For Anyone ?| The (?=attacker|defender)", "", fact)
        yield from [sentence(re.sub(r"^For ", "playing as ", fact))] if fact else []
    for role in Role:
        if losses := situation.party(role).losses:
            yield sentence(f"the {role} first loses", ", then ".join(map(nouns.unit, losses)))
        for plan in situation.party(role).plans:
            when = f"from round {plan.round} on" if plan.round > 1 else "at the first chance"
            when += f" once it has fewer than {plan.below} units" * bool(plan.below)
            yield sentence(f"the {role} will", nouns.act(plan.withdrawal), when)
        if uses := situation.party(role).uses:
            yield sentence(f"the {role} makes full use of", listed(map(nouns.rule, uses)))
        if kept := situation.party(role).kept:
            names = listed(map(nouns.unit, book.names_among(kept)), "or")
            yield sentence(f"the {role} keeps one", names, "to the last")
    for lack in situation.lacks:
        yield sentence(nouns.nation(lack.nation), "lacks", nouns.rule(lack.rule))
    for tuning in situation.tunings:
        given = tuning.value.value if isinstance(tuning.value, Printed) else tuning.value
        what = f"the {tuning.value.quantity} of" if isinstance(tuning.value, Printed) else ""
        told = listed(given.spaces) if isinstance(given, Region) else value(Voice(nouns), given)
        yield sentence("agreed:", what, tuning.parameter, "is", told)


def _play(book: Rulebook, rule: Rule, played: Played) -> list[Line]:
    circumstances = played.before.position.circumstances
    chronicle = Chronicle(book, circumstances if circumstances.engagement else None)
    lines = [_logged(book, rule, it) for it in chronicle.tell(played.progress.log)]
    act = played.said[0] if played.said else None
    is_opening = _is_opening(played)
    if is_opening or isinstance(act, Advance) or len(lines) > _MOST_LINES:
        lines = _abridged(lines, keeps_end=not (is_opening or isinstance(act, Advance)))
    if isinstance(act, Advance):
        return [Line(Part.PLAY, _advance(book, act)), *lines]
    if isinstance(act, Invoke) and not lines:
        return [Line(Part.PLAY, sentence(act.action.replace("-", " ")))]
    return lines


def _is_opening(play: Played | Denied) -> bool:
    return (
        isinstance(play, Played)
        and play.said == [Rolls(())]
        and play.before.position.circumstances.engagement != BATTLE
    )


def _logged(book: Rulebook, rule: Rule, line: str) -> Line:
    cited = _CITATION.search(line)
    text = _with_titles(book, _CITATION.sub("", line).strip())
    if cited and rule.name in cited[1].split(", "):
        return Line(Part.BY_RULE, _as_sentence(text))
    is_heading = not line.startswith(" ") and (not cited or text.startswith("Round "))
    return Line(Part.HEADING, text) if is_heading else Line(Part.PLAY, _as_sentence(text))


def _as_sentence(text: str) -> str:
    return f"{capitalized(text).removesuffix('.')}."


def _abridged(lines: list[Line], keeps_end: bool) -> list[Line]:
    ending = lines[-1:] if keeps_end and lines[-1].part == Part.PLAY else []
    own = [it for it in lines if it.part != Part.PLAY]
    followed = pairwise([*own, Line(Part.HEADING, "")])
    return [it for it, after in followed if Part.BY_RULE in (it.part, after.part)] + ending


def _advance(book: Rulebook, act: Advance) -> str:
    if act.goal in book.nations:
        return f"Play goes on to the next turn of {Nouns(book).nation(act.goal)}."
    if act.goal in book.phases:
        return f"Play goes on to the {Nouns(book).phase(act.goal)} phase."
    return f"The {act.goal} ends."


def _with_titles(book: Rulebook, text: str) -> str:
    return re.sub(r"[\w-]+/[\w-]+", lambda it: Nouns(book).rule(it[0]), text)
