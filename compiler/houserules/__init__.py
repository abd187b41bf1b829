"""A compiler for Axis & Allies house rules.

The command line and the names that are imported here are the public interface. Every module is
private.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from houserules.analysis.diff.outcomes import Changes as Changes
    from houserules.api.arguments import Rules as Rules
    from houserules.api.asking import ask as ask
    from houserules.api.asking import battle as battle
    from houserules.api.asking import buy as buy
    from houserules.api.balancing import balance as balance
    from houserules.api.checking import Verdict as Verdict
    from houserules.api.checking import check as check
    from houserules.api.checking import compile as compile
    from houserules.api.checking import explain as explain
    from houserules.api.checking import test as test
    from houserules.api.forecasting import odds as odds
    from houserules.api.making import Build as Build
    from houserules.api.making import Product as Product
    from houserules.api.making import aid as aid
    from houserules.api.making import booklet as booklet
    from houserules.api.making import build as build
    from houserules.api.making import cards as cards
    from houserules.api.making import new as new
    from houserules.api.making import site as site
    from houserules.api.playing import Game as Game
    from houserules.api.playing import judge as judge
    from houserules.api.reading import diff as diff
    from houserules.api.reading import find as find
    from houserules.api.reading import fmt as fmt
    from houserules.api.reading import list as list
    from houserules.api.reading import show as show
    from houserules.diagnostics import RulesError as RulesError
    from houserules.report.explanations import Explanation as Explanation
    from houserules.report.records import Finding as Finding
    from houserules.scaffold.projects import Project as Project
    from houserules.services.asking import Answer as Answer
    from houserules.services.asking import Bill as Bill
    from houserules.services.fighting import Battle as Battle
    from houserules.services.forecasting import Odds as Odds
    from houserules.services.reading import Rule as Rule
    from houserules.table.outcomes import Option as Option
    from houserules.table.outcomes import Position as Position
    from houserules.table.outcomes import Ruling as Ruling
    from houserules.worth.outcomes import Balance as Balance

# Each is imported on first use, so that the command line starts without it.
_NAMES = {
    "diagnostics": "RulesError",
    "api.arguments": "Rules",
    "api.reading": "list show find diff fmt Rule Changes",
    "api.checking": "check test explain compile Finding Verdict Explanation",
    "api.asking": "ask buy battle Answer Bill Battle",
    "api.forecasting": "odds Odds",
    "api.balancing": "balance Balance",
    "api.playing": "judge Game Ruling Position Option",
    "api.making": "new cards aid booklet site build Project Product Build",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

# `import *` must not hide Python's own.
__all__ = sorted(_HOMES.keys() - {"list", "compile"})


def __dir__() -> Iterable[str]:
    return sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
