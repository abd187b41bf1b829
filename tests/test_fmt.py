"""`fmt`: one layout, with nothing lost."""

import codecs
import os
import random
import re
from pathlib import Path

import pytest

import houserules
from houserules.cli import formatting as command
from houserules.diagnostics import Source
from houserules.resolve import files, formatting
from houserules.resolve.games import load_leniently
from houserules.store import Store
from houserules.syntax.layout import laid_out
from houserules.syntax.reader import read_file

MESSY = """

# Für Donnerstag
RULESET club   “Café  Night”
\tBase 1942-2e#the box that we own
rule shock "Shock # and awe"  \t


     For germany ,japan
# set attack of tank to 5
     Set attack OF Tank To (1+ 2)*4 / 3
                 # only at first
           WHEN battle\xa0round is 1

     multiply cost of tank by 1 / 2 rounded up
     add – 1 to cost of fighter,
      bomber
        # and more to come
# About the dice

# and the table
rule luck
 table luck
  1 - 3 : 1
  4–6:2
 on turn start when cash is 0
  or cash is 1
  gain 1
  # the end"""

TIDY = """\
# Für Donnerstag
ruleset club "Café  Night"
  base 1942-2e  #the box that we own

rule shock "Shock # and awe"

  for germany, japan
  # set attack of tank to 5
  set attack of Tank to (1 + 2) * 4 / 3
    # only at first
    when battle round is 1

  multiply cost of tank by 1/2 rounded up
  add -1 to cost of fighter,
    bomber
  # and more to come

# About the dice

# and the table
rule luck
  table luck
    1-3: 1
    4-6: 2
  on turn start when cash is 0
      or cash is 1
    gain 1
    # the end
"""

REGION = 'rule east\n  region Far East of Suez: "India", Burma'
FILE = Path("club.rules")


def layout(text):
    tree, mistakes = read_file(Source("rules", text))
    assert not mistakes
    return laid_out(tree)


def test_a_file_is_checked_then_formatted_then_left_alone(player):
    FILE.write_text(MESSY, encoding="utf-8")
    assert player.json("fmt --check", status=1)["changed"] == ["club.rules"]
    assert "\n-     For germany ,japan\n" in player.run("fmt --diff").output
    assert FILE.read_text("utf-8") == MESSY
    assert player.run("fmt").output == "Formatted club.rules.\n1 file formatted.\n"
    assert FILE.read_text("utf-8") == TIDY == houserules.fmt(MESSY)
    assert player.json("fmt --check .") == {"files": 1, "changed": [], "findings": []}


@pytest.mark.parametrize(
    ("mark", "encoding", "read", "written"),
    [
        (b"", "utf-8", "\r\n", "\r\n"),
        (b"", "cp1252", "\r\n", "\r\n"),
        (b"", "utf-16-le", "\r", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\r\n", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\u2028", "\n"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "\n", "\n"),
    ],
)
def test_a_file_keeps_its_encoding(player, mark, encoding, read, written):
    FILE.write_bytes(mark + MESSY.replace("\n", read).encode(encoding))
    player.json("fmt")
    assert FILE.read_bytes() == mark + TIDY.replace("\n", written).encode(encoding)
    player.json("fmt --check")


def test_a_link_and_its_files_permissions_are_kept(player):
    real = Path("sets/club.rules")
    real.parent.mkdir()
    real.write_text(MESSY, encoding="utf-8")
    real.chmod(0o640)
    FILE.symlink_to(real)
    assert player.json("fmt club.rules club.rules")["files"] == 1
    assert FILE.is_symlink()
    assert (real.read_text("utf-8"), real.stat().st_mode & 0o777) == (TIDY, 0o640)
    assert os.listdir("sets") == ["club.rules"]


def test_only_a_line_that_cannot_be_read_stops_a_file_and_no_other(player):
    broken, unknown = "ruleset a\n   base\n", "ruleset b\nrule r\n    add 1 to cost of  tnak"
    Path("a.rules").write_text(broken)
    Path("b.rules").write_text(unknown)
    assert player.fault("fmt")["code"] == "syntax"
    assert Path("a.rules").read_text() == broken
    assert Path("b.rules").read_text() == "ruleset b\n\nrule r\n  add 1 to cost of tnak\n"


def test_lines_too_deep_to_be_read_are_not_lost(player):
    nest = "".join(f"{' ' * depth}if attacking\n" for depth in range(2, 50))
    FILE.write_text(f"ruleset a\nrule r\n on turn start\n{nest}")
    assert player.fault("fmt")["code"] == "out-of-range"


@pytest.mark.parametrize("target", ["missing.rules", "notes.txt", "."])
def test_what_is_not_rules_is_refused(player, target):
    Path("notes.txt").write_text("rule   r")
    assert player.fault(f"fmt {target}")["code"] == "file"


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (MESSY, "gain 1", "gain 2"),
        (MESSY, "gain 1", "gain"),
        (MESSY.replace("Tank", "Tnak"), "Tnak", "Tnk"),
        # The words are the same to the parser, but the capitals are those of a title.
        (f"{MESSY}\n region Far East: India", "Far East", "far east"),
    ],
    ids=["value", "syntax", "unknown name", "title"],
)
def test_a_layout_that_would_change_the_rules_is_not_written(player, monkeypatch, text, old, new):
    monkeypatch.setattr(formatting, "laid_out", lambda tree: laid_out(tree).replace(old, new))
    FILE.write_text(text, encoding="utf-8")
    assert "would change its rules" in player.fault("fmt")["message"]
    assert FILE.read_text("utf-8") == text


def test_a_full_disk_leaves_the_file_as_it_was(player, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    FILE.write_text(MESSY, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", fail)
    assert "No space left" in player.fault("fmt")["message"]
    assert (FILE.read_text("utf-8"), os.listdir()) == (MESSY, ["club.rules"])


def test_what_is_saved_meanwhile_is_not_overwritten(player, monkeypatch):
    FILE.write_text(MESSY, encoding="utf-8")
    monkeypatch.setattr(command, "formatted", lambda *_: FILE.write_text("newer") and TIDY)
    assert "saved again" in player.fault("fmt")["message"]
    assert FILE.read_text() == "newer"


def test_the_shipped_files_are_in_the_layout():
    for path in files.shipped().values():
        assert layout(text := path.read_text("utf-8")) == text, f"Run houserules fmt {path}"


def scrambled(text, chance):
    """The same rules in a careless hand, with numbered comments in all sorts of places."""
    step, lines = chance.choice([" ", "   ", "\t", "\xa0 "]), []

    def respelt(match):
        word = match[0]
        if word.startswith('"'):
            return word if "“" in word else chance.choice([word, f"“{word[1:-1]}”"])
        if word in ("when", "and", "except") and chance.random() < 0.2:
            return f"\n{step * (depth + 3)}{word}"
        spellings = {" ": ["  ", "\t", "\xa0"], ",": [" ,"], ":": [" :"], "(": ["( "]}
        return chance.choice([word, *spellings.get(word, [word.upper()])])

    for number, line in enumerate(text.splitlines()):
        depth = (len(line) - len(line.lstrip())) // 2
        first, space, rest = line.strip().partition(" ")
        if not first.startswith('"'):
            pieces = r'"(?:\\.|[^"])*"|#.*|[ ,:(]|(?<= )(?:when|and|except|to)(?= )'
            first, rest = chance.choice([first, first.title()]), re.sub(pieces, respelt, rest)
            first = first if depth < 2 else line.split()[0]
        lines.append(f"{step * depth}{first}{space}{rest}")
        comment = f'{step * chance.randrange(4)}# {number}: "a, b,'
        lines[-1] += chance.choice(["", "", "", " ", "\n", "\n\n", comment, f"\n{comment}"])
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(30))
def test_formatting_twice_is_formatting_once_and_keeps_the_comments(seed):
    chance = random.Random(seed)
    blocks = chance.choice(list(files.shipped().values())).read_text("utf-8").split("\n\n")
    tidy = "\n\n".join(chance.sample(blocks, 2)).strip() + "\n"
    messy = scrambled(tidy, chance)
    once = layout(messy)
    assert layout(once) == once
    assert re.findall(r"# \d+:.*", once) == re.findall(r"# \d+:.*", messy)
    assert re.sub(r"# \d+:.*", "", once).split() == tidy.split()


@pytest.mark.parametrize("seed", range(10))
def test_formatting_keeps_the_ir(player, shared_cache, seed):
    """Rules taken out of their set may lack names, and then lose the same lines both times."""

    def compiled():
        return load_leniently([str(FILE)], store=Store(shared_cache))[0].first_set

    chance = random.Random(seed)
    path = files.shipped()[chance.choice(["common", "1942-2e"])]
    rules = [it for it in path.read_text("utf-8").split("\n\n") if it.startswith("rule ")]
    own = ["edition mine\n  base 1942-2e", *chance.sample(rules, 3), REGION]
    FILE.write_text(scrambled("\n\n".join(own), chance), encoding="utf-8")
    before = compiled()
    assert player.json("fmt")["changed"]
    assert compiled() == before
    assert len(before.rules) == 4


def test_a_times_sign_stays_only_in_a_product():
    rules = "ruleset a\n  base revised\n\nrule r\n  set cost of tank to {}\n  example\n    buy {}\n"
    typed = rules.format("2 × 3", "2 × tanks, 3× infantry, 1x fighter")
    assert houserules.fmt(typed) == rules.format("2 * 3", "2 tanks, 3 infantry, 1 fighter")
