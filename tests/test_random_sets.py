"""Random games under each house set, with all that it offers switched on."""

import pytest

from houserules import Game, Rules
from houserules.cache import cache
from houserules.ir.rules import Tie
from houserules.resolve.games import load
from random_play import RandomPlayer
from test_house_sets import SETS

pytestmark = pytest.mark.usefixtures("player")


def compatible_options(rules):
    taken = []
    for rule in (it for it in rules if it.optional):
        rivals = (it for it in taken if rule.name in it.linked(Tie.EXCLUDES))
        is_barred = any(rivals) or {*rule.linked(Tie.EXCLUDES)} & {it.name for it in taken}
        taken += [] if is_barred else [rule]
    return [it.name for it in taken]


def gifts(book, rules):
    """Each nation has every other technology or advantage, so that all are held by someone."""
    acquired = [it for it in rules if it.acquired and not it.held_as]
    for at, rule in enumerate(acquired):
        takers = book.nations_among(rule.holders)
        yield from (f"{it} has {rule.name}" for it in takers[at % 2 :: 2] or takers)


@pytest.mark.parametrize("name", SETS)
def test_a_random_game_is_sound_and_can_be_played_again(name, tmp_path):
    book = load([name], store=cache())
    own = [it for it in book.rules.values() if it.set == name]
    rules = Rules(name, with_=compatible_options(own))
    player = RandomPlayer(rules, seed=1, given=list(gifts(book, own)), moves=5, idle=0.3).play(2)
    assert player.world.round == 3
    assert player.seen["battle begun"] == player.seen["battle ended"] > 0
    player.save(tmp_path / "random.game")
    assert Game(tmp_path / "random.game").show() == player.game.show()
    assert f"[{name}/" in "".join(player.game.log())
