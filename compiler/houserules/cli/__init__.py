"""The command line: the only place that prints."""

import atexit
import gc
import io
import os
import re
import sys
from importlib import import_module

import click

# A command's module is imported only when it is called, which keeps start-up short.
_MODULES = {
    "new": "creating",
    "list": "reading",
    "show": "reading",
    "find": "finding",
    "diff": "comparing",
    "check": "checking",
    "explain": "explaining",
    "test": "checking",
    "compile": "checking",
    "ask": "asking",
    "buy": "asking",
    "battle": "fighting",
    "odds": "forecasting",
    "balance": "balancing",
    "judge": "judging",
    "game": "playing",
    "cards": "printing",
    "aid": "printing",
    "booklet": "printing",
    "site": "publishing",
    "build": "publishing",
    "serve": "serving",
    "fmt": "formatting",
    "lsp": "editing",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            from houserules.diagnostics import suggest

            ctx.fail(f"There is no command `{cmd_name}`. {suggest(cmd_name, _MODULES)}")
        members = vars(import_module(f"{__name__}.{_MODULES[cmd_name]}")).values()
        return next(it for it in members if isinstance(it, click.Command) and it.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A negative count is a mistake in a force, to be explained as one, and not an option.
        args = [f" {it}" if re.match(r"-\d", it) else it for it in _as_typed(args)]
        return super().parse_args(ctx, args)


def _as_typed(args: list[str]) -> list[str]:
    """Undoes a word processor's long dashes and curly quotes, which the shell knows nothing of."""
    line = "".join(f"\0{it}" for it in args)  # No argument can hold this character.
    line = re.sub("(?<=\0)“([^“”]*)”(?=\0|$)", lambda it: it[1].replace("\0", " "), line)
    return re.sub("(?<=\0)(?:[–—]-?|-[–—])(?=[a-z]{2})", "--", line).split("\0")[1:]


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="aa-houserules", message="%(prog)s %(version)s")
def program() -> None:
    """Write Axis & Allies house rules once. Get rulings, conflict checks, cards and a website.

    RULES is a shipped set or edition, a .rules file or a folder. Add /RULE for one rule of it.
    """


def main() -> None:
    # Start-up makes many objects and little garbage, so the collector's first passes are wasted.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # So is its last one.
    # The solver's matrices are too small to gain from threads, which stall on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    program(prog_name="houserules")
