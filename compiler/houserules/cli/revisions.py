"""Two wordings of a paragraph, line by line, with the words that differ marked."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from houserules.analysis.diff.outcomes import Passage
from houserules.report.layout import printable
from houserules.wording.outlines import as_item

# Where less than this is shared, marks would only speckle the text.
_LEAST_LIKENESS = 0.5


class Line(NamedTuple):
    """A step or a row has a `label`. `marked` are the places of some of the `words`."""

    label: str
    words: tuple[str, ...]
    marked: frozenset[int] = frozenset()

    @staticmethod
    def of(text: str) -> "Line":
        label, rest = as_item(text) or ("", text)
        return Line(label, tuple(printable(rest).split()))

    @property
    def depth(self) -> int:
        return max(self.label.count("."), 1) if self.label else 0


class Stretch(NamedTuple):
    old: list[Line]
    new: list[Line]
    is_same: bool


def stretches(passage: Passage) -> Iterator[Stretch]:
    """A step that only has a new number is the same. A row with other faces of the die is not."""
    old, new = ([Line.of(it) for it in lines] for lines in (passage.old, passage.new))
    keys = [
        [(it.label if it.label.endswith(":") else it.depth, it.words) for it in lines]
        for lines in (old, new)
    ]
    for how, a, b, c, d in SequenceMatcher(None, keys[0], keys[1], False).get_opcodes():
        was, now = _marked(old[a:b], new[c:d]) if how == "replace" else (old[a:b], new[c:d])
        yield Stretch(was, now, how == "equal")


def _marked(old: Sequence[Line], new: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    was, now = ([word.rstrip(".,;:") for it in lines for word in it.words] for lines in (old, new))
    matcher = SequenceMatcher(None, was, now, False)
    if matcher.ratio() < _LEAST_LIKENESS:
        return list(old), list(new)
    blocks = matcher.get_matching_blocks()
    return (
        list(_all_but(old, {it.a + at for it in blocks for at in range(it.size)})),
        list(_all_but(new, {it.b + at for it in blocks for at in range(it.size)})),
    )


def _all_but(lines: Sequence[Line], shared: set[int]) -> Iterator[Line]:
    start = 0
    for line in lines:
        places = range(len(line.words))
        yield line._replace(marked=frozenset(at for at in places if start + at not in shared))
        start += len(line.words)
