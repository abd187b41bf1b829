"""Which rules work for which nation."""

from collections import Counter
from enum import Enum, auto
from functools import lru_cache

from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie


class Bar(Enum):
    """Why a rule does not work for a nation."""

    SWITCHED_OFF = auto()
    FOR_OTHERS = auto()
    NOT_ACQUIRED = auto()
    REPLACED = auto()


class Standing:
    def __init__(self, book: Rulebook, holdings: tuple[tuple[str, str], ...]) -> None:
        self._book = book
        self._copies: dict[tuple[str, str], int] = {}
        self._held: Counter[tuple[str, str]] = Counter()
        for holder, rule in (*holdings, *((it.nation, it.rule) for it in book.gifts)):
            self._held.update((nation, rule) for nation in book.nations_among([holder]))
        gifts = {
            (giver.name, nation, gift.rule)
            for giver in book.givers
            for gift in giver.gifts
            for nation in book.nations_among([gift.nation])
        }
        # A gift may be a technology that brings gifts of its own.
        while due := {it for it in gifts if self._gives(book.rules[it[0]], it[1])}:
            self._held.update((nation, rule) for _, nation, rule in due)
            gifts -= due

    def _gives(self, giver: Rule, nation: str) -> bool:
        bar = self.bar(nation, giver)
        return bar is None or (bar is Bar.FOR_OTHERS and not giver.acquired)

    def copies(self, nation: str, rule: Rule) -> int:
        """How many times the rule applies for the nation."""
        key = nation, rule.name
        if key not in self._copies:
            held = self._times_held(nation, rule) if rule.repeatable and rule.acquired else 1
            self._copies[key] = 0 if self.bar(nation, rule) else held
        return self._copies[key]

    def has(self, nation: str, name: str) -> bool:
        """Having a variant of a rule counts as having the rule."""
        heirs = self._book.replacements.get(name, ())
        variants = [it for it in heirs if name in (it.held_as, *it.linked(Tie.BASED_ON))]
        return any(self.copies(nation, it) for it in (self._book.rules.get(name), *variants) if it)

    def describes(self, nation: str, rule: Rule) -> bool:
        """Whether what a rule says of itself holds, as it does before the rule is acquired."""
        rivals = self._book.replacements.get(rule.name, ())
        return self.is_open_to(nation, rule) and not any(
            self.is_open_to(nation, it) for it in rivals
        )

    def is_open_to(self, nation: str, rule: Rule) -> bool:
        return self._own_bar(nation, rule) in (None, Bar.NOT_ACQUIRED)

    def can_acquire(self, nation: str, rule: Rule) -> bool:
        """A variant is acquired as its original, and a rule replaced outright not at all."""
        rivals = (it for it in self._book.replacements.get(rule.name, ()) if not it.held_as)
        is_replaced = any(self.is_open_to(nation, it) for it in rivals)
        return (
            bool(rule.acquired)
            and not (rule.held_as or is_replaced)
            and self.is_open_to(nation, rule)
        )

    def held_together(self, *rules: Rule) -> bool:
        return any(all(self.copies(it, rule) for rule in rules) for it in self._book.nations)

    def bar(self, nation: str, rule: Rule) -> Bar | None:
        return self._own_bar(nation, rule) or (
            Bar.REPLACED if self.replacer(nation, rule) else None
        )

    def replacer(self, nation: str, rule: Rule) -> Rule | None:
        rivals = self._book.replacements.get(rule.name, ())
        return next((it for it in rivals if not self._own_bar(nation, it)), None)

    def _own_bar(self, nation: str, rule: Rule) -> Bar | None:
        if rule.name not in self._book.in_play:
            return Bar.SWITCHED_OFF
        if rule.holders and nation not in self._book.nations_among(rule.holders):
            return Bar.FOR_OTHERS
        return Bar.NOT_ACQUIRED if rule.acquired and not self._times_held(nation, rule) else None

    def _times_held(self, nation: str, rule: Rule) -> int:
        return self._held[nation, rule.name] + self._held[nation, rule.held_as]


standing_of = lru_cache(maxsize=64)(Standing)
