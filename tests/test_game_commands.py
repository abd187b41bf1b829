"""`houserules game`, as players use it."""

import re
from pathlib import Path

import pytest

from houserules import Game

FILE = Path("g.game")
RULING = {"legal", "log", "rules", "waiting", "notes"}
ATTACK = "'end phase' 'move 2 infantry from Karelia to Belorussia' 'end phase'"
CHEAP = "rule cheap\n  set cost of tank to {}"
CLASH = "rule a\n  set attack of tank to 4\nrule b\n  set attack of tank to 5"


@pytest.fixture(scope="module")
def new_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    Game.new(folder / "seeded", "1942-2e", seed=1)
    Game.new(folder / "table", "1942-2e", table_dice=True)
    return folder


@pytest.fixture
def game(player, new_games):
    """Runs a subcommand on a seeded game that has just begun, and gives its JSON."""
    FILE.write_bytes((new_games / "seeded").read_bytes())
    return lambda command, rest="", status=0: player.json(f"game {command} {FILE} {rest}", status)


@pytest.fixture
def table(game, new_games):
    FILE.write_bytes((new_games / "table").read_bytes())
    return game


@pytest.fixture
def unbegun(game):
    FILE.unlink()
    return game


def unchanged_by(game, command, rest=""):
    """The first finding of a command that fails and leaves the file alone."""
    before = FILE.read_bytes()
    finding = game(command, rest, status=1)["findings"][0]
    assert FILE.read_bytes() == before
    return finding


# new


def test_new(unbegun):
    ruling = unbegun("new", "anniversary --setup 1942 --has uk:radar --given 'cash of uk is 7'")
    assert ruling.keys() == RULING
    assert "Round 1 of the game: Japan" in ruling["log"]
    assert FILE.read_text("utf-8").startswith("houserules game, format 1\n")
    position = unbegun("show")
    assert (position["cash"]["uk"], position["acquired"]) == (7, {"uk": ["anniversary/radar"]})


def test_new_never_overwrites(game):
    assert "already" in unchanged_by(game, "new", "classic")["message"]
    FILE.write_text("")
    assert "already" in unchanged_by(game, "new", "classic")["message"]


def test_new_refuses_a_conflict_until_it_is_settled(player, unbegun):
    rules = player.write(CLASH)
    finding = player.fault(f"game new {FILE} {rules}")
    assert (finding["code"], sorted(finding["rules"])) == ("conflict", ["mine/a", "mine/b"])
    assert not FILE.exists()
    assert unbegun("new", f"{rules} --prefer a:b")["legal"]


@pytest.mark.parametrize(
    ("rest", "says"),
    [
        ("clasic", "classic"),
        ("1942-2e --setup 1941", "1941"),
        ("1942-2e --has radar", "NATION:RULE"),
        ("1942-2e --given 'uk holds Atlantis'", "Atlantis"),
    ],
)
def test_a_mistake_in_new_leaves_no_file(player, rest, says):
    assert says in player.fault(f"game new {FILE} {rest}")["message"]
    assert not FILE.exists()


@pytest.mark.parametrize(
    "command",
    ["new g", "new g classic --seed 1 --table-dice", "do g", "edit g", "log g --turns 0", "redo g"],
)
def test_wrong_usage_has_status_2(player, command):
    assert player.run(f"game {command}").exit_code == 2


@pytest.mark.parametrize(
    "command",
    ["do {} end turn", "edit {} 'uk holds Libya'", "new nowhere/{} 1942-2e"]
    + [f"{it} {{}}" for it in ("show", "options", "undo", "amend", "log", "verify")],
)
def test_a_file_that_is_not_there(player, command):
    finding = player.fault(f"game {command.format(FILE)}")
    assert finding["code"] == "file"
    assert str(FILE) in finding["message"]
    assert list(Path().iterdir()) == []


# do


def test_do(game):
    ruling = game("do", "buy 3 infantry")
    assert ruling.keys() == RULING
    assert ruling["legal"]
    assert "buys 3 infantry for 9, and has 15 left" in ruling["log"][0]
    assert game("show")["pieces"]["reserve"] == {"ussr": {"infantry": 3}}


@pytest.mark.parametrize(
    "acts", ["'buy 1 tank' 'end phase'", "'buy 1 tank; end phase'", "'BUY 1 Armor\nEnd  Phase'"]
)
def test_several_acts(game, acts):
    game("do", acts)
    position = game("show")
    assert (position["cash"]["ussr"], position["phase"]) == (18, "combat-move")


def test_a_refusal_names_its_rule_and_takes_back_the_acts_before_it(player, game):
    before, acts = FILE.read_bytes(), "'end phase' 'move 1 infantry from Russia to SZ 4'"
    ruling = game("do", "'buy 1 tank' 'end phase' 'buy 1 tank'", status=1)
    assert ruling.keys() == RULING | {"findings"}
    assert (ruling["legal"], ruling["rules"]) == (False, ["common/turn"])
    assert ruling["findings"][0]["code"] == "illegal"
    result = player.run(f"game do {FILE} {acts}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "does not border" in result.stderr
    assert FILE.read_bytes() == before


@pytest.mark.parametrize(
    ("act", "says"),
    [
        ("buy 3 infantery", "infantry"),
        ("move 1 tank from Rusia to Karelia", "Russia"),
        ("move 1 tank to Karelia", "from"),
        ("dance", "dance"),
        ("roll 1, 2", "nothing to roll"),
        ("retreat", "Nobody is asked"),
        (";", "No act"),
    ],
)
def test_an_act_that_makes_no_sense(game, act, says):
    assert says in unchanged_by(game, "do", f"'{act}'")["message"]


def test_table_dice_and_a_battle_that_is_resumed_by_each_command(table):
    assert "must roll 2 dice" in table("do", f"{ATTACK} 'fight Belorussia'")["waiting"]
    assert table("options")["options"] == [{"kind": "answer", "act": "roll N, N", "note": ""}]
    assert "dice are needed" in unchanged_by(table, "do", "end phase")["message"].lower()
    assert unchanged_by(table, "do", "roll 1, 7")["code"] == "dice"
    assert "awaited" in unchanged_by(table, "edit", "'cash of uk is 1'")["message"]
    assert "must roll 3 dice" in table("do", "roll 1, 6")["waiting"]
    assert "may retreat" in table("do", "roll 2, 5, 5")["waiting"]
    assert table("show")["pieces"]["Belorussia"] == {
        "germany": {"infantry": 2},
        "ussr": {"infantry": 1},
    }
    assert table("verify")["legal"]
    assert table("do", "retreat")["waiting"] == ""
    assert table("show")["pieces"]["Karelia S.S.R."]["ussr"]["infantry"] == 3


def test_dice_may_come_with_the_act(table):
    ruling = table("do", f"{ATTACK} 'fight Belorussia' --dice 1,1,6,6,6")
    assert "may retreat with 2 infantry" in ruling["waiting"]
    table("undo")
    assert "must roll 3 dice" in table("do", "'fight Belorussia; roll 6, 6'")["waiting"]


# show and options


def test_show(player, game):
    position = game("show")
    assert position.keys() == {
        *("round", "nation", "phase", "cash", "income", "holders", "pieces", "acquired"),
        *("waiting", "winner"),
    }
    assert (position["round"], position["nation"], position["phase"]) == (1, "ussr", "purchase")
    assert position["cash"] == position["income"]
    assert position["holders"]["West Russia"] == "germany"
    assert position["pieces"]["Belorussia"] == {"germany": {"infantry": 3}}


@pytest.mark.parametrize(
    ("about", "has", "lacks"),
    [
        ("", "Archangel", "Okinawa"),
        ("japan", "Okinawa", "Archangel"),
        ("west russia", "held by Germany", "Okinawa"),
        ("all", "Okinawa", "held by"),
    ],
)
def test_show_a_part(player, game, about, has, lacks):
    shown = player.run(f"game show {FILE} {about}").stdout
    assert has in shown
    assert lacks not in shown


@pytest.mark.parametrize("command", ["show", "options"])
def test_a_misspelt_space(game, command):
    assert "Caucasus" in unchanged_by(game, command, "Caucasis")["message"]


def test_options(game):
    listed = game("options")
    assert listed.keys() == {"options", "waiting"}
    assert {"kind": "buy", "act": "buy 1 tank", "note": "costs 6"} in listed["options"]
    game("do", "buy 7 infantry")
    assert [it["act"] for it in game("options")["options"]] == [
        "buy 1 infantry",
        "end phase",
        "end turn",
    ]


def test_the_options_of_a_space_can_be_done(game):
    game("do", "end phase")
    acts = [it["act"] for it in game("options", "Buryatia")["options"]]
    assert "move 1 infantry from Buryatia S.S.R. to Manchuria" in acts
    before = FILE.read_bytes()
    for act in acts:
        FILE.write_bytes(before)
        assert game("do", f"'{act}'")["legal"]


def test_options_include_a_house_rules_action(player, unbegun):
    rules = 'rule loans\n  action borrow "Borrow"\n    during purchase\n    once\n    gain 10'
    unbegun("new", player.write(rules))
    option = {"kind": "action", "act": "borrow", "note": "Borrow [mine/loans]"}
    assert option in unbegun("options")["options"]
    unbegun("do", "borrow")
    assert unbegun("show")["cash"]["ussr"] == 34
    assert option not in unbegun("options")["options"]


# undo and edit


def test_undo_goes_back_act_by_act_over_several_turns(game):
    files = [FILE.read_bytes()]
    for act in ("buy 1 tank", *["end turn"] * 4):
        game("do", act)
        files.append(FILE.read_bytes())
    positions = []
    for content in files[:-1]:
        Path("earlier.game").write_bytes(content)
        positions.append(Game("earlier.game").show())
    for position in reversed(positions):
        assert game("undo").keys() == RULING
        assert Game(FILE).show() == position
    assert FILE.read_bytes() == files[0]
    assert "nothing to undo" in unchanged_by(game, "undo")["message"]


def test_undo_hides_no_die_and_changes_no_luck(game):
    game("do", ATTACK)
    before, fought = game("show"), game("do", "fight Belorussia to the end")["log"]
    game("undo")
    assert game("show") == before
    assert {f"  (undone) {it.strip()}" for it in fought} <= set(game("log")["log"])
    assert game("do", "fight Belorussia to the end")["log"] == fought
    assert game("verify")["legal"]


def test_edit(game):
    facts = ["cash of uk is 12", "uk holds Libya", "uk has 2 tank in Libya", "turn is uk"]
    assert game("edit", " ".join(f"'{it}'" for it in facts)).keys() == RULING
    position = game("show")
    assert (position["cash"]["uk"], position["holders"]["Libya"]) == (12, "uk")
    assert (position["pieces"]["Libya"]["uk"], position["nation"]) == ({"tank": 2}, "uk")
    assert {f"Edited: {it}" for it in facts} <= set(game("log")["log"])
    assert game("verify")["entries"] == 2
    game("undo")
    assert game("show")["holders"]["Libya"] == "germany"


@pytest.mark.parametrize(
    "fact",
    [
        "uk has 1 battleship in Libya",
        "uk has 1 tank in SZ 1",
        "uk holds SZ 1",
        "cash of uk is -3",
        "game round is 0",
        "uk attacks with 1 tank",
        "phase is lunch",
    ],
)
def test_an_impossible_edit(game, fact):
    assert unchanged_by(game, "edit", f"'{fact}'")["severity"] == "error"


# Pinning and amend


def price_of_a_tank(game):
    return next(it["note"] for it in game("options")["options"] if it["act"] == "buy 1 tank")


def test_a_game_keeps_its_rules_until_it_is_amended(player, unbegun):
    game = unbegun
    game("new", player.write(CHEAP.format(4)))
    game("do", "buy 1 tank")
    for later in (CHEAP.format(2), "rule broken\n  set set set"):
        player.write(later)
        assert price_of_a_tank(game) == "costs 4"
    assert unchanged_by(game, "amend")["file"] == "mine.rules"
    player.write(CHEAP.format(2))
    assert game("amend").keys() == RULING
    game("do", "buy 1 tank")
    assert game("show")["cash"]["ussr"] == 24 - 4 - 2
    assert "  Changed: mine/cheap" in game("log")["log"]
    Path("mine.rules").unlink()
    assert "mine.rules" in unchanged_by(game, "amend")["message"]
    assert game("verify")["entries"] == 4
    game("undo")
    game("undo")
    assert price_of_a_tank(game) == "costs 4"


def test_amend_adds_and_takes_out(player, game):
    rules = player.write(CHEAP.format(4))
    assert "  Added: mine/cheap" in game("amend", f"--with {rules}")["log"]
    assert price_of_a_tank(game) == "costs 4"
    assert "  Taken out: mine/cheap" in game("amend", f"--without {rules}")["log"]
    assert price_of_a_tank(game) == "costs 6"


def test_an_amendment_that_changes_nothing_is_not_entered(game):
    before = FILE.read_bytes()
    assert "already" in game("amend")["log"][0]
    assert FILE.read_bytes() == before


def test_amend_refuses_a_conflict_and_another_board(player, game):
    assert unchanged_by(game, "amend", player.write(CLASH))["code"] == "conflict"
    assert unchanged_by(game, "amend", "classic")["code"] == "does-not-fit"


def test_a_game_can_be_moved_together_with_its_rules(player, unbegun):
    unbegun("new", player.write(CHEAP.format(4)))
    player.write(CHEAP.format(2))
    Path("club").mkdir()
    for name in (FILE, "mine.rules"):
        Path(name).rename(Path("club", name))
    assert "  Changed: mine/cheap" in player.json(f"game amend club/{FILE}")["log"]


# log and verify


def test_the_log_has_every_die(player, unbegun):
    """The game has no seed, so this holds whatever is rolled."""
    unbegun("new", "1942-2e")
    unbegun("do", f"{ATTACK} 'fight Belorussia to the end' 'end turn' 'end phase'")
    unbegun("do", "'raid Russia' 'end turn'")
    rolled = " ".join(re.findall(r"(?m)^ +rolled (.*)", FILE.read_text("utf-8"))).split()
    log = player.run(f"game log {FILE}").stdout
    logged = re.findall(r"(?:at \d: |rolls )(\d(?:,? \d)*)", log)
    assert len(rolled) > 5
    assert re.findall(r"\d", " ".join(logged)) == rolled
    assert unbegun("log") == {"log": log.splitlines()}
    assert unbegun("verify")["legal"]


def test_the_log_says_when_the_table_rolls_in_place_of_the_program(game):
    game("do", f"{ATTACK} 'fight Belorussia' --dice 1,1")
    assert "The table gives its own dice" in game("log")["log"]


def test_the_log_of_the_last_turns(game):
    game("do", "'end turn' 'buy 1 tank' 'end turn'")
    assert game("log", "--turns 1")["log"][0] == "Round 1 of the game: Germany"
    assert game("log", "--turns 9") == game("log")


def test_verify(game):
    game("do", "'buy 1 tank' 'end turn'")
    said = "3 entries played again, to the same position."
    assert game("verify") == {"legal": True, "log": [said], "entries": 3}


# Circles

CIRCLES = {
    "procedures": (
        """
        rule one
          procedure ping
            do pong
          on collect-income
            do ping
        rule other
          procedure pong
            do ping
        """,
        "end turn",
    ),
    "takeovers": (
        """
        rule one
          for ussr
          on any takeover when holder is ussr
            hand here to japan
        rule other
          for ussr
          on any takeover when holder is japan
            hand here to ussr
        """,
        "move 1 tank from Archangel to Vologda",
    ),
}


@pytest.mark.parametrize("circle", CIRCLES)
def test_triggers_that_set_each_other_off_are_stopped_and_named(player, unbegun, circle):
    rules, act = CIRCLES[circle]
    unbegun("new", f"{player.write(rules)} --given 'germany holds Vologda'")
    unbegun("do", "end phase")
    finding = unchanged_by(unbegun, "do", act)
    assert (finding["code"], sorted(finding["rules"])) == ("circle", ["mine/one", "mine/other"])
    assert "mine/one" in finding["message"]
    assert "mine/other" in finding["message"]
    unbegun("amend", "--without mine/other" if circle == "takeovers" else "1942-2e")
    assert unbegun("do", act)["legal"]


def test_buying_ends_the_research_phase_unless_dice_are_due(player):
    player.run("game new a.game anniversary --table-dice")
    assert player.json("game do a.game 'buy 1 infantry'")["legal"]
    player.run("game new b.game anniversary --table-dice --given 'researchers of germany is 1'")
    assert "no buying" in player.json("game do b.game 'buy 1 infantry'", status=1)["log"][0]
