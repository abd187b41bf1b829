"""What has changed between two texts, taken as one stretch of whole lines."""

from itertools import takewhile
from typing import NamedTuple


class Edit(NamedTuple):
    """All before `start` is the same in both, and so is all from each one's end on."""

    start: int
    old_end: int
    new_end: int


def edit_between(old: str, new: str) -> Edit:
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    head = _shared(before, after)
    tail = _shared(before[len(head) :][::-1], after[len(head) :][::-1])
    start, kept = (sum(map(len, it)) for it in (head, tail))
    return Edit(start, len(old) - kept, len(new) - kept)


def _shared(one: list[str], other: list[str]) -> list[str]:
    pairs = zip(one, other, strict=False)
    return [it for it, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
