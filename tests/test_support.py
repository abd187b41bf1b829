"""Support is shared out for the most power."""

from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def rules_of(player, *lines):
    return player.write("".join(f"rule r{n}\n  {line}\n" for n, line in enumerate(lines)))


@pytest.mark.parametrize(
    ("lines", "force", "power"),
    [
        (["each tank supports 1 infantry: add 1 to attack"], "1 inf, 1 tank, 1 art", 7),
        (["each tank supports 1 infantry: add 1 to attack"], "2 inf, 1 tank, 1 art", 9),
        (["each tank supports 1 infantry: add 1 to attack stacking"], "1 inf, 1 tank, 1 art", 8),
        (["each tank supports 1 infantry: add 2 to attack"], "1 inf, 1 tank, 1 art", 8),
        (["each artillery supports 2 infantry: add 1 to attack"], "4 inf, 1 art", 8),
        (["each artillery supports 2 infantry: add 1 to attack"] * 2, "4 inf, 1 art", 8),
        (["each tank supports 1 land units: add 1 to attack"], "1 tank", 3),
        (["each tank supports 1 land units: add 1 to attack"], "2 tank", 8),
        (["each tank supports 1 land units: add 1 to attack"], "1 tank, 1 aa-gun", 3),
        (
            ["each tank supports 1 bomber, infantry: add 1 to attack dice"],
            "1 tank, 1 inf, 1 bomber",
            12,
        ),
        (
            [
                f"each tank supports {n} infantry: add {more} to attack"
                for n, more in [(3, 1), (1, 2)]
            ],
            "3 inf, 1 tank",
            10,
        ),
        # Each ship is served by all nine others.
        (
            ["each sea units supports 9 sea units: add 1 to attack stacking"],
            "2 sub, 2 destroyer, 2 cruiser, 2 carrier, 2 battleship",
            24 + 90,
        ),
        # The tank's support must go to the fighter, to leave the infantry for the artillery.
        (
            ["each tank supports 1 infantry, fighter: add 1 to attack"],
            "1 inf, 1 art, 1 tank, 1 fighter",
            11,
        ),
    ],
)
def test_power(player, lines, force, power):
    assert player.ask(rules_of(player, *lines), "attack power", f"--attack '{force}'") == power


@pytest.mark.parametrize(("infantry", "power"), [(1, 2), (2, 2 + 3)])
def test_an_overridden_line_serves_the_units_that_the_winner_leaves(player, infantry, power):
    rules = rules_of(
        player,
        "each tank supports 1 infantry: add 2 to attack",
        "overrides r0\n  each artillery supports 1 infantry: add 1 to attack",
    )
    force = f"--attack '1 tank, 1 artillery, {infantry} infantry'"
    assert player.ask(rules, "attack power", force) == 3 + 2 + power


def test_a_tie_goes_to_the_lowest_value_unless_a_limit_would_waste_it(player):
    line, force = (
        "each bomber supports 1 tank, infantry: add 1 to attack",
        "--attack '1 bomber, 1 tank, 1 inf'",
    )
    assert player.ask(rules_of(player, line), "attack of infantry", force) == 2
    capped = rules_of(player, line, "limit attack of infantry to at most 1")
    assert player.ask(capped, "attack of tank", force) == 4


def test_support_against_the_enemy_takes_the_most_power(player):
    rules = rules_of(player, "each fighter supports 1 enemy bomber, tank: subtract 4 from attack")
    assert (
        player.ask(rules, "attack power", "--attack '1 bomber, 1 tank' --defend '1 fighter'") == 3
    )


def test_support_is_worked_out_again_for_every_roll(player):
    fight = "battle revised --attack '1 inf, 1 art' --defend '2 inf' --attack-losses artillery"
    assert player.json(f"{fight} --dice 6,6,1,6,2,1,6")["defender_left"] == {"infantry": 2}


PRINTED = {"infantry": 1, "artillery": 2, "tank": 3}
SUPPORTERS = ["fighter", "bomber", "aa-gun"]
LINES = st.tuples(
    st.sets(st.sampled_from(sorted(PRINTED)), min_size=1),
    st.integers(1, 2),
    st.integers(1, 3),
    st.integers(1, 2),
)


def best_power(units, lines, cap):
    """By trying every line, or none, on every unit."""

    @cache
    def best(index, left):
        if index == len(units):
            return 0
        unit, options = units[index], [(0, left)]
        for at, (served, _, amount, _) in enumerate(lines):
            if unit in served and left[at]:
                options.append((amount, (*left[:at], left[at] - 1, *left[at + 1 :])))
        return max(min(PRINTED[unit] + more, cap) + best(index + 1, rest) for more, rest in options)

    return best(0, tuple(each * supporters for _, each, _, supporters in lines))


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    units=st.lists(st.sampled_from(sorted(PRINTED)), min_size=1, max_size=6),
    lines=st.lists(LINES, min_size=1, max_size=3),
    cap=st.integers(3, 5),
)
def test_no_other_sharing_has_more_power(player, units, lines, cap):
    named = list(zip(SUPPORTERS, lines, strict=False))
    rules = rules_of(
        player,
        f"limit attack of land units to at most {cap}",
        "set attack of air units to 0\n  replaces artillery",
        *(
            f"each {who} supports {each} {', '.join(sorted(served))}: add {amount} to attack"
            for who, (served, each, amount, _) in named
        ),
    )
    force = ", ".join([*units, *(f"{line[3]} {who}" for who, line in named)])
    assert player.ask(rules, "attack power", f"--attack '{force}'") == best_power(units, lines, cap)
