"""Faults in one rule that `check` finds without playing anything."""

import json

import pytest

from houserules.analysis.lints import lint
from houserules.cache import cache
from houserules.resolve import files
from houserules.resolve.games import load


def rules(text):
    """Each `|` begins a rule, and each `;` a line of it."""
    blocks = (it.strip().replace("; ", "\n  ") for it in text.split("|"))
    return "".join(f"rule {it}\n" for it in blocks)


def found(player, text, base="1942-2e", header=""):
    result = player.run(f"check {player.write(rules(text), base=base, header=header)} --json")
    return json.loads(result.stdout)["findings"]


JETS = "jets; technology; add 1 to move of fighter"
DRAW = "action a;   roll x on t with {};   gain x"
TABLE = "r; table t;   1-3: 1;   4-6: 2; "
BONUS = f"{TABLE}quantity bonus is 0; {DRAW.format('1d6 + bonus')}"
OUT = "jets; technology; add 1 to move of fighter | r; action a;"

# The rules, the code, the line that is blamed, and words of the message and its hint.
FAULTS = [
    (JETS, "unreachable", "rule jets", "`give NATION mine/jets`"),
    ("elan; advantage; for uk; add 1 to move of tank", "unreachable", "rule elan", "`give uk"),
    (f"{OUT}   choose x among enemy technologies;   grant x", "unreachable", "rule jets", "gain"),
    (f"{OUT}   choose x among technologies except jets;   grant x", "unreachable", "jets", "gain"),
    (f"{OUT}   choose x among technologies;   gain 1", "unreachable", "rule jets", "gain"),
    ("r; counter fuel; add fuel to move of tank", "unreachable", "counter", "`set fuel to VALUE`"),
    ("r; procedure tax {sum: number};   pay sum", "unreachable", "procedure", "`do tax SUM`"),
    ("r; procedure again;   gain 1;   do again", "unreachable", "procedure", "ever calls"),
    ("r; on discover;   gain 1", "unreachable", "on discover", "`do discover PRIZE`"),
    ("r; set cost of tank to 5 when battle round is 2", "wrong-kind", "battle", "`game round`"),
    ("r; forbid tank to move when battle round is 1", "wrong-kind", "battle", "`game round`"),
    ("r; on mobilize when battle round is 1;   gain 1", "wrong-kind", "battle", "`game round`"),
    ("r; allow carrier to carry 1 fighter", "no-effect", "allow", "`overrides 1942-2e/holds`"),
    ("r; allow transport to carry 1 tank, 1 infantry", "no-effect", "allow", "already"),
    (TABLE.rstrip("; "), "unreachable", "table t", "`roll result on t`"),
    (f"r; table t;   1-2: 1;   5-6: 2; {DRAW.format('1d6')}", "incomplete", "table", "`3-4: "),
    (
        "r; table t;   1, 1: 1;   1, 2: 2;   2, 2: 3; action a;   roll x on t;   gain x",
        "incomplete",
        "table t",
        "`2, 1: RESULT`",
    ),
    (f"r; table t;   1-4: 1;   4-6: 2; {DRAW.format('1d6')}", "defined-twice", "4-6", "Narrow"),
    ("r; table t;   1, 1: 1;   1: 2", "defined-twice", "1: 2", "already for this roll"),
    ("r; table t;   1-2: 1;   6-3: 2", "out-of-range", "6-3", "`3-6`"),
    (TABLE + DRAW.format("2d6"), "out-of-range", "roll x", "can be 12"),
    (TABLE + DRAW.format("1d6 - 1"), "out-of-range", "roll x", "`but at least 1`"),
    (f"{BONUS} | luck; for uk; add 2 to bonus", "out-of-range", "roll x", "can be 8"),
    (f"{TABLE}action a;   let n be 1d8;   roll x on t with n", "out-of-range", "roll x", "be 8"),
    (TABLE + DRAW.format("1d3"), "unreachable", "4-6", "the dice give 1 to 3"),
    ("r; parameter n; add n to move of tank", "incomplete", "parameter", "`set n of mine/r to"),
    (
        'r; for uk; on setup;   place 1 cruiser in "India"',
        "situation",
        "place",
        '`sea zones next to "India"`',
    ),
    ('r; action a;   place 1 tank in "SZ 6"', "situation", "place", '`territories next to "SZ 6"`'),
    ("r; action a;   place 2 cruiser among your territories", "situation", "place", "on land"),
    ("r; action a;   relocate sea units to capital", "situation", "relocate", "on land"),
    ("r; action a;   buy 1 cruiser among victory cities", "situation", "buy", "on land"),
    ("r; add count of cruiser in islands to income", "unreachable", "add count", "ships on land"),
    ("r; for uk; on setup;   deploy tank", "unreachable", "deploy", "no tank is in the reserve"),
    ("r; on retreat;   convert units into infantry", "wrong-kind", "convert", "`land units`"),
    ("r; add 1 to move of tank; add 1 to move of tanks", "duplicate", "tanks", "counts twice"),
    ("r; forbid tank to blitz; forbid tanks to blitz", "duplicate", "tanks", "Line 4 says this"),
    ("r; action a;   gain 2;   GAIN 2", "duplicate", "GAIN", "counts twice"),
]


@pytest.mark.parametrize(("text", "code", "blamed", "words"), FAULTS)
def test_a_fault_is_found_once_with_its_line_and_what_to_write(player, text, code, blamed, words):
    (finding,) = found(player, text)
    line = (player.folder / "mine.rules").read_text("utf-8").splitlines()[finding["line"] - 1]
    assert finding["code"] == code
    assert blamed in line
    assert words in finding["message"]


@pytest.mark.parametrize(
    "text",
    [
        f"{JETS}; give uk jets",
        f"{JETS}; optional",
        f"{OUT}   grant jets",
        f"{OUT}   do discover jets",
        f"{OUT}   choose x among technologies where not has x;   let y be x;   do discover y",
        f"{OUT}   roll x on t;   do discover x; table t;   1-6: jets",
        f"{JETS}; give uk jets | better; based on jets; add 1 to attack of fighter",
        "r; counter fuel; add fuel to move of tank | s; optional; action a;   add 1 to fuel",
        "r; counter luck is 3; reroll misses of tank for 1 luck",
        TABLE + DRAW.format("2d6 but at most 6"),
        TABLE + DRAW.format("best of 2 dice"),
        TABLE + DRAW.format("game round"),
        f"{TABLE}action a;   let n be 1d8;   if n is at most 6;     roll x on t with n",
        BONUS,
        f"{BONUS} | luck; add 2 to bonus; limit bonus to at most 0",
        'r; action a;   place 1 cruiser in sea zones next to "India"',
        'r; action a;   place 1 fighter in "SZ 6"',
        'r; allow cruiser to enter "India"; action a;   place 1 cruiser in "India"',
        "r; add count of infantry in sea zones to income",
        "r; allow transport to carry 2 tanks",
        "r; allow carrier, cruiser to carry 1 fighter",
        "r; overrides holds; allow carrier to carry 1 fighter",
        "r; on battle end when battle round is 1;   gain 1",
        "r; for uk; on setup;   place 1 tank;   deploy tank",
        "r; on retreat;   convert landed units into infantry",
        "r; add 1 to move of tank; add 1 to move of tank when game round is 2",
        "r; action a;   gain 1d6;   gain 1d6",
        "r; action a;   place 1 tank in your territories;   place 1 tank in your territories",
    ],
)
def test_no_false_alarm(player, text):
    book = load([player.write(rules(text))], store=cache())
    assert list(lint(book)) == []


@pytest.mark.parametrize(
    ("base", "way"),
    [
        ("classic", "table breakthroughs;   1-6: jets"),
        ("revised", "set research number to 3"),
        ("lhtr", "set research number to 3"),
        ("anniversary", "table land-chart;   1-6: jets"),
    ],
)
def test_an_editions_research_offers_only_what_is_entered_in_it(player, base, way):
    assert [it["code"] for it in found(player, JETS, base)] == ["unreachable"]
    assert found(player, f"{JETS}; {way}", base) == []


def test_a_borrowed_technology_needs_a_way_to_be_gained_in_its_new_game(player):
    header = "use new-inventions/radar"
    (finding,) = found(player, "r; add 1 to move of tank", "classic", header)
    assert finding["rules"] == ["new-inventions/radar"]


def test_a_mark_whose_rule_is_dropped(player):
    text = "r; add 1 to move of veteran tank | s; action a;   mark 1 tank as veteran"
    assert found(player, text) == []
    (finding,) = found(player, text, header="drop s")
    assert "`mark UNITS as veteran`" in finding["message"]


def test_a_faulty_line_is_not_blamed_again_for_what_it_would_have_done(player):
    (finding,) = found(player, f"{OUT}   require cahs is 1;   grant jets")
    assert finding["code"] == "unknown-name"


@pytest.mark.parametrize("name", files.shipped())
def test_the_shipped_sets_are_clean(player, name):
    assert list(lint(load([name], store=cache()))) == []
