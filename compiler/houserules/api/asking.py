"""Questions about a situation. Its keywords are the command line's options."""

from collections.abc import Iterable
from typing import Any

from houserules.api.arguments import Name, Rules, described, playable, rulebook
from houserules.services.asking import Answer, Bill, answered, billed
from houserules.services.fighting import Battle, Bout


def ask(
    rules: Rules | Name, question: str, *, ignore_errors: bool = False, **situation: Any
) -> Answer:
    """Any value, and the reasons."""
    return answered(playable(rules, ignore_errors), question, described(situation))[0]


def buy(rules: Rules | Name, units: str, *, cash: int | None = None, **situation: Any) -> Bill:
    """A bill that is above the `cash` is not `legal`."""
    return billed(rulebook(rules), units, described(situation), cash)[0]


def battle(
    rules: Rules | Name,
    *,
    dice: str | Iterable[int] | None = None,
    hits: str | Iterable[int] | None = None,
    seed: int | None = None,
    **situation: Any,
) -> Battle:
    """With none of `dice`, `hits` and `seed`, a seed is drawn."""
    if sum(it is not None for it in (dice, hits, seed)) > 1:
        raise ValueError("Give only one of dice, hits and seed.")
    return Bout(rulebook(rules), described(situation), _typed(dice), _typed(hits)).fight(seed)[0]


def _typed(numbers: str | Iterable[int] | None) -> str | None:
    return numbers if numbers is None or isinstance(numbers, str) else ",".join(map(str, numbers))
