"""`odds`: against other engines, against sums done on paper, and as a player meets it."""

import shlex
from itertools import product
from pathlib import Path

import pytest
import yaml

import houserules
from chances import chances
from houserules.cache import cache
from houserules.chance import course, effort
from houserules.chance.ladders import Ladder
from houserules.cli.charts import histogram, percent
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions

SAMPLES = Path(__file__).parent / "samples"
CASES = yaml.safe_load((SAMPLES / "chances.yaml").read_text())
TIMED = yaml.safe_load((SAMPLES / "timed-battles.yaml").read_text())
OUTCOMES = "attacker_wins", "defender_wins", "both_destroyed", "both_survive"


def by_id(case):
    return case["id"]


def odds(player, attack, defend, options="", rules="1942-2e"):
    return player.json(f"odds {rules} --attack '{attack}' --defend '{defend}' {options}")


@pytest.mark.parametrize("case", CASES, ids=by_id)
def test_other_engines_find_the_same(player, case):
    found = player.json(f"odds {case['call']}")
    assert {it: found[it] for it in case["expect"]} == pytest.approx(
        case["expect"], abs=case["within"]
    )
    assert (found["method"], sum(found[it] for it in OUTCOMES)) == ("exact", pytest.approx(1))
    assert 0 < found["error"] < 3e-8


@pytest.mark.parametrize("case", [it for it in CASES if it.get("small")], ids=by_id)
def test_so_does_the_referee_down_every_branch(player, case):
    rules, *words = shlex.split(case["call"])
    said = {}
    for word in words:
        if word.startswith("--"):
            said[name := word[2:].replace("-", "_")] = True
        else:
            said[name] = (
                (word,)
                if name in ("has", "submerge", "with")
                else int(word)
                if word.isdigit()
                else word
            )
    book = load([rules], Adjustments(said.pop("with", ())), cache(), with_examples=False)
    found = chances(book, Questions(book, cache()).situation(Description(**said)))
    assert {it: found[it] for it in case["expect"]} == pytest.approx(
        case["expect"], abs=case["within"]
    )


@pytest.mark.parametrize("case", TIMED, ids=by_id)
def test_large_battles_are_exact_too(player, case):
    battle = {it: case[it] for it in ("attack", "defend", "attack_losses", "defend_losses")}
    found = houserules.odds("1942-2e", **battle)
    assert abs(found.attacker_wins - case["attacker_wins"]) <= found.error < 1e-7


class TestFigures:
    def test_the_rounds_and_the_spreads(self, player):
        found = odds(player, "1 infantry", "1 infantry")
        assert found["rounds"] == pytest.approx(1 / (1 - 5 / 6 * 4 / 6))
        assert found["attacker_left"] == pytest.approx({"infantry": 1 / 4})
        assert found["spreads"]["attacker_survivors"] == pytest.approx({"0": 3 / 4, "1": 1 / 4})
        assert found["spreads"]["defender_loss"] == pytest.approx({"0": 5 / 8, "3": 3 / 8})

    def test_a_kept_land_unit_takes_the_territory_whenever_the_attacker_wins(self, player):
        forces = "2 infantry, 2 fighter", "3 infantry"
        usual, kept = odds(player, *forces), odds(player, *forces, "--keep-land")
        assert usual["territory_taken"] < kept["territory_taken"]
        assert kept["territory_taken"] == pytest.approx(kept["attacker_wins"])

    def test_the_battle_keeps_the_same_unit(self, player):
        call = "battle 1942-2e --attack '1 inf, 1 fighter' --defend '1 inf' --dice 1,6,1"
        assert player.json(call)["attacker_left"] == {"fighter": 1}
        assert player.json(f"{call} --keep-land")["attacker_left"] == {"infantry": 1}

    def test_retreating_below_a_number(self, player):
        found = odds(player, "2 tank", "1 infantry", "--retreat-below 2")
        assert found["both_survive"] == pytest.approx((1 / 4 * 1 / 3) / (1 - 1 / 4 * 2 / 3))
        assert found["defender_wins"] == 0

    def test_a_rule_that_waits_for_a_late_round(self, player):
        rules = player.write(
            "rule r\n  set defense of units to 0 when battle round * 2 is less than 80"
        )
        found = odds(player, "1 infantry", "1 infantry", rules=rules)
        assert found["attacker_wins"] == pytest.approx(1 - (5 / 6) ** 39 * 3 / 4, abs=1e-9)

    def test_an_offer_is_turned_down_with_a_note_or_taken_on_orders(self, player):
        options = "--attacker japan --has japan:kaiten-torpedoes --rounds 1"
        battle = "1 submarine", "1 transport, 1 battleship"
        plain = odds(player, *battle, options, "lhtr")
        assert '--given "attacker uses lhtr/kaiten-torpedoes"' in plain["notes"][-1]
        eager = odds(player, *battle, f"{options} --given 'attacker uses kaiten-torpedoes'", "lhtr")
        assert (eager["attacker_loss"], eager["notes"]) == (pytest.approx(8), [])
        assert plain["attacker_loss"] < 8


@pytest.mark.parametrize(
    "lines",
    [
        "each fighter supports 2 infantry: add 1 to attack stacking",
        "each fighter supports 1 enemy infantry: subtract 1 from defense",
        "set hits of tank to 3\n  subtract hits taken from attack of tank",
        "set dice method of units to pooled\n  reroll 1 misses of units",
        "volley flak\n    step anti-air\n    fired by infantry\n    target air units",
        "on incoming hits\n    once per battle\n    subtract 1 from incoming hits",
    ],
)
def test_an_ordinary_rule_is_exact_for_a_tenth_of_the_work_allowed(player, monkeypatch, lines):
    monkeypatch.setattr(effort.Effort.__init__, "__defaults__", (effort.Effort().budget / 10,))
    rules = player.write(f"rule r\n  {lines}")
    found = odds(player, "9 inf, 3 tank, 3 fighter", "12 inf, 2 tank, 1 aa", rules=rules)
    assert found["method"] == "exact"


@pytest.mark.parametrize("edition", ["revised", "lhtr", "anniversary", "1942-2e"])
def test_no_edition_has_a_sea_battle_played_pair_by_pair(player, monkeypatch, edition):
    monkeypatch.delattr(course, "OneByOne")
    fleet = "2 submarine, 1 destroyer, 3 battleship, 1 fighter, 1 transport"
    assert odds(player, fleet, fleet, rules=edition)["method"] == "exact"


class TestRaids:
    def test_damage_is_capped_by_the_territory(self, player):
        found = player.json("odds 1942-2e --raid --attack '2 bomber' --in India")
        two = sum(min(a + b, 6) for a, b in product(range(1, 7), repeat=2)) / 36
        assert found["changes"] == pytest.approx(
            {"factory damage of India": 10 / 36 * 3.5 + 25 / 36 * two}
        )
        assert found["attacker_loss"] == pytest.approx(2 * 12 / 6)

    def test_in_classic_it_is_cash_that_is_lost(self, player):
        found = player.json("odds classic --raid --attack '1 bomber' --has germany:heavy-bombers")
        assert found["changes"]["cash of the UK"] == pytest.approx(-10.5)
        assert "United Kingdom" in found["notes"][0]

    def test_interceptors_rise_on_orders(self, player):
        options = "--raid --with anniversary/escorts --given 'defender uses escorts'"
        found = odds(player, "1 bomber", "1 fighter", options, "anniversary")
        assert found["attacker_loss"] == pytest.approx(12 / 3)


class TestComparing:
    RULES = """
    rule shock
      set attack of tank to 6
      unit militia
        kind land
        cost 2
        attack 1
        defense 1
        move 1
    """

    def test_the_edition_keeps_its_technologies(self, player):
        rules = player.write(self.RULES, base="classic")
        found = odds(player, "1 tank", "1 fighter", "--compare --has uk:jet-power", rules)
        assert found["attacker_wins"] == pytest.approx(1 / 6)
        assert found["without"]["attacker_wins"] == pytest.approx(1 / 11)

    def test_a_house_unit_has_nothing_to_be_compared_with(self, player):
        call = f"odds {player.write(self.RULES)} --compare --attack '1 militia' --defend '1 tank'"
        assert "no militia without the house rules" in player.fault(call)["message"]

    def test_what_a_player_sees(self, player, snapshot):
        call = (
            f"odds {player.write(self.RULES)} --attack '9 tank, 9 inf' --defend '24 inf' --compare"
        )
        assert player.run(call).output == snapshot


class TestSampling:
    @pytest.mark.parametrize(
        "call",
        [
            "1942-2e --attack '3 inf, 1 art, 2 fighter' --defend '1 aa, 5 inf' --bombard '1 bb'",
            "lhtr --attack '2 sub, 2 fighter, 1 bb' --defend '2 sub, 1 dd, 2 bb' --rounds 2",
            "classic --raid --attack '2 bomber' --defend '1 aa'",
        ],
    )
    def test_samples_fall_within_their_interval_and_repeat(self, player, call):
        exact, found = player.json(f"odds {call}"), player.json(f"odds {call} --samples 300")
        assert (found["method"], found["samples"]) == ("sampled", 300)
        assert 0.03 < found["error"] < 0.06 or "raid" in call
        for name in OUTCOMES:
            assert found[name] == pytest.approx(exact[name], abs=1.5 * found["error"])
        assert found["attacker_loss"] == pytest.approx(
            exact["attacker_loss"], abs=1.5 * found["loss_error"]
        )
        few = [player.json(f"odds {call} --samples 20 --seed {it}")["spreads"] for it in (1, 1, 2)]
        assert few[0] == few[1] != few[2]

    def test_a_handful_of_samples_claims_no_interval(self, player):
        shown = player.run("odds 1942-2e --attack '5 tank' --defend '5 inf' --samples 1").output
        assert "too few battles to trust" in shown
        assert "95%" not in shown

    def test_what_is_out_of_reach_is_sampled_and_says_why(self, player, monkeypatch):
        monkeypatch.setattr(effort.Effort.__init__, "__defaults__", (2000,))
        shown = player.run("odds 1942-2e --attack '5 tank' --defend '5 inf'").output
        assert "out of reach, since it can go too many ways" in shown
        assert "sampled, from 100 battles" in shown
        assert "are exact" not in shown


@pytest.mark.parametrize(("unit", "is_idle"), [("infantry", True), ("bomber", False)])
def test_a_raid_that_can_do_nothing_says_so(player, unit, is_idle):
    notes = player.json(f"odds anniversary --attack '1 {unit}' --raid")["notes"]
    assert any("anything to do in a raid" in it for it in notes) == is_idle


@pytest.mark.parametrize(
    ("where", "is_legal"), [("Germany", True), ("Libya", False), ("Libya --defend factory", True)]
)
def test_a_raid_that_could_not_be_flown_says_so(player, where, is_legal):
    notes = player.json(f"odds 1942-2e --attack bomber --raid --in {where}")["notes"]
    assert any("is not legal" in it for it in notes) != is_legal


def test_a_target_that_hangs_on_another_choice_is_not_called_illegal(player):
    rules = player.write("""
        rule far
          based on raids
          action raid "Bombing Raid"
            during combat-move
            choose home among your territories
            choose target among enemy territories within 6 of home
            choose some raiders among bomber in home
            mark raiders as raiding until end of turn
            move raiders to target
    """)
    assert not player.json(f"odds {rules} --attack bomber --raid --in Libya")["notes"]


class TestRefusals:
    def test_too_many_units(self, player):
        fault = player.fault("odds 1942-2e --attack '1001 tank' --defend '1 inf'")
        assert "up to 1,000 units a side" in fault["message"]

    def test_a_battle_without_end(self, player):
        rules = player.write("rule r\n  set hits of tank to 2\n  on round start\n    repair tank")
        fault = player.fault(f"odds {rules} --attack '1 tank' --defend '1 tank'")
        assert "still not over after 500 rounds" in fault["message"]

    def test_a_conflict_that_the_battle_may_come_to(self, player):
        line = "when battle round is 2 and count of enemy infantry is 1"
        rules = player.write(
            f"rule a\n  set attack of tank to 4 {line}\nrule b\n  set attack of tank to 5 {line}"
        )
        assert (
            player.fault(f"odds {rules} --attack '1 tank' --defend '2 inf'")["code"] == "conflict"
        )
        assert odds(player, "1 tank", "2 tank", rules=rules)["method"] == "exact"


def test_only_certainty_is_shown_as_such():
    assert [percent(it) for it in (0, 1e-9, 0.5, 1 - 1e-9, 1)] == [
        "0.0%",
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100.0%",
    ]


def test_a_wide_spread_is_gathered_into_a_few_rows_that_lose_nothing():
    _, none, *rows = histogram("", {0: 0.2} | dict.fromkeys(range(1, 81), 0.01), 60)
    assert none.split()[:2] == ["0", "20.0%"]
    assert len(rows) <= 11
    assert sum(float(it.split("%")[0].split()[-1]) for it in rows) == pytest.approx(80)


@pytest.mark.parametrize(
    ("attack", "defend", "options"),
    [
        ("30 infantry, 9 artillery, 4 fighters", "35 infantry, 6 tanks", "--keep-land"),
        ("2 infantry, 25 tanks, 6 bombers", "3 aa guns, 30 infantry", "--retreat-below 9"),
        ("9 battleships, 9 destroyers", "12 cruisers, 6 battleships, 4 transports", "--rounds 3"),
    ],
)
def test_shifting_rows_is_only_a_shortcut(player, monkeypatch, attack, defend, options):
    shifted = odds(player, attack, defend, options)
    monkeypatch.setattr(Ladder, "run", lambda *_: ())
    scattered = odds(player, attack, defend, options)
    for figure in (*OUTCOMES, "rounds", "attacker_left", "defender_left"):
        assert shifted[figure] == pytest.approx(scattered[figure], abs=1e-6)


@pytest.mark.parametrize(
    ("attack", "defend", "options"),
    [
        ("5 submarines, 1 carrier", "5 bombers, 2 battleships, 1 submarine", ""),
        ("6 carriers, 3 fighters", "5 fighters, 7 submarines, 4 carriers", ""),
        ("3 transports, 1 carrier, 7 submarines", "5 bombers", "--with low-luck"),
    ],
)
def test_a_battle_in_which_most_rounds_change_nothing_is_exact(player, attack, defend, options):
    found = odds(player, attack, defend, options)
    assert (found["method"], found["error"] < 3e-8) == ("exact", True)
