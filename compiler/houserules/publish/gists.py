"""What a search knows of a rule, on the site and in `find`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.ir.clauses import Permission
from houserules.ir.declarations import Nation, Side, Unit
from houserules.ir.effects import Effect, Verb
from houserules.ir.expressions import ALL_UNITS, Lot, Units
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.spelling import plural
from houserules.wording.rules import RuleText

SLANG = "search.yaml"


class Gist(NamedTuple):
    """`source` is the set that it is part of. `names` are of things that it is about."""

    title: str
    source: str = ""
    paragraphs: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    weight: float = 1


def rule_gist(book: Rulebook, text: RuleText) -> Gist:
    rule = text.rule
    holders = (book.nations.get(it) or book.sides.get(it) for it in rule.holders)
    things: list[Unit | Nation | Side] = [book.units[it] for it in sorted(units_named(book, rule))]
    names = [name for it in (*things, *filter(None, holders)) for name in names_of(it)]
    if any(it.act in book.withdrawals for it in walk(rule.clauses, Permission)):
        names.append("withdrawal")
    paragraphs = (
        *(it.sentence for it in text.units),
        *text.paragraphs,
        *rule.notes,
        *rule.readings,
    )
    names += [rule.short_name, *text.standing]
    return Gist(rule.title, book.sets[rule.set].title, paragraphs, tuple(names))


def units_named(book: Rulebook, rule: Rule) -> set[str]:
    """Plain `units` names none of them."""
    selections = (it for it in walk(rule.clauses, Units) if ALL_UNITS not in it.groups)
    converted = (it.into for it in walk(rule.clauses, Effect) if it.verb is Verb.CONVERT)
    return book.units.keys() & {
        *(name for it in selections for name in book.names_among(it)),
        *(it.name for it in walk(rule.declarations, Unit)),
        *(it.unit for it in walk(rule.clauses, Lot)),
        *converted,
    }


def names_of(thing: Unit | Nation | Side) -> Iterator[str]:
    yield from (thing.title, thing.name, *thing.aliases)
    if isinstance(thing, Unit):
        yield from (thing.plural, plural(thing.name), *map(plural, thing.aliases))
    else:
        yield thing.adjective


def aliases(book: Rulebook) -> list[list[str]]:
    """For each unit and nation, the phrases that mean it."""
    things: list[Unit | Nation] = [*book.units.values(), *book.nations.values()]
    return [list(names_of(it)) for it in things]


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def unaccented(words: Iterable[str]) -> Iterator[str]:
    """As they are typed on a keyboard that has no accents. Other scripts stay as they are."""
    for word in words:
        letters = unicodedata.normalize("NFKD", word.casefold())
        plain = "".join(it for it in letters if not unicodedata.combining(it))
        yield plain if plain.isascii() else word
