"""The chances of hits when some dice are rolled again, as the referee's usual choice has it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from houserules.chance.dice import Die, die_with, either, no_hits, together
from houserules.chance.forces import Chances
from houserules.referee.rerolls import Allowance

# How many dice have been rolled again under each allowance that has a limit.
Spent: TypeAlias = tuple[int, ...]


class Handful(NamedTuple):
    """Like dice, and the allowances that are open to them, by their places in a list."""

    die: Die
    dice: int
    open: tuple[int, ...]


def with_rerolls(
    handfuls: Sequence[Handful], allowances: Sequence[Allowance], axes: int
) -> dict[Spent, Chances]:
    """The handfuls are in the order in which they are offered."""
    so_far: dict[Spent, Chances] = {(0,) * len(allowances): no_hits(axes)}
    for handful in handfuls:
        later: dict[Spent, Chances] = {}
        for spent, earlier in so_far.items():
            added: dict[Spent, Chances] = {}
            for after, chances in _ways(handful, allowances, spent):
                added[after] = either(added.get(after), chances)
            for after, chances in added.items():
                later[after] = either(later.get(after), together(earlier, chances))
        so_far = later
    return so_far


def _ways(
    handful: Handful, allowances: Sequence[Allowance], spent: Spent
) -> Iterator[tuple[Spent, Chances]]:
    die, dice = handful.die, handful.dice
    if all(allowances[at].left == spent[at] for at in handful.open):
        yield spent, die.times(dice)
        return
    hitting = [(hits, chance) for hits, chance in die.scores if any(hits)]
    chance = sum(it for _, it in hitting)
    sure_hit = die_with(tuple((hits, it / chance) for hits, it in hitting))
    first_roll = die_with((((0,), 1 - chance), ((1,), chance))).times(dice)
    for hits, likelihood in enumerate(first_roll.tolist()):
        standing, after = {True: hits, False: dice - hits}, list(spent)
        for at in handful.open:
            left, is_of_hits = allowances[at].left, allowances[at].line.clause.is_of_hits
            taken = (
                standing[is_of_hits]
                if left is None
                else min(standing[is_of_hits], left - after[at])
            )
            standing[is_of_hits] -= taken
            after[at] += taken * (left is not None)
        again = die.times(dice - sum(standing.values()))
        yield tuple(after), likelihood * together(sure_hit.times(standing[True]), again)
