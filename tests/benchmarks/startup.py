"""Times whole `houserules ask` commands, start-up included: python tests/benchmarks/startup.py

A first run has an empty cache, so it compiles the set and its editions. Python's own bytecode is
taken as compiled, as it is after `pip install`.
"""

import os
import platform
import shlex
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
QUESTIONS = [
    "extended 'cost of carrier' --nation uk",
    "historical 'attack of tank'",
    "cumulative-tech 'attack power' --attack '20 infantry, 5 artillery' "
    "--has germany:improved-artillery",
]


def seconds(question, cache, bytecode):
    environment = os.environ | {"HOUSERULES_CACHE": cache, "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "houserules", "ask", *shlex.split(question)]
    start = time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def floor():
    """What no change to this program can save. It shows how fast the machine is just now."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import click, lark"], check=True)
    return time.perf_counter() - start


def main():
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Median of {RUNS} runs, in seconds\n{'first':>6} {'later':>6}")
    least = statistics.median(floor() for _ in range(RUNS))
    print(f"{'':6} {least:6.2f}  Python, Click and Lark alone")
    with tempfile.TemporaryDirectory() as folder:
        bytecode = f"{folder}/bytecode"
        for number, question in enumerate(QUESTIONS):
            seconds(question, f"{folder}/warm-up", bytecode)
            caches = [f"{folder}/{number}-{run}" for run in range(RUNS)]
            first, later = (
                statistics.median(seconds(question, cache, bytecode) for cache in caches)
                for _ in range(2)
            )
            print(f"{first:6.2f} {later:6.2f}  ask {question}")


if __name__ == "__main__":
    main()
