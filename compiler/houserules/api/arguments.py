"""Python's arguments, as the command line would have them."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

from houserules.cache import cache
from houserules.ir.rulebook import Rulebook
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description
from houserules.services.loading import load_to_play
from houserules.table.pinning import Request

Name: TypeAlias = str | os.PathLike[str]
Names: TypeAlias = Name | Iterable[Name]

# The keywords for the options of a situation, each with its field.
SITUATION = {"in_" if it.name == "space" else it.name: it for it in fields(Description)}


def several(texts: Names) -> tuple[str, ...]:
    """One string is one item, and not a list of its letters."""
    return tuple(
        os.fspath(it) for it in ([texts] if isinstance(texts, str | os.PathLike) else texts)
    )


class Rules:
    """Rules as the command line takes them: RULES, and the options of the same names."""

    def __init__(
        self,
        rules: Name,
        *,
        with_: Names = (),
        without: Names = (),
        base: str = "",
        prefer: Names = (),
        set: Names = (),
        setup: str = "",
    ) -> None:
        lists = several(with_), several(without), base, several(prefer), several(set)
        self._request = Request((os.fspath(rules),), Adjustments(*lists, str(setup)))

    def __repr__(self) -> str:
        return f"<Rules {self._request}>"


def request(*rules: Rules | Name) -> Request:
    """As if all were on one command line. The first `base` and the first `setup` count."""
    requests = [(it if isinstance(it, Rules) else Rules(it))._request for it in rules]
    options = [it.adjustments for it in requests]
    return Request(
        tuple(target for it in requests for target in it.targets),
        Adjustments(
            added=tuple(name for it in options for name in it.added),
            dropped=tuple(name for it in options for name in it.dropped),
            base=next((it.base for it in options if it.base), ""),
            preferred=tuple(pair for it in options for pair in it.preferred),
            tuned=tuple(tuning for it in options for tuning in it.tuned),
            setup=next((it.setup for it in options if it.setup), ""),
        ),
    )


def rulebook(rules: Rules | Name, with_examples: bool = False) -> Rulebook:
    asked = request(rules)
    return load(asked.targets, asked.adjustments, cache(), with_examples)


def playable(rules: Rules | Name, ignore_errors: bool) -> Rulebook:
    asked = request(rules)
    return load_to_play(asked.targets[0], asked.adjustments, ignore_errors)


def described(situation: Mapping[str, Any]) -> Description:
    if strays := situation.keys() - SITUATION.keys():
        raise TypeError(f"A situation has no `{min(strays)}`. It has {', '.join(SITUATION)}.")
    said: dict[str, Any] = {
        SITUATION[key].name: several(it) if SITUATION[key].default == () else it
        for key, it in situation.items()
    }
    return Description(**said)
