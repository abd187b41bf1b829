"""`balance` of research, held to sums done on paper and to games that the referee plays."""

from functools import cache
from itertools import product
from statistics import fmean

import pytest

from houserules import balance
from houserules.worth import research
from research_games import compared

pytestmark = pytest.mark.usefixtures("player")
MISS = 5 / 6


def prospects(rules, **options):
    found = balance(rules, research=True, **options).research
    return {it.rule.partition("/")[2]: it for it in found.technologies}


@pytest.mark.parametrize(
    ("rules", "spend", "turns", "cost"),
    [
        # One die a turn, and then two, for a chosen technology.
        ("revised", 5, 6, 30),
        ("revised", 10, 36 / 11, 360 / 11),
        # It takes two turns to save up for a die.
        ("revised", 3, None, 30),
        # It is any of six breakthroughs with equal chance, and each takes six dice.
        ("classic", 5, 3.5 * 6, 3.5 * 30),
        # Four dice in the second turn, two in the third, and one that cannot fail in the fourth.
        ("enhanced", 10, 2 + MISS**4 + MISS**6, 20 + 10 * MISS**4 + 5 * MISS**6),
    ],
)
def test_the_means_are_those_on_paper(rules, spend, turns, cost):
    found = prospects(rules, spend=spend)["heavy-bombers"]
    assert (found.samples, found.cost) == (0, pytest.approx(cost))
    assert found.turns == pytest.approx(turns) if turns else 10 < found.turns < 11


def test_points_that_add_up(player):
    """Two scientists roll two dice less 2 in each turn, until Radar has its 12 points."""

    @cache
    def turns(needed):
        gains = [a + b - 2 for a, b in product(range(1, 7), repeat=2) if a + b > 2]
        return (36 + sum(turns(needed - it) for it in gains if it < needed)) / len(gains)

    others = "improved-artillery mechanized-infantry improved-factories improved-subs marines "
    others += "liberty-ships aa-cruisers air-bases jet-fighters heavy-bombers paratroopers"
    found = prospects("cumulative-tech", nation="uk", has=[f"uk:{it}" for it in others.split()])
    assert (found["radar"].turns, found["radar"].cost) == (pytest.approx(turns(12)), 0)


def test_a_system_of_ones_own(player):
    rules = player.write("""
        rule lasers "Lasers"
          technology
          add 1 to attack of tank
        rule unicorns "Unicorns"
          technology
          add 1 to move of tank
        rule labs "Labs"
          action study "Study"
            during purchase
            costs 7
            if 1 die is at least 5
              grant lasers
    """)
    twice = prospects(rules, spend=14)["lasers"]
    assert (twice.turns, twice.cost) == pytest.approx((9 / 5, 21))
    found = prospects(rules, spend=7)
    assert (found["lasers"].turns, found["lasers"].cost) == pytest.approx((3, 21))
    assert found["unicorns"].turns is None
    assert "Unicorns may never come" in player.run(f"balance {rules} labs").output


def test_a_player_pays_only_for_what_leads_to_the_aim(player):
    names = {"sonar": "", "jets": "", "heavies": "require has jets"}
    rules = player.write(
        "".join(
            f"""
            rule {name}
              technology
              add 1 to move of tank
            rule {name}-lab
              action study-{name}
                during purchase
                {needs}
                costs 5
                if 1 die is 6
                  grant {name}
            """
            for name, needs in names.items()
        )
    )
    found = prospects(rules, spend=5)
    means = [it for name in names for it in (found[name].turns, found[name].cost)]
    assert means == pytest.approx([6, 30, 6, 30, 12, 60])
    assert prospects(rules, spend=5, has="germany:jets")["heavies"].turns == pytest.approx(6)


TECHNOLOGIES = "".join(
    f"rule {it}\n  technology\n  add 1 to move of tank\n" for it in ("jets", "subs", "radar")
)
ANY = "choose prize among technologies where not has prize"
# Each has the lines of its actions, and the mean turns and cost to radar at 10 IPCs a turn.
SYSTEMS = {
    "discoveries": (["costs 10; do discover jets", "costs 20; do discover radar"], 2, 20),
    "charts": (
        [
            "costs 10; roll prize on air; grant prize",
            "costs 10; if 1 die is at least 4;   roll prize on sea;   grant prize",
        ],
        4,
        40,
    ),
    "rival branches": (
        [
            "require not has subs; costs 10; grant jets",
            "require not has jets; costs 10; grant subs",
            "require has subs and not has jets; costs 10; grant radar",
        ],
        2,
        20,
    ),
    "either of two": (
        [
            "costs 10; if 1 die is 6;   grant subs",
            "costs 10; grant jets",
            "require has jets or has subs; costs 10; grant radar",
        ],
        2,
        20,
    ),
    "the last step first": (
        ["require has jets; costs 5; grant radar", "costs 5; grant jets"],
        1,
        10,
    ),
    "a gamble and a sure thing": (
        [f"{ANY}; costs 5; if 1d20 is 20;   grant prize", f"{ANY}; costs 30; grant prize"],
        3,
        30,
    ),
    "a need in the choice": (
        [f"{ANY} and (prize is not radar or has subs); costs 10; grant prize"],
        2,
        20,
    ),
    "points on the side": (
        [
            "once per turn; costs 5; add 1 to points; grant jets",
            "costs 3 points; grant radar",
        ],
        3,
        15,
    ),
    "dearer than the starting cash": ([f"{ANY}; costs 50; grant prize"], 5, 50),
    "a site": (
        [
            "once; costs 10; place 1 aa-gun in capital",
            "require count of your aa-gun in capital is at least 2; costs 10; grant radar",
        ],
        2,
        20,
    ),
}


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_player_takes_the_quickest_way(player, name):
    actions, *means = SYSTEMS[name]
    text = "rule labs\n  counter points\n"
    text += "  table air\n    1-6: jets\n  table sea\n    1-3: subs\n    4-6: radar\n"
    for letter, lines in zip("abc", actions, strict=False):
        text += f"  action study-{letter}\n    during purchase\n"
        text += "".join(f"    {it}\n" for it in lines.split("; "))
    found = prospects(player.write(text + TECHNOLOGIES))["radar"]
    assert [found.turns, found.cost] == pytest.approx(means)


def test_like_projects_take_alike_however_many_there_are(player):
    rules = player.write(
        "".join(
            f"""
            rule tech-{it}
              technology
              add 1 to move of tank
            rule lab-{it}
              counter fund-{it}
              action pay-{it}
                during purchase
                once per turn
                costs 10
                add 1 to fund-{it}
              action claim-{it}
                during purchase
                costs 2 fund-{it}
                grant tech-{it}
            """
            for it in "uvwxyz"
        )
    )
    assert [(it.turns, it.cost) for it in prospects(rules).values()] == [(2, 20)] * 6


def test_a_sampled_mean_holds_within_its_error(monkeypatch):
    """Two more researchers each turn, until a 6. It is any of six breakthroughs on its chart."""
    monkeypatch.setattr(research, "_SAMPLED_WORK", 1_200_000)
    wait = sum(MISS ** (turn * (turn + 1)) for turn in range(30))
    found = prospects("anniversary").values()
    assert all(it.samples and abs(it.turns - 3.5 * wait) < 2 * it.turns_error for it in found)
    assert fmean(it.turns for it in found) == pytest.approx(3.5 * wait, rel=0.1)


def test_whole_games_take_as_long():
    reckoned, played, doubt = compared("revised", games=20)
    assert abs(reckoned - played) < doubt < reckoned / 2
