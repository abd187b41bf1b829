"""A whole rule in words: all that a card or a page says about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from houserules.ir.clauses import Permission
from houserules.ir.declarations import Nation, Quantity, Region, Step, Table, Unit, Withdrawal
from houserules.ir.expressions import Symbol, Type
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.wording.clauses import paragraphs
from houserules.wording.counters import starting_states, tally_sentences
from houserules.wording.declarations import declaration_sentences
from houserules.wording.definitions import definition_sentences
from houserules.wording.english import capitalized, listed, phrase, sentence
from houserules.wording.glossary import glossary_sentences
from houserules.wording.holders import needs_you
from houserules.wording.nouns import ACQUIRED, Nouns
from houserules.wording.pruning import as_told
from houserules.wording.quantities import is_only_named
from houserules.wording.regions import Kind, region_name, region_sentence
from houserules.wording.settings import settings_sentence
from houserules.wording.switches import switch_paragraphs
from houserules.wording.tables import table_paragraphs
from houserules.wording.ties import tie_sentences
from houserules.wording.units import UnitText, word_unit
from houserules.wording.voice import Voice

__all__ = ["RuleText", "UnitText", "word_rule"]

_MOST_SPACES_RECALLED = 15


@dataclass(frozen=True)
class RuleText:
    """`holders` is empty for everyone's rule. `standing` is how it comes into play."""

    rule: Rule
    holders: str
    color: str
    standing: tuple[str, ...]
    units: tuple[UnitText, ...]
    paragraphs: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join((*(unit.sentence for unit in self.units), *self.paragraphs))


def word_rule(book: Rulebook, rule: Rule) -> RuleText:
    book = book.switching_on([rule.name])
    nouns = Nouns(book)
    voice, is_new = Voice.of_rule(nouns, rule), not book.sets[rule.set].kind.is_game
    holders = [book.nations.get(name) or book.sides.get(name) for name in rule.holders]
    nation = holders[0] if len(holders) == 1 else None
    told = as_told(nouns, rule)
    units = tuple(word_unit(voice, it, is_new) for it in told.declarations if isinstance(it, Unit))
    speaker = voice.as_you() if needs_you(voice, told.clauses) else voice
    body = list(filter(None, _body(speaker, told)))
    body += filter(None, [" ".join(glossary_sentences(speaker, told, " ".join(body)))])
    switches = list(switch_paragraphs(nouns, rule, partial(_body, speaker)))
    if rule.clauses and not (body or units):
        body = ["As it is now set, this rule changes nothing."]
    if speaker != voice and re.search(r"(?i)\byour?\b", " ".join(body + switches)):
        body.insert(0, sentence('"you" means', voice.addressee))
    return RuleText(
        rule,
        holders=listed(it.title for it in holders if it),
        color=nation.color if isinstance(nation, Nation) else "",
        standing=tuple(_standing(nouns, rule)),
        units=units,
        paragraphs=(
            *body,
            *filter(None, [settings_sentence(voice, rule)]),
            *switches,
            *tie_sentences(nouns, rule),
        ),
    )


def _body(voice: Voice, rule: Rule) -> Iterator[str]:
    """What the rule does comes first, and what its words mean comes after."""
    nouns, declarations = voice.nouns, rule.declarations
    counters = [it for it in declarations if isinstance(it, Quantity) and it.is_counter]
    allowed = {it.act for it in rule.clauses if isinstance(it, Permission) and it.allowed}
    yield from _gifts(nouns, rule)
    steps = [it for it in declarations if isinstance(it, Step)]
    named = [it for it in declarations if isinstance(it, Quantity) and is_only_named(it)]
    for it in declarations:
        if it not in (*counters, *steps, *named) and not (
            isinstance(it, Withdrawal) and it.name in allowed
        ):
            yield from declaration_sentences(Voice(nouns), it)
    yield " ".join(starting_states(voice, counters))
    yield from paragraphs(voice, rule.clauses, rule.name)
    yield " ".join(line for it in steps for line in declaration_sentences(Voice(nouns), it))
    for it in declarations:
        yield from table_paragraphs(voice, it) if isinstance(it, Table) else ()
    yield from definition_sentences(voice, rule)
    yield " ".join(line for it in named for line in declaration_sentences(Voice(nouns), it))
    yield from _regions(nouns, rule)
    yield " ".join(tally_sentences(voice, counters))


def _standing(nouns: Nouns, rule: Rule) -> Iterator[str]:
    if rule.optional:
        yield "Optional"
    if rule.acquired:
        yield capitalized(ACQUIRED[rule.acquired])
    if rule.repeatable:
        yield "Each copy counts"
    if given := [nouns.nation(it.nation) for it in nouns.book.gifts if it.rule == rule.name]:
        yield f"Held from the start by {listed(given)}"
    if not rule.optional and not rule.acquired:
        yield "Always in play"


def _regions(nouns: Nouns, rule: Rule) -> Iterator[str]:
    """Those that it declares, and small ones of other rules, which the board does not show."""
    declared = {
        it.name: it.spaces for it in rule.declarations if isinstance(it, Region) and it.spaces
    }
    yield from (region_sentence(nouns, name, spaces) for name, spaces in declared.items())
    used = (it.name for it in walk(rule.clauses, Symbol) if it.type is Type.REGION)
    for name in dict.fromkeys(used):
        spaces = tuple(sorted(nouns.book.atlas.regions[name]))
        is_area = region_name(nouns, name).kind is Kind.AREA
        if name not in declared and is_area and 0 < len(spaces) <= _MOST_SPACES_RECALLED:
            yield region_sentence(nouns, name, spaces)


def _gifts(nouns: Nouns, rule: Rule) -> Iterator[str]:
    for gift in rule.gifts:
        voice = Voice.of_holders(nouns, (gift.nation,))
        gets = "get" if rule.acquired else "start the game with"
        along = "along with this" if rule.acquired else ""
        given = nouns.book.known_rules.get(gift.rule)
        opening = phrase(voice.does(gets), nouns.rule(gift.rule), along)
        clauses = as_told(nouns, given).clauses if given else ()
        effects = " ".join(paragraphs(voice, clauses, gift.rule))
        yield f"{capitalized(opening)}, which means: {effects}" if effects else sentence(opening)
