"""Loading a game to play, with or without its faulty lines."""

from houserules.cache import cache
from houserules.diagnostics import Code, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.resolve.games import Adjustments, load_leniently


def load_to_play(target: str, adjustments: Adjustments, ignore_errors: bool) -> Rulebook:
    """A circle cannot be ignored, since the referee would go round it for ever."""
    book, findings = load_leniently([target], adjustments, cache(), with_examples=False)
    raise_errors(it for it in findings if not ignore_errors or it.code is Code.CIRCLE)
    return book
