"""What scripts and programs rely on. In these snapshots a line may be added, but none may go."""

import dataclasses
import inspect
import re
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

import click

import houserules
from houserules import Game, Rules
from houserules.api.arguments import SITUATION
from houserules.diagnostics import Code
from houserules.ir.codec import to_json
from houserules.ir.node import Node
from houserules.ir.rules import Program
from reference import commands, options_of

# These choose how a result is shown, or are said in another way.
ONLY_ON_THE_COMMAND_LINE = {"json", "github", "strict", "ask", "png", "brief", "check", "diff"}


def public():
    return {name: getattr(houserules, name) for name in dir(houserules)}


def calls():
    functions = {name: it for name, it in public().items() if inspect.isfunction(it)}
    methods = {f"game {it}": getattr(Game, it) for it in vars(Game) if not it.startswith("_")}
    return functions | methods | {"Rules": Rules, "Game": Game}


def named(hint):
    """Without its modules, which are private."""
    return re.sub(r"\b(\w+\.)+", "", hint.__name__ if type(hint) is type else str(hint))


def kinds_in(hints, found):
    """Every record and enumeration that some types lead to, by name."""
    for hint in hints:
        is_class = isinstance(hint, type) and hint not in found
        if is_class and dataclasses.is_dataclass(hint):
            found.append(hint)
            kinds_in(get_type_hints(hint).values(), found)
        elif is_class and issubclass(hint, Enum):
            found.append(hint)
        kinds_in(get_args(hint), found)
    return sorted(found, key=lambda it: it.__name__)


def names_of(options):
    longest = (max(it.opts, key=len).removeprefix("--").replace("-", "_") for it in options)
    return {f"{it}_" if it in ("in", "with") else it for it in longest}


def test_the_calls(snapshot):
    def parameters(call):
        for it in inspect.signature(call).parameters.values():
            default = "" if it.default is it.empty else f" = {it.default!r}"
            yield f"{it.name}{default} ({it.kind.description})"

    lines = [f"{name}: {it}" for name, call in sorted(calls().items()) for it in parameters(call)]
    assert "\n".join([*lines, *(f"situation: {it}" for it in sorted(SITUATION))]) == snapshot


def test_the_results(snapshot):
    lines = [f"{name} is public" for name, it in public().items() if isinstance(it, type)]
    for kind in filter(dataclasses.is_dataclass, kinds_in(public().values(), [])):
        hints = get_type_hints(kind)
        fields = sorted(it.name for it in dataclasses.fields(kind))
        lines += [f"{kind.__name__}.{it}: {named(hints[it])}" for it in fields]
    assert "\n".join([*lines, *(f"finding: {it}" for it in sorted(Code))]) == snapshot


def test_the_commands(snapshot):
    def described(it):
        if isinstance(it, click.Argument):
            return f"argument{'s' * (it.nargs != 1)}{'' if it.required else ', optional'}"
        takes = "flag" if it.is_flag else "|".join(getattr(it.type, "choices", ["value"]))
        default = it.to_info_dict()["default"]
        notes = [takes, "repeatable" * it.multiple, f"usually {default}" if default else ""]
        return f"{' '.join(it.opts + it.secondary_opts)}: {', '.join(filter(None, notes))}"

    lines = []
    for name, command in sorted(commands()):
        arguments = [described(it) for it in command.params if isinstance(it, click.Argument)]
        options = sorted(map(described, options_of(command)))
        lines += [name, *(f"{name} {it}" for it in (*arguments, *options))]
    assert "\n".join(lines) == snapshot


def test_the_compiled_format(snapshot):
    """A file leaves out what is at its default, so the defaults are a part of the format."""
    lines = []
    for kind in kinds_in([Program], []):
        if issubclass(kind, Enum):
            lines += sorted(f"{kind.__name__}: {it.value}" for it in kind)
        elif kind.__module__.startswith("houserules.ir"):
            lines.append(kind.__name__)
            for it in sorted(dataclasses.fields(kind), key=lambda it: it.name):
                default = "" if it.default is dataclasses.MISSING else f" = {usual(it.default)}"
                lines += [f"{kind.__name__}.{it.name}{default}"] if it.name != "span" else []
    assert "\n".join(lines) == snapshot


def usual(default):
    if isinstance(default, Node):
        return {key: it for key, it in to_json(default).items() if key not in ("format", "sources")}
    return repr(default.value if isinstance(default, Enum) else default)


def test_each_command_has_a_call_with_its_options():
    known, game = calls(), set(inspect.signature(Rules).parameters)
    lacking = {}
    for name, command in (it for it in commands() if it[0] not in ("serve", "lsp")):
        keywords = set(inspect.signature(known[name]).parameters)
        keywords |= game if "rules" in keywords or "folder" in keywords else set()
        keywords |= set(SITUATION) if "situation" in keywords else set()
        if missing := names_of(options_of(command)) - keywords - ONLY_ON_THE_COMMAND_LINE:
            lacking[name] = missing
    # Dice follow their act as `roll`. Compiled rules and a comparison come as data.
    assert lacking == {
        "judge": {"dice"},
        "game do": {"dice"},
        "compile": {"output"},
        "diff": {"forum"},
    }


def test_the_manual_has_every_public_name():
    page = (Path(__file__).parent.parent / "docs/api.md").read_text("utf-8")
    assert [it for it in public() if not re.search(rf"`{it}\b", page)] == []
    assert set(houserules.__all__) == public().keys() - {"list", "compile"}
