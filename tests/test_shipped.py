"""The editions and house rules that come with the program."""

import pytest

from houserules.resolve import files
from test_house_sets import SETS as HOUSE_SETS

# Cost, attack, defense, move and hits, in classic, revised, anniversary and 1942-2e.
UNITS = """
infantry    3/1/2/1/1   3/1/2/1/1   3/1/2/1/1   3/1/2/1/1
artillery   -           4/2/2/1/1   4/2/2/1/1   4/2/2/1/1
tank        5/3/2/2/1   5/3/3/2/1   5/3/3/2/1   6/3/3/2/1
aa-gun      5/0/0/1/0   5/0/0/1/0   6/0/0/1/0   5/0/0/1/1
factory     15/0/0/0/0  15/0/0/0/0  15/0/0/0/0  15/0/0/0/0
fighter     12/3/4/4/1  10/3/4/4/1  10/3/4/4/1  10/3/4/4/1
bomber      15/4/1/6/1  15/4/1/6/1  12/4/1/6/1  12/4/1/6/1
submarine   8/2/2/2/1   8/2/2/2/1   6/2/1/2/1   6/2/1/2/1
transport   8/0/1/2/1   8/0/1/2/1   7/0/0/2/1   7/0/0/2/1
destroyer   -           12/3/3/2/1  8/2/2/2/1   8/2/2/2/1
cruiser     -           -           12/3/3/2/1  12/3/3/2/1
carrier     18/1/3/2/1  16/1/3/2/1  14/1/2/2/1  14/1/2/2/1
battleship  24/4/4/2/1  24/4/4/2/2  20/4/4/2/2  20/4/4/2/2
"""
COLUMNS = {"classic": 1, "revised": 2, "lhtr": 2, "anniversary": 3, "1942-2e": 4}


@pytest.mark.parametrize("edition", COLUMNS)
def test_units(player, edition):
    for row in map(str.split, UNITS.strip().splitlines()):
        unit, figures = row[0], row[COLUMNS[edition]]
        if figures == "-":
            assert player.fault(f"ask {edition} 'cost of {unit}'")["code"] == "unknown-name"
            continue
        pairs = zip(("cost", "attack", "defense", "move", "hits"), figures.split("/"), strict=True)
        claim = " and ".join(f"{quantity} of {unit} is {value}" for quantity, value in pairs)
        assert player.ask(edition, claim) is True, claim


@pytest.mark.parametrize(
    ("edition", "technology", "claim"),
    [
        ("classic", "jet-power", "defense of fighter is 5 and attack of fighter is 3"),
        ("classic", "super-submarines", "attack of sub is 3 and defense of sub is 2"),
        ("classic", "long-range-aircraft", "move of fighter is 6 and move of bomber is 8"),
        ("classic", "industrial-technology", "cost of infantry is 2 and cost of factory is 14"),
        ("classic", "heavy-bombers", "attack dice of bomber is 3 and defense dice of bomber is 1"),
        ("revised", "jet-fighters", "defense of fighter is 5"),
        ("revised", "super-submarines", "attack of sub is 3 and defense of sub is 2"),
        ("revised", "long-range-aircraft", "move of fighter is 6 and move of bomber is 8"),
        ("revised", "combined-bombardment", "bombard of destroyer is 3"),
        (
            "revised",
            "heavy-bombers",
            "attack dice of bomber is 2 and attack dice kept of bomber is 2",
        ),
        ("lhtr", "jet-fighters", "defense of fighter is 5"),
        ("lhtr", "super-submarines", "attack of sub is 3 and defense of sub is 3"),
        ("lhtr", "heavy-bombers", "attack dice of bomber is 2 and attack dice kept of bomber is 1"),
        ("anniversary", "super-submarines", "attack of sub is 3 and defense of sub is 1"),
        ("anniversary", "jet-fighters", "attack of fighter is 4 and defense of fighter is 4"),
        (
            "anniversary",
            "improved-shipyards",
            "cost of 1 bb, 2 ac, 3 ca, 4 dd, 5 trn, 6 sub is 157",
        ),
        ("anniversary", "radar", "anti-air value of aa-gun is 2"),
        ("anniversary", "long-range-aircraft", "move of fighter is 6 and move of bomber is 8"),
        ("anniversary", "heavy-bombers", "attack dice kept of bomber is 2"),
    ],
)
def test_technologies(player, edition, technology, claim):
    held = f"--has germany:{technology} --has uk:{technology}"
    assert player.ask(edition, claim, held) is True
    assert player.ask(edition, claim) is False


def test_prices_under_extended(player):
    assert player.ask("extended", "cost of carrier", "--nation uk") == 15
    assert player.json("buy extended '3 infantry' --nation usa")["total"] == 8


def test_the_battleship_example(player):
    forces = "--attacker japan --attack '2 fighter' --defend '1 battleship, 1 transport'"
    fight = player.json(f"battle extended {forces} --hits 1,1,1,1")
    assert (fight["outcome"], fight["rounds"]) == ("defender_wins", 2)
    assert (fight["attacker_left"], fight["defender_left"]) == ({}, {"battleship": 1})
    assert "The UK repairs 1 damaged battleship [common/mending]" in fight["log"][-2]


@pytest.mark.parametrize(("aircraft", "dice"), [("1 bomber, 3 fighter", 4), ("10 bomber", 6)])
def test_three_aa_cruisers(player, aircraft, dice):
    options = f"--has uk:aa-cruisers --attack '{aircraft}' --defend '3 cruiser'"
    assert player.ask("cumulative-tech", "dice of anti-air", options) == dice


@pytest.mark.parametrize(
    ("rules", "technology", "power"),
    [("cumulative-tech", "improved-artillery", 45), ("anniversary", "advanced-artillery", 40)],
)
def test_better_artillery(player, rules, technology, power):
    options = f"--has germany:{technology} --attack '20 infantry, 5 artillery'"
    assert player.ask(rules, "attack power", options) == power


def test_anniversarys_switch_for_heavy_bombers(player):
    options = "--has germany:heavy-bombers --with heavy-bombers-better-die"
    assert player.ask("anniversary", "attack dice kept of bomber", options) == 1


@pytest.mark.parametrize("name", files.shipped())
def test_it_is_sound(player, name):
    assert player.json(f"check {name} --strict") == {"findings": []}


@pytest.mark.parametrize("name", [it for it in files.shipped() if it not in HOUSE_SETS])
def test_its_examples_hold(player, name):
    """The house sets' are played for the manual's library, whose test reads each verdict."""
    assert player.json(f"test {name}")["findings"] == []


def test_all_191_house_rules_are_listed_in_their_order_and_read_well(player, snapshot):
    texts = {it["id"]: it["text"] for it in player.json("list")["rules"]}
    wanted = [f"{name}/{it}" for name in sorted(HOUSE_SETS) for it in HOUSE_SETS[name].split()]
    assert [it for it in texts if it.partition("/")[0] in HOUSE_SETS] == wanted
    assert len(wanted) == 191
    assert texts == snapshot
