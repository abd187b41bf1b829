"""What the site says: an overview for each book, and one page for each rule of any of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from houserules.analysis.examples import run_example
from houserules.diagnostics import Finding, in_reading_order
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ALL_UNITS, Units
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Reference, Rule, RuleSet, SetKind
from houserules.ir.situation import Example
from houserules.ir.spelling import plural, slug
from houserules.publish.site_addresses import HOME, overview_address, rule_address
from houserules.wording.english import listed
from houserules.wording.rules import RuleText, word_rule

_LIBRARY_TITLE = "Rulebook"
_KIND_HEADINGS = {
    SetKind.EDITION: "Editions",
    SetKind.FOUNDATION: "Editions",
    SetKind.CONVENTION: "Conventions",
    SetKind.HOUSE: "House rules",
}


@dataclass(frozen=True, eq=False)
class Overview:
    """`sets` are those that the book was asked for. `texts` has its rules, worded for it."""

    address: str
    title: str
    book: Rulebook
    sets: tuple[RuleSet, ...]
    texts: dict[str, RuleText]

    @property
    def kind(self) -> SetKind:
        return self.sets[-1].kind

    @property
    def base(self) -> RuleSet | None:
        """The edition that it changes. An edition's recipe has that edition itself as its base."""
        base = self.book.sets.get(self.book.program.recipe.base)
        if base and self.is_set(base.name):
            base = self.book.sets.get(base.base)
        return base if base and base.kind is SetKind.EDITION else None

    @property
    def left_out(self) -> list[str]:
        drops = [
            *(it for each in self.sets for it in each.drops),
            *self.book.program.recipe.dropped,
        ]
        return [self.cite(it.name) for it in drops if it.name not in self.book.rules]

    @property
    def preferences(self) -> list[tuple[str, str]]:
        live = (it for it in self.book.preferences if {it.winner, it.loser} <= {*self.book.rules})
        return [(self.cite(it.winner), self.cite(it.loser)) for it in live]

    @property
    def sections(self) -> dict[str, list[RuleText]]:
        """Rules in no section come first, since they have no heading to stand under."""
        sections: dict[str, list[RuleText]] = {"": []}
        for text in self.texts.values():
            sections.setdefault(self._heading(text.rule), []).append(text)
        return {heading: texts for heading, texts in sections.items() if texts}

    def is_set(self, name: str) -> bool:
        return [it.name for it in self.book.program.recipe.subjects] == [name]

    def cite(self, name: str) -> str:
        """The title of a set, or that of a rule with its set's."""
        home, rule = self.book.sets.get(Reference(name).set), self.book.known_rules.get(name)
        if home is None:
            return name
        return f"{rule.title} ({home.title})" if rule else home.title

    def _heading(self, rule: Rule) -> str:
        home = self.book.sets[rule.set]
        is_inherited = self.kind.is_game and rule.set in self.book.editions
        if is_inherited or [it.name for it in self.sets] == [rule.set]:
            return rule.section.strip()
        return f"{home.title}: {rule.section}" if rule.section else home.title


@dataclass(frozen=True)
class WorkedExample:
    """It is run in every book that has its rule."""

    example: Example
    failures: tuple[tuple[Overview, Finding], ...]


@dataclass(frozen=True)
class RulePage:
    """`variants` are other wordings, each with the books in which the rule reads so."""

    address: str
    text: RuleText
    home: RuleSet
    overviews: tuple[Overview, ...]
    variants: tuple[tuple[RuleText, list[Overview]], ...]
    examples: tuple[WorkedExample, ...]
    findings: tuple[Finding, ...]
    search_words: tuple[str, ...]


@dataclass(frozen=True)
class Contents:
    overviews: tuple[Overview, ...]
    rules: dict[str, RulePage]

    @property
    def only_overview(self) -> Overview | None:
        return self.overviews[0] if len(self.overviews) == 1 else None

    @property
    def title(self) -> str:
        return self.only_overview.title if self.only_overview else _LIBRARY_TITLE

    @property
    def shelves(self) -> dict[str, list[Overview]]:
        """The overviews, under a heading for each kind of set."""
        shelves: dict[str, list[Overview]] = {heading: [] for heading in _KIND_HEADINGS.values()}
        for overview in self.overviews:
            shelves[_KIND_HEADINGS[overview.kind]].append(overview)
        return {heading: overviews for heading, overviews in shelves.items() if overviews}

    def overview_of(self, set_name: str) -> Overview | None:
        return next((it for it in self.overviews if it.is_set(set_name)), None)


def gather_contents(books: Sequence[Rulebook], findings: Sequence[Finding]) -> Contents:
    overviews = tuple(_overviews(books))
    having: dict[str, list[Overview]] = defaultdict(list)
    for overview in overviews:
        for name in overview.texts:
            having[name].append(overview)
    return Contents(overviews, {name: _rule_page(name, having[name], findings) for name in having})


def _overviews(books: Sequence[Rulebook]) -> Iterator[Overview]:
    taken: set[str] = set()
    for book in books:
        subjects = book.program.recipe.subjects
        name = " ".join(it.name for it in subjects)
        # One set may be given twice, as on two bases.
        while name in taken:
            name += " again"
        taken.add(name)
        titles = ((book.known_rules.get(it.name) or book.sets[it.set]).title for it in subjects)
        yield Overview(
            address=HOME if len(books) == 1 else overview_address(name),
            title=listed(titles).strip() or name,
            book=book,
            sets=tuple(book.sets[it] for it in dict.fromkeys(each.set for each in subjects)),
            texts={it: word_rule(book, book.rules[it]) for it in book.subjects},
        )


def _rule_page(name: str, having: list[Overview], findings: Sequence[Finding]) -> RulePage:
    # The rule's own set, if it is on the site, gives the main wording.
    overviews = sorted(having, key=lambda it: not it.is_set(Reference(name).set))
    by_wording: dict[str, list[Overview]] = defaultdict(list)
    for overview in overviews:
        by_wording[overview.texts[name].text].append(overview)
    (text, _), *variants = ((alike[0].texts[name], alike) for alike in by_wording.values())
    examples = tuple(_worked_example(text.rule, it, overviews) for it in text.rule.examples)
    shown = {failure for example in examples for _, failure in example.failures}
    words = (word for it in overviews for word in _search_words(it.book, it.book.rules[name]))
    return RulePage(
        address=rule_address(name),
        text=text,
        home=overviews[0].book.sets[text.rule.set],
        overviews=tuple(overviews),
        variants=tuple(variants),
        examples=examples,
        findings=tuple(in_reading_order(f for f in findings if name in f.rules and f not in shown)),
        search_words=tuple({slug(it): it for it in words if it}.values()),
    )


def _worked_example(rule: Rule, example: Example, overviews: list[Overview]) -> WorkedExample:
    trials = ((it, run_example(it.book, it.book.rules[rule.name], example)) for it in overviews)
    return WorkedExample(example, tuple((it, run.failure) for it, run in trials if run.failure))


def _search_words(book: Rulebook, rule: Rule) -> Iterator[str]:
    """All that a player might type for a rule's holders and the units it declares or names."""
    # Plain `units` names none of them, and would bring the rule up in every search for one.
    selections = (it for it in walk(rule.clauses, Units) if ALL_UNITS not in it.groups)
    named = (unit for it in selections for unit in book.units_among(it))
    for unit in (*walk(rule.declarations, Unit), *named):
        yield from (unit.title, unit.name, *unit.aliases, unit.plural, *map(plural, unit.aliases))
    for name in rule.holders:
        if holder := book.nations.get(name) or book.sides.get(name):
            yield from (holder.name, holder.adjective, *holder.aliases)
