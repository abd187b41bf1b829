"""`new`: starter sets, mixes, and the folder that they come in."""

import json
import os
import subprocess
from importlib import metadata
from pathlib import Path

import pytest
import yaml

from houserules.resolve import files

WORKFLOW = ".github/workflows/publish.yml"
RIVALS = "--use ann/fast --use bob/slow"


def contents(folder):
    return {it: it.read_bytes() for it in Path(folder).rglob("*") if it.is_file()}


def header(made):
    lines = Path(made["file"]).read_text("utf-8").splitlines()
    return [it.partition("#")[0].strip() for it in lines[1 : lines.index("")]]


@pytest.fixture
def authors(player):
    for name, rule, move in (("ann", "fast", 4), ("bob", "slow", 1), ("cy", "brisk", 3)):
        player.write(f"rule {rule}\n  set move of tank to {move}", name=name)


@pytest.mark.parametrize("edition", files.shipped_editions())
def test_the_starter_suits_its_edition_and_is_proven(player, edition):
    assert player.json(f"new club --base {edition}")["findings"] == []
    proof = player.json("test club --prove")
    assert (proof["passed"], proof["findings"]) == (3, [])
    assert player.run("fmt --check club").exit_code == 0


def test_the_starter_takes_its_figures_from_an_edition_of_ones_own(player):
    Path("maps").mkdir()
    Path("maps/flat.yaml").write_text("territories:\n  Home: {value: 1, capital of: ussr}\n")
    player.write(
        """
        edition old
          base classic
          board "maps/flat.yaml"
        rule militia
          unit "militia (1938)"
            kind land
            cost 1
            attack 0
            defense 1
            move 1
          set cost of battleship to 40
        """,
        name="old",
    )
    assert player.json("new club --base old")["written"][-2:] == ["old.rules", "maps/flat.yaml"]
    os.remove("old.rules")
    assert player.json("test club")["passed"] == 3
    assert player.ask("club", 'defense of "militia (1938)"') == 2
    assert player.ask("club", "cost of battleship", "--nation ussr") == 39


@pytest.mark.parametrize(
    ("folder", "name", "title"),
    [
        ("Équipe d'été", "equipe-dete", "Équipe d'été"),
        ("1942", "our-1942", "1942"),
        ("deep/3-friends", "3-friends", "3 Friends"),
        ("extended", "our-extended", "Extended"),
        ('The "Best" #1\\', "the-best-1", "The 'Best' #1'"),
        ("Наш край", "наш-край", "Наш край"),
        ("!", "our-rules", "!"),
    ],
)
def test_any_folder_gives_a_name_and_a_title(player, folder, name, title):
    player.json(["new", folder, "--base", "1942-2e"])
    assert player.json(["list", folder])["sets"] == [
        {"id": name, "title": title, "kind": "ruleset"}
    ]


def test_nothing_is_overwritten(player):
    Path("README.md").write_text("Ours.")
    assert player.json("new . --base 1942-2e")["kept"] == ["README.md"]
    assert Path("README.md").read_text() == "Ours."
    before = contents(".")
    assert "already has rules" in player.fault("new . --base classic")["message"]
    assert player.fault("new README.md --base classic")["message"].startswith("README.md is a file")
    assert contents(".") == before


def test_a_folder_that_cannot_be_finished_is_left_as_it_was(player):
    Path("club").mkdir()
    Path("club/.github").write_text("A file.")
    assert ".github is in the way" in player.fault("new club --base 1942-2e")["message"]
    assert os.listdir("club") == [".github"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "Which edition are these rules for? Add `--base EDITION`. Choose from: 1942-2e,"),
        ("--base revsed", "Did you mean `revised`?"),
        ("--base common", "common has no units"),
        ("--use low-luck/combot", "Did you mean `low-luck/combat`?"),
    ],
)
def test_a_faulty_request_makes_no_folder(player, options, cause):
    assert cause in player.fault(f"new club {options}")["message"]
    assert os.listdir() == []


def test_with_no_edition_it_asks_for_one(player):
    assert header(player.json("new club", typing="\n9\nClassic\n")) == ["base classic"]


def test_a_conflict_is_shown_and_the_answer_is_written(player, authors, snapshot):
    assert player.run(f"new mix {RIVALS}", typing="3\n2\n").output == snapshot
    for name in ("ann", "bob"):
        os.remove(f"{name}.rules")
    assert "  prefer bob/slow over ann/fast\n" in Path("mix/mix.rules").read_text()
    assert player.ask("mix", "move of tank") == 1
    assert player.run("fmt --check mix/mix.rules").exit_code == 0


def test_what_a_chain_of_answers_settles_is_not_asked(player, authors):
    made = player.json(f"new mix {RIVALS} --use cy", typing="2\n\n\n")
    assert header(made)[4:] == [
        "prefer bob/slow over ann/fast",
        "prefer ann/fast over cy/brisk",
    ]
    assert made["findings"] == []


@pytest.mark.parametrize("answer", ["slow:fast", "bob:ann"])
def test_prefer_answers_beforehand(player, authors, answer):
    made = player.json(f"new mix {RIVALS} --prefer {answer}")
    assert header(made)[3:] == ["prefer bob/slow over ann/fast"]


def test_answers_that_stop_short_are_handed_back_and_nothing_is_guessed(player, authors):
    command = f"new mix {RIVALS} --use cy"
    result = player.run(f"{command} --json", typing="1\n")
    assert (result.exit_code, Path("mix").exists()) == (1, False)
    assert "add this next time: --prefer ann/fast:bob/slow\n" in result.stderr
    left = json.loads(result.stdout)["findings"]
    assert "`--prefer cy/brisk:ann/fast`" in left[0]["message"]
    player.json(f"{command} --prefer ann/fast:bob/slow --prefer cy/brisk:ann/fast")
    assert player.ask("mix", "move of tank") == 3


def test_answers_in_a_circle_are_refused(player, authors):
    assert (
        player.fault(f"new mix {RIVALS} --prefer fast:slow --prefer slow:fast")["code"] == "circle"
    )


def test_a_mix_gets_what_its_rules_need_and_drops_what_they_exclude(player):
    player.write(
        """
        rule roads
          optional
          add 1 to move of artillery
        rule blitz
          advantage
          for germany
          requires roads
          parameter bonus is 1
          add bonus to attack of tank
        rule mud
          optional
          excludes rain
          set move of tank to 1
        rule rain
          optional
          set move of fighter to 2
        """
    )
    uses = " ".join(f"--use mine/{it}" for it in ("blitz", "mud", "rain"))
    made = player.json(f"new mix {uses} --set blitz:bonus=2", typing="2\n")
    assert (made["added"], made["findings"]) == (["mine/roads"], [])
    assert header(made)[4:] == [
        "use mine/roads",
        "give germany mine/blitz",
        "drop mine/mud",
        "set bonus of mine/blitz to 2",
    ]
    assert player.ask("mix", "attack of tank + move of tank + move of artillery") == 5 + 2 + 2


def test_a_file_that_is_only_spoken_of_comes_along_and_is_not_played(player, authors):
    player.write("rule calm\n  yields to ann/fast\n  set move of tank to 5", name="dee")
    made = player.json("new mix --use dee")
    assert (header(made)[1:], made["findings"]) == (["use dee", "use ann", "drop ann"], [])
    assert player.ask("mix", "move of tank") == 5


def test_an_option_that_a_whole_set_requires_is_switched_on(player):
    player.write(
        "rule ace\n  requires anniversary/escorts\n  set move of tank to 3", base="anniversary"
    )
    assert header(player.json("new mix --use mine"))[1:] == ["use mine", "use anniversary/escorts"]


def test_a_file_keeps_the_name_that_others_know_it_by(player, authors):
    os.rename("ann.rules", "Mix.rules")
    player.write("rule cheap\n  set cost of tank to 4", name="dee", header="use mix/fast")
    made = player.json("new mix --use dee")
    assert (Path(made["file"]).name, made["findings"]) == ("our-mix.rules", [])
    assert player.ask("mix", "move of tank + cost of tank") == 8


@pytest.mark.parametrize(
    ("record", "address"),
    [
        ({"url": "file:///home/me/houserules", "dir_info": {}}, ""),
        ({"url": "https://example.org/a.zip", "archive_info": {}}, "https://example.org/a.zip"),
        (
            {"url": "https://me:pw@example.org/a", "vcs_info": {"vcs": "git", "commit_id": "f00"}},
            "git+https://example.org/a@f00",
        ),
    ],
)
def test_the_workflow_installs_this_program_or_says_what_to_fill_in(
    player, monkeypatch, record, address
):
    monkeypatch.setattr(metadata.PathDistribution, "read_text", lambda *_: json.dumps(record))
    player.json("new . --base 1942-2e")
    workflow = yaml.safe_load(Path(WORKFLOW).read_text())
    assert workflow["env"] == {"HOUSERULES": address}
    assert ("fill in" in Path("README.md").read_text()) == (not address)
    install = next(it["run"] for it in workflow["jobs"]["build"]["steps"] if "run" in it)
    script = f'pip() {{ echo "pip $*"; }}\n{install}'
    run = subprocess.run(
        ["bash", "-c", script], env=workflow["env"], capture_output=True, text=True
    )
    assert run.returncode == (not address)
    assert run.stdout.startswith(f"pip install {address}" if address else "::error::Fill in")
