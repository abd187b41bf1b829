"""What RULES and the options that go with it may name."""

from pathlib import Path

import pytest


@pytest.fixture
def folder(player):
    Path("club").mkdir()
    for name, text in {
        "ours": "  base 1942-2e\n  use extended/escorts, lent\nrule shock\nrule twin",
        "lent": "rule cheap\n  set cost of tank to 4\nrule twin",
    }.items():
        Path(f"club/{name}.rules").write_text(f"ruleset {name}\n{text}")


@pytest.mark.usefixtures("folder")
class TestAFolder:
    @pytest.mark.parametrize(
        ("target", "rules"),
        [
            ("club/shock", ["ours/shock"]),
            ("./club/Shock", ["ours/shock"]),
            ("club/cheap", ["lent/cheap"]),
            ("club/escorts", ["extended/escorts"]),
            ("club/lent", ["lent/cheap", "lent/twin"]),
            ("club/lent/twin", ["lent/twin"]),
            ("club/ours.rules/twin", ["ours/twin"]),
            ("club/ours.rules/escorts", ["extended/escorts"]),
        ],
    )
    def test_one_rule_or_set_of_it(self, player, target, rules):
        assert [it["id"] for it in player.json(f"show {target}")["rules"]] == rules

    def test_a_rule_that_it_lacks_or_has_twice(self, player):
        assert "Did you mean `club/shock`?" in player.fault("show club/shok")["message"]
        assert "`club/lent.rules/twin` or" in player.fault("show club/twin")["message"]

    def test_it_hides_no_shipped_rule_by_its_name(self, player):
        Path("club").rename("extended")
        assert player.json("show extended/escorts")["rules"][0]["id"] == "extended/escorts"

    @pytest.mark.parametrize("file", ["a.game", "club/a.game"])
    def test_a_game_finds_the_rule_again_from_elsewhere(self, player, monkeypatch, file):
        player.json(f"game new {file} club/cheap")
        game = Path(file).absolute()
        Path("club/lent.rules").write_text("ruleset lent\nrule cheap\n  set cost of tank to 2")
        Path("away").mkdir()
        monkeypatch.chdir("away")
        player.json(["game", "amend", str(game)])
        assert player.json(["game", "do", str(game), "buy 12 tanks"])["legal"]


REGION = "rule r\n  region home: Russia"
COUNT = "count of spaces in home"


@pytest.mark.parametrize(
    ("spaces", "count"),
    [("SZ 5", 1), ("SZ 5, SZ 6", 2), ('Caucasus, "Karelia S.S.R.", West Russia', 3)],
)
def test_a_regions_new_spaces_need_no_quotes(player, spaces, count):
    rules = player.write(REGION)
    assert player.json(["ask", rules, COUNT, "--set", f"r:home={spaces}"])["value"] == count
    assert player.ask(player.write(REGION, header=f"set home of r to {spaces}"), COUNT) == count


def test_a_new_folder_keeps_a_space_that_needs_quotes(player):
    player.json(["new", "mix", "--use", player.write(REGION), "--set", "r:home=5 Sea Zone,Egypt"])
    assert player.ask("mix", COUNT) == 2


@pytest.mark.parametrize(
    ("option", "says"),
    [
        ("r:home=Rusia, Egypt", "Did you mean `Russia`?"),
        ("r:home=,", "no territory or sea zone called `,`"),
        ("r:price=SZ 5", "`price` takes one value"),
    ],
)
def test_a_value_that_does_not_fit(player, option, says):
    rules = player.write(f"{REGION}\n  parameter price is 1")
    assert says in player.fault(["show", rules, "--set", option])["message"]


def test_one_rule_of_a_file_has_the_values_that_its_header_gives(player):
    rule = "rule r\n  parameter price\n  set cost of tank to price"
    rules = player.write(rule, header="set price of r to 1 + 1")
    assert player.ask(f"{rules}/r", "cost of tank") == 2
    assert player.ask(f"{rules}/r", "cost of tank", "--set r:price=3") == 3
    player.json(f"new mix --use {rules}/r --set r:price=4")
    assert player.ask("mix", "cost of tank") == 4


def test_a_game_is_not_taken_for_rules(player):
    player.json("game new a.game classic")
    assert "`houserules game show`" in player.fault("show a.game")["message"]
