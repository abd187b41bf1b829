"""Times the solver, and a peer beside it: python tests/benchmarks/odds.py ["PEER COMMAND"]

A time is that from compiled rules to answer, on one thread: the median of several runs in this
process, and the first in a new one. A run keeps the linked rules, and nothing of the solver's.

The peer is a program that you have built. It is sent a line of JSON for each run, such as

    {"at_sea": false, "attacker": {"units": {"tank": 2}, "losses": ["tank"]}, "defender": {...}}

and answers with a line such as {"attacker_wins": 0.5, "seconds": 0.001}. They take turns on a core.
"""

import json
import os
import platform
import resource
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import median

import yaml

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import houserules
from houserules.chance import dice

RUNS, WARM_UPS, RULES = 9, 3, "1942-2e"
OPTIONS = "attack", "defend", "attack_losses", "defend_losses"
BATTLES = yaml.safe_load((Path(__file__).parent.parent / "samples/timed-battles.yaml").read_text())
LARGEST = {
    "attack": "180 infantry, 80 artillery, 80 tank, 40 fighter, 20 bomber",
    "defend": "260 infantry, 40 artillery, 60 tank, 40 fighter",
}


def ours(battle):
    dice.die_with.cache_clear()
    dice._die_of.cache_clear()
    found = houserules.odds(RULES, **{it: battle[it] for it in OPTIONS})
    return {"attacker_wins": found.attacker_wins, "seconds": found.seconds}


def theirs(peer, battle):
    def side(verb):
        units = (it.split() for it in battle[verb].split(","))
        losses = battle[f"{verb}_losses"].split(", ")
        return {"units": {unit: int(count) for count, unit in units}, "losses": losses}

    asked = {
        "at_sea": "sea" in battle["id"],
        "attacker": side("attack"),
        "defender": side("defend"),
    }
    print(json.dumps(asked), file=peer.stdin, flush=True)
    return json.loads(peer.stdout.readline())


def in_a_new_process(battle):
    options = [f"--{it.replace('_', '-')}={battle[it]}" for it in OPTIONS if it in battle]
    command = [sys.executable, "-m", "houserules", "odds", RULES, *options, "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["seconds"]


def summary(runs, battle):
    error = max(abs(it["attacker_wins"] - battle["attacker_wins"]) for it in runs)
    return median(it["seconds"] for it in runs[WARM_UPS:]) * 1000, error


def main(command=None):
    # On a shared machine one core may be twice as fast as the next, so the two get the same one.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    peer = command and subprocess.Popen(shlex.split(command), **pipes)
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    for battle in BATTLES:
        runs = [(ours(battle), peer and theirs(peer, battle)) for _ in range(WARM_UPS + RUNS)]
        took, error = summary([it for it, _ in runs], battle)
        first = median(in_a_new_process(battle) for _ in range(3)) * 1000
        line = f"{battle['id']:16}{took:7.1f} ms, off by {error:.0e}; first {first:6.1f} ms"
        if peer:
            other, error = summary([it for _, it in runs], battle)
            line += f"; peer {other:7.1f} ms, off by {error:.0e}: {other / took:.2f} times ours"
        print(line, flush=True)
    seconds = in_a_new_process(LARGEST)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{'land-400v400':16}first {seconds:.2f} s, in at most {megabytes:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
