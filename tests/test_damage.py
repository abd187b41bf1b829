"""A damaged copy of a shipped file gives findings, and whatever compiles survives JSON."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from damage import damaged, token_names
from houserules.cache import cache
from houserules.diagnostics import RulesError
from houserules.ir.codec import from_json, to_json
from houserules.ir.rules import RuleSet
from houserules.resolve import files
from houserules.resolve.boards import read_board
from houserules.resolve.games import load
from houserules.syntax.decoding import decode
from strategies import compounds

BOARDS = sorted(files.board_path("boards", None).glob("*.yaml"))


def examples(count):
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


def excerpts(name):
    """Each rule of a shipped set under the set's header, which is quicker to damage than all."""
    header, *rules = re.split(r"\n(?=rule )", files.shipped()[name].read_text("utf-8"))
    return [f"{header}\n{it}" for it in rules]


def fails_only_with_findings(player, command):
    result = player.run(f"{command} --json")
    assert (result.exit_code == 1) == ('"severity": "error"' in result.stdout)
    findings = json.loads(result.stdout).get("findings", [])
    assert not token_names(" ".join(it["message"] for it in findings))
    return result.exit_code == 1


@examples(25)
@given(st.sampled_from([*excerpts("extended"), *excerpts("historical")]).flatmap(damaged))
def test_rules(player, data):
    Path("damaged.rules").write_bytes(data)
    for command in ("check", "test"):
        fails_only_with_findings(player, f"{command} damaged.rules")


@examples(15)
@given(st.sampled_from(BOARDS).flatmap(lambda it: damaged(it.read_text("utf-8"))))
def test_a_board_is_refused_or_whole(data):
    try:
        spaces = read_board(decode("board.yaml", data)).spaces
    except RulesError as error:
        spaces, (finding,) = (), error.findings
        assert finding.span or "board.yaml" in finding.message
    assert {name for it in spaces for name in it.borders} <= {it.name for it in spaces}


@pytest.mark.parametrize(
    ("making", "name", "reading"),
    [
        (["compile classic -o made.json"], "made.json", "ask damaged.json 'cost of tank'"),
        (
            ["game new made.game classic", "game do made.game 'buy 3 inf'"],
            "made.game",
            "game show damaged.game",
        ),
    ],
    ids=["compiled rules", "a game"],
)
def test_what_the_program_wrote_is_refused_or_means_the_same(player, making, name, reading):
    for command in making:
        player.json(command)
    copy = Path(name).with_stem("damaged")
    copy.write_text(text := Path(name).read_text("utf-8"), "utf-8")
    whole = player.json(reading)

    @examples(8)
    @given(damaged(text))
    def holds(data):
        copy.write_bytes(data)
        assert fails_only_with_findings(player, reading) or player.json(reading) == whole

    holds()


TEXTS = st.text("aZ9 é中ж😀'<&#{%")
NUMBERS = st.from_regex(r"[1-9][0-9]{0,4}(\.[0-9]{1,3})?( / [1-9])?", fullmatch=True)
CONDITIONS = compounds(["attacking", "in Germany", "count of enemy tank is at least 2"], 5)


@examples(20)
@given(TEXTS, NUMBERS, CONDITIONS)
def test_the_ir_survives_json(player, text, number, condition):
    rules = player.write(f"""
        rule r "{text}"
          note "{text}"
          parameter bonus is {number}
          add bonus to attack of air units except bomber when {condition}
          on battle start when {condition}
            gain {number} + 1d6
    """)
    ruleset = load([rules], store=cache()).sets["mine"]
    document = to_json(ruleset)
    again = from_json(json.loads(json.dumps(document)), RuleSet)
    assert (again, to_json(again)) == (ruleset, document)
