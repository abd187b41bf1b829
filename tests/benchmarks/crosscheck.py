"""Times `check` on the five sets together, and on a generated set of 2,000 rules."""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SETS = ["cumulative-tech", "new-inventions", "enhanced", "extended", "historical"]
NATIONS = ["ussr", "germany", "uk", "japan", "usa"]
LAND, OTHERS = ["infantry", "artillery", "tank"], ["fighter", "bomber", "submarine", "destroyer"]
UNITS = [*LAND, *OTHERS, "cruiser", "carrier", "battleship"]


def generated(count, rounds, seed=1):
    """Each rule is one nation's, in one of some game rounds. The fewer, the more rules meet."""
    pick = random.Random(seed)
    lines = ["ruleset large", "  base 1942-2e"]
    for number in range(count):
        unit, value = pick.choice(UNITS), pick.choice(["attack", "defense"])
        occasion = pick.choice(
            ["battle round is 1", "count of own units is at least 3", "attacking"]
        )
        when = f"when game round is {pick.randint(1, rounds)}"
        body = pick.choice(
            [
                f"set {value} of {unit} to {pick.randint(1, 5)} {when}",
                f"set attack of {unit} to {pick.randint(1, 5)} {when} and {occasion}",
                f"add 1 to {pick.choice([value, 'move'])} of {unit} {when}",
                f"multiply cost of {unit} by {pick.choice([50, 80])}% rounded up {when}",
                f"subtract 1 from cost of {unit} {when}",
                f"limit {value} of {unit} to at most {pick.randint(2, 5)} {when}",
                f"{pick.choice(['allow', 'forbid'])} {unit} to retreat {when}",
                f"each {pick.choice(LAND)} supports 1 {pick.choice(LAND)}: add 1 to {value} {when}",
                f"on mobilize {when}\n    {pick.choice(['gain 2', 'place 1 tank in capital'])}",
            ]
        )
        standing = pick.choice([[], [], [], ["  optional"]])
        lines += [f"rule r{number}", f"  for {pick.choice(NATIONS)}", *standing, f"  {body}"]
    return "\n".join(lines) + "\n"


def measure(label, targets, folder, runs):
    """The first run has an empty cache."""
    seconds = []
    with tempfile.TemporaryDirectory() as cache:
        for _ in range(1 + runs):
            start = time.perf_counter()
            done = subprocess.run(
                [sys.executable, "-m", "houserules", "check", *targets],
                cwd=folder,
                env={**os.environ, "HOUSERULES_CACHE": cache},
                capture_output=True,
                text=True,
            )
            seconds.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    total = next(it for it in reversed(done.stdout.splitlines()) if it.endswith(" rules."))
    print(f"{label}: first {seconds[0]:.1f} s, later {statistics.median(seconds[1:]):.1f} s")
    print(f"  {peak} MB at most so far; {total}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure("The five sets", SETS, folder, runs=7)
        for rounds in (20, 1):
            Path(folder, "large.rules").write_text(generated(2000, rounds), encoding="utf-8")
            measure(f"2,000 rules over {rounds} game rounds", ["large.rules"], folder, runs=3)
