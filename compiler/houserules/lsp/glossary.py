"""Every word that one file can use: the vocabulary, its game's names, and the sets at hand."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from houserules.diagnostics import RulesError
from houserules.ir import declarations as ir
from houserules.ir.clauses import Action
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import SetKind
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import LAND, QUANTITIES
from houserules.lsp.sorts import Sort, of_type, of_value
from houserules.lsp.words import Word, primitives, quantity_word
from houserules.resolve import files
from houserules.resolve.library import Library
from houserules.resolve.scope import Scope, spelt
from houserules.resolve.shelf import Shelf
from houserules.store import Store

_DECLARED: dict[type[ir.Named], Sort] = {
    ir.Unit: Sort.UNIT,
    ir.Nation: Sort.NATION,
    ir.Side: Sort.SIDE,
    ir.Region: Sort.SPACE_GROUP,
    ir.Mark: Sort.MARK,
    ir.Table: Sort.TABLE,
    ir.Ability: Sort.ACT,
    ir.Withdrawal: Sort.WITHDRAWAL | Sort.ACT | Sort.EVENT,
    ir.Step: Sort.STEP | Sort.EVENT,
    ir.Phase: Sort.PHASE | Sort.EVENT,
    ir.Engagement: Sort.ENGAGEMENT | Sort.EVENT,
    ir.Procedure: Sort.PROCEDURE | Sort.EVENT,
}


class Glossary:
    """Without a `book` it has only the words that need no game."""

    def __init__(self, book: Rulebook | None, folder: Path, store: Store) -> None:
        self.book = book
        self._shelf = Shelf(Library(store, with_examples=False), folder)
        self._scope = Scope(book) if book else None

    @cached_property
    def words(self) -> list[Word]:
        scope = self._scope
        game = (*_declared(scope), *_rules(scope.book)) if scope else ()
        return [*primitives(), *game]

    def meanings(self, text: str) -> list[Word]:
        """What some text stands for in any of its spellings, such as a plural."""
        found = list(self._by_spelling.get(spelt(text), ()))
        if scope := self._scope:
            names = [it.name for kind in _DECLARED if (it := scope.lookup(kind, text))]
            names += filter(None, [scope.atlas.find(text), scope.actions.get(spelt(text))])
            found += [it for name in names for it in self._by_spelling.get(spelt(name), ())]
        return found

    def sets(self) -> Iterator[Word]:
        """Only their first lines are read."""
        for name, path in self._shelf.library.available(self._shelf.folder).items():
            kind, own_name = files.headline(path) or (SetKind.HOUSE, "")
            if own_name == name and not (self.book and self.book.first_set.name == name):
                yield Word(name, Sort.EDITION if kind.is_game else Sort.SET, kind)

    def rules_of(self, home: str) -> list[Word]:
        """Those of a set that need not be in the game."""
        with suppress(RulesError):
            names = self._shelf.directory(slug(home)) or {}
            return [Word(f"{slug(home)}/{it}", Sort.RULE, "rule") for it in names]
        return []

    @cached_property
    def _by_spelling(self) -> dict[str, list[Word]]:
        found: dict[str, list[Word]] = {}
        for word in self.words:
            found.setdefault(spelt(word.text), []).append(word)
        for rule in self.book.known_rules.values() if self.book else ():
            for name in (rule.name, rule.short_name):
                found.setdefault(name, []).append(Word(name, Sort.RULE, "rule", node=rule))
        for it in self.book.sets.values() if self.book else ():
            word = Word(it.name, Sort.SET | Sort.EDITION, it.kind, it.about, node=it)
            found.setdefault(it.name, []).append(word)
        return found


def _declared(scope: Scope) -> Iterator[Word]:
    for kind, sort in _DECLARED.items():
        for it in scope.all(kind):
            yield Word(it.name, sort, kind.__name__.lower(), node=it)
    yield from (quantity_word(it) for it in scope.all(ir.Quantity) if it.name not in QUANTITIES)
    for term in scope.all(ir.Definition):
        of_space = bool(term.term and term.term.of_space and not term.term.of_unit)
        sort = of_value(term.type, term.name, of_unit=not of_space, of_space=of_space)
        yield Word(term.name, sort, term.type, values=of_type(term.type), node=term)
    for tag in sorted(scope.tags):
        yield Word(tag, Sort.TAG, "tag", node=scope.lookup(ir.Tag, tag))
        yield Word(f"{tag} units", Sort.UNIT_GROUP, "group", node=scope.lookup(ir.Tag, tag))
    for space in scope.atlas.spaces.values():
        noun = "territory" if space.kind == LAND else "sea zone"
        yield Word(space.name, Sort.SPACE, noun, node=space)
    for action in (it.clause for it in scope.book.provisions(Action)):
        yield Word(action.name, Sort.ACTION, "action", node=action)


def _rules(book: Rulebook) -> Iterator[Word]:
    for rule in sorted(book.rules.values(), key=book.layer, reverse=True):
        is_own = rule.set == book.first_set.name
        yield Word(rule.short_name if is_own else rule.name, Sort.RULE, "rule", node=rule)
        for it in rule.parameters:
            yield Word(it.name, Sort.PARAMETER, f"parameter of {rule.name}", node=it)
