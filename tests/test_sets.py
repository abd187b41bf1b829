"""Making a game of several files: `use`, `drop`, `--with`, `--base`, the cache and compiled IR."""

import json

import pytest

from houserules.cache import cache
from houserules.ir.codec import from_json, to_json
from houserules.ir.rules import Program
from houserules.resolve import files, library
from houserules.resolve.games import load

PARTS = """
    rule guns
      optional
      unit gun
        kind land
        cost 7
        attack 3
        defense 3
        move 1
    rule drill
      optional
      set move of infantry to 2
    rule cheap-guns
      optional
      requires drill
      subtract 1 from cost of gun
    rule dear-tanks
      add 1 to cost of tank
"""


def test_a_borrowed_rule_is_switched_on_and_brings_what_it_needs(player):
    player.write(PARTS, name="parts", base="revised")
    rules = player.write("", header="use parts/cheap-guns")
    assert player.ask(rules, "cost of gun") == 6
    assert player.ask(rules, "move of infantry") == 2
    assert player.ask(rules, "cost of tank") == 6


def test_a_borrowed_set_leaves_its_options_off(player):
    player.write(PARTS, name="parts")
    rules = player.write("", header="use parts")
    assert player.ask(rules, "cost of tank") == 7
    assert player.ask(rules, "move of infantry") == 1
    assert "--with parts/guns" in player.fault(f"ask {rules} 'cost of gun'")["message"]


def test_a_set_is_found_by_its_header_and_may_leave_its_base_to_the_user(player):
    player.write("ruleset parts\nrule r\n  add 1 to cost of cruiser", name="My Parts v2")
    assert player.ask(player.write("", header="use parts"), "cost of cruiser") == 13


def test_drop_and_prefer(player):
    header = "use extended\ndrop extended/uk-air-units, classic/anti-air\n"
    header += "prefer r over germany-super-armor"
    rules = player.write("rule r\n  set attack of tank to 5", base="classic", header=header)
    assert player.ask(rules, "cost of fighter", "--nation uk") == 12
    assert player.ask(rules, "dice of anti-air", "--attack '2 fighter' --defend '1 aa'") == 0
    assert player.ask(rules, "attack of tank") == 5


def test_a_derived_edition_answers_for_its_bases_rules(player):
    held = "--has germany:lhtr/long-range-aircraft"
    assert player.ask("lhtr", "move of bomber", held) == 8


def test_rules_on_another_edition_bring_the_technologies_they_give(player):
    assert player.ask("extended", "cost of carrier", "--nation uk --base 1942-2e") == 12
    assert (
        player.ask(
            "1942-2e", "defense of fighter", "--nation germany --with extended/germany-jet-power"
        )
        == 5
    )


def test_one_rules_examples_are_played_under_the_calls_options(player):
    assert player.json("test extended/uk-naval-units")["passed"] == 1
    assert player.json("test extended/uk-naval-units --base 1942-2e", status=1)["failed"] == 1


def test_a_line_that_does_not_fit_the_edition_is_a_warning(player):
    check = "check enhanced/most-powerful-artillery --base classic"
    (finding,) = player.json(check)["findings"]
    assert (finding["code"], finding["severity"]) == ("does-not-fit", "warning")
    assert "artillery" in finding["message"]
    assert player.run(f"{check} --strict").exit_code == 1


def test_two_sets_may_mention_each_other_but_not_use_each_other(player):
    player.write("rule r\n  overrides two/s\n  set move of tank to 3", name="one")
    player.write("rule r\n  yields to one/r\nrule s\n  set move of tank to 4", name="two")
    assert player.ask("one.rules", "move of tank", "--with two.rules") == 3
    player.write("", name="one", header="use two")
    player.write("", name="two", header="use one")
    assert player.fault("check one.rules")["code"] == "circle"


def test_a_folder_is_its_files_without_those_that_are_only_used(player):
    player.write(PARTS, name="parts")
    player.write("rule r\n  set move of tank to 3", header="use parts/drill")
    assert {it["id"] for it in player.json("list .")["rules"]} == {"mine/r", "parts/drill"}


def test_a_player_can_write_a_whole_edition(player):
    player.write(
        """
        edition d12 "Twelve Sides"
          base common
        rule units
          set die sides to 12
          unit pike
            kind land
            cost 2
            attack 7
            defense 9
            move 1
    """,
        name="d12",
    )
    rules = player.write("rule r\n  add 1 to attack of pike", base="d12")
    fight = player.json(f"battle {rules} --attack '1 pike' --defend '1 pike' --dice 8,10")
    assert fight["outcome"] == "attacker_wins"


class TestCache:
    def test_a_second_call_compiles_nothing(self, player, club, monkeypatch):
        assert player.ask(club, "attack of tank") == 4
        monkeypatch.delattr(library, "read_file")
        assert player.ask(club, "attack of tank") == 4

    def test_an_edit_to_a_file_that_is_built_on_is_seen(self, player):
        rules = player.write("rule s\n  based on parts/r")
        for cost in (8, 9):
            player.write(f"rule r\n  set cost of tank to {cost}", name="parts")
            assert player.ask(rules, "cost of tank") == cost

    def test_a_damaged_or_unusable_cache_changes_nothing(self, player, club, monkeypatch):
        folder = player.folder / "cache"
        monkeypatch.setenv("HOUSERULES_CACHE", str(folder))
        assert player.ask(club, "cost of assault-gun") == 5
        for entry in folder.iterdir():
            entry.write_bytes(entry.read_bytes().replace(b'"value": "5"', b'"value": "6"'))
        assert player.ask(club, "cost of assault-gun") == 5
        monkeypatch.setenv("HOUSERULES_CACHE", str(player.folder / club / "below-a-file"))
        assert player.ask(club, "cost of assault-gun") == 5


class TestCompiled:
    @pytest.mark.parametrize("name", files.shipped())
    def test_the_ir_survives_json(self, name):
        program = load([name], store=cache()).program
        document = json.loads(json.dumps(to_json(program)))
        again = from_json(document, Program)
        assert again == program
        assert to_json(again) == document

    def test_it_stands_in_for_its_sources(self, player, club):
        player.json(f"compile {club} --with veterans -o club.json")
        (player.folder / club).unlink()
        assert player.ask("club.json", "attack of tank", "--game-round 4") == 5
        assert player.json("test club.json") == {"passed": 0, "failed": 0, "findings": []}

    def test_nodes_keep_their_place_in_the_source(self, player, club):
        program = from_json(player.json(f"compile {club}"), Program)
        shock = next(it for each in program.sets for it in each.rules if it.short_name == "shock")
        span = shock.clauses[0].condition.span
        assert (span.source.name, span.line, span.column) == (club, 21, 32)
        assert span.text == "battle round is 1 and not amphibious"

    @pytest.mark.parametrize(
        ("old", "new", "says"),
        [
            ('"format": 1', '"format": 99', "format 99"),
            ('"node": "Change"', '"node": "Chance"', "not a file that"),
            ('"title": "Shock"', '"title": 7', "not a file that"),
            ("{", "", "not a file that"),
        ],
    )
    def test_a_damaged_one_is_refused(self, player, club, old, new, says):
        """Even with no digest, as another program may write it."""
        document = player.json(f"compile {club}")
        del document["digest"]
        (player.folder / "club.json").write_text(json.dumps(document).replace(old, new))
        assert says in player.fault("list club.json")["message"]
