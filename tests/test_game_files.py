"""A game file survives accidents and editors, and says where it is damaged."""

import errno
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from itertools import count
from pathlib import Path

import pytest

from houserules import Game, saving
from houserules.cli import program
from houserules.referee.world import Key
from houserules.table import storage

FILE = Path("our.game")
ACTS = [
    "buy 2 infantry",
    "end phase",
    "move 4 infantry, 1 artillery from Karelia to West Russia",
    "end phase",
    "fight West Russia to the end",
    "end turn",
]
BUY = ["game", "do", str(FILE), "buy 1 infantry"]

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks and signals processes")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Germany is about to buy, with 41 in hand."""
    path = tmp_path_factory.mktemp("saved") / FILE
    assert Game.new(path, "1942-2e", seed=1).do(*ACTS).legal
    return path.read_text("utf-8")


@pytest.fixture(autouse=True)
def _game(player, saved):
    FILE.write_bytes(saved.encode())


def bought():
    return Game(FILE).show().pieces.get("reserve", {}).get("germany", {}).get("infantry", 0)


def started(words, prepare):
    """A process of its own that runs the command. Forking spares it the start-up."""

    def run():
        prepare()
        program(words)

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    return process


def status(process):
    process.join()
    return process.exitcode


# Accidents


def dying_at(point):
    """Kills the process before that line, of those that `storage` runs once the write begins."""
    lines, begun = count(), []

    def trace(frame, event, _):
        if frame.f_code is storage.save_record.__code__:
            begun.append(True)
        if not (begun and frame.f_code.co_filename in (storage.__file__, saving.__file__)):
            return None
        if event == "line" and next(lines) == point:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    return lambda: sys.settrace(trace)


@needs_fork
def test_a_kill_at_any_point_of_a_write_leaves_the_old_game_or_the_new(player, saved):
    player.json(BUY)
    versions, left = [saved.encode(), FILE.read_bytes()], []
    for point in count():
        FILE.write_bytes(versions[0])
        ending = status(started(BUY, dying_at(point)))
        left.append(versions.index(FILE.read_bytes()))
        if ending != -signal.SIGKILL:
            break
    # The last process got past whatever lock and draft the others had left.
    assert ending == 0
    assert left == sorted(left)
    assert left.count(0) > 5
    assert left.count(1) > 1


def with_room_for(size, on_overflow):
    def prepare():
        import resource

        signal.signal(signal.SIGXFSZ, on_overflow)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return prepare


@needs_fork
def test_a_kill_with_half_of_the_bytes_written(player, saved):
    ending = status(started(BUY, with_room_for(len(saved) // 2, signal.SIG_DFL)))
    assert (ending, FILE.read_bytes()) == (-signal.SIGXFSZ, saved.encode())
    assert len(saved) // 2 in [it.stat().st_size for it in Path().iterdir()]
    player.json(BUY)
    assert bought() == 1


@needs_fork
def test_a_disk_that_fills_up_during_the_write(saved):
    ending = status(started(BUY, with_room_for(len(saved) // 2, signal.SIG_IGN)))
    assert (ending, FILE.read_bytes()) == (1, saved.encode())
    assert [it for it in Path().iterdir() if it.stat().st_size] == [FILE]


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize(
    "command",
    ["do {} 'buy 1 tank'", "undo {}", "edit {} 'cash of uk is 1'", "new new.game classic"],
)
def test_a_full_disk_is_reported_and_changes_nothing(player, saved, monkeypatch, failing, command):
    monkeypatch.setattr(failing, no_space)
    finding = player.fault(f"game {command.format(FILE)}")
    assert finding["code"] == "file"
    assert os.strerror(errno.ENOSPC) in finding["message"]
    assert FILE.read_bytes() == saved.encode()
    assert [it for it in Path().iterdir() if it.stat().st_size] == [FILE]


@needs_fork
def test_of_acts_at_the_same_moment_none_is_lost_and_no_money_is_spent_twice(player):
    """Each purchase costs 9, so Germany can pay for four of the six."""
    gate = multiprocessing.get_context("fork").Barrier(6)
    processes = [started([*BUY[:-1], "buy 3 infantry"], gate.wait) for _ in range(6)]
    assert sorted(map(status, processes)) == [0, 0, 0, 0, 1, 1]
    assert (bought(), Game(FILE).show().cash["germany"]) == (12, 5)
    assert player.json(f"game verify {FILE}")["entries"] == 1 + len(ACTS) + 4


def test_several_programs_at_once():
    command = [sys.executable, "-m", "houserules", *BUY]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [it.wait() for it in processes] == [0, 0, 0]
    assert bought() == 3


@needs_fork
def test_of_two_new_games_with_one_name_the_second_is_refused(player):
    gate = multiprocessing.get_context("fork").Barrier(2)
    commands = [["game", "new", "new.game", "1942-2e", "--seed", seed] for seed in "12"]
    endings = list(map(status, [started(it, gate.wait) for it in commands]))
    assert sorted(endings) == [0, 1]
    assert f"seed {endings.index(0) + 1}\n" in Path("new.game").read_text("utf-8")


@needs_fork
def test_a_link_and_the_permissions_outlast_a_write(player):
    FILE.chmod(0o640)
    Path("link.game").symlink_to(FILE)
    player.json("game do link.game 'buy 1 infantry'")
    assert Path("link.game").is_symlink()
    assert (bought(), FILE.stat().st_mode & 0o777) == (1, 0o640)


# Damage


def changed(old, new):
    return lambda line: [re.sub(old, new, line, count=1)]


# What is in the line, and what becomes of the line. The fault is to be reported there.
DAMAGE = {
    "an act changed": ("do buy 2 infantry", changed("2", "3")),
    "a die changed": ("rolled ", changed(r"\d", lambda it: str(int(it[0]) % 6 + 1))),
    "the log changed": ("USSR buys", changed("6", "5")),
    "cash changed": ('"cash", "germany"', changed("41", "91")),
    "the seed changed": ("seed 1", changed("1", "2")),
    "the rules changed": (r"^    \S{96}$", lambda line: [line.swapcase()]),
    "a check changed": ("check ", lambda line: [f"{line}0"]),
    "a line added": ('pieces ."Alaska"', lambda line: ['pieces ["Japan", "uk", 9, "tank"]', line]),
    "a line removed": ('pieces ."Alaska"', lambda line: []),
    "the last line of an entry removed": ("USSR buys", lambda line: []),
    "a merge marker": ("do end turn", lambda line: ["<<<<<<< HEAD", line]),
    "garbage": ("do end turn", lambda line: ["\ufffd%$ ]]] 0x7f", line]),
    "a line wrapped": ("holds ", lambda line: [line[:72], line[72:]]),
    "the title misspelt": ("houserules game", changed("game", "gmae")),
}


def refused_everywhere(player, content, commands=("show {}", "do {} 'buy 1 tank'")):
    """The finding that each command gives, with the file left as it is."""
    FILE.write_bytes(content)
    first, *others = (player.fault(f"game {it.format(FILE)}") for it in commands)
    assert others == [first] * len(others)
    assert FILE.read_bytes() == content
    assert first["code"] == "file"
    return first


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_reported_with_its_line(player, saved, damage):
    lines, (pattern, change) = saved.split("\n"), DAMAGE[damage]
    at = next(at for at, line in enumerate(lines) if re.search(pattern, line))
    lines[at : at + 1] = change(lines[at])
    finding = refused_everywhere(player, "\n".join(lines).encode())
    assert (finding["file"], finding["line"]) == (str(FILE), at + 1)
    assert f"damaged in line {at + 1}:" in finding["message"]


def test_no_command_touches_a_damaged_file(player, saved):
    commands = [f"{it} {{}}" for it in ("show", "options", "undo", "amend", "log", "verify")]
    commands += ["do {} end turn", "edit {} 'cash of uk is 1'"]
    content = saved.replace("buy 2", "buy 3").encode()
    assert "damaged" in refused_everywhere(player, content, commands)["message"]


@pytest.mark.parametrize("order", [[0, 1, 3], [0, 1, 3, 2], [0, 1, 3, 3]])
def test_an_entry_that_is_missing_or_out_of_order(player, saved, order):
    blocks = saved.split("\n\n")
    text = "\n\n".join([*(blocks[at] for at in order), *blocks[4:]])
    line = refused_everywhere(player, text.encode())["line"]
    assert text.split("\n")[line - 1] == "3. do end phase"


@pytest.mark.parametrize("end", ["3. do", "West Russia", "position after", "end of game"])
def test_a_file_that_is_cut_short(player, saved, end):
    text = saved[: saved.index(end)]
    finding = refused_everywhere(player, text.encode())
    assert finding["line"] == text.rstrip().count("\n") + 1
    assert "stops there" in finding["message"]


def test_an_act_typed_at_the_end_of_the_file(player, saved):
    finding = refused_everywhere(player, f"{saved}8. do buy 1 tank\n".encode())
    assert finding["line"] == saved.count("\n") + 1


def test_a_newer_format(player, saved):
    finding = refused_everywhere(player, saved.replace("format 1", "format 2", 1).encode())
    assert finding["line"] == 1
    assert "Upgrade" in finding["message"]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 4, "not a text file"),
        (bytes(4096), "not a text file"),
        (b"ruleset mine\n  base classic\n", "not a game file"),
    ],
    ids=["empty", "binary", "zeros", "rules"],
)
def test_a_file_that_is_no_game(player, content, says):
    assert says in refused_everywhere(player, content)["message"]


@pytest.mark.parametrize("forgery", ["dice", "position"])
def test_verify_finds_a_forgery_whose_checks_are_in_order(player, forgery):
    record = storage.load_record(FILE)
    if forgery == "dice":
        entries = (replace(it, rolled=(1,) * len(it.rolled)) for it in record.entries)
        record = replace(record, entries=tuple(entries))
    else:
        number, world = record.positions[-1]
        richer = world.keeping(Key("cash", "germany"), Fraction(99))
        record = replace(record, positions=((number, richer),))
    storage.save_record(FILE, record)
    line = player.fault(f"game verify {FILE}")["line"]
    culprit = "fight West Russia" if forgery == "dice" else "end turn"
    assert culprit in FILE.read_text("utf-8").split("\n")[line - 1]


# Editors

RESAVED = {
    "crlf": lambda it: it.replace("\n", "\r\n").encode(),
    "cr": lambda it: it.replace("\n", "\r").encode(),
    "bom": lambda it: it.encode("utf-8-sig"),
    "utf-16": lambda it: it.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda it: it.encode("utf-16-le"),
    "trailing spaces": lambda it: it.replace("\n", " \t\n").encode(),
    "no indentation": lambda it: re.sub("(?m)^ +", "", it).encode(),
    "tabs": lambda it: re.sub("(?m)^ +", "\t", it).encode(),
    "all indented": lambda it: re.sub("(?m)^", "  ", it).encode(),
    "no blank lines": lambda it: it.replace("\n\n", "\n").rstrip().encode(),
    "more blank lines": lambda it: it.replace("\n", "\n\n").encode(),
    "curly quotes": lambda it: re.sub(r'"([^"\n]*)"', r"“\1”", it).encode(),
    "non-breaking spaces": lambda it: it.replace(" ", "\xa0").encode(),
    "long dashes": lambda it: it.replace("-", "–").encode(),
}


@pytest.mark.parametrize("variant", RESAVED)
def test_a_file_that_an_editor_has_saved_is_the_same_game(player, saved, variant):
    player.json(BUY)
    expected = FILE.read_bytes()
    FILE.write_bytes(RESAVED[variant](saved))
    player.json(BUY)
    assert FILE.read_bytes() == expected


def test_comments_change_nothing_and_are_kept(player, saved):
    before = Game(FILE).show(), Game(FILE).log()
    places = [
        "houserules game",
        "2. do",
        "    rolled",
        "7. do",
        "position",
        "compiled",
        "end of game",
    ]
    notes, text = [f"# Anna’s note {at}" for at in range(len(places) + 1)], saved
    for place, note in zip(places, notes, strict=False):
        text = text.replace(place, f"{note}\n{place}", 1)
    FILE.write_bytes(f"{text}{notes[-1]}\n".encode())
    assert (Game(FILE).show(), Game(FILE).log()) == before
    for command in ("verify {}", "undo {}", "undo {}", "do {} end turn"):
        player.json(f"game {command.format(FILE)}")
        assert sorted(re.findall("(?m)^ *(#.*)", FILE.read_text("utf-8"))) == notes
    assert f"{notes[1]}\n2. do" in FILE.read_text("utf-8")
