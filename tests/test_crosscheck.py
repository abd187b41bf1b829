"""What `check` finds besides conflicts: order, masks, duplicates, titles and single lines."""

import pytest

from crosschecking import codes, findings, only, pair, replayed, tank, with_hint_taken
from houserules.analysis import check

OTHER = "set move of bomber to 7"


class TestOrder:
    @pytest.mark.parametrize(
        ("one", "other", "fixed", "swapped"),
        [
            (tank(4), "add 1 to attack of tank when battle round is 2", 5, 4),
            (
                "set cost of tank to 9",
                "for uk; multiply cost of land units by 80% rounded up",
                8,
                9,
            ),
            ("subtract 2 from cost of tank", "multiply cost of tank by 50%", 2, 1),
            ("add 2 to attack of tank", "limit attack of tank to at most 4", 4, 5),
            ("set attack of infantry to 2", "each tank supports 1 infantry: add 1 to attack", 3, 2),
            ("set bombard of cruiser to attack", "add 1 to attack of cruiser", 4, 3),
            ("multiply income by 2", "add 4 to income", 90, 86),
        ],
    )
    def test_both_figures_are_shown(self, player, one, other, fixed, swapped):
        rules = pair(player, one, other)
        found = only(player, rules, "order-dependent")
        assert f"{fixed} in the fixed order, {swapped} in the other" in found["message"]
        assert replayed(player, rules, found)["value"] == fixed

    @pytest.mark.parametrize("hint", [0, 1])
    def test_either_line_that_is_offered_settles_it(self, player, hint):
        found = only(player, pair(player, tank(4), "add 1 to attack of tank"), "order-dependent")
        assert codes(player, with_hint_taken(player, found, hint)) == []

    @pytest.mark.parametrize(
        ("one", "other"),
        [
            ("add 1 to attack of tank", "add 2 to attack of tank when amphibious"),
            ("multiply cost of tank by 50%", "multiply cost of tank by 80%"),
            (tank(4), "limit attack of tank to at most 5"),
            (
                "each tank supports 1 infantry: add 1 to attack",
                "limit attack of infantry to at most 3",
            ),
            (f"for uk; {tank(4)}", "for usa; add 1 to attack of tank"),
            (f"{tank(4)}; add 1 to attack of tank", OTHER),
            # 12 and 11 come to 9 either way.
            ("multiply cost of bomber by 80% rounded up", "subtract 1 from cost of bomber"),
            ("on mobilize;   gain 3", "on mobilize;   gain 4"),
            ("on mobilize;   gain 3", "on mobilize;   place 1 tank in capital"),
            (
                "on mobilize when game round is 1;   gain 3",
                "on mobilize when game round is 2;   set cash to 0",
            ),
        ],
    )
    def test_changes_that_commute_or_never_meet_are_left_alone(self, player, one, other):
        assert codes(player, pair(player, one, other)) == []

    def test_an_edition_is_not_one_of_the_two(self, player):
        assert codes(player, pair(player, "set cost of tank to 7", tank(4), base="classic")) == []

    @pytest.mark.parametrize(
        ("event", "one", "other"),
        [
            ("collect-income", "gain 5", "set cash to 0"),
            ("end of purchase", "gain 5", "set cash to 0"),
            ("turn start", "gain 5", "set cash to 0"),
            ("purchase", "gain 3", "pay 5"),
            ("game round end", "place 1 uk tank in India", "remove uk tank in India"),
            ("mobilize", "place 2 infantry in capital", "remove infantry"),
            ("setup", "place 1 uk tank in India", "remove uk tank in India"),
            ("battle start", "remove 1 tank", "convert tank into infantry"),
            ("battle end", "place 1 infantry", "remove infantry"),
            ("takeover", "remove infantry", "place 1 infantry in here"),
        ],
    )
    def test_triggers_are_played_both_ways(self, player, event, one, other):
        rules = pair(player, f"on {event};   {one}", f"on {event};   {other}")
        found = only(player, rules, "order-dependent")
        as_it_is = replayed(player, rules, found)
        assert codes(player, with_hint_taken(player, found)) == []
        assert replayed(player, rules, found) == as_it_is
        path = player.folder / rules
        path.write_text(path.read_text().replace("mine/a before mine/b", "b before a"))
        assert replayed(player, rules, found) != as_it_is

    def test_phases_in_one_place(self, player):
        rules = pair(
            player, "phase spying;   before purchase", "phase diplomacy;   before purchase"
        )
        found = only(player, rules, "order-dependent")
        assert "diplomacy comes first, and then spying" in found["message"]
        assert codes(player, with_hint_taken(player, found)) == []


class TestMasks:
    @pytest.mark.parametrize(
        ("line", "says"),
        [
            ("set defense of fighter to 3", "mine/a makes classic/jet-power useless:"),
            ("set defense of air units to 5", "mine/a makes classic/jet-power useless:"),
            ("limit attack of submarine to at most 2", "makes classic/super-submarines useless:"),
            ("for japan; set attack of submarine to 4", "useless for Japan"),
            ("optional; set move of fighter to 5", "makes part of classic/long-range-aircraft"),
        ],
    )
    @pytest.mark.parametrize("hint", [0, 1, 2])
    def test_a_technology_that_changes_nothing(self, player, line, says, hint):
        rules = pair(player, line, "set move of tank to 3", base="classic")
        found = only(player, rules, "masks")
        assert says in found["message"]
        assert f": {replayed(player, rules, found)['value']} with " in found["witness"]["text"]
        assert codes(player, with_hint_taken(player, found, hint)) == []

    @pytest.mark.parametrize(
        "line",
        [
            "add 1 to defense of fighter",
            "set defense of fighter to 3 when battle round is 1",
            "technology; set defense of fighter to 6",
            "replaces jet-power; set defense of fighter to 3",
            "set cost of tank to 7",
        ],
    )
    def test_one_that_still_has_a_use(self, player, line):
        assert codes(player, pair(player, line, "set move of tank to 3", base="classic")) == []


class TestDuplicates:
    @pytest.mark.parametrize(
        ("one", "other", "times"),
        [
            (tank(4), f"technology; {tank(4)}", "only once"),
            (tank(4), tank(4, "battle round is 1"), "only once"),
            ("add 1 to attack of tank", "add 1 to attack of land units when attacking", "twice"),
            ("parameter bonus is 1; add bonus to move of tank", "add 1 to move of tank", "twice"),
            ("multiply cost of tank by 50%", "multiply cost of tank by 0.5", "twice"),
            (
                "subtract 1 from move of bomber when game round is 1",
                "add -1 to move of bomber when game round is at most 1",
                "twice",
            ),
            (
                "each tank, artillery supports 1 infantry: add 1 to move stacking",
                "each artillery, tank supports 1 land units: add 1 to move stacking",
                "twice",
            ),
            ("forbid tank to retreat", "forbid land units to retreat", "only once"),
            ("on mobilize;   gain 3", "for uk; on mobilize;   gain 3", "twice"),
            ("action boon;   gain 1", "action boon;   gain 1", "only once"),
            ("reroll 1 misses of tank", "reroll 1 misses of tank", "twice"),
        ],
    )
    def test_it_says_how_often_the_effect_counts(self, player, one, other, times):
        rules = pair(player, one, other)
        (found,) = findings(player, rules)
        assert (found["code"], found["rules"]) == ("duplicate", ["mine/a", "mine/b"])
        assert f"The effect counts {times}." in found["message"]
        assert replayed(player, rules, found)["value"] is not None
        assert codes(player, with_hint_taken(player, found)) == []

    def test_two_rules_are_one_finding_with_all_their_lines(self, player):
        lines = f"{tank(4)}; set move of tank to 3"
        assert len(only(player, pair(player, lines, lines), "duplicate")["related"]) == 3

    def test_two_that_a_third_rule_overrides_are_none(self, player):
        bonus = "add 1 to attack of tank"
        assert (
            codes(player, pair(player, bonus, bonus, f"rule c\n  overrides a, b\n  {tank(5)}"))
            == []
        )

    def test_a_rule_that_does_more_is_not_to_be_dropped(self, player):
        found = only(player, pair(player, tank(4), f"{tank(4)}; {OTHER}"), "duplicate")
        assert "Remove one of the lines" in found["message"]

    def test_rules_for_other_nations_are_none(self, player):
        assert codes(player, pair(player, f"for uk; {tank(4)}", f"for usa; {tank(4)}")) == []


class TestTitles:
    def clash(self, player, one, other, more=""):
        player.write(f'rule a "{one}"\n  for uk\n  {tank(4)}', name="theirs")
        rules = player.write(f'rule b "{other}"\n  {more or OTHER}', header="use theirs")
        return codes(player, rules)

    @pytest.mark.parametrize(
        ("one", "other"),
        [("Blitz", "blitz"), ("Lend-Lease", "Lend Lease"), ("Convoy Raids", "Convoy Raid Attack")],
    )
    def test_spelling_makes_no_difference(self, player, one, other):
        assert self.clash(player, one, other) == ["name-clash"]

    def test_no_clash_without_two_meanings_for_one_nation(self, player):
        assert self.clash(player, "Radar", "Radar Stations") == []
        assert self.clash(player, "Blitz", "Blitz", f"for usa\n  {OTHER}") == []
        assert self.clash(player, "Blitz", "Blitz", tank(4)) == ["duplicate"]


class TestOneLine:
    @pytest.mark.parametrize(
        ("line", "says"),
        [
            (tank(3), "the attack of tank is 3 in any case"),
            ("add 0 to move of tank", "the move of tank is 2 in any case"),
            ("multiply cost of tank by 100%", "the cost of tank is 6 in any case"),
            ("add 1 to bombard of land units", "is 0 in any case"),
            ("allow tank to be bought", "tank may be bought in any case"),
            ("set die sides to 6", "the die sides is 6 in any case"),
        ],
    )
    def test_one_that_changes_nothing(self, player, line, says):
        (found,) = findings(player, pair(player, line, OTHER))
        assert (found["code"], found["line"]) == ("no-effect", 4)
        assert says in found["message"]

    @pytest.mark.parametrize(
        ("one", "other"),
        [
            ("set attack of tank, artillery to 3", OTHER),
            ("limit attack of tank to at most 6", OTHER),
            (f"parameter value is 3; {tank('value')}".replace("value", "punch"), OTHER),
            (f"overrides b; {tank(3, 'amphibious')}", tank(4)),
            ("set attack of units to 1 when damaged", OTHER),
        ],
    )
    def test_one_that_can_matter(self, player, one, other):
        assert codes(player, pair(player, one, other)) == []

    @pytest.mark.parametrize(
        ("one", "other", "value"),
        [
            (tank(7), OTHER, 7),
            (tank(8), "for germany; set die sides to 12", 8),
            ("add 3 to defense of units", OTHER, 7),
            ("set anti-air value of aa-gun to 8", OTHER, 8),
            ("technology; repeatable; add 1 to attack of tank", OTHER, 7),
            ("add 2 to attack of bomber", "optional; add 1 to attack of air units", 7),
            ("subtract 3 from cost of land units", OTHER, 0),
            ("multiply cost of infantry by 25%", OTHER, 0.75),
            ("set cost of factory to 8 - territory value", OTHER, 0),
        ],
    )
    def test_one_that_leaves_the_range(self, player, one, other, value):
        rules = pair(player, one, other)
        assert replayed(player, rules, only(player, rules, "out-of-range"))["value"] == value

    @pytest.mark.parametrize(
        ("one", "other"),
        [
            (tank(6), OTHER),
            (tank(7), "set die sides to 12"),
            ("add 4 to attack of tank; limit attack of tank to at most 6", OTHER),
            ("for uk; add 2 to attack of bomber", "for usa; add 1 to attack of bomber"),
            ("set cost of factory to 15 - territory value", OTHER),
        ],
    )
    def test_one_that_stays_within(self, player, one, other):
        assert codes(player, pair(player, one, other)) == []

    def test_a_die_that_is_too_small_for_the_units(self, player):
        assert (
            "2 sides"
            in only(player, pair(player, "set die sides to 2", OTHER), "out-of-range")["message"]
        )

    def test_a_unit_that_is_printed_off_the_die(self, player):
        unit = "unit titan;   kind land;   cost 20;   attack 8;   defense 4;   move 1"
        assert (
            "attack of titan" in only(player, pair(player, unit, OTHER), "out-of-range")["message"]
        )


def test_an_option_that_can_never_be_switched_on(player):
    rules = pair(player, f"optional; requires b; excludes b; {tank(4)}", f"optional; {OTHER}")
    assert codes(player, rules) == ["excludes"]


def test_a_search_that_is_cut_short_says_so(player, monkeypatch):
    monkeypatch.setattr(check, "SEARCHES", [it._replace(allowance=3) for it in check.SEARCHES])
    rules = player.write("".join(f"rule r{it}\n  {tank(it)}\n" for it in (1, 2, 4, 5, 6)))
    found = findings(player, rules)
    assert 0 < sum(it["code"] == "conflict" for it in found) < 10
    assert any("search for conflicts was not finished" in it["message"] for it in found)
