"""On small battles under random rules, the solver equals the referee over every possible roll."""

import os

import pytest

import houserules
from chances import chances, figures
from houserules.cache import cache
from houserules.resolve.games import load
from houserules.resolve.questions import Description, Questions
from random_battles import MECHANISMS, random_battle

# More are worth running after a change to the solver.
SEEDS = range(int(os.environ.get("HOUSERULES_SEEDS", "1")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mechanism", MECHANISMS)
def test_the_solver_equals_the_referee(player, mechanism, seed):
    text, base, battle = random_battle(seed, mechanism, most_units=5)
    rules = player.write(text, base=base)
    book = load([rules], store=cache(), with_examples=False)
    try:
        expected = chances(book, Questions(book, cache()).situation(Description(**battle)))
    except houserules.RulesError as refusal:
        expected = refusal
    if isinstance(expected, Exception):
        with pytest.raises(type(expected)):
            houserules.odds(rules, **battle)
        return
    found = houserules.odds(rules, **battle)
    assert found.method == "exact"
    assert figures(found) == pytest.approx({it: expected[it] for it in figures(found)}, abs=1e-8)
