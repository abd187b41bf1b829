"""The chances of hits when some dice are rolled again, as the referee's usual choice has it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from houserules.chance.dice import (
    Axes,
    Die,
    die_with,
    either,
    no_hits,
    scores_of,
    together,
    ways_of,
)
from houserules.chance.effort import SUM, Effort
from houserules.chance.forces import Chances
from houserules.referee.dice import Throw
from houserules.referee.rerolls import Allowance

# How many dice have been rolled again under each allowance that has a limit.
Spent: TypeAlias = tuple[int, ...]


class OpenDie(NamedTuple):
    """A die, and the allowances that are open to it, by their places in a list.

    It scores as `if_hit` or as `if_missed` once it is known how it fell. A pool scores even then.
    """

    whole: Die
    if_hit: Die
    if_missed: Die
    chance: float
    open: tuple[int, ...]

    @staticmethod
    def of(throw: Throw, axes: Axes, open: tuple[int, ...]) -> OpenDie:
        def given(is_hit: bool) -> Die:
            """Any die, if it cannot fall so."""
            ways = [it for it in ways_of(throw) if bool(throw.hits(it[0])) == is_hit]
            whole = sum(chance for _, chance in ways)
            return die_with(scores_of(throw, axes, [(it, chance / whole) for it, chance in ways]))

        whole = die_with(scores_of(throw, axes))
        return OpenDie(whole, given(True), given(False), throw.value / throw.sides, open)


def with_rerolls(
    handfuls: Sequence[tuple[OpenDie, int]],
    allowances: Sequence[Allowance],
    axes: int,
    work: Effort,
) -> dict[Spent, Chances]:
    """Each handful is a number of like dice. They are in the order in which they are offered."""
    so_far: dict[Spent, Chances] = {(0,) * len(allowances): no_hits(axes)}
    for die, dice in handfuls:
        later: dict[Spent, Chances] = {}
        for spent, earlier in so_far.items():
            added: dict[Spent, Chances] = {}
            for after, chances in _outcomes(die, dice, allowances, spent):
                work.spend(3 * SUM)
                added[after] = either(added.get(after), chances)
            for after, chances in added.items():
                work.spend(SUM * (min(earlier.size, chances.size) if axes > 1 else 1))
                later[after] = either(later.get(after), together(earlier, chances))
        so_far = later
    return so_far


def _outcomes(
    die: OpenDie, dice: int, allowances: Sequence[Allowance], spent: Spent
) -> Iterator[tuple[Spent, Chances]]:
    if all(allowances[at].left == spent[at] for at in die.open):
        yield spent, die.whole.times(dice)
        return
    first_roll = die_with((((0,), 1 - die.chance), ((1,), die.chance))).times(dice)
    for hits, likelihood in enumerate(first_roll.tolist()):
        standing, after = {True: hits, False: dice - hits}, list(spent)
        for at in die.open:
            left, is_of_hits = allowances[at].left, allowances[at].line.clause.is_of_hits
            taken = min(standing[is_of_hits], dice if left is None else left - after[at])
            standing[is_of_hits] -= taken
            after[at] += taken * (left is not None)
        kept = together(die.if_hit.times(standing[True]), die.if_missed.times(standing[False]))
        again = die.whole.times(dice - sum(standing.values()))
        yield tuple(after), likelihood * together(kept, again)
