"""The lines with which a rule changes a battle, where they meet each other."""

import pytest

TANKS = "--attack '1 tank' --defend '1 infantry'"


def fight(player, rules, options):
    return player.json(f"battle {player.write(rules)} {options}")


@pytest.mark.parametrize(
    "lines",
    [
        "on main-fire when attacking\n    place 1 tank",
        "on battle start\n    hold back bomber\n  on main-fire\n    commit waiting bomber",
    ],
)
def test_a_piece_that_joins_a_round_fires_in_it(player, lines):
    force = "1 tank" if "place" in lines else "1 tank, 1 bomber"
    result = fight(
        player, f"rule r\n  {lines}", f"--attack '{force}' --defend '1 inf' --dice 6,3,6"
    )
    assert (result["outcome"], result["rounds"], result["unused"]) == ("attacker_wins", 1, [])


def test_a_piece_is_placed_only_where_its_kind_can_be(player):
    rules = player.write("rule r\n  on battle start when defending\n    place 1 infantry")
    assert player.ask(rules, "defense power", "--defend '1 tank'") == 5
    assert player.ask(rules, "defense power", "--defend '1 cruiser'") == 3


def test_units_that_never_come_in_make_a_stalemate(player):
    result = fight(player, "rule r\n  on battle start\n    hold back tank", TANKS)
    assert (result["outcome"], result["rounds"]) == ("both_survive", 0)


@pytest.mark.parametrize(
    ("unit", "outcome"), [("destroyer", "attacker_wins"), ("bomber", "both_survive")]
)
def test_a_standoff_waits_for_a_trigger(player, unit, outcome):
    rules = f"rule r\n  on round start when attacking and battle round is 3\n    place 1 {unit}"
    result = fight(player, rules, "--attack '1 fighter' --defend '1 sub' --dice 1,1,6")
    assert (result["outcome"], result["rounds"]) == (outcome, 3)


def test_a_sequence_may_leave_steps_out(player):
    result = fight(
        player, "rule r\n  sequence battle: main-fire", f"{TANKS} --rounds 1 --dice 6,6,1,6"
    )
    assert result["rounds"] == 2


def test_a_restated_step_keeps_what_it_leaves_out(player):
    rules = "rule r\n  step anti-air\n    hits on 2"
    result = fight(player, rules, "--attack '1 fighter' --defend '1 aa-gun' --dice 2,1")
    assert (result["outcome"], result["unused"]) == ("defender_wins", [1])


def test_a_restated_trigger_replaces_the_inherited_one(player):
    trigger = "  on battle start when defending\n    place {} infantry\n"
    rules = player.write(f"rule a\n{trigger.format(1)}rule b\n  based on a\n{trigger.format(2)}")
    assert player.ask(rules, "count of infantry", "--defend '1 tank'") == 2


def test_overriding_works_on_volleys_and_rerolls(player):
    lines = "  reroll 1 miss of tank\n"
    lines += "  volley v\n    step bombardment\n    fired by tank\n    hits on 1\n"
    result = fight(
        player, f"rule a\n{lines}rule b\n  overrides a\n{lines}", f"{TANKS} --dice 6,6,1,6"
    )
    assert (result["outcome"], result["unused"]) == ("attacker_wins", [])


@pytest.mark.parametrize(
    "lines",
    [
        "forbid units to hit own infantry",
        "forbid enemy units to hit enemy tank",
        "volley v\n    step anti-air\n    fired by tank\n    target own infantry",
        "for germany\n  sequence battle: main-fire",
        "technology\n  step anti-air\n    hits on 2",
    ],
)
def test_a_line_that_cannot_mean_what_it_says_is_refused(player, lines):
    rules = player.write(f"rule r\n  {lines}")
    assert player.fault(f"check {rules}")["code"] == "wrong-kind"


def test_a_player_can_choose_a_marked_piece(player):
    rules = player.write("rule r\n  on battle start\n    mark 1 tank as ace")
    command = f"battle {rules} --attack '2 tank' --defend '1 inf' --ask"
    assert "Germany has 1 tank left" in player.run(command, "1 1\n1\n1 ace tank\n").output
    assert "Germany has 1 ace tank left" in player.run(command, "1 1\n1\n1 tank\n").output


def test_orders_may_name_the_usual_nations(player):
    result = player.json(f"battle classic {TANKS} --given 'germany will retreat' --dice 6,6")
    assert result["outcome"] == "both_survive"
