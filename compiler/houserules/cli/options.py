"""What commands share: `--json`, how a fault ends them, and the groups of options."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import wraps
from typing import Any, TypeAlias

import click

from houserules.cli.output import Output
from houserules.diagnostics import RulesError, internal
from houserules.ir.expressions import Role
from houserules.resolve.games import Adjustments
from houserules.resolve.questions import Description

Callback: TypeAlias = Callable[..., None]
Decorator: TypeAlias = Callable[[Callback], Callback]

rules_argument: Decorator = click.argument("target", metavar="RULES")
several_rules: Decorator = click.argument("targets", metavar="RULES...", nargs=-1, required=True)
ignore_errors_option: Decorator = click.option(
    "--ignore-errors", is_flag=True, help="Play without the faulty lines, as `check` does."
)


def command(
    name: str, with_situation: bool = False, with_rules: bool = True, with_github: bool = False
) -> Callable[[Callback], click.Command]:
    """Makes a command of a function of `out`, and perhaps `adjustments` and `description`."""
    groups: dict[str, tuple[type[Any], list[click.Option]]] = {}
    if with_situation:
        groups["description"] = Description, _SITUATION
    if with_rules:
        groups["adjustments"] = Adjustments, _GAME
    groups["out"] = Output, [_JSON, _GITHUB] if with_github else [_JSON]

    def make(function: Callback) -> click.Command:
        @wraps(function)
        def run(**arguments: Any) -> None:
            for key, (kind, _) in groups.items():
                given = {it.name: arguments.pop(it.name, None) for it in fields(kind)}
                arguments[key] = kind(**{k: v for k, v in given.items() if v is not None})
            with _faults_reported(arguments["out"]):
                function(**arguments)

        made = click.command(name)(run)
        made.params += [option for _, options in groups.values() for option in options]
        return made

    return make


@contextmanager
def _faults_reported(out: Output) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        out.fail(error.findings)
    except (click.ClickException, BrokenPipeError):
        raise
    except Exception as error:
        if os.environ.get("HOUSERULES_DEBUG"):
            raise
        out.fail([internal(error)])


def _option(names: str, metavar: str, text: str, **settings: Any) -> click.Option:
    return click.Option(names.split(), metavar=metavar or None, help=text, **settings)


# Each option is named like a field of the object that its group becomes.
_JSON = _option("--json as_json", "", "Print one JSON object.", is_flag=True)
_GITHUB = _option("--github for_github", "", "Print findings as GitHub annotations.", is_flag=True)
_GAME = [
    _option("--with added", "REF", "Add a set or a rule, or switch a rule on.", multiple=True),
    _option("--without dropped", "REF", "Leave out a set or a rule.", multiple=True),
    _option("--base", "EDITION", "Put the rules on another edition."),
    _option("--prefer preferred", "A:B", "Settle a conflict in favour of A.", multiple=True),
    _option("--set tuned", "RULE:NAME=VALUE", "Give a parameter of a rule a value.", multiple=True),
    _option("--setup", "NAME", "Start from another of the board's set-ups."),
]
_SITUATION = [
    _option("--attack", "FORCE", 'The attacking force, as in "4 UNIT, 1 damaged UNIT".'),
    _option("--defend", "FORCE", "The defending force."),
    _option("--attacker", "NATION", "Who attacks."),
    _option("--defender", "NATION", "Who defends."),
    _option("--nation", "NATION", "The owner of the unit, or the buyer."),
    _option("--has", "NATION:RULE", "Gives it that technology or advantage.", multiple=True),
    _option("--amphibious", "", "The attacking land units come by sea.", is_flag=True),
    _option("--bombard", "FORCE", "The ships that support the landing."),
    _option("--overland", "FORCE", "More attackers, who join the landing by land."),
    _option("--in space", "SPACE", "The territory or sea zone."),
    _option("--phase", "PHASE", "The phase of the turn."),
    _option("--battle-round", "N", "The round of the battle.", type=int),
    _option("--game-round", "N", "The round of the game.", type=int),
    _option("--attack-losses", "UNITS", "The attacker's order of loss."),
    _option("--defend-losses", "UNITS", "The defender's order of loss."),
    _option("--rounds", "N", "The attacker retreats after this round.", type=int),
    _option("--retreat-below", "N", "The attacker retreats with fewer units than this.", type=int),
    _option("--keep-land", "", "The attacker loses its last land unit last.", is_flag=True),
    _option(
        "--submerge",
        "",
        "That side submerges at the first chance.",
        type=click.Choice([role.value for role in Role], case_sensitive=False),
        multiple=True,
    ),
    _option("--given", "FACT", "Any `given` line of an example.", multiple=True),
]
