"""Sets on other editions, rules taken singly, and sets that know nothing of each other."""

import json
import random

import pytest

from houserules.analysis.lints import lint
from houserules.cache import cache
from houserules.resolve.games import Adjustments, load_leniently

SETS = ["cumulative-tech", "new-inventions", "enhanced", "extended", "historical"]
EDITIONS = ["classic", "revised", "lhtr", "anniversary", "1942-2e"]


def findings(player, command):
    return json.loads(player.run(f"{command} --json").stdout)["findings"]


@pytest.mark.parametrize("base", EDITIONS)
@pytest.mark.parametrize("name", SETS)
def test_every_set_loads_on_every_edition_and_each_misfit_is_explained(player, name, base):
    book, found = load_leniently([name], Adjustments(base=base), cache())
    for finding in (*found, *lint(book)):
        assert finding.code in ("does-not-fit", "unreachable", "no-effect")
        assert not finding.is_error
        assert finding.span
        assert finding.hint
        assert finding.rules[0] in book.subjects


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("add 1 to move of cruiser, artillery, tank", "no unit `cruiser` or `artillery`"),
        ("for italy\n  add 1 to move of tank", "no nation `italy`, so nobody has this rule"),
        ("add 1 to move of tank when opponent is china", "no nation `china`"),
        ("set repair price to 2", "no quantity `repair price`"),
        ("add 1 to move of anti-submarine units", "no tag `anti-submarine`"),
        ("add 1 to move of tank when has radar", "no rule `anniversary/radar`"),
        ("based on radar\n  add 1 to move of tank", "Add `use anniversary/radar`"),
        ('region home: "Urals", "India"', "`set home of mine/r to SPACES`"),
    ],
)
def test_what_does_not_fit_is_named(player, line, words):
    rules = player.write(f"rule r\n  {line}", base="anniversary")
    assert findings(player, f"check {rules}") == []
    (finding,) = findings(player, f"check {rules} --base classic")
    assert finding["code"] == "does-not-fit"
    assert words in finding["message"]


def test_the_rest_is_still_checked(player):
    text = "rule a\n  set move of tank, cruiser to 3\nrule b\n  set move of tank to 4"
    found = findings(player, f"check {player.write(text)} --base classic")
    assert [it["code"] for it in found] == ["conflict", "does-not-fit"]


def test_pieces_that_do_not_fit_are_left_out_and_the_others_are_placed(player):
    text = """
        rule r
          for uk
          on setup
            place 1 artillery in "Eire"
            place 1 china infantry in "Eire"
            place 2 tank in "Eire"
          example
            given starting position
            expect count of units in "Eire" is 2
    """
    rules = player.write(text, base="anniversary")
    found = findings(player, f"check {rules} --base classic")
    assert [(it["line"], "pieces are left out" in it["message"]) for it in found] == [
        (6, True),
        (7, True),
    ]
    assert player.json(f"test {rules} --base classic")["passed"] == 1


def test_a_set_up_goes_without_a_dropped_unit(player):
    (player.folder / "b.yaml").write_text(
        "territories: {A: {owner: uk}}\nsetups: {usual: {units: {uk: {A: {horse: 1}}}}}"
    )
    horse = "kind land; cost 4; attack 1; defense 1; move 2".replace("; ", "\n    ")
    game = f'edition old\n  base classic\n  board "b.yaml"\nrule horses\n  unit horse\n    {horse}'
    player.write(game, name="old")
    (finding,) = findings(player, f"check {player.write('', base='old', header='drop horses')}")
    assert (finding["code"], finding["file"]) == ("does-not-fit", "mine.rules")
    assert "`horse`, so the set-up leaves it out" in finding["message"]


class TestTheOrderOfPlay:
    def test_a_nation_whose_partner_is_missing_plays_alone(self, player):
        text = "rule r\n  sequence round: ussr, italy with germany, japan, uk with china with usa"
        rules = player.write(text, base="anniversary")
        book, (finding,) = load_leniently([rules], Adjustments(base="classic"), cache())
        (order,) = book.rules["mine/r"].clauses
        assert (order.steps, order.joined) == (("ussr", "germany", "japan", "uk", "usa"), ("usa",))
        assert "no nation `italy` or `china`" in finding.message

    def test_a_nation_that_would_never_play_is_named(self, player):
        rules = player.write("rule r\n  sequence round: germany, ussr, uk, japan, usa")
        (finding,) = findings(player, f"check {rules} --base anniversary")
        assert "no turn to `italy` or `china`" in finding["message"]


def test_technologies_that_lose_their_research_are_reported_together(player):
    book, _ = load_leniently(["new-inventions"], Adjustments(base="1942-2e"), cache())
    (finding,) = lint(book)
    assert len(finding.rules) == 36


def test_two_rules_on_their_own(player):
    found = findings(player, "check extended/uk-air-units new-inventions/industrial-technology")
    asked = {"extended/uk-air-units", "new-inventions/industrial-technology"}
    assert all(set(it["rules"]) == asked for it in found)


def test_any_two_rules_load_with_nothing_said_of_others(player):
    whole = load_leniently(SETS, store=cache())[0]
    names = [it for it in whole.subjects if whole.rules[it].set in SETS]
    draw = random.Random(1)
    for pair in (draw.sample(names, 2) for _ in range(25)):
        book, found = load_leniently(pair, store=cache())
        for finding in (*found, *lint(book)):
            assert finding.code in ("does-not-fit", "excludes"), (pair, finding)
            assert finding.rules[0] in book.subjects


def test_all_five_sets_load_together(player):
    book, found = load_leniently(SETS, store=cache())
    assert [it for it in (*found, *lint(book)) if it.is_error] == []


class TestWordsOfOneName:
    RULE = """
        rule r
          define keen as game round is {n}
          counter stock
          quantity vigor of units is {n}
          table luck
            1-6: {n}
          procedure windfall
            roll sum on luck
            gain sum
            add {n} to stock
          action {name}
            do windfall
            mark {unit} as lucky
          add vigor to move of {unit} when keen
          add stock to attack of {unit}
          add {n} to defense of lucky units
    """

    @pytest.fixture(autouse=True)
    def sets(self, player):
        player.write(self.RULE.format(name="one", n=1, unit="tank"), name="one")
        player.write(self.RULE.format(name="two", n=2, unit="infantry"), name="two")

    @pytest.mark.parametrize("order", ["one, two", "two, one"])
    def test_each_set_keeps_its_own_meaning(self, player, order):
        text = """
            rule both
              example
                given nation is germany
                given germany has 1 tank in Germany
                do one
                roll 3
                expect cash of germany is 41 + 1 and one-stock is 1 and two-stock is 0
                expect move of tank is 2 + 1 and move of infantry is 1
                expect attack of tank is 3 + 1 and attack of infantry is 1
                expect total defense of tank in Germany is 3 + 1
        """
        rules = player.write(text, header=f"use {order}")
        assert not [it for it in findings(player, f"check {rules}") if it["severity"] == "error"]
        assert player.json(f"test {rules}")["findings"] == []

    def test_a_third_set_must_say_whose_it_means(self, player):
        rules = player.write("rule r\n  add stock to move of bomber", header="use one, two")
        worst = player.json(f"check {rules}", status=1)["findings"][0]
        assert "`one stock` or `two stock`" in worst["message"]

    def test_a_set_that_uses_one_of_them_keeps_to_that_one(self, player):
        rules = player.write("rule r\n  add vigor to move of bomber", header="use two")
        assert player.ask(rules, "move of bomber", "--with one.rules") == 6 + 2

    def test_the_short_name_serves_while_only_one_is_in_the_game(self, player):
        assert player.ask("one.rules", "vigor of tank", "--with two.rules --without one") == 2

    def test_compiled_rules_keep_them_apart(self, player):
        player.json("compile one.rules --with two.rules -o both.json")
        assert player.ask("both.json", "one-vigor of tank * 10 + two-vigor of tank") == 12

    def test_a_house_counter_is_not_that_of_another_edition(self, player):
        rules = player.write("rule r\n  counter researchers is 4")
        question = "mine-researchers * 10 + researchers"
        assert player.ask(rules, question, "--base anniversary") == 40
