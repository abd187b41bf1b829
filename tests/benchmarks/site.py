"""Times `site` on the five shipped sets, PDFs included, with an empty cache and a warm one."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

SETS = ["cumulative-tech", "new-inventions", "enhanced", "extended", "historical"]
RUNS, TARGET = 3, 15


def seconds(folder):
    command = [sys.executable, "-m", "houserules", "site", *SETS, "-o", f"{folder}/site"]
    start = time.perf_counter()
    subprocess.run(
        command,
        env=os.environ | {"HOUSERULES_CACHE": f"{folder}/cache"},
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(f"Empty cache: {seconds(folder):.1f} s")
        warm = statistics.median(seconds(folder) for _ in range(RUNS))
    print(f"Warm cache: {warm:.1f} s, the median of {RUNS} runs. The target is {TARGET} s.")
    sys.exit(warm >= TARGET)
