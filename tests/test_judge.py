"""`judge`: one ruling on the command line."""

import pytest

BLITZ = "judge revised 'move 1 tank from West Russia to Archangel via Karelia'"
BLOCKED = f"{BLITZ} --given 'ussr has 1 infantry in Karelia'"


def said(result):
    return " ".join(result.output.split())


class TestRulings:
    def test_a_legal_act_is_told_with_its_consequences(self, player):
        result = player.run(BLITZ)
        assert result.exit_code == 0
        assert result.stdout.startswith("Legal.\n")
        assert "Karelia S.S.R. passes from the USSR to Germany [common/capture]" in result.stdout

    def test_a_refusal_names_the_rule_and_says_what_it_is(self, player):
        result = player.run(BLOCKED)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "Karelia S.S.R. [common/land-movement]" in said(result)
        assert "Moving on Land: " in said(result)

    def test_a_house_rule_is_named_when_it_is_the_one_that_forbids(self, player):
        rules = player.write('rule thaw "Thaw"\n  forbid tank to enter Karelia', base="revised")
        ruling = player.json(BLITZ.replace("revised", rules), status=1)
        assert ruling["rules"] == ["mine/thaw"]

    def test_the_words_of_an_act_need_no_quotes(self, player):
        assert player.json(BLITZ.replace("'", "")) == player.json(BLITZ)

    def test_acts_follow_one_another(self, player):
        raid = "'raid UK with 1 bomber from Germany' 'end phase' --dice 3,4"
        log = player.json(f"judge 1942-2e {raid}")["log"]
        assert any("factory damage of United Kingdom: 4" in it for it in log)

    def test_income_is_shown_with_its_working(self, player):
        command = (
            "judge anniversary 'skip to collect-income' --nation uk --with national-objectives"
        )
        assert "collects 48 = 43 + 5 (anniversary/uk-objectives)" in said(player.run(command))

    def test_a_house_rule_can_tax_income_for_submarines_off_the_coast(self, player):
        rules = player.write("""
            rule convoys
              for uk
              subtract 2 * count of enemy submarine in sea zones next to "UK" from income
        """)
        facts = (
            "--given 'germany has 2 submarine in SZ 6' --given 'germany has 1 submarine in SZ 5'"
        )
        result = player.run(f"judge {rules} 'skip to collect-income' --nation uk {facts}")
        assert "The UK collects 27" in said(result)
        assert "mine/convoys" in said(result)

    def test_a_flight_to_where_the_aircraft_cannot_stay_says_so(self, player):
        result = player.run("judge 1942-2e 'move 1 fighter from Germany to SZ 13'")
        assert "cannot land" in said(result)

    def test_it_leaves_no_file_behind(self, player):
        player.run(BLITZ)
        assert not list(player.folder.iterdir())


class TestJson:
    def test_a_legal_act(self, player):
        ruling = player.json("judge 1942-2e 'buy 2 tank'")
        assert ruling["legal"] is True
        assert [it.strip() for it in ruling["log"]] == [
            "Germany buys 2 tanks for 12, and has 29 left [1942-2e/units]"
        ]

    def test_a_refusal(self, player):
        ruling = player.json(BLOCKED, status=1)
        assert (ruling["legal"], ruling["rules"]) == (False, ["common/land-movement"])
        assert "common/land-movement" in ruling["log"][0]

    def test_an_act_that_is_not_understood_is_neither_legal_nor_illegal(self, player):
        answer = player.json("judge 1942-2e 'move 1 tank from Rusia to Karelia'", status=1)
        assert "legal" not in answer
        assert answer["findings"][0]["code"] == "unknown-name"


class TestAssumptions:
    @pytest.mark.parametrize(
        ("act", "assumed"),
        [
            ("move 1 tank from Russia to West Russia", "the turn of the USSR"),
            ("move 1 tank from Russia to West Russia", "the phase is combat-move"),
            ("move 1 tank from Russia to Archangel", "the phase is noncombat-move"),
            ("move 1 tank from Russia to Archangel", "the USSR has 1 tank in Russia"),
            ("place 2 infantry in India", "the UK has 2 infantry in reserve"),
            ("buy 1 tank", "cash and pieces that cannot move are as at the start"),
        ],
    )
    def test_they_are_stated(self, player, act, assumed):
        assert assumed in said(player.run(["judge", "1942-2e", act]))

    def test_they_are_stated_with_a_refusal_too(self, player):
        assert "Germany has 1 tank in West Russia" in said(player.run(BLOCKED))

    def test_what_was_given_is_not_called_an_assumption(self, player):
        facts = "--nation germany --phase combat-move --given 'germany has 1 tank in West Russia'"
        assert "Assumed" not in player.run(f"{BLITZ} {facts}").output

    def test_given_cash_replaces_the_starting_cash(self, player):
        assert player.json("judge 1942-2e 'buy 9 tank' --given 'cash of germany is 54'")["legal"]
        assert not player.json("judge 1942-2e 'buy 9 tank'", status=1)["legal"]

    def test_the_starting_position_brings_every_piece(self, player):
        ruling = player.json(f"{BLITZ} --given 'starting position'", status=1)
        assert ruling["rules"] == ["common/land-movement"]


class TestMissingFacts:
    def test_the_hint_leads_to_a_ruling(self, player):
        command = "judge revised 'move 2 infantry from UK to SZ 6'"
        result = player.run(command)
        assert result.exit_code == 1
        assert "Which ships are in SZ 6?" in result.output
        assert '--given "uk has 1 SHIP in SZ 6"' in result.output
        assert player.json(f"{command} --given 'uk has 1 transport in SZ 6'")["legal"]
        assert not player.json(f"{command} --given 'uk has 1 carrier in SZ 6'", status=1)["legal"]

    @pytest.mark.parametrize("act", ["raid UK", "repair 2 in Germany", "fight Karelia"])
    def test_an_act_with_nothing_to_work_on_says_how_to_give_facts(self, player, act):
        result = player.run(["judge", "1942-2e", act])
        assert result.exit_code == 1
        assert "--given" in result.output.rpartition("on the board.")[2]

    def test_a_missing_choice_is_named_with_what_it_may_be(self, player):
        result = player.run("judge classic research")
        assert result.exit_code == 1
        assert "needs the number" in result.output
        assert "1 to 6" in result.output


class TestDice:
    def test_missing_dice_are_asked_for_and_not_rolled(self, player):
        ruling = player.json("judge classic 'research 2'")
        assert "must roll 2 dice" in ruling["waiting"]
        assert "--dice" in ruling["waiting"]
        assert not any("rolls" in it for it in ruling["log"])

    def test_the_tables_dice_decide(self, player):
        assert "Heavy Bombers" not in player.run("judge classic 'research 2' --dice 4,5").output
        assert "Heavy Bombers" in player.run("judge classic 'research 2' --dice 4,6,6").output

    def test_a_seed_gives_the_same_battle_again(self, player):
        forces = "--given 'germany has 6 tank in Karelia' --given 'ussr has 6 infantry in Karelia'"
        first, again, other = (
            player.json(f"judge 1942-2e 'fight Karelia' {forces} --seed {it}") for it in (1, 1, 2)
        )
        assert first == again != other
        assert first["waiting"] == ""

    @pytest.mark.parametrize("dice", ["7", "3,3"])
    def test_dice_that_cannot_be_are_an_error(self, player, dice):
        assert player.fault(f"judge classic 'research 1' --dice {dice}")["code"] == "dice"


def test_no_act_is_a_mistake_of_usage(player):
    assert player.run("judge 1942-2e").exit_code == 2
