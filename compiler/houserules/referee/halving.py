"""Dividing pieces in two, as evenly as their weights allow."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from houserules.ir.spelling import numeral
from houserules.referee.choices import NeedsSubjects
from houserules.referee.pieces import Piece, Pieces, grouped


def halving(need: NeedsSubjects, weights: Mapping[Piece, Fraction]) -> NeedsSubjects:
    """The choice, narrowed to one of two halves. The usual one is the heavier."""

    def weight(pieces: Pieces) -> Fraction:
        return sum((weights[piece] * count for piece, count in pieces), Fraction(0))

    whole, parts = weight(need.options), {Fraction(0): Pieces()}
    for piece, count in need.options:
        for _ in range(count):
            larger = {at + weights[piece]: (*it, (piece, 1)) for at, it in parts.items()}
            parts = larger | parts
    heavier = min(it for it in parts if 2 * it >= whole)
    halves = dict.fromkeys((whole - heavier, heavier))

    def objection(chosen: Pieces) -> str:
        wanted, found = " or ".join(map(numeral, halves)), weight(chosen)
        return "" if found in halves else f"a half comes to {wanted}, and this to {numeral(found)}"

    return replace(need, suggested=grouped(parts[heavier]), objection=objection)
