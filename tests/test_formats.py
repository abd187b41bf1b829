"""The files of each release still open, and mean what they meant.

A release adds a folder of samples. Those of earlier ones are never changed or written again.
"""

import gzip
import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(autouse=True)
def release(player):
    shutil.copytree(SAMPLES / "release-0.1", player.folder, dirs_exist_ok=True)
    Path("club.json").write_bytes(gzip.decompress(Path("club.json.gz").read_bytes()))


def without_rule_files():
    for name in ("club.rules", "isles.rules", "isles.yaml"):
        Path(name).unlink()


def test_a_rule_file_and_its_board(player):
    assert player.json("test club.rules")["passed"] == 3
    assert player.ask("club.rules", "attack of tank", "--nation ussr") == 4
    assert player.ask("club.rules", "income of germany", "--setup late") == 8
    assert player.ask("club.rules", "count of spaces next to The Bight") == 2


def test_compiled_rules(player):
    without_rule_files()
    assert player.ask("club.json", "attack of tank", "--nation ussr") == 5
    assert player.ask("club.json", "move of tank", "--nation ussr --with turbines") == 3
    assert player.json("test club.json/supply club.json/partisans")["passed"] == 2


def test_a_game(player):
    without_rule_files()
    position = player.json("game show friday.game")
    assert position["cash"] == {"ussr": 12, "germany": 14}
    assert position["pieces"]["St. Bride's Moor"] == {"ussr": {"tank": 2}}
    assert player.json("game verify friday.game")["entries"] == 14
    assert player.json("game do friday.game 'buy 1 tank'")["legal"]


def test_a_game_finds_its_options_again(player):
    assert player.json("game amend friday.game --without turbines")["log"][0].endswith(
        "--with mines --without ferry --prefer shock:mud --set shock:bonus=2 --setup late"
    )


@pytest.mark.parametrize(
    ("number", "says"),
    [
        ({"value": "1", "span": [0, 5, 10**9]}, "`Number.span` has a value that does not fit"),
        ({"value": "1e999999999"}, "`Number.value` has a value that does not fit"),
        ({"value": "1", "colour": "red"}, "`Number.colour` is no field"),
        ({}, "`Number.value` is missing"),
    ],
)
def test_what_is_wrong_with_compiled_rules_is_named(player, number, says):
    def spoilt(node):
        return {"node": "Number", **number} if node.get("node") == "Number" else node

    document = json.loads(Path("club.json").read_text(), object_hook=spoilt)
    Path("club.json").write_text(json.dumps(document))
    assert "changed since it was compiled" in player.fault("list club.json")["message"]
    del document["digest"]
    Path("club.json").write_text(json.dumps(document))
    assert says in player.fault("list club.json")["message"]
