"""Instructions as one sentence where that is easy to read, and else as a numbered list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from houserules.wording.english import capitalized, phrase, sentence, smoothed
from houserules.wording.voice import YOU, Thing

NO_SUCH_SPACE = "if there is no such space"

_LONGEST_SENTENCE = 210
_MOST_STEPS_IN_A_SENTENCE = 3
_LABEL = re.compile(r"(\d+(?:\.\d+)*\.|\d+(?:\u2013\d+)?:) (.+)")
# A paragraph, with the numbered instructions or the rows under it.
Passage: TypeAlias = tuple[str, ...]


class Instruction(NamedTuple):
    """What an `actor` does, in the plural, or else a whole clause.

    One with `parts` only leads up to them, as "if you hold the territory" does.
    """

    text: str
    actor: Thing | None = None
    parts: tuple["Instruction", ...] = ()


def under(lead: str, parts: tuple[Instruction, ...]) -> list[Instruction]:
    """A block with the words that lead up to it, if there are any."""
    return [Instruction(lead, parts=parts)] if lead and parts else list(parts)


class Item(NamedTuple):
    label: str
    text: str

    @property
    def depth(self) -> int:
        return max(self.label.count(".") - 1, 0)


def as_item(paragraph: str) -> Item | None:
    """A paragraph that is a numbered instruction, or the row of a table."""
    found = _LABEL.fullmatch(paragraph)
    return Item(*found.groups()) if found else None


def passages_of(paragraphs: Iterable[str]) -> list[Passage]:
    found: list[Passage] = []
    for it in filter(None, paragraphs):
        if found and as_item(it):
            found[-1] += (it,)
        else:
            found.append((it,))
    return found


def outline(opening: str, block: Sequence[Instruction], label: str = "") -> Iterator[str]:
    """Paragraphs. What the opening says holds for all of the block."""
    if whole := briefly(opening, block):
        yield phrase(label, sentence(opening and f"{opening},", whole))
    elif len(block) == 1:
        yield from outline(", ".join(filter(None, (opening, block[0].text))), block[0].parts, label)
    else:
        yield from numbered(opening, block, label)


def numbered(opening: str, block: Sequence[Instruction], label: str = "") -> Iterator[str]:
    if opening:
        lead = re.sub(r"; if so$", ". To do so", smoothed(opening))
        yield phrase(label, f"{capitalized(lead)}:")
    for number, it in enumerate(block, start=1):
        lead, parts = (it.text, it.parts) if it.parts else ("", (it,))
        yield from outline(lead, parts, f"{label}{number}.")


def briefly(opening: str, block: Sequence[Instruction]) -> str:
    """The block as the rest of a sentence, or nothing if that would be hard to read."""
    whole, is_single = _in_one_sentence(block), len(block) == 1 and not block[0].parts
    return whole if is_single or len(opening) + len(whole) <= _LONGEST_SENTENCE else ""


def _in_one_sentence(block: Sequence[Instruction]) -> str:
    """Empty if it would be unclear how far a condition or a loop reaches."""
    if any(it.parts for it in block[:-1]) or len(block) > _MOST_STEPS_IN_A_SENTENCE:
        return ""
    if any(" if " in it.text for it in block[:-1]):
        return ""
    if block[1:] and any(": " in it.text or "; " in it.text for it in block):
        return ""
    said: list[str] = []
    for before, it in zip((None, *block), block, strict=False):
        if it.parts and not (inner := _in_one_sentence(it.parts)):
            return ""
        said.append(f"{it.text}, {inner}" if it.parts else _clause(it, before))
    links = ["", *(_link(before, it) for before, it in pairwise(block))]
    return "".join(link + words for link, words in zip(links, said, strict=False))


def _link(before: Instruction, instruction: Instruction) -> str:
    if instruction.text == NO_SUCH_SPACE:
        return "; "
    if instruction.text.startswith("on a"):
        return " and, "
    # A state that is brought about is not a step to take.
    is_a_state = any(
        not (it.actor or it.parts) and " now " in it.text for it in (before, instruction)
    )
    return ", and " if is_a_state else ", then "


def _clause(instruction: Instruction, before: Instruction | None) -> str:
    text, actor = instruction.text, instruction.actor
    if actor is None or actor.noun == YOU:
        return text
    if before and before.actor == actor:
        return actor.agreeing(text)
    return f"{actor.noun} {actor.agreeing(text)}"
