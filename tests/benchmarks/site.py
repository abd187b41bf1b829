"""Times `site` on the five house sets, and `build` on all that is shipped, cold and warm."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

SETS = ["cumulative-tech", "new-inventions", "enhanced", "extended", "historical"]
RUNS, TARGET = 3, 15


def seconds(folder, words):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "houserules", *words],
        cwd=folder,
        env=os.environ | {"HOUSERULES_CACHE": f"{folder}/cache"},
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start


def measured(*words):
    with tempfile.TemporaryDirectory() as folder:
        cold = seconds(folder, words)
        warm = statistics.median(seconds(folder, words) for _ in range(RUNS))
    print(f"{words[0]}: {cold:.1f} s with an empty cache, then {warm:.1f} s (median of {RUNS}).")
    return warm


if __name__ == "__main__":
    site = measured("site", *SETS)
    measured("build")
    print(f"The target for `site` is {TARGET} s.")
    sys.exit(site >= TARGET)
