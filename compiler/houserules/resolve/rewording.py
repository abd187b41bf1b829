"""The search for the fewest and mildest changes after which a line compiles where it stands."""

import heapq
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from houserules.diagnostics import Finding, nearest
from houserules.pauses import pause
from houserules.resolve.elsewhere import whereabouts
from houserules.resolve.trials import Bench, start_under
from houserules.syntax.blocks import BLOCKS, Block
from houserules.syntax.phrasebook import Wording
from houserules.syntax.tree import Tree

_DEAREST = 10
_SHORTEST_RESPELT = 4
_TRIES_FOR_A_LINE, _TRIES_FOR_A_FILE = 80, 2000


class _Change(IntEnum):
    """Each with its price."""

    TIDY = 1
    REPHRASE = 2
    RESPELL = 3
    RECONNECT = 4


class Rewording(NamedTuple):
    """`left` is about a name in it that only other games have."""

    text: str
    left: Finding | None = None


class _Trial(NamedTuple):
    """`faults` is None for a text that cannot be parsed."""

    text: str
    changes: frozenset[_Change]
    faults: list[Finding] | None


class Search:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._tries = _TRIES_FOR_A_FILE
        self._is_a = cache(bench.is_a)

    def wording(self, text: str) -> Wording:
        return Wording(text, self._is_a)

    def reword(
        self, written: str, heads: list[Tree], position: int, is_moved: bool = False
    ) -> Rewording | None:
        """None also if the line is only misspelt, which its findings say well enough."""
        trials = self._trials(written, heads, position)
        first, nearly = next(trials, None), None
        if first is None or first.faults == []:
            return Rewording(written) if first and is_moved else None
        for text, changes, faults in trials:
            if self.wording(text).is_absurd and not self.wording(written).is_absurd:
                continue
            if faults == []:
                is_only_misspelt = first.faults and changes == {_Change.RESPELL}
                return None if is_only_misspelt and not is_moved else Rewording(text)
            is_faithful = not first.faults and max(changes) <= _Change.REPHRASE
            if faults and is_faithful and not nearly and _is_for_another_game(faults):
                nearly = Rewording(text, faults[0])
        return nearly

    def _trials(self, written: str, heads: list[Tree], position: int) -> Iterator[_Trial]:
        """The line as it was written, and then its rewordings, cheapest first."""
        block, seen = BLOCKS[start_under(heads)], {written, ""}
        queue = [(0, 0, written, frozenset[_Change]())]
        at_first: list[Finding] = []
        for _ in range(_TRIES_FOR_A_LINE):
            if not (queue and self._tries):
                return
            pause()
            self._tries -= 1
            cost, _, text, changes = heapq.heappop(queue)
            faults = self._bench.faults(text, heads, position)
            yield _Trial(text, changes, faults)
            at_first = at_first if changes else faults or []
            for change, other in self._next(text, faults, block):
                is_new = other not in seen and cost + change <= _DEAREST
                if is_new and not _is_far_fetched(change, changes, at_first):
                    seen.add(other)
                    heapq.heappush(queue, (cost + change, len(seen), other, changes | {change}))

    def _next(
        self, text: str, faults: list[Finding] | None, block: Block
    ) -> Iterator[tuple[_Change, str]]:
        """Of several lines, the last is the one that is not settled yet."""
        last = text.rpartition("\n")[2].lstrip()
        settled = text.removesuffix(last)
        line = self.wording(last)
        if not line:
            return
        yield from ((_Change.REPHRASE, settled + it) for it in line.rephrased())
        if line.is_long:
            return
        yield _Change.TIDY, settled + line.tidied()
        yield _Change.RESPELL, _respelt(text, faults, block.first_words)
        for other in line.reconnected(block, in_gaps=faults is None):
            yield _Change.RECONNECT, settled + other


def _is_far_fetched(change: _Change, earlier: frozenset[_Change], at_first: list[Finding]) -> bool:
    """A line that could be parsed is not to be turned into another. Where it may mean several
    things, only its author can choose, unless the phrasebook knows better."""
    is_ambiguous = any(len(it.fixes) > 1 for it in at_first)
    is_a_second_guess = bool(at_first) and _Change.RECONNECT in earlier
    return is_a_second_guess or (is_ambiguous and change > _Change.REPHRASE)


def _is_for_another_game(faults: list[Finding]) -> bool:
    """Any other unknown name more likely means that the line was misunderstood."""
    first, *others = faults
    if others or not (first.span and first.hint):
        return False
    return any(first.hint == whereabouts(it, first.span.text) for it in ("unit", "nation"))


def _respelt(text: str, faults: list[Finding] | None, first_words: set[str]) -> str:
    """With the one likely spelling of each unknown word. No word is left out by this."""
    if faults is None:
        first, space, rest = text.partition(" ")
        meant = nearest(first.lower(), first_words)
        return meant + space + rest if meant and _is_a_slip(first.lower(), meant) else text
    fixes = {it.fixes[0] for it in faults if len(it.fixes) == 1}
    for fix in sorted(fixes, key=lambda it: (-it.span.start, it.text)):
        if _is_a_slip(fix.span.text.lower(), fix.text.strip('"').lower()):
            text = text[: fix.span.start] + fix.text + text[fix.span.end :]
    return text


def _is_a_slip(written: str, meant: str) -> bool:
    """Whether one is the other mistyped, or with an ending. A mere likeness is another word."""
    is_as_long = abs(len(written) - len(meant)) <= 1
    has_more = written.startswith(meant.partition("-")[0]) and " " not in written
    return len(written) >= _SHORTEST_RESPELT and (is_as_long or has_more)
