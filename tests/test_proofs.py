"""`test --prove`: what it finds unproven, and that one more example settles each."""

import json
import re

import pytest

from test_effects import rule

_LATE = "set attack of tank to 4 when game round is at least 3"


def example(*lines):
    return '\nexample "it"\n' + "".join(f"  {line}\n" for line in lines)


def in_round(number, attack):
    return example(f"given game round is {number}", f"expect attack of tank is {attack}")


def unproven(player, rules, **how):
    """Each finding, as the text that it points at and the change that it names."""
    path = player.write(rules, base="revised", **how)
    result = player.run(f"test --prove {path} --json")
    findings = json.loads(result.stdout)["findings"]
    assert result.exit_code == bool(findings)
    assert {it["code"] for it in findings} <= {"unproven"}
    lines = (player.folder / path).read_text("utf-8").splitlines()
    return [
        (
            lines[it["line"] - 1][it["column"] - 1 :].split()[0],
            re.sub("No example fails |, so .*", "", it["message"]),
        )
        for it in findings
    ]


# A rule, its examples so far, what is found, and the example that is lacking.
_CASES = {
    "a line that no example needs": (
        "add 1 to move of tank",
        example("expect attack of tank is 3"),
        [("add", "if this line is left out")],
        example("expect move of tank is 3"),
    ),
    "a threshold that is shown from one side": (
        _LATE,
        in_round(3, 4),
        [("set", "without this line's condition"), ("3", "if this is 2")],
        in_round(2, 3),
    ),
    "a threshold that is shown loosely": (
        _LATE,
        in_round(5, 4) + in_round(2, 3),
        [("3", "if this is 4")],
        in_round(3, 4),
    ),
    "a value that only one die has tried": (
        "set attack of tank to 4",
        example(
            "given ussr attacks with 1 tank",
            "given germany defends with 1 infantry",
            "roll 4, 6",
            "expect outcome is attacker-wins",
        ),
        [("4", "if this is 5")],
        example("expect attack of tank is 4"),
    ),
    "a parameter": (
        "parameter bonus is 2\nadd bonus to move of tank",
        example("expect move of tank is at least 4"),
        [("2", "if this is 3")],
        example("expect move of tank is 4"),
    ),
    "a switch that is never left as it is": (
        "parameter fast is no\nadd 1 to move of tank when fast",
        example("given fast is yes", "expect move of tank is 3")
        + example("given fast is no", "expect move of tank is 2"),
        [("no", "if this is `yes`")],
        example("expect move of tank is 2"),
    ),
    "a percentage that rounding hides": (
        "multiply cost of infantry, battleship by 80% rounded up",
        example("expect cost of 1 infantry is 3 and cost of battleship is less than 24"),
        [("80%", "if this is 90%"), ("80%", "if this is 70%")],
        example("expect cost of battleship is 20"),
    ),
    "a guard, and the phase of an action": (
        "action loan\n  during purchase\n  once\n  gain 5",
        example("do loan", "expect cash of ussr is 29"),
        [("action", "if its `during` line is left out"), ("once", "if this line is left out")],
        example("do loan", "refuse do loan") + example("given phase is combat", "refuse do loan"),
    ),
    "a row of a table": (
        "table luck\n  1-3: 0\n  4-6: 5\naction bet\n  roll prize on luck with 1d6\n  gain prize",
        example("do bet", "roll 4", "expect cash of ussr is 29"),
        [("1-3:", "if this line is left out")],
        example("do bet", "roll 1", "expect cash of ussr is 24"),
    ),
    "a number in a term that another line uses": (
        "define late as game round is at least 3\nset attack of tank to 4 when late",
        in_round(3, 4) + in_round(1, 3),
        [("3", "if this is 2")],
        in_round(2, 3),
    ),
}


@pytest.mark.parametrize("case", _CASES)
def test_a_gap_is_found_and_one_more_example_closes_it(player, case):
    lines, examples, found, lacking = _CASES[case]
    assert unproven(player, rule(lines + examples)) == found
    assert unproven(player, rule(lines + examples + lacking)) == []


@pytest.mark.parametrize(
    ("lines", "claim", "use"),
    [
        (
            "counter morale\naction rally\n  add 1 to morale",
            "morale is 1",
            "add morale to move of tank",
        ),
        (
            "action rally\n  mark tank as eager",
            "count of eager tank is 1",
            "add 1 to move of eager tank",
        ),
    ],
)
def test_reading_back_what_nothing_uses_proves_nothing(player, lines, claim, use):
    played = "given ussr has 1 tank in Russia", "do rally", f"expect {claim}"
    assert [it for _, it in unproven(player, rule(lines + example(*played)))] == [
        "if this line is left out"
    ]
    seen = example(*played, "expect move of tank in Russia is 3")
    assert unproven(player, rule(f"{lines}\n{use}{seen}")) == []


def test_a_counter_that_only_feeds_another_is_not_seen_either(player):
    lines = "counter a\nquantity b is 0\nadd a to b\naction rally\n  add 1 to a"
    found = unproven(player, rule(lines + example("do rally", "expect a is 1 and b is 1")))
    assert found == [("0", "if this is 1"), *[("add", "if this line is left out")] * 2]


def test_a_rule_that_is_only_a_note_is_not_proven(player):
    assert "does nothing" in unproven(player, rule('note "Tanks are better."'))[0][1]


def test_an_example_of_another_rule_of_the_set_counts(player):
    shown = rule(
        "add 1 to move of infantry" + example("expect move of infantry is 2 and move of tank is 3")
    )
    assert unproven(player, rule("add 1 to move of tank", "fast") + shown) == []


def test_an_example_that_fails_proves_nothing(player):
    path = player.write(rule("add 1 to move of tank" + example("expect move of tank is 9")))
    result = player.json(f"test --prove {path}", status=1)
    assert (result["failed"], result["clauses"], result["changes"]) == (1, 1, 1)
    assert [it["rules"] for it in result["unproven"]] == [["mine/it"]]


def test_an_editions_lines_are_only_left_out(player):
    lines = f"{_LATE}\nadd 1 to move of infantry" + in_round(5, 4)
    found = unproven(player, f"edition mine\n  base revised\n{rule(lines)}")
    assert found == [("add", "if this line is left out")]
