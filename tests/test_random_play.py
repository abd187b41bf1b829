"""Random games in every edition. The player itself audits the game after each act."""

from functools import cache
from itertools import product

import pytest

from houserules import Game, Rules
from houserules.referee.world import Key
from random_play import RandomPlayer, check_accounts, check_board

pytestmark = pytest.mark.usefixtures("player")

ROUNDS, SEEDS = 3, range(1, 7)
DAMAGED = [f"factory damage of {it} is 4" for it in ("Germany", "Russia", "Japan")]
GAMES = {
    "classic": {"rules": "classic"},
    "revised": {"rules": "revised", "table_dice": True},
    "lhtr": {"rules": "lhtr"},
    "anniversary 1941": {"rules": "anniversary", "given": DAMAGED},
    "anniversary 1942": {"rules": Rules("anniversary", setup="1942")},
    "1942-2e": {"rules": "1942-2e"},
}
IN_EVERY_GAME = {"buy", "place", "land move", "battle ended", "refusal"}
IN_SOME_GAME = {
    *("sea move", "air move", "load", "unload", "landing", "blitz", "takeover", "undo"),
    *("land battle", "sea battle", "retreat", "submerge", "chosen losses", "cargo lost", "raid"),
    *("classic/research", "revised/research", "anniversary/research", "acquisition"),
    "anniversary/factory-damage",  # Its one action is the repair.
}


@cache
def played(name, seed):
    return RandomPlayer(seed=seed, moves=5, idle=0.5, **GAMES[name]).play(ROUNDS)


@pytest.mark.parametrize("name", GAMES)
def test_a_random_game_is_sound_and_can_be_played_again(name, tmp_path):
    player = played(name, SEEDS[0])
    assert player.world.round == ROUNDS + 1
    assert player.seen["battle begun"] == player.seen["battle ended"]
    assert IN_EVERY_GAME - player.seen.keys() == set()
    player.save(tmp_path / "random.game")
    reopened = Game(tmp_path / "random.game")
    reopened.verify()
    assert (reopened.show(), reopened.log()) == (player.game.show(), player.game.log())


def test_every_kind_of_act_occurred():
    """Any change of the rules changes the games, so more are played if a rare act is missing."""
    missing = set(IN_SOME_GAME)
    for seed, name in product(SEEDS, GAMES):
        missing -= played(name, seed).seen.keys() if missing else set()
    assert missing == set()


def _with_world(stand, world):
    return stand._replace(state=stand.state.within(world))


def test_the_audit_notices_what_the_log_does_not_explain():
    stand = played("1942-2e", SEEDS[0]).stand
    world = stand.state.position.world
    factory = next(it for it, _ in world.at("Eastern United States") if it.unit == "factory")
    for forged in (world.plus([(factory, 1)]), world.keeping(Key("cash", "uk"), 999)):
        with pytest.raises(AssertionError, match="The log"):
            check_accounts(stand, [], _with_world(stand, forged))


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"unit": "tank", "space": "SZ 1"}, "in the water"),
        ({"unit": "cruiser"}, "aground"),
        ({"unit": "bomber", "space": "SZ 1"}, "no deck"),
        ({"aboard": 999}, "Cargo and carriers"),
        ({"marks": ("#chosen",)}, "private mark"),
    ],
)
def test_the_audit_notices_an_impossible_piece(change, says):
    stand = played("1942-2e", SEEDS[0]).stand
    world = stand.state.position.world
    piece = world.at("Eastern United States")[0][0]._replace(**change)
    with pytest.raises(AssertionError, match=says):
        check_board(_with_world(stand, world.plus([(piece, 1)])), is_new_turn=True)
