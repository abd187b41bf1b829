"""Shows how the time to compile grows with size: python tests/benchmarks/compiling.py

Each shipped set of house rules is copied under new names, and the copies are compiled and linked as
one game. One long file of made-up rules, each of which refers to another, is timed too. The times
are the processor's. They leave out the edition, which is compiled first.
"""

import gc
import re
import sys
import tempfile
import time
from pathlib import Path

from houserules.resolve import files
from houserules.resolve.games import load, load_leniently
from houserules.syntax import parser

RULE = """
rule rule-{n} "Rule {n}"
  combines with rule-{other}
  unit gun-{n} "Gun {n}"
    kind land
    cost 5
    attack 2
    defense 2
    move 1
  define late-{n} as game round is at least 3
  add 1 to attack of gun-{n} when late-{other}
  example "late"
    given game round is 3
    expect attack of gun-{n} is 3
"""


def copies(name, times):
    text = files.shipped()[name].read_text("utf-8")
    own_name = rf"(?m)(?<![\w-]){name}(?=/)|(?<=^ruleset ){name}"
    return {f"copy-{n}": re.sub(own_name, f"copy-{n}", text) for n in range(times)}


def one_file(times):
    count = 200 * times
    rules = (RULE.format(n=n, other=(n + 1) % count) for n in range(count))
    return {"long": "ruleset long\n  base 1942-2e\n" + "".join(rules)}


def seconds(texts):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.rules") for name in texts]
        for path, text in zip(paths, texts.values(), strict=True):
            path.write_text(text, "utf-8")
        start = time.process_time()
        load_leniently(list(map(str, paths)))
        return time.process_time() - start


def compare(label, texts):
    once, tenfold = min(seconds(texts(1)) for _ in range(3)), seconds(texts(10))
    print(f"{once:6.2f} {tenfold:9.2f} {tenfold / once:6.1f}  {label}")


def main(names):
    gc.set_threshold(200_000)  # As the program does.
    parser._MOST_REMEMBERED = 0  # Or a copy's lines would not be parsed again.
    print("  once ten times  ratio")
    for name, path in files.shipped().items():
        if path.parent.name == "house" and name in (names or [name]):
            load([name])
            compare(name, lambda times, name=name: copies(name, times))
    load(["1942-2e"])
    compare("one file of 200 rules", one_file)


if __name__ == "__main__":
    main(sys.argv[1:])
