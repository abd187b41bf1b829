"""A file as people really save or type it means the same as a clean one."""

import re
from pathlib import Path

import pytest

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
    "value",
    ["(1 + " * 99 + "1" + ")" * 99, "1 + " * 5000 + "1", "- " * 300 + "1", "9" * 5000],
    ids=["nested", "long", "signs", "digits"],
)
def test_a_line_beyond_all_use_is_refused(player, value):
    rules = player.write(f"rule r\n  set attack of tank to {value}")
    assert player.fault(f"ask {rules} 'attack of tank'")["code"] == "out-of-range"
