"""A full round of each edition, from a script that reads as a game report.

A script has what the players would type, with the dice that they rolled. Its `check` lines were
worked out from the rules, and not copied from the referee.
"""

import re
from pathlib import Path

import pytest

from houserules import Game, Rules, RulesError
from scripts import everywhere

SCRIPTS = Path(__file__).parent / "samples" / "rounds"
OPTIONS = {"anniversary": ["national-objectives"]}


def forces(text):
    """From `ussr 2 infantry, 1 tank; uk 1 fighter`."""
    armies = (it.strip().split(" ", 1) for it in text.split(";") if text != "nothing")
    return {
        nation: {unit: int(count) for count, unit in re.findall(r"(\d+) ([\w-]+)", units)}
        for nation, units in armies
    }


def check(position, claim):
    assert position.waiting == ""
    if found := re.fullmatch(r"(cash|income): (.*)", claim):
        wanted = {nation: int(it) for nation, it in re.findall(r"(\w+) (\d+)", found[2])}
        assert {it: getattr(position, found[1])[it] for it in wanted} == wanted
    elif found := re.fullmatch(r"(\w+) holds (.*)", claim):
        assert {position.holders[it] for it in found[2].split(", ")} == {found[1]}
    elif found := re.fullmatch(r"round (\d+) begins with (\w+)", claim):
        assert (position.round, position.nation, position.winner) == (int(found[1]), found[2], "")
    else:
        space, _, pieces = claim.partition(": ")
        assert position.pieces.get(space, {}) == forces(pieces)


def follow(game, line):
    if line.startswith("check "):
        check(game.show(), line.removeprefix("check "))
    elif found := re.fullmatch(r"refuse by (\S+): (.*)", line):
        ruling = game.do(found[2])
        assert not ruling.legal
        assert found[1] in ruling.rules
    else:
        ruling = game.do(line)
        assert ruling.legal, ruling.log


@everywhere
@pytest.mark.usefixtures("player")
def test_a_full_round(edition):
    game = Game.new(None, Rules(edition, with_=OPTIONS.get(edition, ())), table_dice=True)
    script = (SCRIPTS / f"{edition}.txt").read_text("utf-8")
    for number, line in enumerate(script.splitlines(), start=1):
        try:
            if said := line.partition("#")[0].strip():
                follow(game, said)
        except (AssertionError, RulesError) as error:
            lately = "\n".join(game.log()[-8:])
            pytest.fail(f"{edition}.txt:{number}: {said}: {error}\n{lately}\n{game.show().waiting}")
    assert game.show().round == 2
