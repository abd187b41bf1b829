"""The `grouped` dice method: like dice that fill a die's faces are not rolled."""

from collections.abc import Iterator

from houserules.record import replace
from houserules.referee.dice import Pool, Shot, Throw


def in_groups(alike: list[Shot]) -> Iterator[Throw]:
    """For shots of one value and aim. The certain part is a pool that leaves no remainder."""
    dice = sum(it.dice for it in alike)
    wanted, certain, rolled = dice - dice % alike[0].sides, [], []
    for shot in alike:
        taken = min(shot.dice, wanted)
        wanted -= taken
        certain += _part(shot, taken)
        rolled += _part(shot, shot.dice - taken)
    yield from [Pool(tuple(certain))] if certain else ()
    yield from rolled


def _part(shot: Shot, dice: int) -> list[Shot]:
    return [replace(shot, sets=dice, firers=-(-shot.firers * dice // shot.dice))] if dice else []
