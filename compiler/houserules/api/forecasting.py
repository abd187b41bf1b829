"""The odds of a fight. Its keywords are the command line's options."""

from typing import Any

from houserules.api.arguments import Name, Rules, described, rulebook
from houserules.services.forecasting import MOST_SAMPLES, Method, Odds, forecast


def odds(
    rules: Rules | Name,
    *,
    raid: bool = False,
    compare: bool = False,
    samples: int | None = None,
    seed: int = 0,
    **situation: Any,
) -> Odds:
    """With `samples`, that many battles are rolled and no exact answer is sought."""
    if samples is not None and not 1 <= samples <= MOST_SAMPLES:
        raise ValueError(f"samples must be from 1 to {MOST_SAMPLES:,}.")
    return forecast(
        rulebook(rules), described(situation), Method(samples, seed), raid, compare
    ).odds
