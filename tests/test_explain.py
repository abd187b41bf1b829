"""`explain`, and the examples that it shows."""

import json
import shlex

import pytest

from houserules.diagnostics import Code, Severity
from houserules.report.explanations import EXAMPLE_FILE, explanations

EXPLAINED = explanations()


def run(player, example):
    """The findings and the exit status."""
    (player.folder / EXAMPLE_FILE).write_text(example.rules, encoding="utf-8")
    words = shlex.split(example.command)
    result = player.run([*words[words.index("houserules") + 1 :], "--json"])
    return json.loads(result.stdout).get("findings", []), result.exit_code


def test_every_code_is_explained_and_the_worst_come_first():
    assert sorted(EXPLAINED) == sorted(Code)
    assert list(EXPLAINED) == sorted(
        Code, key=lambda it: list(Severity).index(EXPLAINED[it].severity)
    )


@pytest.mark.parametrize("code", Code)
def test_a_bad_example_gives_its_code_and_no_other(player, monkeypatch, code):
    if code is Code.INTERNAL:
        monkeypatch.delenv("HOUSERULES_DEBUG")
        monkeypatch.delattr("houserules.referee.answers.ask")
    findings, status = run(player, EXPLAINED[code].bad)
    severity = EXPLAINED[code].severity
    assert {(it["code"], it["severity"]) for it in findings} == {(code, severity)}
    assert status == (severity is Severity.ERROR)


@pytest.mark.parametrize("code", Code)
def test_a_repaired_example_is_clean(player, code):
    assert run(player, EXPLAINED[code].repaired) == ([], 0)


@pytest.mark.parametrize("code", ["conflict", "dice"])
def test_what_is_printed(player, snapshot, code):
    assert player.run(f"explain {code}").output == snapshot


def test_alone_it_lists_the_codes(player):
    lines = player.run("explain").output.splitlines()
    assert [line.split()[0] for line in lines[:-2]] == list(EXPLAINED)
    assert "conflict         error    Two rules disagree, and nothing says which wins." in lines
    assert max(map(len, lines)) <= 100
    assert [it["code"] for it in player.json("explain")["codes"]] == list(EXPLAINED)


def test_a_code_may_be_copied_from_a_finding_with_its_brackets(player):
    entry = player.json("explain [No_Effect]:")
    assert list(entry) == ["code", "severity", "summary", "meaning", "bad", "advice", "repaired"]
    assert (entry["code"], entry["severity"]) == ("no-effect", "warning")
    assert entry["bad"]["command"] == "houserules check mine.rules"


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("conflcit", "Did you mean `conflict`?"),
        ("order", "Did you mean `order-dependent`?"),
        ("E501", "`houserules explain` lists them."),
    ],
)
def test_a_misspelt_code_gets_a_suggestion(player, typed, hint):
    finding = player.fault(f"explain {typed}")
    assert finding["message"] == f"No finding has the code `{typed}`. {hint}"
