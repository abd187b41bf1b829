"""`check` finds the conflicts that can happen, and no others."""

import pytest

from crosschecking import codes, findings, only, pair, replayed, tank, with_hint_taken

TURN = "sequence turn: purchase, combat-move, combat, noncombat-move"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (tank(4), tank(5)),
        (tank(4, "battle round is at least 7"), tank(5, "battle round is less than 8")),
        (tank(4, "game round is 12 or amphibious"), tank(5, "not amphibious")),
        (f"for axis; {tank(4)}", f"for japan, uk; {tank(5)}"),
        (f"technology; {tank(4)}", f"optional; {tank(5)}"),
        (tank(4, "amphibious and not landed"), "set attack of land units to 5"),
        (tank(4, "count of own infantry is at least 20"), tank(5, "count of enemy air units is 2")),
        (tank(4, "count of own tank is 3"), tank(5, "territory value is more than 9")),
        (tank(4, "count of own infantry is 2"), tank(5, "count of your infantry is 0")),
        (f"technology; {tank(4, 'has b')}", f"advantage; {tank(5)}"),
        (tank("territory value"), tank(0)),
        (tank(4, 'in "Egypt"'), tank(5, "in original uk territories")),
        (tank(4, "cash is at least 70"), tank(5, "opponent is usa")),
        ("for uk; set attack of enemy tank to 2", f"for germany; {tank(5)}"),
        ("set hits of battleship to 3 when defending and damaged", "set hits of sea units to 4"),
        ("set attack of fighter to 4 when sea battle", "set attack of air units to 5"),
        ("set bombard of battleship to 5", "set bombard of battleship to 3 when amphibious"),
        ("for uk; set cost of enemy tank to 7", "for usa; set cost of enemy tank to 8"),
        ("for uk; set attack of enemy tank to 1", "for usa; set attack of enemy tank to 2"),
        (tank("count of own infantry"), "set attack of enemy tank to count of own infantry"),
        (tank(4, "count of own units is at least 5"), tank(5, "count of enemy units is 5")),
        (
            tank(4, "count of own land units is at least 8"),
            tank(5, "count of own tank is 3 and count of own land units is at most 8"),
        ),
        (
            tank(4, "landed"),
            tank(5, "battle round is 4 and game round is at least 6 and territory value is 3"),
        ),
        ("set attack dice of infantry to 2 when attack is 2", "set attack dice of infantry to 3"),
        (
            "set bombard of battleship to 5 when count of enemy infantry is 3",
            "set bombard of battleship to 3",
        ),
        ("allow battleship to hit infantry", "forbid sea units to hit land units"),
        ("set hits of tank to 2 when count of own infantry is 1; " + tank(2, "damaged"), tank(4)),
        ("technology; repeatable; add 1 to hits of tank; " + tank(2, "hits is 11"), tank(4)),
        ("set die sides to 8", "for usa; set die sides to 10"),
        ("set casualty order of tank to first", "set casualty order of tank to last"),
        ("limit cost of tank to at least 8", "limit cost of land units to at most 7"),
        ("multiply cost of tank by 80% rounded up", "multiply cost of tank by 90% rounded down"),
        ('set value of "Egypt" to 4', "set value of original uk territories to 1"),
        ("set income of uk to 30", "set income of allies to 20"),
        ("allow tank to retreat when battle round is 2", "forbid land units to retreat"),
        ("allow fighter to hit submarine", "forbid air units to hit sea units when defending"),
        ("allow tank to enter enemy territories", 'forbid land units to enter "Egypt"'),
        ("allow tank to be bought when cash is at least 50", "for japan; forbid tank to be bought"),
        (
            'allow infantry to be placed in "India"',
            "forbid units to be placed when game round is 1",
        ),
        (f"for germany; {TURN}, collect-income, mobilize", f"technology; {TURN}, mobilize"),
        (f"optional; {TURN}, collect-income, mobilize", f"optional; {TURN}, mobilize"),
        ("action boon;   gain 1", "advantage; action boon;   gain 2"),
        ("table luck;   1-6: 1", "optional; table luck;   1-6: 2"),
        ('connect "Egypt" with "Italy"', 'optional; disconnect "Italy" from "Egypt"'),
    ],
)
def test_a_conflict_has_both_lines_a_witness_and_the_line_that_settles_it(player, one, other):
    rules = pair(player, one, other)
    found = only(player, rules, "conflict")
    assert (found["severity"], sorted(found["rules"])) == ("error", ["mine/a", "mine/b"])
    assert len({found["line"], found["related"][0]["line"]}) == 2
    (met,) = replayed(player, rules, found, status=1)["findings"]
    assert met["message"] == found["message"]
    assert not {"conflict", "undecided", "no-effect"} & {
        *codes(player, with_hint_taken(player, found))
    }


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (tank(4), tank("2 + 2")),
        (tank(4), "set defense of tank to 5"),
        (tank(4), "set attack of land units except tank to 5"),
        (f"for germany; {tank(4)}", f"for allies; {tank(5)}"),
        (tank(4, "battle round is less than 2"), tank(5, "battle round is more than 1")),
        (tank(4, "landed"), tank(5, "not amphibious")),
        (tank(4, "count of own infantry is 3"), tank(5, "count of own land units is at most 3")),
        (tank(4, 'in "Egypt"'), tank(5, "in original ussr territories")),
        (f"optional; excludes b; {tank(4)}", f"optional; {tank(5)}"),
        (tank(4, 'in "Norway"'), tank(5, "territory value is 6")),
        (tank("battle round + 2", "battle round is 2"), tank(4)),
        ("limit attack of tank to at most 2 + battle round", "limit attack of tank to at least 3"),
        (
            tank(4, "count of own units is more than count of enemy units"),
            tank(5, "count of enemy units is at least count of own units"),
        ),
        (
            "set cost of tank to 4 when count of own tank is 3",
            "set cost of tank to 5 when count of own land units is at most 2",
        ),
        (
            "for uk; unit tiger;   kind land;   cost 7;   attack 3;   defense 3;   move 2; "
            "set move of tiger to 3",
            "for usa; set move of tiger to 1",
        ),
        (f"technology; replaces b; {tank(4)}", tank(5)),
        (f"technology; {tank(4)}", tank(5, "not has a")),
        ("limit cost of tank to at least 7", "limit cost of tank to at most 7"),
        ("allow tank to retreat when defending", "forbid tank to retreat when attacking"),
        ("allow submarine to hit air units", "forbid submarine to hit sea units"),
        (f"for germany; {TURN}, mobilize", f"for uk; {TURN}, collect-income"),
        ("for axis; action boon;   gain 1", "for allies; action boon;   gain 2"),
    ],
)
def test_rules_that_cannot_disagree_are_not_reported(player, one, other):
    assert codes(player, pair(player, one, other)) == []


@pytest.mark.parametrize(
    "condition",
    [
        "sea battle",
        "defending",
        "damaged",
        "count of own land units is 0",
        "count of enemy cruiser is at least 1",
        "battle round is 1 and battle round is 2",
        "game round is 0",
        "count of enemy units is 0",
        "count of own factory is 1",
        "territory value is 40",
        "amphibious and not landed and count of own land units is 1",
        "landed and not amphibious",
    ],
)
def test_a_line_that_never_applies_is_unreachable_and_in_no_conflict(player, condition):
    assert codes(player, pair(player, tank(4, condition), tank(5))) == ["unreachable"]


@pytest.mark.parametrize(("condition", "found"), [("", []), ("battle round is 1", ["conflict"])])
def test_a_third_rule_settles_a_pair_only_where_it_applies(player, condition, found):
    rules = pair(player, tank(4), tank(5), f"rule c\n  overrides a, b\n  {tank(2, condition)}")
    assert codes(player, rules) == found


@pytest.mark.parametrize("standing", ["technology", "optional"])
@pytest.mark.parametrize("condition", ["damaged", "hits is 2"])
def test_a_third_rule_may_bring_a_conflict_about(player, standing, condition):
    rules = pair(
        player, tank(4, condition), tank(5), f"rule c\n  {standing}\n  set hits of tank to 2"
    )
    met = replayed(player, rules, player.fault(f"check {rules}"), status=1)
    assert met["findings"][0]["code"] == "conflict"


def test_each_thing_in_dispute_is_one_finding(player):
    rules = pair(player, f"{tank(4)}; set cost of tank to 4", f"{tank(5)}; set cost of units to 5")
    topics = [it["message"].split("about ")[1].split(":")[0] for it in findings(player, rules)]
    assert topics == ["the attack of tank", "the cost of tank"]


def test_two_allies_may_read_one_rule_differently(player):
    lines = "set attack of enemy tank to 2 when has b; set attack of enemy tank to 1 when not has b"
    rules = pair(player, lines, "technology; add 1 to move of bomber")
    assert replayed(player, rules, only(player, rules, "conflict"), 1)["findings"][0]["rules"] == [
        "mine/a"
    ]


def test_the_hints_about_one_pair_make_no_circle(player):
    rules = pair(
        player,
        f"{tank(4)}; limit cost of tank to at most 2",
        f"{tank(5)}; limit cost of tank to at least 4",
    )
    assert ["`prefer mine/a over mine/b`" in it["message"] for it in findings(player, rules)] == [
        True,
        True,
    ]


def test_no_warning_rests_on_a_rule_being_switched_off(player):
    rules = pair(player, tank(7), tank(4))
    assert codes(player, rules) == ["conflict"]


def test_a_mark_is_only_on_the_units_that_can_get_it(player):
    marking = "on battle start;   mark {} as elite; set attack of elite land units to 4"
    assert codes(player, pair(player, marking.format("infantry"), tank(5))) == []
    assert codes(player, pair(player, marking.format("tank"), tank(5))) == ["conflict"]


def test_a_preference_decides_a_border(player):
    rules = pair(player, 'connect "Egypt" with "Italy"', 'disconnect "Italy" from "Egypt"')
    question = 'count of "Italy" next to "Egypt"'
    assert [player.ask(rules, question, f"--prefer {it}") for it in ("a:b", "b:a")] == [1, 0]


class TestUnitsOfOneName:
    def rules(self, player, one, other, extra=""):
        unit = "unit tiger;   kind land;   attack 4;   defense 4;   move 2;   cost"
        return pair(player, f"{one}; {unit} 7", f"{other}; {unit} 8;   {extra}")

    def test_optional_ones_clash_when_both_are_on(self, player):
        rules = self.rules(player, "optional", "optional")
        assert player.fault(f"check {rules}")["code"] == "conflict"
        assert player.ask(rules, "cost of tiger", "--with b") == 8
        both = "--with a --given 'b is in play'"
        assert player.fault(f"ask {rules} 'cost of tiger' {both}")["code"] == "conflict"

    def test_nations_may_differ_in_figures_but_not_in_tags(self, player):
        rules = self.rules(player, "for germany", "for japan")
        assert player.ask(rules, "cost of germany tiger * 10 + cost of japan tiger") == 78
        rules = self.rules(player, "for germany", "for japan", "tags supportable")
        assert player.fault(f"check {rules}")["code"] == "conflict"


def test_where_the_search_gives_up_it_says_so(player):
    rules = pair(player, tank(4, "count of own tank * count of own tank is 400"), tank(5))
    (finding,) = player.json(f"check {rules}")["findings"]
    assert (finding["code"], finding["severity"]) == ("undecided", "warning")


def test_several_sets_are_one_game(player):
    rules = player.write("rule r\n  set attack of tank to 5")
    found = player.json(f"check {rules} extended", status=1)["findings"]
    (finding,) = (it for it in found if it["code"] == "conflict")
    assert sorted(finding["rules"]) == ["extended/germany-super-armor", "mine/r"]
    assert player.fault(["ask", rules, *finding["witness"]["ask"]])["code"] == "conflict"


def test_a_mistake_in_one_rule_does_not_hide_a_conflict_between_others(player):
    rules = pair(player, tank(4), tank(5), "rule c\n  set attack of tnak to 1")
    found = player.json(f"check {rules}", status=1)["findings"]
    assert [it["code"] for it in found] == ["conflict", "unknown-name"]


def test_a_misspelt_line_that_would_settle_a_conflict_is_one_error(player):
    finding = player.fault(f"check {pair(player, f'overrides bb; {tank(4)}', tank(5))}")
    assert finding["code"] == "unknown-name"


def test_the_report(player, snapshot):
    rules = pair(player, f"technology; {tank(4, 'battle round is 2')}", f"for japan; {tank(5)}")
    assert player.run(f"check {rules}").output == snapshot


@pytest.mark.parametrize(
    ("question", "options", "value", "why"),
    [
        ("fighter may hit submarine", "", False, "(1942-2e/"),
        ("fighter may hit submarine", "--attack '1 fighter, 1 destroyer'", True, "No rule speaks"),
        ("tank may blitz", "", True, "(common/land-movement)"),
    ],
)
def test_a_permission_can_be_asked_for(player, question, options, value, why):
    answer = player.json(f"ask 1942-2e '{question}' {options}")
    assert answer["value"] is value
    assert why in answer["trace"][0]
