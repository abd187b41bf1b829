"""Times whole `houserules cards` commands, start-up included: python tests/benchmarks/cards.py

They print every shipped set of house rules. Each run sets all the cards anew. The first run after
a set has changed must word it too, and later ones find its wording in the cache.
"""

import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

from houserules.ir.rules import SetKind
from houserules.resolve.files import shipped
from houserules.resolve.games import load

RUNS = 7


def run(words, cache, bytecode):
    environment = os.environ | {"HOUSERULES_CACHE": cache, "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "houserules", *words, "--json"]
    start = time.perf_counter()
    result = subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start, json.loads(result.stdout)


def main():
    books = {name: load([name]) for name in shipped()}
    sets = [name for name, book in books.items() if book.first_set.kind is SetKind.HOUSE]
    with tempfile.TemporaryDirectory() as folder:
        compiled, bytecode = f"{folder}/compiled", f"{folder}/bytecode"
        cards = ["cards", *sets, "-o", f"{folder}/cards.pdf"]
        run(["test", *sets], compiled, bytecode)
        caches = [shutil.copytree(compiled, f"{folder}/{it}") for it in range(RUNS)]
        deck = run(cards, compiled, bytecode)[1]["cards"]
        first, later = (
            statistics.median(run(cards, cache, bytecode)[0] for cache in caches) for _ in range(2)
        )
    rules = sum(len(books[it].subjects) for it in sets)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"{rules} rules on {deck['cards']} cards, median of {RUNS} runs")
    print(f"{first:5.2f} s  compiled, but not yet worded\n{later:5.2f} s  with a warm cache")


if __name__ == "__main__":
    main()
