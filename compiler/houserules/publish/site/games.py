"""One set as it is played: its rules in words, and what differs from its edition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from houserules.analysis.diff.outcomes import Changes
from houserules.analysis.diff.requests import against_edition
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Reference, Rule, RuleSet, SetKind
from houserules.publish.site.addresses import HOME, chapter_address, segment
from houserules.wording.english import listed
from houserules.wording.rules import RuleText, word_rule


@dataclass(frozen=True, eq=False)
class Game:
    """`address` is that of its overview. `name` is the folder of its other pages."""

    name: str
    address: str
    book: Rulebook
    _texts: dict[str, RuleText] = field(default_factory=dict)

    @cached_property
    def title(self) -> str:
        book = self.book
        subjects = book.program.recipe.subjects
        titles = ((book.known_rules.get(it.name) or book.sets[it.set]).title for it in subjects)
        return listed(titles).strip() or self.name

    @cached_property
    def sets(self) -> list[RuleSet]:
        """Those that were asked for."""
        names = dict.fromkeys(it.set for it in self.book.program.recipe.subjects)
        return [self.book.sets[it] for it in names]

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

    @cached_property
    def changes(self) -> Changes | None:
        return against_edition(self.book)

    @cached_property
    def base_rules(self) -> list[str]:
        """Those that are played too, but are not its own."""
        return [it for it in self.book.rules if it not in self.book.subjects]

    @cached_property
    def sections(self) -> dict[str, list[str]]:
        """Rules in no section come first, since they have no heading to stand under."""
        sections: dict[str, list[str]] = {"": []}
        for name in self.book.subjects:
            sections.setdefault(self._heading(self.book.rules[name]), []).append(name)
        return {heading: names for heading, names in sections.items() if names}

    def text(self, name: str) -> RuleText:
        if name not in self._texts:
            self._texts[name] = word_rule(self.book, self.book.rules[name])
        return self._texts[name]

    def chapter(self, chapter: str, name: str = "") -> str:
        return chapter_address(self.name, chapter, name)

    def file(self, name: str) -> str:
        return self.address.removesuffix(HOME) + name

    def is_set(self, name: str) -> bool:
        return self.book.program.recipe.subjects == (Reference(name),)

    def _heading(self, rule: Rule) -> str:
        home = self.book.sets[rule.set]
        is_inherited = self.kind.is_game and rule.set in self.book.editions
        if is_inherited or [it.name for it in self.sets] == [rule.set]:
            return rule.section.strip()
        return f"{home.title}: {rule.section}" if rule.section else home.title


def games_of(books: Sequence[Rulebook]) -> Iterator[Game]:
    taken: set[str] = set()
    for book in books:
        name = " ".join(it.name for it in book.program.recipe.subjects)
        # One set may be given twice, as on two bases.
        while name in taken:
            name += " again"
        taken.add(name)
        yield Game(name, f"{segment(name)}/{HOME}" if books[1:] else HOME, book)
