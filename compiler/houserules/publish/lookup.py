"""The rules that speak of something, in whatever words a player has for it."""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import NamedTuple

import yaml

from houserules.diagnostics import Code, fault, nearest
from houserules.ir.clauses import units_concerned
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.publish.gists import SLANG, aliases, rule_gist, unaccented, words
from houserules.wording.english import singular
from houserules.wording.rules import RuleText, word_rule

# A question may be typed whole, as in "can the subs retreat".
_FILLERS = """a about an and are at be by can do does for from happens how i if in is it many may
    much my of on or rule s that the their there to we what when where which who will with you"""
_SHORTEST_STEM = 4


class Hit(NamedTuple):
    """`excerpt` has the sentences that speak of it, or else the first."""

    text: RuleText
    excerpt: str


class Lookup(NamedTuple):
    """`corrections` are misspelt words, each with the word that was sought in its place."""

    hits: list[Hit]
    corrections: dict[str, str]


class _Term(NamedTuple):
    """One thing that is sought. Each spelling begins with a space, and ends in one if whole."""

    spellings: tuple[str, ...]

    def is_in(self, plain: str) -> bool:
        return any(it in plain for it in self.spellings)


class _Entry:
    """A rule's title, its sentences and all that it is about, each as plain words."""

    def __init__(self, book: Rulebook, name: str) -> None:
        self.text = word_rule(book, book.rules[name])
        self.is_house_rule = self.text.rule.set not in book.editions
        gist = rule_gist(book, self.text)
        sentences = (it for each in gist.paragraphs for it in _sentences(each))
        self.title, self.sentences = _plain(gist.title), {it: _plain(it) for it in sentences}
        about = map(_plain, (*gist.names, self.text.rule.section))
        self.whole = "".join((self.title, *self.sentences.values(), *about))
        self.implied = "".join(map(_plain, _implied_units(book, self.text.rule)))

    def has(self, terms: list[_Term]) -> bool:
        """A line about all units speaks of each, but that alone is no reason to find it."""
        return bool(_count(terms, self.whole)) and (
            _count(terms, self.whole + self.implied) == len(terms)
        )

    def closeness(self, terms: list[_Term]) -> tuple[float, ...]:
        """Terms count most in the title, and then when they stand in one sentence."""
        in_title = [it for it in terms if it.is_in(self.title)]
        together = (_count(terms, self.title + it) for it in self.sentences.values())
        score = len(in_title) + max(together, default=0)
        share_of_title = len(in_title) / self.title.count(" ")
        is_named = _count(terms, self.whole) == len(terms)
        return is_named, score, self.is_house_rule, share_of_title, -len(self.whole)

    def excerpt(self, terms: list[_Term]) -> str:
        counts = {it: _count(terms, plain) for it, plain in self.sentences.items()}
        most = max(counts.values(), default=0)
        return " ".join([it for it in counts if counts[it] == most][: 2 if most else 1])


def look_up(book: Rulebook, query: str) -> Lookup:
    """The rules that have every term, best first. A whole set brings those of its edition."""
    typed = _plain(query).split()
    if not typed:
        raise fault(Code.INCOMPLETE, "There is nothing to look for.", hint="Give a word or two.")
    is_whole = not all(it.is_rule for it in book.program.recipe.subjects)
    entries = [_Entry(book, it) for it in (book.rules if is_whole else book.subjects)]
    groups = [list(map(_plain, it)) for it in (*aliases(book), *_slang())]
    everything = "".join([*(it.whole for it in entries), *(it for each in groups for it in each)])
    corrections = _corrections(typed, everything)
    terms = list(_terms([corrections.get(it, it) for it in typed], groups))
    found = [it for it in entries if it.has(terms)]
    found.sort(key=lambda it: it.closeness(terms), reverse=True)
    return Lookup([Hit(it.text, it.excerpt(terms)) for it in found], corrections)


def _implied_units(book: Rulebook, rule: Rule) -> list[str]:
    lines = filter(None, map(units_concerned, rule.clauses))
    return [it.title for units in lines for it in book.units_among(units)]


def _slang() -> list[list[str]]:
    path = files("houserules.templates") / "site" / SLANG
    return list(yaml.safe_load(path.read_text("utf-8")))


def _plain(text: str) -> str:
    return f" {' '.join(map(singular, unaccented(words(text))))} ".replace("  ", " ")


def _sentences(paragraph: str) -> list[str]:
    """One that begins with a pronoun stays with the one before it."""
    return re.split(r"(?<=[^A-Z]\.) (?!It |They )(?=[A-Z])", " ".join(paragraph.split()))


def _count(terms: Iterable[_Term], plain: str) -> int:
    return sum(it.is_in(plain) for it in terms)


def _terms(typed: list[str], groups: list[list[str]]) -> Iterator[_Term]:
    """The longest phrase that has other names is taken first."""
    fillers = set(_plain(_FILLERS).split())
    if fillers.issuperset(typed):
        fillers.clear()
    while typed:
        phrases = (f" {' '.join(typed[:size])} " for size in range(len(typed), 0, -1))
        phrase = next((it for it in phrases if any(it in group for group in groups)), "")
        if phrase:
            kin = {it for group in groups if phrase in group for it in group}
            yield _Term(tuple(it for group in groups if kin & {*group} for it in group))
        elif typed[0] not in fillers:
            yield _Term((_stem(typed[0]),))
        typed = typed[len(phrase.split()) or 1 :]


def _stem(word: str) -> str:
    """A short word must be whole, since it begins too many others."""
    if len(word) < _SHORTEST_STEM or word.isdigit():
        return f" {word} "
    return f" {re.sub(r'(?<=...)(ing|ed)$', '', word)}"


def _corrections(typed: list[str], everything: str) -> dict[str, str]:
    known = {*everything.split(), *_plain(_FILLERS).split()}
    strange = (it for it in typed if it not in known and _stem(it) not in everything)
    guesses = {it: nearest(it, known, likeness=0.8) for it in strange if it.isalpha()}
    return {word: guess for word, guess in guesses.items() if guess}
