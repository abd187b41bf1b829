"""A file as people really save or type it means the same as a clean one."""

import re
from pathlib import Path

import pytest

from houserules.resolve.boards import read_board
from houserules.syntax.decoding import decode

CLEAN = (
    (Path(__file__).parent / "samples" / "club-night.rules")
    .read_text("utf-8")
    .replace("Cheap armour", "Blindé – cheap armour")
)


def outside_quotes(change):
    parts = re.split(r'("[^"]*")', CLEAN)
    return "".join(part if part.startswith('"') else change(part) for part in parts)


VARIANTS = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed accents": CLEAN.replace("é", "e\u0301").encode(),
    "tabs": CLEAN.replace("  ", "\t").encode(),
    "four spaces": CLEAN.replace("  ", "    ").encode(),
    "all indented": re.sub("(?m)^", "   ", CLEAN).encode(),
    "trailing spaces": CLEAN.replace("\n", " \t\n").encode(),
    "no last newline": CLEAN.rstrip().encode(),
    "comments": CLEAN.replace("\n", " # why,\n# and how\n").encode(),
    "curly quotes": re.sub(r'"([^"]*)"', r"“\1”", CLEAN).encode(),
    "capitals": outside_quotes(str.upper).encode(),
    "non-breaking spaces": outside_quotes(lambda it: it.replace(" ", "\xa0")).encode(),
    "long dashes": outside_quotes(lambda it: it.replace("-", "–")).encode(),
    "from a forum": f"[code]\n{CLEAN}[/code]\n".encode(),
    "invisible marks": outside_quotes(lambda it: it.replace(" to ", "\u200e to\u2060 ")).encode(),
    "full-width signs": outside_quotes(
        lambda it: it.replace(", ", "，").replace(" 1", " １")
    ).encode(),
    "british plurals": CLEAN.replace("defense", "defence").replace("of tank", "of tanks").encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_same_rules(player, variant):
    Path("clean.rules").write_text(CLEAN, "utf-8")
    Path("saved.rules").write_bytes(VARIANTS[variant])
    assert player.json("show saved.rules") == player.json("show clean.rules")


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "is empty"),
        (bytes(range(256)) * 4, "not a text file"),
        (b"PK\x03\x04\x14\x00\x06\x00word/document.xml", "not a text file"),
        (CLEAN.replace("Shock", "\x1b[1mShock").encode(), "control character"),
        (None, "There is no file"),
    ],
    ids=["empty", "binary", "a document", "colour codes", "missing"],
)
@pytest.mark.parametrize("command", ["check", "list", "test", "compile", "cards", "site", "build"])
def test_a_file_that_is_no_rules_gets_one_message(player, command, content, says):
    if content is not None:
        Path("mine.rules").write_bytes(content)
    assert says in player.fault(f"{command} mine.rules")["message"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [("blindé", "BLINDES"), ("танк-т", "Танк Т"), ("戦車", "戦車"), ("टैंक", "टैंक"), ("รถถัง", "รถถัง")],
)
def test_a_name_may_be_in_any_script(player, name, typed):
    figures = "".join(f"    {it} 1\n" for it in ("cost", "attack", "defense", "move"))
    rules = player.write(
        f"rule r\n  unit {name}\n    kind land\n{figures}  add 6 to cost of {name}"
    )
    assert player.ask(rules, f"cost of 2 {typed}") == 14


def test_a_command_may_be_pasted_from_a_word_processor(player):
    assert player.json("ask 1942–2e “cost of tank” —nation U.K.")["value"] == 6


BOARD = """\
territories:
  "Côte d'Or":
    value: 3
    capital of: uk
    borders: [Mid-Sea]
sea zones:
  Mid-Sea:
"""
BOARDS = {
    "utf-16 with crlf": BOARD.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": BOARD.encode("cp1252"),
    "tabs": BOARD.replace("  ", "\t").encode("utf-8-sig"),
    "a word processor": re.sub('"(.*)"', r"“\1”", BOARD)
    .translate(str.maketrans("' -", "’\xa0–"))
    .rstrip()
    .encode(),
    "other keys": BOARD.replace("sea zones", "Sea-Zone").replace("borders", "BORDER").encode(),
    "from a chat": f"```yaml\n{BOARD}```".encode(),
}


@pytest.mark.parametrize("variant", BOARDS)
def test_the_same_board(variant):
    saved, clean = (read_board(decode("b.yaml", it)) for it in (BOARDS[variant], BOARD.encode()))
    assert saved == clean
    assert [(it.name, it.borders) for it in saved.spaces][1] == ("Mid-Sea", ("Côte d'Or",))
