"""`check` finds the conflicts that can happen, and no others."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from houserules.analysis.conflicts import find_conflicts
from houserules.diagnostics import Code
from houserules.referee.answers import ask
from houserules.referee.combining import Conflict
from houserules.resolve.games import load
from houserules.resolve.questions import Description, Questions


def pair(player, one, other, more=""):
    def rule(name, text):
        return f"rule {name}\n" + "".join(f"  {line}\n" for line in text.split("; "))

    rules = rule("a", one) + rule("b", other) + more + "\n"
    for kind, all_of_them in (("technology", "technologies"), ("advantage", "advantages")):
        if f"  {kind}\n" in rules:
            way = f"action win-{kind};   choose prize among {all_of_them};   grant prize"
            rules += rule(f"{kind}-lottery", way)
    return player.write(rules)


def tank(value, condition=""):
    return f"set attack of tank to {value}" + (f" when {condition}" if condition else "")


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
        (f"technology; {tank(4, 'has b')}", f"advantage; {tank(5)}"),
        (tank("territory value"), tank(0)),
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
        ("set die sides to 8", "for usa; set die sides to 10"),
        ("set casualty order of tank to first", "set casualty order of tank to last"),
        ("limit cost of tank to at least 8", "limit cost of land units to at most 7"),
        ("multiply cost of tank by 80% rounded up", "multiply cost of tank by 90% rounded down"),
    ],
)
def test_a_conflict_is_reported_once_with_a_witness_that_meets_it(player, one, other):
    rules = pair(player, one, other)
    finding = player.fault(f"check {rules}")
    assert (finding["code"], sorted(finding["rules"])) == ("conflict", ["mine/a", "mine/b"])
    met = player.fault(["ask", rules, *finding["witness"]["ask"]])
    assert met["message"] == finding["message"]
    assert player.json(f"check {rules} --prefer a:b --strict") == {"findings": []}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (tank(4), tank("2 + 2")),
        (tank(4), "set defense of tank to 5"),
        (tank(4), "set attack of land units except tank to 5"),
        (tank(4), "add 1 to attack of tank"),
        (f"for germany; {tank(4)}", f"for allies; {tank(5)}"),
        (tank(4, "battle round is less than 2"), tank(5, "battle round is more than 1")),
        (tank(4, "landed"), tank(5, "not amphibious")),
        (tank(4, "sea battle"), tank(5)),
        (tank(4, "defending"), tank(5)),
        (tank(4, "damaged"), tank(5)),
        (tank(4, "count of own land units is 0"), tank(5)),
        (tank(4, "count of enemy cruiser is at least 1"), tank(5)),
        (f"optional; excludes b; {tank(4)}", f"optional; {tank(5)}"),
        (f"technology; replaces b; {tank(4)}", tank(5)),
        (f"technology; {tank(4)}", tank(5, "not has a")),
        ("set attack of factory to 1", "set attack of factory to 1"),
        ("limit cost of tank to at least 7", "limit cost of tank to at most 7"),
    ],
)
def test_rules_that_cannot_disagree_are_not_reported(player, one, other):
    assert player.json(f"check {pair(player, one, other)}") == {"findings": []}


@pytest.mark.parametrize(("condition", "codes"), [("", []), ("battle round is 1", ["conflict"])])
def test_a_third_rule_settles_a_pair_only_where_it_applies(player, condition, codes):
    rules = pair(player, tank(4), tank(5), f"rule c\n  overrides a, b\n  {tank(2, condition)}")
    found = player.json(f"check {rules}", status=len(codes))["findings"]
    assert [it["code"] for it in found] == codes


@pytest.mark.parametrize("standing", ["technology", "optional"])
@pytest.mark.parametrize("condition", ["damaged", "hits is 2"])
def test_a_third_rule_may_bring_a_conflict_about(player, standing, condition):
    rules = pair(
        player, tank(4, condition), tank(5), f"rule c\n  {standing}\n  set hits of tank to 2"
    )
    finding = player.fault(f"check {rules}")
    assert player.fault(["ask", rules, *finding["witness"]["ask"]])["code"] == "conflict"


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


FACTS = st.sampled_from(["amphibious", "landed", "land battle", "attacking", "damaged"])
COMPARISONS = st.builds(
    "{} {} {}".format,
    st.sampled_from(
        [
            "battle round",
            "count of own land units",
            "count of own infantry",
            "count of enemy infantry",
        ]
    ),
    st.sampled_from(["is", "is not", "is at least", "is less than"]),
    st.integers(1, 2),
)
CONDITIONS = st.recursive(
    FACTS | COMPARISONS,
    lambda parts: (
        st.builds("not ({})".format, parts)
        | st.builds("({} {} {})".format, parts, st.sampled_from(["and", "or"]), parts)
    ),
    max_leaves=3,
)


def can_meet(book):
    """By asking in every situation that those conditions can tell apart."""
    questions = Questions(book)
    question = questions.expression("attack of tank")
    ways = [("attack", False), ("attack", True), ("overland", True)]
    for (way, landing), round_, tanks, own, enemy in product(
        ways, [1, 2, 3], [1, 2, 3], range(4), range(4)
    ):
        force = {way: f"{tanks} tank, {own} infantry"}
        said = Description(
            **force, defend=f"{enemy} infantry", amphibious=landing, battle_round=round_
        )
        with suppress(Conflict):
            ask(book, questions.situation(said), question)
            continue
        return True
    return False


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(one=CONDITIONS, other=CONDITIONS)
def test_the_search_agrees_with_trying_everything(player, one, other):
    book = load([pair(player, tank(4, one), tank(5, other))])
    assert [it.code for it in find_conflicts(book)] == [Code.CONFLICT] * can_meet(book)
