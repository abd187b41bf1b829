"""The paragraphs in which two wordings differ, each beside the one that it has become."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import TypeAlias

from houserules.analysis.diff.outcomes import Passage
from houserules.wording.outlines import passages_of

Lines: TypeAlias = tuple[str, ...]

_LEAST_LIKENESS = 0.45
# A full stop after an initial ends no sentence.
_SENTENCE_END = re.compile(r"(?<=\.)(?<!\b[A-Z]\.)(?<!\bSt\.) (?=[A-Z\"“])")


def as_lines(paragraphs: Iterable[str]) -> list[Lines]:
    """A list or a table stays with the paragraph that opens it."""
    return [(*_SENTENCE_END.split(first), *items) for first, *items in passages_of(paragraphs)]


def revised(old: list[Lines], new: list[Lines]) -> Iterator[Passage]:
    """In the order of the new wording. What is gone from it comes last."""
    was, now = list(_missing(old, new)), list(_missing(new, old))
    likenesses = {(a, b): _likeness(x, y) for a, x in enumerate(was) for b, y in enumerate(now)}
    partners: dict[int, int] = {}
    for a, b in sorted(likenesses, key=lambda it: -likenesses[it]):
        is_close = likenesses[a, b] >= _LEAST_LIKENESS or len(likenesses) == 1
        if is_close and b not in partners and a not in partners.values():
            partners[b] = a
    yield from (Passage(was[partners[b]] if b in partners else (), it) for b, it in enumerate(now))
    yield from (Passage(old=it) for a, it in enumerate(was) if a not in partners.values())


def _missing(these: list[Lines], others: list[Lines]) -> Iterator[Lines]:
    """The order of sentences does not count. A step's number holds it in its place."""
    spare = Counter(tuple(sorted(it)) for it in others)
    for lines in these:
        spare[key := tuple(sorted(lines))] -= 1
        if spare[key] < 0:
            yield lines


def _likeness(old: Lines, new: Lines) -> float:
    """Two lists that open alike are one list, however much their steps differ."""
    ratio = SequenceMatcher(None, " ".join(old).split(), " ".join(new).split(), False).ratio()
    return ratio + (old[0] == new[0])
