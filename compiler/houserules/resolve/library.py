"""The sets of one game: each found, compiled or fetched from the cache, once."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from houserules.diagnostics import Code, Finding, RulesError, Span, fault, nearest, suggest
from houserules.ir.rules import Program, Recipe, Reference, RuleSet, SetKind, Tie
from houserules.ir.spelling import slug
from houserules.resolve import files
from houserules.resolve.cache import Cache, Inputs, digest
from houserules.resolve.rulesets import compile_ruleset
from houserules.syntax.reader import read_file

_DEEPEST_USE = 30


@dataclass(frozen=True)
class _Loaded:
    ruleset: RuleSet
    path: Path | None = None
    inputs: Inputs = field(default_factory=set)


class Library:
    def __init__(self, store: Cache) -> None:
        self.findings: list[Finding] = []
        # A file with no `base` line is read on the base of the game that it joins.
        self.assumed_base = ""
        self._store = store
        self._loaded: dict[str, _Loaded] = {}
        self._failed: dict[Path, RulesError] = {}
        self._compiling: list[Path] = []
        self._sets_in = cache(files.sets_in)

    def adopt(self, ruleset: RuleSet) -> None:
        """Takes in a set that was compiled earlier."""
        self._loaded[ruleset.name] = _Loaded(ruleset)

    def has(self, name: str) -> bool:
        return name in self._loaded

    def shelf(self, folder: Path | None) -> Shelf:
        return Shelf(self, folder)

    def available(self, folder: Path | None) -> dict[str, Path]:
        """A set beside the file that asks for it hides a shipped one of the same name."""
        beside = self._sets_in(folder) if folder else {}
        busy = self._compiling[-1:]
        hiding = {
            name: path
            for name, path in beside.items()
            if name not in files.shipped() or path.resolve() not in busy
        }
        return files.shipped() | hiding

    def open(self, path: Path, span: Span | None = None) -> RuleSet:
        return self._open(path, span).ruleset

    def _open(self, path: Path, span: Span | None) -> _Loaded:
        real = path.resolve()
        for loaded in self._loaded.values():
            if loaded.path and loaded.path.resolve() == real:
                return loaded
        if real in self._failed:
            raise self._failed[real]
        if real in self._compiling:
            circle = [it.name for it in (*self._compiling[self._compiling.index(real) :], real)]
            message = f"These files use each other in a circle: {', then '.join(circle)}."
            raise fault(Code.CIRCLE, message, span, "Move what they share into a file of its own.")
        if len(self._compiling) > _DEEPEST_USE:
            raise fault(Code.OUT_OF_RANGE, f"Files use each other over {_DEEPEST_USE} deep.", span)
        self._compiling.append(real)
        try:
            loaded = self._compile(path)
        except RulesError as error:
            self._failed[real] = error
            raise
        finally:
            self._compiling.pop()
        name = loaded.ruleset.name
        if name in self._loaded:
            message = f"Two different sets in this game are called `{name}`."
            raise fault(Code.DEFINED_TWICE, message, loaded.ruleset.span, "Rename this one.")
        self._loaded[name] = loaded
        return loaded

    def _compile(self, path: Path) -> _Loaded:
        source = files.read(path)
        shelf = self.shelf(None if path in files.shipped().values() else path.parent)
        key = digest(source.name, source.text)
        cached = self._store.read(path, key)
        if cached and all(self._digest_of(name, where) == was for name, where, was in cached[1]):
            return _Loaded(cached[0], path, cached[1])
        tree, mistakes = read_file(source)
        if mistakes and not tree.lines("header") and not tree.lines("rule"):
            # Whatever this file is, it is not rules, and one message says so.
            raise RulesError(mistakes[0])
        self.findings += mistakes
        outer_base = self.assumed_base
        has_base = any(header.lines("base") for header in tree.lines("header"))
        try:
            ruleset, findings = compile_ruleset(tree, shelf, outer_base)
        finally:
            self.assumed_base = outer_base
        self.findings += findings
        if has_base == bool(ruleset.base) and not self.findings:
            self._store.write(path, key, ruleset, shelf.inputs)
        return _Loaded(ruleset, path, shelf.inputs)

    def _digest_of(self, name: str, folder: str) -> str:
        path = self.available(Path(folder) if folder else None).get(name)
        try:
            return digest(files.read(path).text) if path else ""
        except RulesError:
            return ""

    def is_compiling(self, path: Path) -> bool:
        return path.resolve() in self._compiling


@dataclass
class Shelf:
    """The library as seen from one folder. It notes what it is asked for, for the cache."""

    library: Library
    folder: Path | None
    inputs: Inputs = field(default_factory=set)

    def _path(self, name: str) -> Path | None:
        where = str(self.folder.resolve()) if self.folder else ""
        self.inputs.add((name, where, self.library._digest_of(name, where)))
        return self.library.available(self.folder).get(name)

    def ruleset(self, name: str, span: Span | None) -> RuleSet:
        path = self._path(name)
        loaded = self.library._loaded.get(name)
        if path and not loaded:
            loaded = self.library._open(path, span)
        if loaded is None:
            hint = suggest(name, self.library.available(self.folder))
            raise fault(Code.UNKNOWN_NAME, f"There is no rule set called `{name}`.", span, hint)
        self.inputs |= loaded.inputs
        return loaded.ruleset

    def _editions(self) -> list[str]:
        found = map(files.headline, self.library.available(self.folder).values())
        return [it[1] for it in found if it and it[0] is SetKind.EDITION]

    def guess_edition(self, name: str) -> str | None:
        return nearest(name, self._editions(), likeness=0.6)

    def edition(self, name: str, span: Span | None) -> RuleSet:
        if not self._path(name) and name not in self.library._loaded:
            hint = suggest(name, self._editions())
            raise fault(Code.UNKNOWN_NAME, f"There is no edition called `{name}`.", span, hint)
        ruleset = self.ruleset(name, span)
        if not ruleset.kind.is_game:
            hint = f"Write `base {ruleset.base}` and `use {name}`."
            raise fault(Code.WRONG_KIND, f"`{name}` is not an edition.", span, hint)
        self.library.assumed_base = ruleset.name
        return ruleset

    def reference(self, name: str, span: Span | None) -> Reference:
        """A set or a rule to add to a game."""
        home, _, short = name.partition("/")
        ruleset = self.ruleset(home, span)
        if short:
            return Reference(self.rule_of(ruleset, short, span), span=span)
        if ruleset.kind.is_game:
            hint = f"Make it the base, or borrow one rule of it, as in `{ruleset.rules[0].name}`."
            raise fault(Code.WRONG_KIND, f"`{name}` is a whole edition.", span, hint)
        return Reference(ruleset.name, span=span)

    def rule_of(self, ruleset: RuleSet, short: str, span: Span | None) -> str:
        """A derived edition has the rules of the one that it is derived from."""
        names = {rule.short_name: rule.name for rule in ruleset.rules}
        edition = ruleset
        while edition.kind.is_game and edition.base:
            edition = self.ruleset(edition.base, span)
            names = {rule.short_name: rule.name for rule in edition.rules} | names
        if short not in names:
            hint = suggest(f"{ruleset.name}/{short}", [f"{ruleset.name}/{it}" for it in names])
            message = f"{ruleset.name} has no rule called `{short}`."
            raise fault(Code.UNKNOWN_NAME, message, span, hint)
        return names[short]

    def directory(self, name: str) -> dict[str, str] | None:
        """The names in a set that is only mentioned. It may mention this one, so it is only read."""
        path = self._path(name)
        try:
            tree = read_file(files.read(path))[0] if path else None
        except RulesError:
            tree = None
        if tree is None or not (headers := tree.lines("header")):
            return None
        if SetKind(headers[0][0].text).is_game and path and not self.library.is_compiling(path):
            edition = self.ruleset(name, None)
            inherited = self.directory(edition.base) if edition.base else {}
            return (inherited or {}) | {rule.short_name: rule.name for rule in edition.rules}
        shorts = [slug(rule[0].text) for rule in tree.lines("rule")]
        return {short: f"{slug(headers[0][1].text)}/{short}" for short in shorts}

    def program(self, recipe: Recipe) -> Program:
        """The recipe with every set that it leads to."""
        found: dict[str, RuleSet] = {}
        references = (*recipe.subjects, *recipe.added)
        wanted = [(self, name) for name in (recipe.base, *(it.set for it in references))]
        for shelf, name in wanted:
            if not name or name in found:
                continue
            path = shelf.library.available(shelf.folder).get(name)
            if name not in self.library._loaded and (not path or self.library.is_compiling(path)):
                continue
            found[name] = ruleset = shelf.ruleset(name, None)
            self.inputs |= shelf.inputs
            home = self.library._loaded[ruleset.name].path
            is_beside = home and home not in files.shipped().values()
            beside = self.library.shelf(home.parent if home and is_beside else None)
            wanted += [(beside, needed) for needed in _sets_needed(ruleset)]
        return Program(recipe, tuple(found.values()))


def _sets_needed(ruleset: RuleSet) -> list[str]:
    gifts = [it.rule for it in (*ruleset.gifts, *(g for rule in ruleset.rules for g in rule.gifts))]
    relied_on = [it for rule in ruleset.rules for it in rule.linked(Tie.REQUIRES, Tie.BASED_ON)]
    names = (ruleset.base, *(used.name for used in ruleset.uses), *gifts, *relied_on)
    return [Reference(name).set for name in names]
