"""What a game's units and rules are worth, by a light study that is made aside and kept."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from houserules.chance.effort import OutOfReach
from houserules.diagnostics import RulesError
from houserules.ir.declarations import Unit
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.publish.site.cache import Slot, slot_for
from houserules.publish.site.workers import Workers
from houserules.store import Store
from houserules.wording.nouns import Nouns
from houserules.worth.reach import Reach
from houserules.worth.research import research_worth, rules_of_research
from houserules.worth.rules import Assayer, is_a_choice
from houserules.worth.sheets.parts import Bar, Chart, Sheet
from houserules.worth.sheets.research import research_sheet
from houserules.worth.sheets.rules import rule_sheet
from houserules.worth.sheets.units import unit_sheet
from houserules.worth.units import Appraiser

# A game has many more rules than units, and few of their battles are shared.
_EFFORT_FOR_RULES = 100_000


class Assay:
    """It starts at once. What cannot be weighed, as for a conflict, has no sheet."""

    def __init__(
        self, book: Rulebook, rules: Sequence[str], store: Store, workers: Workers
    ) -> None:
        self._book = book
        slot = slot_for(store, "worth", [book], Path(__file__).read_bytes(), *rules)
        kept = slot.read()
        self._wait: Callable[[], bytes] = (
            (lambda: kept) if kept else workers.start(partial(_study, rules, slot), [book])
        )

    def of_unit(self, name: str) -> list[Sheet]:
        return [self._sheets[name]] if name in self._sheets else []

    def of_rule(self, name: str) -> list[Sheet]:
        """Its own, and those of the units that it brings."""
        rule = self._book.rules[name]
        units = walk(rule.declarations, Unit) if is_a_choice(self._book, rule) else ()
        names = (name, *(it.name for it in units))
        return [self._sheets[it] for it in names if it in self._sheets]

    @cached_property
    def _sheets(self) -> dict[str, Sheet]:
        """By the name of a unit, or the full name of a rule."""
        return {
            name: Sheet(title, findings, [_chart(*it) for it in charts], notes)
            for name, (title, findings, charts, notes) in json.loads(self._wait()).items()
        }


def _chart(title: str, bars: list[Bar], key: str, full: float) -> Chart:
    return Chart(title, [Bar(*it) for it in bars], key, full)


def _study(rules: Sequence[str], slot: Slot, books: Sequence[Rulebook]) -> bytes:
    (book,), reach = books, Reach(light=True)
    sheets = dict(_units(book, reach))
    sheets |= _rules(book, rules, replace(reach, light_effort=_EFFORT_FOR_RULES))
    sheets |= _research(book, rules, reach)
    slot.write(content := json.dumps(sheets).encode())
    return content


def _units(book: Rulebook, reach: Reach) -> Iterator[tuple[str, Sheet]]:
    appraiser = Appraiser(book, Situation(), reach)
    for name in book.units:
        with suppress(RulesError):
            yield name, unit_sheet(Nouns(book), appraiser.worth(name))


def _rules(book: Rulebook, names: Sequence[str], reach: Reach) -> Iterator[tuple[str, Sheet]]:
    """So few battles are tried that it says little if a rule made no difference in them."""
    assayer, nouns = Assayer(book, Situation(), reach), Nouns(book)
    for rule in (book.rules[it] for it in names if is_a_choice(book, book.rules[it])):
        with suppress(RulesError):
            if (found := assayer.worth(rule)).battles:
                yield rule.name, rule_sheet(nouns, found)


def _research(book: Rulebook, names: Sequence[str], reach: Reach) -> Iterator[tuple[str, Sheet]]:
    with suppress(RulesError, OutOfReach):
        parts = sorted(rules_of_research(book, Situation()) & {*names})
        if research := parts and research_worth(book, Situation(), reach):
            yield from ((it, research_sheet(Nouns(book), research)) for it in parts)
