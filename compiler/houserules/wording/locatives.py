"""Conditions on where units are, come from or go, told with a verb.

"Their space is hostile" becomes "they are in a hostile space".
"""

import re

from houserules.ir.expressions import Fact
from houserules.wording.adverbials import Adverbial, Form, stating
from houserules.wording.english import space_that
from houserules.wording.places import BOUGHT_FOR
from houserules.wording.values import fact_in_words
from houserules.wording.voice import Thing, Voice

_OF_UNITS = {
    "location": ("are in", "are not in"),
    "starting space": ("began the turn in", "did not begin the turn in"),
    "previous space": ("come from", "do not come from"),
    "beachhead": ("have unloaded into", "have not unloaded into"),
}
_OF_THE_MOVE = {
    "origin": ("begin in", "do not begin in"),
    "destination": ("end in", "do not end in"),
}


def with_verb(voice: Voice, part: Adverbial) -> Adverbial:
    if part.form is not Form.IF or not (found := _verbs_for(voice, part.opening)):
        return part
    subject, (affirmed, denied) = found
    is_denied = re.fullmatch(r"is not (?!.* (and|or) [a-z]).*", part.text)
    place = space_that(part.text.replace(" not", "", 1) if is_denied else part.text)
    said = f"{denied if is_denied else affirmed} {place}"
    return stating(subject, re.sub(r" in a space (?=in |next to |within )", " ", said))


def _verbs_for(voice: Voice, space: str) -> tuple[Thing, tuple[str, str]] | None:
    if space == BOUGHT_FOR:
        return voice.unit, ("are bought for", "are not bought for")
    for subject, facts in ((voice.unit, _OF_UNITS), (Thing("the move"), _OF_THE_MOVE)):
        for name, verbs in facts.items():
            if space == fact_in_words(voice, Fact(name)):
                return subject, verbs
    return None
