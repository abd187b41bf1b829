"""On small battles under random rules, the solver equals the referee over every possible roll."""

import os

import pytest

from chances import compare
from random_battles import MECHANISMS, random_battle

# More are worth running after a change to the solver.
SEEDS = range(int(os.environ.get("HOUSERULES_SEEDS", "1")))


# Rules that act on one another, in ways that few random battles meet.
MEETINGS = {
    "hits that take effect sooner from round 2": "set firing step of fighter to bombardment; "
    "forbid units to fire back when battle round is at least 2",
    "support that is worth more elsewhere from round 2": "set attack of tank to 1; "
    "each fighter supports 1 infantry, tank: add 1 to attack; "
    "set attack dice of tank to 2 when battle round is at least 2",
    "support that stacks, against support that hampers": "set attack of tank to 1; "
    "each tank, fighter supports 2 infantry, tank: add 1 to attack stacking; "
    "each usa infantry supports 1 enemy units: subtract 1 from attack",
    "three hits that weaken": "set hits of infantry to 3 when defending; "
    "subtract 1 from defense of damaged infantry",
    "rerolls of pooled dice": "set dice method of units to pooled; reroll 1 misses of units; "
    "reroll 1 hits of enemy units when defending",
    "a die for each target in every round": "volley flak;  step anti-air;  fired by infantry;  "
    "target air units;  hits on 1",
    "saving throws": "on incoming hits when defending;  repeat (incoming hits) times;    "
    "if 1d2 is 1;      subtract 1 from incoming hits",
    "rerolls in a step that lasts": "reroll 1 misses of units when attacking; "
    "set firing step of units to duel; step duel;  before main-fire;  lasts 2 rounds",
    "rerolls for those who join late": "reroll 1 misses of units when attacking; "
    "set firing step of units except artillery to bombardment; "
    "on evasion when attacking;  once per battle;  place 1 artillery",
    "repairs by the round": "set hits of tank to 3; "
    "on round start;  repair tank by battle round - 1",
    "repairs by a total": "set hits of tank to 3; "
    "on round start;  repair tank by total hits of your infantry",
    "armour that does not count hits with no target": "forbid infantry to hit infantry; "
    "on incoming hits;  once per battle;  multiply incoming hits by 50%",
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("mechanism", MECHANISMS)
def test_the_solver_equals_the_referee(player, mechanism, seed):
    compare(player, *random_battle(seed, mechanism, most_units=5))


@pytest.mark.parametrize("meeting", MEETINGS)
def test_so_it_does_where_rules_meet(player, meeting):
    lines = f" set die sides to 4; {MEETINGS[meeting]}".split(";")
    battle = {"attack": "1 infantry, 1 tank, 1 fighter", "defend": "1 infantry, 1 usa infantry"}
    text = "rule r\n" + "".join(f" {it}\n" for it in lines)
    compare(player, text, "1942-2e", battle | {"rounds": 2})
