"""The search for the fewest and mildest changes after which a line compiles where it stands."""

import heapq
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, partial
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, nearest
from houserules.ir.declarations import Quantity
from houserules.pauses import pause
from houserules.resolve.trials import Bench, start_under
from houserules.syntax.blocks import BLOCKS, Block
from houserules.syntax.phrasebook import Wording
from houserules.syntax.tree import Tree

_DEAREST = 10
_SHORTEST_RESPELT = 4
_TRIES_FOR_A_LINE, _TRIES_FOR_A_FILE = 80, 1000


class _Change(IntEnum):
    """Each with its price."""

    TIDY = 1
    REPHRASE = 2
    RESPELL = 3
    RECONNECT = 4


class Rewording(NamedTuple):
    """`left` is about a name in it that the game does not have."""

    text: str
    left: Finding | None = None


class Search:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._tries = _TRIES_FOR_A_FILE
        self._quantity = cache(partial(bench.scope.lookup, Quantity))

    def reword(
        self, written: str, heads: list[Tree], position: int, is_moved: bool = False
    ) -> Rewording | None:
        """None also if the line is only misspelt, which its findings say well enough."""
        block = BLOCKS[start_under(heads)]
        queue: list[tuple[int, int, str, tuple[_Change, ...]]] = [(0, 0, written, ())]
        seen, nearly, was_readable, is_ambiguous = {written, ""}, None, False, False
        for _ in range(_TRIES_FOR_A_LINE):
            if not (queue and self._tries):
                break
            pause()
            self._tries -= 1
            cost, _, text, changes = heapq.heappop(queue)
            faults = self._bench.faults(text, heads, position)
            if faults == []:
                is_only_misspelt = was_readable and {*changes} == {_Change.RESPELL}
                is_news = is_moved or (changes and not is_only_misspelt)
                return Rewording(text) if is_news else None
            if not changes and faults:
                was_readable = True
                # Only the author can choose between spellings, unless the phrasebook knows better.
                is_ambiguous = any(len(it.fixes) > 1 for it in faults)
            is_faithful = changes and max(changes) <= _Change.REPHRASE
            if faults and is_faithful and not was_readable and _is_one_name(faults):
                nearly = nearly or Rewording(text, faults[0])
            if was_readable and _Change.RECONNECT in changes:
                continue
            for change, other in self._next(text, faults, block):
                is_a_guess = is_ambiguous and change > _Change.REPHRASE
                if other not in seen and cost + change <= _DEAREST and not is_a_guess:
                    seen.add(other)
                    heapq.heappush(queue, (cost + change, len(seen), other, (*changes, change)))
        return nearly

    def _next(
        self, text: str, faults: list[Finding] | None, block: Block
    ) -> Iterator[tuple[_Change, str]]:
        """Of several lines, the last is the one that is not settled yet."""
        last = text.rpartition("\n")[2].lstrip()
        settled = text.removesuffix(last)
        line = Wording(last, self._quantity)
        if not line:
            return
        yield from ((_Change.REPHRASE, settled + it) for it in line.rephrased())
        if line.is_long:
            return
        yield _Change.TIDY, settled + line.tidied()
        yield _Change.RESPELL, _respelt(text, faults, block.first_words)
        for other in line.reconnected(block, in_gaps=faults is None):
            yield _Change.RECONNECT, settled + other


def _is_one_name(faults: list[Finding]) -> bool:
    """Whether all that is wrong is one unknown word or condition, with no likely spelling."""
    first, *others = faults
    if others or first.fixes or first.code is not Code.UNKNOWN_NAME or not first.span:
        return False
    before = first.span.source.text[: first.span.start]
    return " " not in first.span.text or before.endswith(" when ")


def _respelt(text: str, faults: list[Finding] | None, first_words: set[str]) -> str:
    """With the one likely spelling of each unknown word. No word is left out by this."""
    if faults is None:
        first, space, rest = text.partition(" ")
        return (nearest(first.lower(), first_words) or first) + space + rest
    fixes = {it.fixes[0] for it in faults if len(it.fixes) == 1}
    for fix in sorted(fixes, key=lambda it: (-it.span.start, it.text)):
        if _is_a_slip(fix.span.text.lower(), fix.text.strip('"').lower()):
            text = text[: fix.span.start] + fix.text + text[fix.span.end :]
    return text


def _is_a_slip(written: str, meant: str) -> bool:
    """Whether one is the other mistyped, or with an ending. A mere likeness is another word."""
    is_as_long = abs(len(written) - len(meant)) <= 1
    has_more = meant.partition("-")[0] in written and " " not in written
    return len(written) >= _SHORTEST_RESPELT and (is_as_long or has_more)
