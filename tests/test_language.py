"""What each line of the language means, asked the way a player would."""

import pytest


@pytest.mark.parametrize(
    ("question", "options", "value"),
    [
        ("cost of assault guns", "", 5),
        ("attack power", "--attack '2 infantry, 1 assault-gun'", 5),
        ("attack of tank", "", 4),
        ("attack of tank", "--battle-round 2", 3),
        ("attack of tank", "--amphibious", 3),
        ("attack of tank", "--nation japan", 3),
        ("attack of tank", "--game-round 4", 4),
        ("attack of tank", "--game-round 4 --with veterans", 5),
        ("attack of tank", "--game-round 3 --with club-night/veterans", 4),
        ("cost of escort", "--nation uk", 10),
        ("cost of carrier", "--nation japan", 12),
        ("cost of carrier", "--nation usa", 14),
        ("attack of cruiser", "--nation uk --defend '1 sub'", 4),
        ("attack of cruiser", "--nation uk --defend '1 carrier'", 3),
        ("attack of cruiser", "--defend '1 sub'", 3),
        ("attack of cruiser", "--defend '1 sub' --has germany:hunters", 4),
        ("dice of main-fire", "--attack '4 tank' --defend '3 infantry'", 1),
        ("has hunters", "--nation uk", True),
        ("veterans is in play", "", False),
        ("printed attack of tank", "", 3),
    ],
)
def test_the_sample_set(player, club, question, options, value):
    assert player.ask(club, question, options) == value


def value_under(player, lines, question, options="", base="1942-2e"):
    """Each of the lines is a rule of its own."""
    rules = "".join(f"rule r{n}\n  {line}\n" for n, line in enumerate(lines))
    return player.ask(player.write(rules, base=base), question, options)


@pytest.mark.parametrize("order", [slice(None), slice(None, None, -1)], ids=["down", "up"])
@pytest.mark.parametrize(
    ("lines", "cost"),
    [
        (["set cost of tank to 10", "subtract 1 from cost of tank"], 9),
        (["subtract 1 from cost of tank", "multiply cost of tank by 50%"], 2.5),
        (["multiply cost of tank by 70% rounded up", "multiply cost of tank by 70% rounded up"], 3),
        (["multiply cost of tank by 1.25 rounded down", "limit cost of tank to at least 8"], 8),
        (["add 5 to cost of land units", "limit cost of units to at most 9"], 9),
        (["set cost of tank to 4", "set cost of land units to 2 + 2"], 4),
        (["set cost of tank to printed cost * 2 - (1 + 2) / 3"], 11),
        (["set cost of tank to cost of infantry + attack", "add 1 to attack of tank"], 7),
        (["set cost of land units except tank to 1"], 6),
        (["subtract 9 from cost of tank"], 0),
        (["set cost of tank to 0.1 + 0.2"], 0.3),
        (["SET Cost OF Tanks TO 7 WHEN Game Round IS AT MOST 1"], 7),
    ],
)
def test_changes_combine_in_a_fixed_order(player, lines, cost, order):
    assert value_under(player, lines[order], "cost of tank") == cost


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        ("battle round is not 1", "--battle-round 2", ""),
        ("battle round is more than 2", "--battle-round 3", "--battle-round 2"),
        ("game round is less than 3", "--game-round 2", "--game-round 3"),
        ("territory value is at least 3", "--given 'territory value is 3'", ""),
        ("sea battle", "--defend '1 cruiser'", "--defend '1 tank'"),
        ("land battle", "--defend '1 tank'", "--given 'sea battle'"),
        ("amphibious", "--attack '1 tank' --bombard '1 cruiser'", "--attack '1 tank'"),
        ("count of own tank, artillery is 3", "--attack '2 tank, 1 art'", "--defend '3 tank'"),
        ("count of own tank is 1", "--attack '1 japan tank' --attacker germany", ""),
        ("count of your tank is 1", "--attack '1 tank'", "--attack '1 fighter, 1 japan tank'"),
        ("count of enemy units except aa-gun is 0", "--defend '1 aa'", "--defend '1 inf'"),
        ("not (sea battle or battle round is 2)", "", "--battle-round 2"),
        ("sea battle or amphibious and game round is 2", "--defend '1 sub'", "--amphibious"),
        ("defense is 4 and not low-luck/combat is in play", "", "--with low-luck"),
    ],
)
def test_conditions(player, condition, holds, fails):
    rules = player.write(f"rule r\n  set attack of fighter to 5 when {condition}")
    assert player.ask(rules, "attack of fighter", holds) == 5
    assert player.ask(rules, "attack of fighter", fails) == 3


def test_landed_and_damaged_are_about_the_unit(player):
    lines = ["add 1 to attack of tank when landed", "set attack of battleship to 2 when damaged"]
    landing = "--amphibious --attack '2 tank' --overland '1 tank'"
    assert value_under(player, lines, "attack power", landing) == 4 + 4 + 3
    fleet = "--attack '1 battleship, 1 damaged battleship'"
    assert value_under(player, lines, "attack power", fleet) == 4 + 2


def test_a_rule_on_enemy_units_is_read_from_its_holders_side(player):
    line = "subtract 1 from attack of enemy bomber when defending and count of own fighter is 1"
    rules = player.write(f"rule cover\n  for uk\n  {line}")
    assert player.ask(rules, "attack of bomber", "--defend '1 fighter'") == 3
    assert player.ask(rules, "attack of bomber", "--attack '1 fighter'") == 4
    assert player.ask(rules, "attack of bomber", "--defend '1 fighter' --defender usa") == 4


def test_a_group_word_gives_no_die_but_adds_to_one(player):
    group = "add 1 to attack of sea units"
    assert value_under(player, [group], "attack of transport") == 0
    assert value_under(player, [group], "attack of carrier") == 2
    assert value_under(player, [group, "set attack of transport to 1"], "attack of transport") == 2


def test_a_new_unit_gets_the_base_rules_of_its_kind_and_tags(player):
    figures = "    cost 5\n    attack 1\n    defense 1\n    move 1\n"
    rules = player.write(
        f"rule r\n  unit glider\n    kind air\n{figures}"
        f"  unit marine\n    kind land\n    tags supportable, elite\n{figures}"
        "  add 2 to defense of elite units"
    )
    assert player.ask(rules, "dice of anti-air", "--attack '2 gliders' --defend '1 aa'") == 2
    assert player.ask(rules, "attack of marine", "--attack '1 marine, 1 artillery'") == 2
    assert player.ask(rules, "defense of marine") == 3


def test_keywords_and_quoted_text_serve_as_names(player):
    figures = "    kind land\n    cost 5\n    attack 1\n    defense 1\n    move 1\n"
    rules = player.write(
        f'rule set\n  unit limit\n{figures}  unit "Tiger II (E)"\n{figures}'
        '  set attack of limit, "Tiger II (E)" to 4\nrule settle\n  overrides set'
    )
    assert player.ask(rules, 'attack of limit + attack of "tiger ii (e)"') == 8


def test_a_long_line_may_go_on(player):
    rules = player.write("""
        rule r
          note "One "
            "two"
          set attack of tank,   # why
            fighter to 5
            when attacking
              and battle round is 1
    """)
    assert player.ask(rules, "attack of fighter") == 5
    assert player.ask(rules, "attack of fighter", "--battle-round 2") == 3


class TestLayers:
    def test_a_house_rule_wins_a_set_and_keeps_a_lower_addition(self, player):
        rules = player.write(
            "rule r\n  set defense of fighter to 3\n  set cost of tank to 8", base="classic"
        )
        held = "--nation uk --has uk:jet-power --has uk:industrial-technology"
        assert player.ask(rules, "defense of fighter", held) == 3
        assert player.ask(rules, "cost of tank", held) == 7

    def test_a_house_rule_wins_a_permission(self, player):
        rules = player.write("rule r\n  allow air units to hit submarine")
        fight = f"battle {rules} --attack '1 fighter' --defend '1 sub' --dice 1"
        assert player.json(fight)["outcome"] == "attacker_wins"

    def test_a_house_rule_stands_above_a_convention(self, player):
        rules = player.write("rule r\n  set dice method of tank to separate", header="use low-luck")
        assert player.ask(rules, "dice of main-fire", "--attack '6 tank' --defend '3 inf'") == 6

    def test_a_house_rule_wins_a_sequence(self, player):
        steps = "bombardment, anti-air, evasion, withdrawal, surprise-strike, main-fire"
        rules = player.write(f"rule r\n  sequence battle: {steps}")
        fight = f"battle {rules} --attack '1 tank' --defend '1 inf' --rounds 1 --dice ''"
        assert player.json(fight)["outcome"] == "both_survive"


class TestStanding:
    RIVALS = """
        rule a
          {}
          set attack of tank to 4 when battle round is 1
        rule b
          {}
          set attack of tank to 5
    """

    @pytest.mark.parametrize(
        ("a", "b", "first", "later"),
        [
            ("overrides b", "", 4, 5),
            ("", "yields to a", 4, 5),
            ("replaces b", "", 4, 3),
            ("yields to b", "", 5, 5),
        ],
    )
    def test_a_named_line_settles_it(self, player, a, b, first, later):
        rules = player.write(self.RIVALS.format(a, b))
        assert player.ask(rules, "attack of tank") == first
        assert player.ask(rules, "attack of tank", "--battle-round 2") == later

    def test_the_referee_stops_at_a_conflict_and_only_there(self, player):
        rules = player.write(self.RIVALS.format("", ""))
        finding = player.fault(f"ask {rules} 'attack of tank'")
        assert (finding["code"], finding["rules"]) == ("conflict", ["mine/a", "mine/b"])
        assert "--prefer mine/a:mine/b" in finding["message"]
        assert player.ask(rules, "attack of tank", "--battle-round 2") == 5
        assert player.ask(rules, "attack of tank", "--prefer a:b") == 4
        assert player.ask(rules, "attack of tank", "--without mine/a") == 5

    def test_allow_against_forbid_is_a_conflict(self, player):
        rules = player.write(
            "rule a\n  allow tank to hit fighter\nrule b\n  forbid units to hit air units"
        )
        finding = player.fault(f"battle {rules} --attack '1 tank' --defend '1 fighter' --seed 1")
        assert (finding["code"], finding["rules"]) == ("conflict", ["mine/a", "mine/b"])

    def test_overriding_is_transitive_and_works_on_additions(self, player):
        rules = player.write("""
            rule a
              overrides b
              add 1 to move of tank
            rule b
              optional
              overrides c
            rule c
              add 3 to move of land units
        """)
        assert player.ask(rules, "move of tank") == 3
        assert player.ask(rules, "move of infantry") == 4

    def test_a_technology_replaces_only_for_those_who_have_it(self, player):
        rules = player.write("""
            rule old
              add 1 to attack of tank
            rule new
              technology
              replaces old
              add 1 to move of tank
        """)
        assert player.ask(rules, "attack of tank", "--has uk:new") == 4
        assert player.ask(rules, "attack of tank", "--has germany:new") == 3

    def test_replacing_a_rule_leaves_it_to_the_enemy(self, player):
        lines = [
            "add 2 to attack of tank",
            "for uk\n  replaces r0\n  add -1 to attack of enemy tank",
        ]
        assert value_under(player, lines, "attack of tank") == 4

    def test_rules_for_different_nations_make_no_circle(self, player):
        lines = [
            "for japan\n  set attack of bomber to defense",
            "for uk\n  set defense of bomber to attack",
        ]
        assert value_under(player, lines, "defense of bomber") == 4

    @pytest.mark.parametrize(("flag", "value"), [("repeatable", 3), ("", 2)])
    def test_copies(self, player, flag, value):
        rules = player.write(f"rule r\n  technology\n  {flag}\n  add 1 to attack of infantry")
        assert player.ask(rules, "attack of infantry", "--has axis:r --has germany:r") == value

    def test_sides_hold_rules(self, player):
        rules = player.write("rule r\n  for axis\n  set move of tank to 3", base="anniversary")
        assert player.ask(rules, "move of tank", "--nation italy") == 3
        assert player.ask(rules, "move of tank", "--nation china") == 2

    def test_technologies_that_exclude_each_other_clash_only_in_one_hand(self, player):
        rules = player.write("rule a\n  technology\n  excludes b\nrule b\n  technology")
        assert player.ask(rules, "has a", "--has germany:a --has uk:b") is True
        assert player.fault(f"ask {rules} 'has a' --has uk:a --has uk:b")["code"] == "excludes"


class TestBasedOn:
    RULES = """
        rule jets
          technology
          parameter bonus is 1
          add bonus to defense of fighter
          set attack of fighter to 4
          set move of fighter to 5
          unit jet
            kind air
            cost 14
            attack 4
            defense 5
            move 5
        rule better-jets
          optional
          based on jets
          parameter bonus is 2
          set attack of fighter to 5 when battle round is 1
          set move of fighter to 6
          unit jet
            cost 12
    """

    @pytest.mark.parametrize(
        ("question", "options", "before", "after"),
        [
            ("defense of fighter", "", 5, 6),
            ("attack of fighter", "", 4, 5),
            ("attack of fighter", "--battle-round 2", 4, 4),
            ("move of fighter", "", 5, 6),
            ("cost of jet + move of jet", "", 19, 17),
        ],
    )
    def test_a_variant_amends_and_replaces(self, player, question, options, before, after):
        rules, held = player.write(self.RULES), f"--nation uk --has uk:jets {options}"
        assert player.ask(rules, question, held) == before
        assert player.ask(rules, question, f"{held} --with better-jets") == after

    def test_a_variant_of_a_technology_must_still_be_acquired(self, player):
        assert player.ask(player.write(self.RULES), "move of fighter", "--with better-jets") == 4

    def test_a_rule_of_another_set_serves(self, player):
        rules = player.write("rule r\n  for usa\n  based on extended/uk-naval-units")
        assert player.ask(rules, "cost of carrier", "--nation usa") == 12
        assert player.ask(rules, "cost of carrier", "--nation uk") == 14


def test_a_bill_rounds_each_types_subtotal(player):
    rules = player.write("rule r\n  set cost of infantry, artillery to 2.5")
    bill = player.json(f"buy {rules} '1 infantry, 1 artillery, 2 inf'")
    assert [(it["unit"], it["subtotal"]) for it in bill["lines"]] == [
        ("infantry", 8),
        ("artillery", 3),
    ]
    assert bill["total"] == 11


def test_only_its_holders_buy_a_rules_unit(player):
    figures = "    kind land\n    cost 9\n    attack 4\n    defense 4\n    move 2"
    rules = player.write(f"rule tigers\n  for germany\n  unit tiger\n{figures}")
    assert player.json(f"buy {rules} '2 tigers'")["total"] == 18
    assert "mine/tigers" in player.fault(f"buy {rules} '2 tigers' --nation uk")["message"]


def test_a_new_unit_does_not_take_over_an_alias(player):
    figures = "    kind land\n    cost 9\n    attack 4\n    defense 4\n    move 2"
    rules = player.write(f'rule r\n  unit tiger "Tank"\n{figures}')
    assert player.json(f"buy {rules} '2 tanks'")["total"] == 12
