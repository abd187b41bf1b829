"""Every shipped rule that acts in battle is exact at 10 v 10, and agrees with the referee."""

import math
import re
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import fmean

import pytest

from houserules.chance.solver import Solver
from houserules.referee.battle import begin
from houserules.resolve import files
from shipped_battles import battles_of, refereed_losses

DOCS = Path(__file__).parent.parent / "docs"
MANUAL = (DOCS / "odds.md").read_text("utf-8")
RECIPES = re.findall(r"(?s)```rules\n(.*?)```", (DOCS / "cookbook.md").read_text("utf-8"))
EXCEPTIONS = re.findall(
    r"`(\S+/\S+)`", MANUAL.partition("## Exact or sampled")[2].partition("##")[0]
)
BATTLES = 5


def surprise(spread, amounts):
    """The chance of a sum at least as far out as that of the amounts, on its side."""
    sums = Counter({0: 1.0})
    for _ in amounts:
        earlier, sums = sums, Counter()
        for (total, so_far), (amount, chance) in product(earlier.items(), spread.items()):
            sums[total + amount] += so_far * chance
    below = sum(chance for total, chance in sums.items() if total < sum(amounts))
    return min(1 - below, below + sums[sum(amounts)])


def rank(spread, amount):
    """Evenly spread around 0, if the amount was drawn from the spread."""
    return sum(chance * ((it < amount) - (it > amount)) for it, chance in spread.items())


def check(battles):
    """A few battles catch a gross fault in one rule, and all together a small one in many."""
    ranks = []
    for number, (rule, scene, situation) in enumerate(battles):
        if rule in EXCEPTIONS:
            continue
        result = Solver(scene, situation).exactly(begin(scene.position))
        seeds = range(number * BATTLES, (number + 1) * BATTLES)
        ours, theirs = zip(*(refereed_losses(scene, situation, it) for it in seeds), strict=True)
        assert surprise(result.attacker.losses, ours) > 1e-5, rule
        assert surprise(result.defender.losses, theirs) > 1e-5, rule
        ranks += [rank(result.attacker.losses, it) for it in ours]
    assert abs(fmean(ranks)) < 4 / math.sqrt(3 * len(ranks))


@pytest.mark.parametrize("name", [it for it in files.shipped() if it != "common"])
def test_each_rule_is_exact_and_sampled_battles_agree(player, name):
    check(battles_of(name))


def test_so_is_each_recipe_of_the_cookbook(player):
    check(battle for it in RECIPES for battle in battles_of(player.write(it, base="1942-2e")))


def test_the_exceptions_are_few():
    assert 0 < len(EXCEPTIONS) <= 4
