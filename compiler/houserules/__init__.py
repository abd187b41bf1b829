"""A compiler for Axis & Allies house rules.

The command line and the names in `__all__` are the public interface. Every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from houserules.analysis.diff.outcomes import Changes
    from houserules.api import Game, Rules, check, diff, fmt, judge
    from houserules.diagnostics import RulesError
    from houserules.report.records import Finding
    from houserules.table.outcomes import Option, Position, Ruling

__all__ = [
    "Changes",
    "Finding",
    "Game",
    "Option",
    "Position",
    "Rules",
    "RulesError",
    "Ruling",
    "check",
    "diff",
    "fmt",
    "judge",
]


def __getattr__(name: str) -> object:
    """The API is imported on first use, so that the command line starts without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(
        import_module(f"{__name__}.{'diagnostics' if name == 'RulesError' else 'api'}"), name
    )
