"""The sets of one game: each compiled, or fetched from the cache, once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, RulesError, Span, fault
from houserules.ir.rules import Rule, RuleSet
from houserules.resolve import files
from houserules.resolve.cache import Inputs, keep, recall
from houserules.resolve.shelf import Loaded, Shelf
from houserules.store import Store, digest
from houserules.syntax.reader import read_file
from houserules.syntax.tree import Tree

_DEEPEST_USE = 30


class AtHand(NamedTuple):
    """A file that has been read already. Its `settled` rules are taken as they were compiled."""

    tree: Tree
    mistakes: list[Finding]
    settled: Mapping[str, Rule] = {}


@dataclass
class Library:
    """Reading the examples of shipped files takes as long as reading their rules.

    Files `at_hand` may have been read only in part, and so are kept out of the cache.
    """

    store: Store
    with_examples: bool = True
    at_hand: dict[Path, AtHand] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    loaded: dict[str, Loaded] = field(default_factory=dict)
    _by_path: dict[Path, Loaded | RulesError] = field(default_factory=dict)
    _compiling: list[Path] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._sets_in = cache(files.sets_in)
        self._digest = cache(_digest)

    def adopt(self, ruleset: RuleSet) -> None:
        """Takes in a set that was compiled earlier."""
        self.loaded[ruleset.name] = Loaded(ruleset, None, Inputs())

    def available(self, folder: Path | None) -> dict[str, Path]:
        """A set in the folder hides a shipped one of its name, except from itself."""
        shipped, beside = files.shipped(), self._sets_in(folder) if folder else {}
        return shipped | {
            name: path
            for name, path in beside.items()
            if name not in shipped or not self.is_compiling(path)
        }

    def digest_of(self, name: str, folder: Path | None) -> str:
        """That of a set, or of a board file."""
        is_board = name.lower().endswith(files.BOARD_SUFFIXES)
        path = files.board_path(name, folder) if is_board else self.available(folder).get(name)
        return self._digest(path) if path else ""

    def is_compiling(self, path: Path) -> bool:
        return path.resolve() in self._compiling

    def open(self, path: Path, base: str, span: Span | None = None) -> Loaded:
        """A file with no `base` line is read on `base`, that of the game which it joins."""
        real = path.resolve()
        self._check_depth(real, span)
        if real not in self._by_path:
            self._compiling.append(real)
            try:
                self._by_path[real] = self._register(self._compile(path, base))
            except RulesError as error:
                self._by_path[real] = error
            finally:
                self._compiling.pop()
        if isinstance(result := self._by_path[real], RulesError):
            raise result
        return result

    def _check_depth(self, path: Path, span: Span | None) -> None:
        if path in self._compiling:
            circle = [it.name for it in (*self._compiling[self._compiling.index(path) :], path)]
            message = f"These files use each other in a circle: {', then '.join(circle)}."
            raise fault(Code.CIRCLE, message, span, "Move what they share into a file of its own.")
        if len(self._compiling) > _DEEPEST_USE:
            raise fault(Code.OUT_OF_RANGE, f"Files use each other over {_DEEPEST_USE} deep.", span)

    def _register(self, loaded: Loaded) -> Loaded:
        ruleset = loaded.ruleset
        if self.loaded.setdefault(ruleset.name, loaded) is not loaded:
            message = f"Two different sets in this game are called `{ruleset.name}`."
            raise fault(Code.DEFINED_TWICE, message, ruleset.span, "Rename this one.")
        return loaded

    def _compile(self, path: Path, base: str) -> Loaded:
        read = self.at_hand.get(path.resolve())
        source = read.tree.span.source if read else files.read(path)
        folder = None if files.is_shipped(path) else path.parent
        is_whole = self.with_examples or folder is not None
        name = f"{path.resolve()} {is_whole}"
        cached = None if read else recall(self.store, name, source)
        if cached and self._is_current(cached[1]):
            return Loaded(cached[0], folder, cached[1])
        from houserules.resolve.rulesets import compile_ruleset  # Most runs compile nothing.

        tree, mistakes = read[:2] if read else read_file(source, self.store, is_whole)
        shelf = Shelf(self, folder, base, settled=read.settled if read else {})
        ruleset, findings = compile_ruleset(tree, shelf, mistakes)
        self.findings += findings
        is_on_its_own_base = not ruleset.base or tree.lines("header")[0].lines("base")
        if is_on_its_own_base and not (self.findings or read):
            keep(self.store, name, source, ruleset, shelf.inputs)
        return Loaded(ruleset, folder, shelf.inputs)

    def _is_current(self, inputs: Inputs) -> bool:
        return all(
            self.digest_of(name, Path(folder) if folder else None) == was
            for name, folder, was in inputs
        )


def _digest(path: Path) -> str:
    try:
        return digest(files.read(path).text)
    except RulesError:
        return ""
