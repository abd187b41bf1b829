"""The commands: what they print, and how they end."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "command",
    [
        "ask extended 'cost of carrier' --nation uk",
        "ask extended 'cost of carrier'",
        "ask club-night.rules 'attack of tank' --amphibious",
        "ask club-night.rules 'attack of tank' --with veterans --game-round 4",
        "ask cumulative-tech 'attack power' --attack '3 inf, 1 art' "
        "--has germany:improved-artillery",
        "ask cumulative-tech 'dice of anti-air' --attack '5 bomber' --defend '2 ca' "
        "--has uk:aa-cruisers",
        "ask historical 'wave size' --with amphibious-invasions",
        "buy extended '3 infantry, 1 tank' --nation usa --cash 15",
        "battle 1942-2e --attack '2 sub, 1 fighter, 1 bb' --defend '1 dd, 1 sub, 2 trn' --seed 3",
        "battle club-night.rules --attack '3 inf, 2 assault guns' --defend '4 inf' --seed 1",
        "show club-night.rules",
        "show extended/usa-marines --forum",
        "list enhanced/most-powerful-artillery",
    ],
)
def test_what_is_printed(player, club, snapshot, command):
    result = player.run(command)
    assert (result.exit_code, result.output) == (0, snapshot)


def test_a_figure_explains_itself(player):
    answer = player.json("ask extended 'cost of carrier' --nation uk")
    assert (
        answer["trace"][0] == "15 = 18 (classic/units) x 80% (extended/uk-naval-units), rounded up"
    )


LAND = "battle classic --attack '2 tank' --defend '1 infantry'"


@pytest.mark.parametrize(
    ("command", "code", "says"),
    [
        ("ask classic 'cost of tnak'", "unknown-name", "Did you mean `tank`?"),
        ("ask clasic 'cost of tank'", "unknown-name", "Did you mean `classic`?"),
        ("ask classic 'cost of tank' --nation spain", "unknown-name", "no nation called `spain`"),
        ("ask classic 'cost of tank' --has uk", "syntax", "NATION:RULE"),
        ("ask classic 'cost of tank' --prefer units", "syntax", "WINNER:LOSER"),
        ("ask classic 'cost of tank' --battle-round 0", "out-of-range", "from 1"),
        ("ask classic 'cost of tank' --with revised", "wrong-kind", "both classic and revised"),
        ("ask classic 'cost of land units'", "wrong-kind", "one type of unit"),
        ("ask classic '1 / (cost of tank - 5)'", "out-of-range", "divided by"),
        ("buy classic '-3 infantry'", "out-of-range", "negative"),
        ("buy classic '2.5 infantry'", "out-of-range", "whole number"),
        ("buy classic '3 infantry' --cash 8", "illegal", "1 short"),
        ("battle classic --attack '-2 tank'", "out-of-range", "negative"),
        ("battle classic --attack '99999999 tank'", "out-of-range", "10,000"),
        ("battle classic --defend '2 tank'", "situation", "no unit that can fight"),
        ("battle classic --attack '1 damaged tank'", "situation", "destroyed by 1 hit"),
        ("battle classic --attack '1 tank' --defend '1 carrier'", "situation", "carrier is a ship"),
        ("battle classic --attack '1 carrier' --amphibious", "situation", "carrier is a ship"),
        (f"{LAND} --bombard '1 tank'", "situation", "Only ships bombard"),
        (f"{LAND} --attacker uk --defender uk", "situation", "cannot attack itself"),
        (f"{LAND} --defender uk --overland '1 uk tank'", "situation", "on both sides"),
        (f"{LAND} --dice 1", "dice", "Too few dice: the attacker needs 2"),
        (f"{LAND} --dice 1,1", "dice", "Too few dice: the defender needs 1"),
        (f"{LAND} --dice 1,7,1", "dice", "cannot show 7"),
        (f"{LAND} --dice 1,x", "syntax", "`1, 4, 6`"),
        (f"{LAND} --hits 3,0", "dice", "0 to 2"),
        ("cards classic -o cards.rules", "file", ".pdf"),
        ("compile classic -o classic.rules", "file", ".json"),
    ],
)
def test_a_faulty_request_gets_one_message_and_status_1(player, command, code, says):
    finding = player.fault(command)
    assert finding["code"] == code
    assert says in finding["message"]
    result = player.run(command)
    assert (result.exit_code, result.stderr.count("error [")) == (1, 1)


@pytest.mark.parametrize(
    "command",
    [
        "aks classic",
        "ask classic",
        "check",
        f"{LAND} --dize 1",
        f"{LAND} --dice 1 --seed 1",
        f"{LAND} --rounds x",
    ],
)
def test_a_misspelt_call_has_status_2(player, command):
    assert player.run(command).exit_code == 2


def test_a_fault_of_our_own_shows_no_traceback(player, monkeypatch):
    monkeypatch.delenv("HOUSERULES_DEBUG")
    monkeypatch.delattr("houserules.referee.answers.ask")
    assert player.fault("ask classic 'cost of tank'")["code"] == "internal"


class TestPrompts:
    FIGHT = "battle revised --attack '2 infantry, 1 tank' --defend '2 infantry, 1 tank' --ask"

    def test_mistyped_answers_are_asked_for_again_and_lose_nothing(self, player):
        clean = ["1 1 6", "1 inf, 1 tank", "6,6,6", "n", "6 6 1", "6"]
        slips = [
            "x\n7 1 1\n1 1\n",
            "2 tank\n1 inf\n-\n",
            "\n6 6 6 6\n",
            "maybe\n",
            "0\n",
            "hits 4\n",
        ]
        sloppy = [slip + answer for slip, answer in zip(slips, clean, strict=True)]
        fights = [player.json(self.FIGHT, typing="\n".join([*it, ""])) for it in (clean, sloppy)]
        assert fights[0] == fights[1]
        assert (fights[0]["outcome"], fights[0]["rounds"]) == ("attacker_wins", 2)

    def test_dice_may_be_run_together_or_counted(self, player):
        fight = player.json(self.FIGHT, typing="116\n\n2 hits\n\ny\n")
        assert (fight["attacker_left"], fight["defender_left"]) == ({"tank": 1}, {"tank": 1})

    def test_a_battle_that_is_broken_off_can_be_taken_up_again(self, player):
        (finding,) = player.json(self.FIGHT, status=1, typing="1 1 1\n")["findings"]
        assert "--dice 1,1,1" in finding["message"]
        fight = player.json(f"{self.FIGHT} --dice 1,1,1", typing="6 6 6\n")
        assert fight["outcome"] == "attacker_wins"

    def test_a_players_choice_is_held_to_the_rules(self, player):
        fleets = "--attack '1 sub, 1 fighter' --defend '1 destroyer, 1 sub, 1 transport, 1 fighter'"
        answers = "n\n6\n1 1\n1 transport, 1 fighter\n1 fighter, 1 sub\n6 6\ny\n"
        result = player.run(f"battle 1942-2e {fleets} --ask", typing=answers)
        assert "transport cannot be chosen while other units must go first" in result.output
        assert "The UK has 1 transport and 1 destroyer left" in result.output

    def test_a_reroll_may_be_declined(self, player):
        fight = "battle historical --without dice-challenge --has ussr:general-zhukov --ask"
        fight += " --attacker ussr --attack '1 tank' --defend '1 inf'"
        assert player.json(fight, typing="6\nn\n1\n")["outcome"] == "defender_wins"
        assert player.json(fight, typing="6\n\n1\n6\n")["outcome"] == "attacker_wins"


class TestBuild:
    def test_it_checks_tests_and_writes_beside_the_rules(self, player, club):
        assert player.json("build")["cards"]["cards"] == 16
        assert Path("out/cards.pdf").read_bytes().startswith(b"%PDF")
        assert "Assault Guns" in Path("out/site/index.html").read_text("utf-8")

    @pytest.mark.parametrize(
        "rules",
        [
            "rule a\n  set move of tank to 3\nrule b\n  set move of tank to 4",
            "rule a\n  example\n    expect move of tank is 3",
        ],
    )
    def test_it_writes_nothing_for_rules_that_are_at_fault(self, player, rules):
        player.write(rules)
        player.fault("build .")
        assert not Path("out").exists()

    def test_cards_of_rules_in_conflict_come_with_a_warning(self, player):
        rules = player.write("rule a\n  set move of tank to 3\nrule b\n  set move of tank to 4")
        (finding,) = player.json(f"cards {rules} -o a.pdf")["findings"]
        assert (finding["code"], finding["severity"]) == ("conflict", "warning")


def test_a_forum_post_keeps_an_authors_text_as_text(player):
    rules = player.write('rule r "<b>*Bold*</b>"\n  note "[x](y) `z`"')
    post = player.run(f"show {rules} --forum").output
    assert r"\<b\>\*Bold\*\</b\>" in post
    assert r"\[x\](y) \`z\`" in post


def test_ask_loads_none_of_the_heavy_libraries(player):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "houserules",
        "ask",
        "classic",
        "die sides",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout.startswith("Die sides: 6")
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "lark" in imported
    assert not imported & {"jinja2", "mkdocs", "typst", "yaml"}


def test_a_bill_has_what_is_charged_and_agrees_with_a_game(player):
    rules = player.write(
        """
        rule tax
          counter oil is 9
          charge 1.5 cash for tank to be bought
          charge 2 oil for tank to be bought
          charge 5 oil for tank to move
        """
    )
    bill = player.json(f"buy {rules} '3 tanks' --nation ussr --cash 24")
    assert (bill["total"], bill["left"]) == (23, 1)
    assert [(it["counter"], it["amount"]) for it in bill["charges"]] == [("cash", 4.5), ("oil", 6)]
    assert "mine/tax charges 6 oil" in player.run(f"buy {rules} '3 tanks'").output
    player.json(f"game new a.game {rules}")
    player.json("game do a.game 'buy 3 tanks'")
    assert player.json("game show a.game")["cash"]["ussr"] == 1


def test_a_unit_with_a_plural_name_gets_plural_verbs(player):
    figures = "".join(f"    {it} 1\n" for it in ("cost", "attack", "defense", "move"))
    rules = player.write(f"rule r\n  for ussr\n  unit ski-troops\n    kind land\n{figures}")
    (rule,) = player.json(f"show {rules}")["rules"]
    assert rule["text"].startswith("The ski troops are a new land unit for the USSR. Each costs")
    march = "'move 1 ski troops from Russia to Belorussia'"
    for command, says in {
        f"buy {rules} ski-troops --nation uk": "No ski-troops are for sale",
        f"battle {rules} --attack ski-troops --defend carrier": "ski-troops fight on land",
        f"judge {rules} {march} --given 'ussr has 1 ski troops in Russia'": "ski-troops move 1,",
    }.items():
        assert says in player.fault(command)["message"]
