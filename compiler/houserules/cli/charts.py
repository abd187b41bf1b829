"""Bar charts in the terminal."""

import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, zip_longest

_EIGHTHS = " ▏▎▍▌▋▊▉█"
_MOST_ROWS = 12
# Chances this small, at either end of a spread, are gathered into its first and last rows.
_TAIL = 0.001


def bar(share: float, width: int) -> str:
    """As wide as `width`, and filled to a share of that."""
    full, part = divmod(round(max(0.0, min(share, 1.0)) * width * 8), 8)
    if not _EIGHTHS.encode(sys.stdout.encoding or "utf-8", "ignore")[len(_EIGHTHS) - 1 :]:
        return ("#" * (full + (part >= 4))).ljust(width)
    return (_EIGHTHS[-1] * full + _EIGHTHS[part].strip()).ljust(width)


def percent(chance: float) -> str:
    """Only what is certain or impossible shows as such."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-11 else f"{chance:.1%}"


def histogram(title: str, spread: Mapping[float, float], width: int) -> list[str]:
    rows = list(_binned(spread))
    labels, tallest = max(len(label) for label, _ in rows), max(chance for _, chance in rows)
    room = max(width - labels - 10, 4)
    lines = (
        f"  {label:>{labels}} {percent(it):>6} {bar(it / tallest, room)}" for label, it in rows
    )
    return [title, *lines]


def side_by_side(blocks: Sequence[list[str]], width: int) -> list[str]:
    rows = zip_longest(*blocks, fillvalue="")
    return ["".join(it.ljust(width) for it in row).rstrip() for row in rows]


def _binned(spread: Mapping[float, float]) -> Iterator[tuple[str, float]]:
    amounts = sorted(spread)
    if len(amounts) <= _MOST_ROWS:
        yield from ((f"{it:g}", spread[it]) for it in amounts)
        return
    # None at all is a case apart.
    if amounts[0] == 0:
        yield "0", spread[amounts.pop(0)]
    least, most = _inner_end(amounts, spread), _inner_end(amounts[::-1], spread)
    least, most = sorted((least, most))
    steps = (first * 10**power for power in count() for first in (1, 2, 3, 5))
    step = next(it for it in steps if most // it - least // it < _MOST_ROWS - 1)
    first, last = math.floor(least / step), math.floor(most / step)
    chances = [0.0] * (last + 1 - first)
    for amount in amounts:
        chances[min(max(math.floor(amount / step), first), last) - first] += spread[amount]
    for at, chance in enumerate(chances, first):
        low = amounts[0] if at == first else at * step
        high = amounts[-1] if at == last else (at + 1) * step - 1
        yield f"{low:g}" if low >= high else f"{low:g} to {high:g}", chance


def _inner_end(amounts: list[float], spread: Mapping[float, float]) -> float:
    passed = 0.0
    return next((it for it in amounts if (passed := passed + spread[it]) > _TAIL), amounts[-1])
