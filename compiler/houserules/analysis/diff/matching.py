"""Which rule of the new game stands for which of the old, and whether it plays the same."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import TypeAlias

from houserules.analysis.diff.meanings import Reader
from houserules.analysis.diff.versions import SUCCESSIONS, Version
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule

_Key: TypeAlias = Callable[[Version, Rule], Hashable]


class Matching:
    """Rules are paired by the strongest likeness first. Each has one partner at most."""

    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self.old, self.new = Version(old), Version(new)
        self.removed, self.added = dict(self.old.rules), dict(self.new.rules)
        self.pairs: list[tuple[Rule, Rule]] = []
        units = tuple((old.units | new.units).values())
        self.old_reader, self.new_reader = Reader(self.renamed, units), Reader(self.current, units)
        # The meaning of a rule's lines, whatever the rules that they speak of are called.
        shape = cache(Reader(lambda _: "", units).lines)
        self._pair_by(lambda _, rule: (rule.name, rule.clauses, rule.declarations, rule.gifts))
        self._pair_by(lambda _, rule: (rule.short_name, shape(rule)))
        self._pair_by(lambda game, rule: (shape(rule), game.holders(rule), game.standing(rule)))
        self._pair_by(lambda _, rule: rule.name)
        self._pair_successors()
        self._pair_by(lambda _, rule: rule.short_name)
        self._pair_by(lambda _, rule: rule.title)
        self._pair_by(lambda _, rule: shape(rule) if rule.clauses else rule.name)
        places = {name: at for at, name in enumerate(new.rules)}
        self.pairs.sort(key=lambda pair: places[pair[1].name])

    def _pair_by(self, key: _Key) -> None:
        if not (self.removed and self.added):
            return
        waiting = defaultdict(list)
        for rule in self.removed.values():
            waiting[key(self.old, rule)].append(rule)
        for rule in list(self.added.values()):
            if alike := waiting[key(self.new, rule)]:
                self._pair(alike.pop(0).name, rule.name)

    def _pair_successors(self) -> None:
        for old, new in list(self._successions()):
            if old in self.removed and new in self.added:
                self._pair(old, new)

    def _successions(self) -> Iterator[tuple[str, str]]:
        """Either game may be the one that builds on the other."""
        for tie in SUCCESSIONS:
            yield from ((it, name) for name, rule in self.added.items() for it in rule.linked(tie))
            yield from (
                (name, it) for name, rule in self.removed.items() for it in rule.linked(tie)
            )

    def _pair(self, old: str, new: str) -> None:
        self.pairs.append((self.removed.pop(old), self.added.pop(new)))

    @cached_property
    def _new_names(self) -> dict[str, str]:
        return {old.name: new.name for old, new in self.pairs if old.name != new.name}

    def renamed(self, name: str) -> str:
        """What the new game calls a rule that the old one speaks of."""
        rule = self.old.book.rules.get(name)
        if rule and name not in self.old.rules and (heir := self.old.heir(rule)):
            name = heir.name
        return self._new_names.get(name, name)

    def current(self, name: str) -> str:
        """The same for a rule that the new game speaks of, which may have an heir there."""
        rule = self.new.book.rules.get(name)
        heir = self.new.heir(rule) if rule else None
        return heir.name if heir else name

    def has_same_lines(self, old: Rule, new: Rule) -> bool:
        if replace(old, examples=()) == replace(new, examples=()) and not self._is_name_reused:
            return True
        return _lines(self.old, old, self.old_reader) == _lines(self.new, new, self.new_reader)

    @cached_property
    def _is_name_reused(self) -> bool:
        """If so, a line may speak of another rule in the very same words."""
        return bool(self._new_names.keys() & self.new.rules.keys())

    def has_same_holders(self, old: Rule, new: Rule) -> bool:
        """A nation that only one of the games has makes no difference."""
        shared = self.old.book.nations.keys() & self.new.book.nations.keys()
        was, now = self.old.holders(old), self.new.holders(new)
        return old.holders == new.holders or (was == now if new.holders else was >= shared)

    def plays_alike(self, old: Rule, new: Rule) -> bool:
        return (
            self.old.standing(old) == self.new.standing(new)
            and self.has_same_holders(old, new)
            and self.has_same_lines(old, new)
        )


def _lines(game: Version, rule: Rule, reader: Reader) -> Hashable:
    links = frozenset(map(reader.meaning, game.links(rule)))
    return reader.lines(rule), links, reader.naming(rule.held_as or rule.name)
