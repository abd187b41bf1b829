"""Whoever waits for a long piece of work."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from houserules.diagnostics import Finding


def _unheard(_: object) -> None:
    pass


class Listener(NamedTuple):
    """It is told each step, and warned of faults that do not stop the work."""

    tell: Callable[[str], None] = _unheard
    warn: Callable[[Sequence[Finding]], None] = _unheard


NOBODY = Listener()
