"""The header of a new set, which says what it takes from others."""

from collections.abc import Iterator

from houserules.analysis.lints.inventory import Inventory
from houserules.analysis.lints.prizes import never_gained
from houserules.ir.declarations import Region
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Acquired, Rule
from houserules.ir.tuning import Tuning


def header_lines(book: Rulebook) -> Iterator[str]:
    """The recipe, as a file would say it."""
    recipe = book.program.recipe
    yield f"base {as_name(recipe.base)}"
    yield from (f"use {as_name(it)}" for it in _asked_for(book))
    yield from (f"use {as_name(it)}  # needed by the rules above" for it in brought_along(book))
    for rule in _unclaimed_advantages(book):
        holders = ", ".join(map(as_name, rule.holders))
        yield f"give {holders} {as_name(rule.name)}  # since nothing in this game offers it"
    yield from (f"drop {as_name(it.name)}" for it in recipe.dropped)
    for it in recipe.tunings:
        yield f"set {it.parameter} of {as_name(it.rule)} to {_value(it)}"
    for pair in dict.fromkeys(recipe.preferences):
        if pair.winner in book.rules and pair.loser in book.rules:
            yield f"prefer {as_name(pair.winner)} over {as_name(pair.loser)}"


def as_name(name: str) -> str:
    """In quotes, unless the grammar reads it as one word."""
    parts = name.replace("-", "").split("/")
    return name if all(it.isalnum() and not it.isdigit() for it in parts) else f'"{name}"'


def _value(tuning: Tuning) -> str:
    if isinstance(tuning.value, Region):
        return ", ".join(f'"{it}"' for it in tuning.value.spaces)
    return tuning.value.span.text if tuning.value.span else ""


def _asked_for(book: Rulebook) -> list[str]:
    recipe = book.program.recipe
    names = dict.fromkeys(it.name for it in (*recipe.subjects, *recipe.added))
    return [it for it in names if it not in book.editions]


def brought_along(book: Rulebook) -> list[str]:
    """The linker would bring these anyway, but only a rule that is named gets a card."""
    unnamed = (it for name, it in book.rules.items() if name not in book.subjects)
    return [it.name for it in unnamed if it.set not in book.editions and it.name in book.in_play]


def _unclaimed_advantages(book: Rulebook) -> list[Rule]:
    """Whoever picks out one nation's advantage means that nation to have it."""
    idle = {name for it in never_gained(Inventory(book, is_whole_game=True)) for name in it.rules}
    rules = (book.rules[it] for it in _asked_for(book) if it in idle)
    return [it for it in rules if it.acquired is Acquired.ADVANTAGE and it.holders]
