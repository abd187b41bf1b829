"""Battles that each go against one of the solver's shortcuts. It must still equal the referee."""

from pathlib import Path

import pytest
import yaml

import houserules
from chances import compare
from houserules.chance import sweep

CORNERS = yaml.safe_load((Path(__file__).parent / "samples/corners.yaml").read_text())


@pytest.mark.parametrize("name", CORNERS)
def test_the_solver_equals_the_referee(player, name):
    battle = dict(CORNERS[name])
    lines, base = battle.pop("rule"), battle.pop("base", "1942-2e")
    text = "rule r\n" + "".join(f"  {it}\n" for it in lines.splitlines())
    compare(player, text, base, battle)
    assert houserules.odds("mine.rules", **battle).method == "exact"


def test_a_line_of_the_other_side_overrides_no_support(player):
    text = """
    rule morale
      quantity morale of units is 0
      add morale to attack of infantry, tank
      each artillery supports 1 infantry, tank: add 1 to morale when attacking
    rule air-cover
      each fighter supports 1 infantry: add 2 to morale when attacking
    rule relief
      overrides air-cover
      each bomber supports 1 infantry: add 1 to morale when defending
    """
    battle = {"attack": "1 infantry, 1 artillery, 1 fighter", "defend": "3 infantry, 1 bomber"}
    compare(player, text, "1942-2e", battle | {"rounds": 1})


def test_a_shield_that_nobody_has_leaves_the_incoming_hits_alone(player):
    text = """
    rule fury
      on round start when attacking
        add 1 to incoming hits
      add (incoming hits) to attack of tank
    rule shield
      technology
      on incoming hits
        subtract 1 from incoming hits
    """
    compare(player, text, "anniversary", {"attack": "1 tank", "defend": "2 infantry", "rounds": 2})


def test_the_targets_of_those_who_hold_their_fire_play_no_part(player):
    rules = player.write("""
    rule r
      forbid sea units to choose losses when step is surprise-strike
    """)
    fleet = "15 submarine, 8 destroyer, 8 cruiser, 8 fighter, 4 carrier, 5 battleship"
    assert houserules.odds(rules, attack=fleet, defend=fleet).method == "exact"


def test_the_error_of_a_slow_battle_is_a_bound(player, monkeypatch):
    rules = player.write("""
    rule r
      set die sides to 50
      set firing step of artillery to surprise-strike
    """)
    battle = {"attack": "4 infantry, 4 artillery", "defend": "3 infantry, 2 artillery"}
    found = houserules.odds(rules, **battle)
    monkeypatch.setattr(sweep, "_WRITTEN_OFF", 0)
    monkeypatch.setattr(sweep, "_MOST_DROPPED", 1e-12)
    finer = houserules.odds(rules, **battle)
    assert abs(found.attacker_wins - finer.attacker_wins) <= found.error + finer.error


def test_the_enemy_picks_the_dearest_piece_and_not_the_dearest_type(player):
    rules = player.write("""
    rule r
      forbid units to choose losses
      set cost of usa infantry to 10
      set attack of tank to 6
    """)
    found = houserules.odds(
        rules, attack="2 tank", defend="1 infantry, 1 usa infantry, 1 tank", rounds=1
    )
    assert found.defender_loss == pytest.approx(10 + 6)


def test_each_technology_has_a_change_of_its_own(player):
    rules = player.write("""
    rule jets
      technology
    rule rockets
      technology
    rule r
      counter progress of technologies
      on battle end when attacking
        add 1 to progress of jets
        add 5 to progress of rockets
    """)
    found = houserules.odds(rules, attack="1 tank", defend="1 infantry")
    assert found.changes == pytest.approx(
        {"progress of jets for Germany": 1, "progress of rockets for Germany": 5}
    )
