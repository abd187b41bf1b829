"""`check` finds the conflicts that can happen, and no others."""

import pytest


def pair(player, one, other, more=""):
    def rule(name, text):
        return f"rule {name}\n" + "".join(f"  {line}\n" for line in text.split("; "))

    return player.write(rule("a", one) + rule("b", other) + more)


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


def test_where_the_search_gives_up_it_says_so(player):
    rules = pair(player, tank(4, "count of own tank * count of own tank is 400"), tank(5))
    (finding,) = player.json(f"check {rules}")["findings"]
    assert (finding["code"], finding["severity"]) == ("undecided", "warning")


def test_several_sets_are_one_game(player):
    rules = player.write("rule r\n  set attack of tank to 5")
    finding = player.fault(f"check {rules} extended")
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
