"""An author's English with a blank for an amount, as in "has {} stars"."""

import re

from houserules.wording.english import has_subject, phrase, singular

_SMALL_WORD = r"(?:of|to|in|on|at|by|for|from|with|as|is|has|its|this|and|or|each|per)\b"
_PLURAL = rf"IPCs|dice|(?!{_SMALL_WORD})(?:[a-z-]+[^su\W]s|[a-z]+(?:ntry|llery|craft))"
# The noun that the blank counts, with up to two words in between.
_COUNTED = re.compile(rf"\{{\}} ((?:(?!{_SMALL_WORD})[\w-]+ ){{0,2}}?)({_PLURAL})\b")
_MEASURED = re.compile(rf"\{{\}}( (?!{_SMALL_WORD})[a-z-]+){{1,3}}$")


def counts_things(says: str) -> bool:
    return bool(_COUNTED.search(says))


def is_before_a_noun(says: str) -> bool:
    return bool(re.search(rf"\{{\}} (?!{_SMALL_WORD})\w", says))


def filled(says: str, amount: str) -> str:
    """The noun agrees with the amount, and a remark in brackets follows the noun."""
    if amount == "0" and (
        can := re.fullmatch(r"(.*\bcan)( .*?)(?:up to )?\{\}(.*?)(?: in a turn)?", says)
    ):
        return f"{can[1]}not{can[2]}any{can[3]}"
    found = _COUNTED.search(says)
    if not found:
        return says.replace("{} of ", "none of " if amount == "0" else "{} of ").replace(
            "{}", amount
        )
    before, after = says[: found.start()], says[found.end() :]
    figure, bracket, remark = amount.partition(" (")
    adjectives, noun = found.groups()
    if re.search(r"(^|[a-z] )1( more| fewer)?$", figure):
        noun = "die" if noun == "dice" else singular(noun)
    if figure == "0" and not re.search(rf"\b({_SMALL_WORD}|least|most|than) $", before):
        figure = "no"
    return _times(f"{before}{figure} {adjectives}{noun}{bracket}{remark}{after}")


def _times(words: str) -> str:
    words = re.sub(r"\b(has|have) (.*) no times\b", r"\1 not \2", words)
    return re.sub(r"\b2 times\b", "twice", re.sub(r"\b1 time\b", "once", words)).replace(
        "no times", "0 times"
    )


def how_many_of(says: str, subject: str) -> str:
    """As in "how many stars it has". Nothing if the blank counts no noun."""
    found = _COUNTED.search(says) or _MEASURED.search(says)
    if not found:
        return ""
    before = re.sub(r" (up to|at least|at most)$", "", says[: found.start()].strip())
    subject = "" if has_subject(says) else subject
    question = "how many" if counts_things(says) else "how much"
    return phrase(question, found[0].removeprefix("{} "), subject, before) + says[found.end() :]
