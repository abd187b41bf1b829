import gc
import json
import shlex
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings

from houserules.cli import program

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(200_000)  # As the program does: the referee makes many objects and few cycles.


def pytest_configure(config):
    """The tests of one file share compiled rules and played games, so they share a worker."""
    if getattr(config.option, "dist", "") == "load":
        config.option.dist = "loadfile"


def pytest_sessionfinish():
    """Or pytest's last collections would go through every compiled game, five times over."""
    gc.freeze()


@dataclass
class Player:
    """Someone at a command line, in a folder of their own."""

    folder: Path

    def write(self, rules, name="mine", base="1942-2e", header=""):
        """Writes a set, with a header unless `rules` has its own."""
        text = dedent(rules).lstrip("\n")
        if not text.startswith(("ruleset", "edition")):
            lines = "".join(f"  {line}\n" for line in [f"base {base}", *header.splitlines()])
            text = f"ruleset {name}\n{lines}{text}"
        (self.folder / f"{name}.rules").write_text(text, encoding="utf-8")
        return f"{name}.rules"

    def run(self, command, typing=None):
        words = shlex.split(command) if isinstance(command, str) else command
        return CliRunner().invoke(program, words, input=typing, catch_exceptions=False)

    def json(self, command, status=0, typing=None):
        words = shlex.split(command) if isinstance(command, str) else command
        result = self.run([*words, "--json"], typing)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    def ask(self, rules, question, options=""):
        return self.json(f"ask {rules} '{question}' {options}")["value"]

    def fault(self, command):
        """The one finding with which a command fails."""
        (finding,) = self.json(command, status=1)["findings"]
        return finding


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory, worker_id):
    """The workers of one run compile the shipped rules once between them."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOUSERULES_CACHE", str(folder))
        yield folder


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOUSERULES_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "100")
    return Player(tmp_path)


@pytest.fixture
def club(player):
    sample = Path(__file__).parent / "samples" / "club-night.rules"
    return player.write(sample.read_text(encoding="utf-8"), name="club-night")
