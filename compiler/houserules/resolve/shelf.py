"""The other sets, as seen from one file: those beside it, and the shipped ones."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Protocol

from houserules.diagnostics import Code, RulesError, Span, did_you_mean, fault, nearest, suggest
from houserules.ir.board import Board
from houserules.ir.rules import Program, Recipe, Reference, Rule, RuleSet, SetKind, Tie
from houserules.resolve import files
from houserules.resolve.cache import Inputs


class Loaded(NamedTuple):
    """`folder` is where the set's neighbours are: None if it is shipped, or came compiled."""

    ruleset: RuleSet
    folder: Path | None
    inputs: Inputs


class Sets(Protocol):
    """What a shelf needs of the library, which in turn needs shelves to compile a file."""

    loaded: dict[str, Loaded]

    def available(self, folder: Path | None) -> dict[str, Path]: ...
    def digest_of(self, name: str, folder: Path | None) -> str: ...
    def is_compiling(self, path: Path) -> bool: ...
    def open(self, path: Path, base: str, span: Span | None = None) -> Loaded: ...


@dataclass(frozen=True)
class Shelf:
    """It notes in `inputs` what it is asked for, so that the cache can tell when that changes."""

    library: Sets
    folder: Path | None
    base: str = ""
    inputs: Inputs = field(default_factory=set)
    settled: Mapping[str, Rule] = field(default_factory=dict)

    def on(self, base: str) -> Shelf:
        return replace(self, base=base)

    def holds(self, name: str) -> bool:
        return name in self.library.loaded or self._path(name) is not None

    def names(self) -> list[str]:
        return list(self.library.available(self.folder))

    def _note(self, name: str) -> None:
        where = str(self.folder.resolve()) if self.folder else ""
        self.inputs.add((name, where, self.library.digest_of(name, self.folder)))

    def _path(self, name: str) -> Path | None:
        self._note(name)
        return self.library.available(self.folder).get(name)

    def _load(self, name: str, span: Span | None) -> Loaded:
        path, loaded = self._path(name), self.library.loaded.get(name)
        if loaded is None and path:
            loaded = self.library.open(path, self.base, span)
        if loaded is None:
            hint = suggest(name, self.names())
            raise fault(Code.UNKNOWN_NAME, f"There is no rule set called `{name}`.", span, hint)
        self.inputs.update(loaded.inputs)
        return loaded

    def board(self, name: str, span: Span) -> Board:
        """The board in a file, whose name is given from this folder on."""
        from houserules.resolve.boards import read_board  # A cached set needs no YAML.

        self._note(name)
        if not name.lower().endswith(files.BOARD_SUFFIXES):
            raise fault(Code.FILE, "A board is a `.yaml` file.", span)
        try:
            return read_board(files.read(files.board_path(name, self.folder)))
        except RulesError as error:
            placed = (replace(it, span=it.span or span) for it in error.findings)
            raise RulesError(*placed) from None

    def ruleset(self, name: str, span: Span | None = None) -> RuleSet:
        return self._load(name, span).ruleset

    def _editions(self) -> list[str]:
        headlines = map(files.headline, self.library.available(self.folder).values())
        return [it[1] for it in headlines if it and it[0] is SetKind.EDITION]

    def likely_edition(self, name: str) -> str:
        """A name such as that on a box often holds the first word of the one that is meant."""
        editions = self._editions()
        named = [it for it in editions if it.partition("-")[0] in name.split("-")]
        return named[0] if len(named) == 1 else nearest(name, editions, likeness=0.6) or ""

    def likely_references(self, name: str) -> list[Reference]:
        """What a misspelt set or rule probably meant, if anything."""
        home, _, short = name.partition("/")
        with suppress(RulesError):
            ruleset = self.ruleset(nearest(home, self.names()) or home)
            rules = ruleset.directory(self.ruleset)
            if meant := nearest(short, rules):
                return [Reference(rules[meant])]
            return [] if ruleset.kind.is_game else [Reference(ruleset.name)]
        return []

    def edition(self, name: str, span: Span | None = None) -> str:
        if not self.holds(name):
            hint = did_you_mean(self.likely_edition(name)) or suggest("", self._editions())
            raise fault(Code.UNKNOWN_NAME, f"There is no edition called `{name}`.", span, hint)
        ruleset = self.ruleset(name, span)
        if not ruleset.kind.is_game:
            hint = f"Write `base {ruleset.base}` and `use {name}`."
            raise fault(Code.WRONG_KIND, f"`{name}` is not an edition.", span, hint)
        return ruleset.name

    def reference(self, name: str, span: Span | None = None) -> Reference:
        """A set, or a rule. A derived edition has the rules of the one it is derived from."""
        home, _, short = name.partition("/")
        ruleset = self.ruleset(home, span)
        if not short:
            return Reference(ruleset.name, span=span)
        names = ruleset.directory(self.ruleset)
        if short not in names:
            hint = suggest(name, [f"{home}/{it}" for it in names])
            raise fault(Code.UNKNOWN_NAME, f"{home} has no rule called `{short}`.", span, hint)
        return Reference(names[short], span=span)

    def directory(self, name: str) -> dict[str, str] | None:
        """The full names of a set's rules, under their short ones.

        A house set is read and not compiled, since two of them may well mention each other.
        """
        path = self._path(name)
        if name in self.library.loaded:
            return self.ruleset(name).directory(self.ruleset)
        if path is None or (headline := files.headline(path)) is None:
            return None
        kind, home = headline
        try:
            if kind.is_game and not self.library.is_compiling(path):
                return self.ruleset(name).directory(self.ruleset)
        except RulesError:
            return None
        return {short: f"{home}/{short}" for short in files.rules_in(path)}

    def program(self, recipe: Recipe) -> Program:
        """The recipe with every set that it leads to, but for those now being compiled."""
        found: dict[str, RuleSet] = {}
        named = (recipe.base, *(it.set for it in (*recipe.subjects, *recipe.added)))
        wanted = [(self.on(recipe.base), name) for name in named]
        for shelf, name in wanted:
            if name and name not in found and shelf._can_load(name):
                ruleset, folder, _ = shelf._load(name, None)
                found[name] = ruleset
                beside = replace(self, folder=folder, base=ruleset.base)
                wanted += [(beside, needed) for needed in _sets_needed(ruleset)]
        return Program(recipe, tuple(found.values()))

    def _can_load(self, name: str) -> bool:
        path = self._path(name)
        return name in self.library.loaded or bool(path and not self.library.is_compiling(path))


def _sets_needed(ruleset: RuleSet) -> list[str]:
    names = [ruleset.base, *(it.name for it in ruleset.uses), *(it.rule for it in ruleset.gifts)]
    for rule in ruleset.rules:
        names += [*rule.linked(Tie.REQUIRES, Tie.BASED_ON), *(it.rule for it in rule.gifts)]
    return [Reference(name).set for name in names]
