"""Research in whole games, by the referee with seeded dice, to hold `balance` against.

Run as a script, it does so for every shipped system, in more games than the tests have time for.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import fmean, stdev

from houserules import Game, Rules, balance

# For each: an aim, what goes to research in a turn, and the acts of that policy, by turn.
SYSTEMS = {
    "classic": ("rockets", 30, ["research 6"]),
    "revised": ("rockets", 15, ["research rockets 3"]),
    "lhtr": ("rockets", 15, ["research rockets 3"]),
    "anniversary": ("rockets", 10, ["research 2"]),
    "historical": ("rockets", 10, ["research 2"]),
    "extended": ("rockets", 10, ["research 2"]),
    "enhanced": ("rockets", 20, ["research rockets 4"] * 2 + ["research rockets"]),
    "cumulative-tech": ("radar", 0, ["assign radar 3", ""]),
    "new-inventions": ("pillage", 28, ["research 6"]),
}
# Rules with an order of play of their own.
ORDERS = {"historical": "turn-order", "extended": "usa-first-strike"}


def turns_to(aim, acts, rules, seed):
    game, turns = Game.new(None, rules, seed=seed), 0
    while not any(it.endswith(f"/{aim}") for it in game.show().acquired.get("germany", ())):
        for act in filter(None, [acts[min(turns, len(acts) - 1)], "end turn"]):
            while game.show().waiting:
                assert game.do("usual").legal
            assert game.edit("cash of germany is 99").legal
            assert (ruling := game.do(act)).legal, ruling.log
        turns += 1
    return turns


def compared(system, games):
    """The mean by `balance`, that of the games, and how far apart they may be with good reason."""
    aim, spend, acts = SYSTEMS[system]
    Path("alone.rules").write_text(
        "ruleset alone\n  base common\nrule alone\n  sequence round: germany\n", encoding="utf-8"
    )
    rules = Rules(system, with_="alone.rules", without=ORDERS.get(system, ()))
    found = balance(system, research=True, spend=spend or None, nation="germany").research
    (prospect,) = (it for it in found.technologies if it.rule.endswith(f"/{aim}"))
    played = [turns_to(aim, acts, rules, seed) for seed in range(games)]
    doubt = 2.5 * stdev(played) / games**0.5 + prospect.turns_error
    return prospect.turns, fmean(played), doubt


if __name__ == "__main__":
    misses = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for system in sys.argv[1:] or SYSTEMS:
            reckoned, played, doubt = compared(system, games=50)
            print(
                f"{system}: {reckoned:.2f} turns, and {played:.2f} ±{doubt:.2f} in play", flush=True
            )
            misses += abs(reckoned - played) > doubt
    sys.exit(bool(misses))
