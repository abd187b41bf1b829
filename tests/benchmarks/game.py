"""Times whole `houserules game` commands on a game of ten rounds: python tests/benchmarks/game.py

The game is played at random from a seed. The cache is warm and Python's bytecode is compiled, as
they are after a game's first command. Each run begins with the same file.
"""

import os
import platform
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from random_play import RandomPlayer

RULES, SEED, ROUNDS, MOVES = "anniversary", 1, 10, 12
RUNS, SLOW_RUNS = 15, 3


def seconds(command, path, content):
    path.write_bytes(content)
    name, *rest = shlex.split(command)
    words = [sys.executable, "-m", "houserules", "game", name, str(path), *rest]
    start = time.perf_counter()
    subprocess.run(words, check=True, capture_output=True)
    return time.perf_counter() - start


def moments(player):
    """Plays on into the next turn, and gives each command when the game is ready for it."""
    game = player.game
    yield from ("show", "undo", "log", "verify")
    player.take("skip to purchase")
    yield from ("options", "do 'buy 1 infantry'")
    player.take("skip to combat-move")
    position = game.show()
    armies = {it: sum(at.get(position.nation, {}).values()) for it, at in position.pieces.items()}
    crowded = max(sorted(armies.keys() - {"reserve"}), key=armies.get)
    yield from ("options", f"options {crowded}")
    moves = [it.act for it in game.options(crowded)]
    yield f"do {shlex.quote(moves[0])}"
    for _ in range(MOVES):
        player.move()
    yield "do 'end turn'"


def main():
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOUSERULES_CACHE"] = f"{folder}/cache"
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        player, path = RandomPlayer(RULES, SEED, moves=MOVES).play(ROUNDS), Path(folder, "ten.game")
        if player.world.round <= ROUNDS:
            sys.exit("The game was won early. Choose another seed.")
        player.save(path)
        print(
            f"{RULES}, {ROUNDS} rounds: {len(player.record.entries):,} entries, "
            f"{player.seen['battle ended']} battles, {path.stat().st_size // 1000} kB"
        )
        print(f"Median of {RUNS} runs ({SLOW_RUNS} for verify), in seconds")
        for command in moments(player):
            player.save(path)
            content, runs = path.read_bytes(), SLOW_RUNS if command == "verify" else RUNS
            if command != "verify":
                seconds(command, path, content)
            median = statistics.median(seconds(command, path, content) for _ in range(runs))
            print(f"{median:6.2f}  {player.world.phase:<12} game {command}", flush=True)


if __name__ == "__main__":
    main()
