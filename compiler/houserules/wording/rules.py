"""A whole rule in words: all that a card or a page says about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserules.ir.declarations import Definition, Nation, Quantity, Region, Table, Unit
from houserules.ir.expressions import Symbol, Type
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Acquired, Rule, Tie
from houserules.wording.clauses import paragraphs
from houserules.wording.declarations import UnitText, declaration_sentences, word_unit
from houserules.wording.english import capitalized, listed, phrase, sentence
from houserules.wording.nouns import Nouns
from houserules.wording.quantities import counter_sentences
from houserules.wording.regions import Kind, region_name, region_sentence
from houserules.wording.tables import table_paragraphs
from houserules.wording.values import value
from houserules.wording.voice import Voice

__all__ = ["RuleText", "UnitText", "word_rule"]

_ACQUIRED = {Acquired.TECHNOLOGY: "Technology", Acquired.ADVANTAGE: "National advantage"}
_TIES = {
    Tie.OVERRIDES: "where this rule and {} change the same thing, only this rule counts",
    Tie.YIELDS_TO: "where this rule and {} change the same thing, this rule does not count",
    Tie.REPLACES: "this rule takes the place of {}",
    Tie.BASED_ON: "this rule takes the place of {}",
    Tie.REQUIRES: "play this rule only together with {}",
    Tie.EXCLUDES: "do not play this rule together with {}",
    Tie.BEFORE: "where both apply at the same moment, this rule comes before {}",
    Tie.AFTER: "where both apply at the same moment, this rule comes after {}",
}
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
    # An edition's terms are worded so that its other lines can be read without them.
    shown = [
        it
        for it in rule.declarations
        if is_new or not (rule.clauses and isinstance(it, Definition) and it.term and it.term.says)
    ]
    counters = [it for it in shown if isinstance(it, Quantity) and it.is_counter]
    declared = [
        line
        for it in shown
        if it not in counters
        for line in declaration_sentences(Voice(nouns), it)
    ]
    kept = " ".join(counter_sentences(voice, counters))
    return RuleText(
        rule,
        holders=listed(it.title for it in holders if it),
        color=nation.color if isinstance(nation, Nation) else "",
        standing=tuple(_standing(nouns, rule)),
        units=tuple(
            word_unit(voice, it, is_new) for it in rule.declarations if isinstance(it, Unit)
        ),
        paragraphs=(
            *_gifts(nouns, rule),
            *declared,
            *paragraphs(voice, rule.clauses, rule.name),
            *(
                line
                for it in shown
                if isinstance(it, Table)
                for line in table_paragraphs(voice, it)
            ),
            *_regions(nouns, rule),
            *filter(None, (kept, _settings(voice, rule))),
            *_ties(nouns, rule),
        ),
    )


def _standing(nouns: Nouns, rule: Rule) -> Iterator[str]:
    if rule.optional:
        yield "Optional"
    if rule.acquired:
        yield _ACQUIRED[rule.acquired]
    if rule.repeatable:
        yield "Each copy counts"
    if given := [nouns.nation(it.nation) for it in nouns.book.gifts if it.rule == rule.name]:
        yield f"Held from the start by {listed(given)}"
    if not rule.optional and not rule.acquired:
        yield "Always in play"


def _regions(nouns: Nouns, rule: Rule) -> Iterator[str]:
    """Those that it declares, and small ones of other rules, which the board does not show."""
    declared = {it.name: it.spaces for it in rule.declarations if isinstance(it, Region)}
    yield from (region_sentence(nouns, name, spaces) for name, spaces in declared.items() if spaces)
    used = (it.name for it in walk(rule.clauses, Symbol) if it.type is Type.REGION)
    for name in dict.fromkeys(used):
        spaces = tuple(sorted(nouns.book.atlas.regions[name]))
        is_area = region_name(nouns, name).kind is Kind.AREA
        if name not in declared and is_area and 0 < len(spaces) <= _MOST_SPACES_RECALLED:
            yield region_sentence(nouns, name, spaces)


def _settings(voice: Voice, rule: Rule) -> str:
    settings = [
        f"{it.name} ({f'now {value(voice, it.value)}' if it.value else 'to be agreed before play'})"
        for it in rule.parameters
    ]
    noun = "settings" if settings[1:] else "setting"
    return sentence(f"{noun} that players may change:", listed(settings)) if settings else ""


def _gifts(nouns: Nouns, rule: Rule) -> Iterator[str]:
    for gift in rule.gifts:
        voice = Voice.of_holders(nouns, (gift.nation,))
        gets = "get" if rule.acquired else "start the game with"
        along = "along with this" if rule.acquired else ""
        given = nouns.book.known_rules.get(gift.rule)
        opening = phrase(voice.does(gets), nouns.rule(gift.rule), along)
        effects = " ".join(paragraphs(voice, given.clauses if given else (), gift.rule))
        yield f"{capitalized(opening)}, which means: {effects}" if effects else sentence(opening)


def _ties(nouns: Nouns, rule: Rule) -> Iterator[str]:
    book, is_edition = nouns.book, nouns.book.sets[rule.set].kind.is_game
    for tie, says in _TIES.items():
        others = rule.linked(tie)
        if tie is Tie.BASED_ON:
            # That an edition's rule is a copy of another's is no news to its players.
            others = [it for it in others if it in book.rules and not is_edition]
        if others:
            titles = (_other(nouns, rule, name) for name in others)
            conjunction = "or" if tie in (Tie.OVERRIDES, Tie.YIELDS_TO, Tie.EXCLUDES) else "and"
            yield sentence(says.replace("{}", listed(titles, conjunction)))
    for preference in nouns.book.preferences:
        if rule.name == preference.winner and preference.loser in book.rules:
            yield sentence(
                _TIES[Tie.OVERRIDES].replace("{}", _other(nouns, rule, preference.loser))
            )
        if rule.name == preference.loser and preference.winner in book.rules:
            yield sentence(
                _TIES[Tie.YIELDS_TO].replace("{}", _other(nouns, rule, preference.winner))
            )


def _other(nouns: Nouns, rule: Rule, name: str) -> str:
    title, home = nouns.rule(name), nouns.book.sets.get(name.partition("/")[0])
    if home is None or home.name == rule.set:
        return title
    if home.name in nouns.book.editions:
        return f"the base game's {title}"
    return f"{title} ({home.title})"
