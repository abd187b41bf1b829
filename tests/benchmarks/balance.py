"""Times `balance` on every unit of some shipped sets, and on the research of each."""

import json
import statistics
import subprocess
import sys
import time

EDITIONS = ["classic", "revised", "lhtr", "anniversary", "1942-2e"]
SETS = ["cumulative-tech", "new-inventions", "enhanced", "extended", "historical"]
TARGET = 10


def timed(*words):
    """Seconds, and the result. What cannot be weighed is refused, and takes its time too."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "houserules", *words, "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    return time.perf_counter() - start, json.loads(done.stdout)


def units_in(node):
    if isinstance(node, dict) and node.get("node") == "Unit":
        yield node["name"]
    for part in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from units_in(part)


def slowest_unit(rules):
    runs = {it: timed("balance", rules, it) for it in set(units_in(timed("compile", rules)[1]))}
    times = {unit: seconds for unit, (seconds, _) in runs.items()}
    weighed = [it["units"][0] for _, it in runs.values() if "units" in it]
    worst = max(times, key=times.get)
    seconds, research = timed("balance", rules, "research")
    print(
        f"{rules}: {len(weighed)} of {len(runs)} units weighed,",
        f"{sum(it['method'] == 'exact' for it in weighed)} exactly.",
        f"Median {statistics.median(times.values()):.1f} s, worst {times[worst]:.1f} s ({worst}).",
        f"Research {seconds:.1f} s, {research['research']['method']}."
        if "research" in research
        else "",
        flush=True,
    )
    return times[worst]


if __name__ == "__main__":
    slowest = max(map(slowest_unit, sys.argv[1:] or EDITIONS + SETS))
    print(f"The target for one unit is {TARGET} s.")
    sys.exit(slowest >= TARGET)
